import { fixtureOf } from "../../commands/calendar";
import { newRound } from "../../model/calendar";
import type { Fixture, Options, Round, SeasonFacts } from "../../model/facts";
import { onBoard, playedBy, type Ruleset, type Season } from "../../model/game";
import { nameKey, provisionalId } from "../../model/names";
import { mapReferences } from "../../model/references";
import { unlessEmpty, unlessNone } from "../../model/same-facts";
import type { FileRound, NotInTheFile, SeasonFile } from "./schema";

/** The file's facts, unchecked, with provisional ids. `admitSeason` says whether they are legal. */
export function readSeasonFile(file: SeasonFile, ruleset: Ruleset): Season {
  const teams = file.teams ?? teamsNamedIn(file);
  const subject = <T extends { driver?: string; team?: string }>({ driver, team, ...fact }: T) => ({
    ...fact,
    driverId: driver,
    teamId: team,
  });
  const byName = {
    name: file.name,
    ruleset: file.ruleset,
    status: file.status ?? "running",
    director: file.director,
    timeZone: file.timeZone,
    sealedSetups: file.sealedSetups || undefined,
    options: readOptions(file, ruleset),
    teams: teams.map((team) => ({ ...team, id: team.name })),
    drivers: file.drivers.map(({ team, ...driver }) => ({ ...driver, id: driver.name, teamId: team })),
    rounds: file.rounds.map((round, index) => readRound(onBoard(ruleset, round), index)),
    adjustments: (file.adjustments ?? []).map(subject),
    waivers: (file.waivers ?? []).map(subject),
    decisions: unlessNone(
      file.decisions?.map(({ driver, ...decision }) => ({ ...decision, driverId: driver })),
    ),
    honours: file.honours,
    banned: [],
  } satisfies SeasonFacts & Record<keyof SeasonFacts, unknown>;
  return mapReferences(playedBy(ruleset, byName), {
    driver: idsByName(file.drivers),
    team: idsByName(teams),
  });
}

function readOptions(file: SeasonFile, { defaults }: Ruleset): Options {
  const { bestResults, ...given } = file.options ?? {};
  return {
    ...defaults,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    bestResults: typeof bestResults === "number" ? bestResults : undefined,
  };
}

function readRound(round: FileRound, index: number): Round {
  const { multiplier = 1, cancelled = false } = round;
  const id = provisionalId(`round ${index + 1}`);
  const entries = round.result?.map(({ driver, team, status = "finished", ...retirement }) => ({
    ...retirement,
    tied: retirement.tied || undefined,
    bonuses: unlessNone(retirement.bonuses),
    driverId: driver,
    teamId: team,
    status,
  }));
  const sheet = {
    away: unlessNone(round.away),
    standIns: unlessEmpty(round.standIns ?? {}),
    guests: unlessNone(round.guests),
    racedUnder: round.racedUnder,
    report: round.report || undefined,
    absentia: round.absentia ?? [],
    runBy: round.runBy ?? {},
    withdrawnRunBy: unlessEmpty(round.withdrawnRunBy ?? {}),
    driversInAbsentia: unlessEmpty(round.driversInAbsentia ?? {}),
    gridRolls: round.gridRolls ?? {},
    pitRolls: round.pitRolls ?? {},
    stalls: round.stalls ?? {},
    pickedAs: unlessEmpty(round.pickedAs ?? {}),
    setups: round.setups ?? {},
    withdrawnSetups: unlessEmpty(round.withdrawnSetups ?? {}),
    started: round.started ?? false,
    runOrder: round.runOrder,
    grid: round.grid?.length ? round.grid : undefined,
    withdrawnGrid: unlessNone(round.withdrawnGrid),
    pitOrder: Object.keys(round.pitOrder ?? {}).length > 0 ? round.pitOrder : undefined,
    result: entries?.length ? entries : undefined,
  } satisfies Record<Exclude<keyof Round, keyof Fixture | NotInTheFile>, unknown>;
  return { ...newRound(fixtureOf({ ...round, id, multiplier, cancelled })), ...sheet };
}

/** A file with no list of teams has the ones that its drivers race for. */
function teamsNamedIn(file: SeasonFile): { name: string }[] {
  const teams = new Map<string, { name: string }>();
  for (const { team } of [...file.drivers, ...file.rounds.flatMap((round) => round.result ?? [])]) {
    if (team && !teams.has(nameKey(team))) teams.set(nameKey(team), { name: team });
  }
  return [...teams.values()];
}

function idsByName(listed: readonly { name: string }[]): (name: string) => string {
  const spellings = new Map(listed.map(({ name }) => [nameKey(name), name]));
  return (name) => provisionalId(spellings.get(nameKey(name)) ?? name);
}
