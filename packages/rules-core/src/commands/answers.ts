import { presentDrivers } from "../model/absences";
import { hasStarted, roundAt } from "../model/calendar";
import { fieldAt, isRobot, regularsAt, teamRacedFor, teamsAt } from "../model/entry-list";
import type { Driver, Round } from "../model/facts";
import { rulesetOf, type Season } from "../model/game";
import { nameKey } from "../model/names";
import { sameFacts } from "../model/same-facts";
import { withPreparation } from "./race-preparation";
import type { Preparation } from "./schemas";

export const ANSWERS = ["coming", "maybe", "cant"] as const;
export type Answer = (typeof ANSWERS)[number];

/** What was said for a round, by driver's id. */
export type Answers = Readonly<Record<string, Answer | undefined>>;

/** Who is asked whether they are coming to round `n`. */
export function driversAsked(season: Season, n: number): Driver[] {
  return regularsAt(season, n).filter((driver) => !isRobot(season, driver));
}

/** Teammates with a player each answer apart, or one would speak for the other. */
export function carsByPlayer<Car extends Driver>(drivers: readonly Car[]): Car[][] {
  const playerOf = ({ id, teamId = id, player = "" }: Car): string => `${teamId} ${nameKey(player)}`;
  return [...new Set(drivers.map(playerOf))].map((key) => drivers.filter((car) => playerOf(car) === key));
}

/** The answers that a change to round `n`'s roll call makes untrue. */
export function overruledBy(
  before: Season,
  after: Season,
  n: number,
): { driverId: string; answer: Answer }[] {
  const [were, are] = [before, after].map((season) => presentDrivers(season, n).map(({ id }) => id));
  return driversAsked(after, n)
    .filter(({ id }) => were?.includes(id) !== are?.includes(id))
    .map(({ id }) => ({ driverId: id, answer: are?.includes(id) ? "cant" : "coming" }));
}

export function takesAnswers(season: Season, round: Round): boolean {
  return season.status === "running" && !round.cancelled && !hasStarted(round);
}

/** What the answers would change in round `n`'s roll call, if anything. A maybe, or silence, changes nothing. */
export function rollCallFrom(season: Season, n: number, answers: Answers): Preparation | undefined {
  const seated = Object.values(roundAt(season, n).standIns ?? {});
  // Whose car a reserve has been given is settled, whatever they said.
  const asked = driversAsked(season, n).filter(({ id }) => !seated.includes(id));
  const { away: were = [], driversInAbsentia = {} } = roundAt(season, n);
  const racesAnyway = ({ id, teamId }: Driver): boolean =>
    Boolean(rulesetOf(season).absences && teamId) || Object.hasOwn(driversInAbsentia, id);
  const away = [
    ...were.filter((id) => answers[id] !== "coming" || seated.includes(id)),
    ...asked
      .filter((driver) => !racesAnyway(driver) && answers[driver.id] === "cant" && !were.includes(driver.id))
      .map(({ id }) => id),
  ];
  const absences = absencesFrom(withPreparation(season, n, { away }), n, answers);
  const preparation = {
    ...(!sameFacts(away, were) && { away }),
    ...(Object.keys(absences).length > 0 && { absences }),
  };
  return Object.keys(preparation).length > 0 ? preparation : undefined;
}

/** Where others run an absentee's cars, a team is absent only if none of its drivers comes. */
function absencesFrom(season: Season, n: number, answers: Answers): NonNullable<Preparation["absences"]> {
  const absences: NonNullable<Preparation["absences"]> = {};
  if (!rulesetOf(season).absences) return absences;
  const { absentia, driversInAbsentia = {} } = roundAt(season, n);
  for (const id of Object.keys(driversInAbsentia)) if (answers[id] === "coming") absences[id] = null;
  for (const { id: teamId } of teamsAt(season, n)) {
    const said = fieldAt(season, n)
      .filter(({ id }) => teamRacedFor(season, n, id) === teamId)
      .map(({ id }) => answers[id]);
    const absent = absentia.includes(teamId);
    if (absent && said.includes("coming")) absences[teamId] = null;
    if (!absent && said.length > 0 && said.every((answer) => answer === "cant")) absences[teamId] = {};
  }
  return absences;
}
