import type { SeasonSummary } from "@pitboard/contract";
import { entrantColours, nextRound, roundAt, roundNumbers, standings, wasRun } from "@pitboard/rules-core";
import { oncePerRevision } from "../seasons/season-store";

const LEADERS_SHOWN = 3;

export const seasonSummary = oncePerRevision(({ id, archived, season }): SeasonSummary => {
  const { name, ruleset, status, honours } = season;
  const roundsRun = roundNumbers(season, wasRun).length;
  const { drivers, teams } = standings(season);
  const [table, champions] = drivers.length > 0 ? [drivers, honours?.drivers] : [teams, honours?.teams];
  const leaders = champions
    ? table.filter((row) => champions.includes(row.id))
    : table.slice(0, roundsRun && LEADERS_SHOWN);
  const colourOf = entrantColours(season);
  const round = nextRound(season);
  const next = round === undefined ? undefined : { round, ...roundAt(season, round) };
  return {
    id,
    name,
    ruleset,
    status,
    archived,
    rounds: roundNumbers(season, ({ cancelled }) => !cancelled).length,
    roundsRun,
    next: next && { round: next.round, circuit: next.circuit, country: next.country, date: next.date },
    leaders: leaders.map((row) => ({
      name: row.name,
      position: row.position,
      points: row.points,
      colour: colourOf(row.id),
    })),
  };
});
