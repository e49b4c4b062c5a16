import type { Language } from "@pitboard/rules-core";
import {
  circuitHistory,
  driverCareer,
  type LeagueSeason,
  leagueHistory,
  pastWinners,
  teamHistory,
} from "@pitboard/rules-core/careers";
import { wordsFor } from "../language/words";

type League = readonly LeagueSeason[];

/** What can be asked of a league's past. A question is data, so that it can be a cache's key or go to a worker. */
const QUESTIONS = {
  records: (league: League, language: Language) => leagueHistory(league, wordsFor(language)),
  driver: driverCareer,
  team: teamHistory,
  circuit: circuitHistory,
  winners: (league: League, seasonId: string, n: number) => ({ races: pastWinners(league, seasonId, n) }),
};

export type Topic = keyof typeof QUESTIONS;
export type Question<On extends Topic> = [topic: On, ...details: Details<(typeof QUESTIONS)[On]>];
export type AnyQuestion = readonly [Topic, ...unknown[]];
export type Answer<On extends Topic> = ReturnType<(typeof QUESTIONS)[On]>;
type Details<Work> = Work extends (league: League, ...details: infer Given) => unknown ? Given : never;

export function answerTo(league: League, [topic, ...details]: AnyQuestion): object | undefined {
  return Reflect.apply(QUESTIONS[topic], undefined, [league, ...details]);
}
