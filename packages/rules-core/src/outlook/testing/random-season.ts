import { checkSeason } from "../../commands/checks/check-season";
import { RULESETS } from "../../games";
import type { FileRound, SeasonFile } from "../../import/season-file/schema";
import { racesIn } from "../../model/entry-list";
import { fromFile, type SeededRandom, seededRandom, withRandomHouseRules } from "../../testing";
import type { TestSeason } from "../../testing/season-builder";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const TEAMS = ["Amber", "Blue", "Coral", "Dune"];
const MULTIPLIERS = [0, 0.1, 0.5, 2, 1 / 3];
// Small figures make for level points, which is where the hard cases are.
const POINTS = [
  [25, 18, 15, 12, 10, 8, 6, 4, 2, 1],
  [10, 6, 4, 3, 2, 1],
  [5, 4, 3, 2, 1],
  [9, 7, 4, 2],
  [4, 2, 2, 0],
  [3, 2, 1],
  [1.5, 0.7, 0.2],
  [1],
];

export interface Shape {
  cars: number;
  toCome: number;
  retirementsScore: boolean;
}

/** A season under any ruleset, with every option and oddity that bears on the outlook drawn by lot. */
export function randomSeason(random: SeededRandom, { cars, toCome, retirementsScore }: Shape): TestSeason {
  const chance = (odds: number): boolean => random.fraction() < odds;
  const pick = <Item>(items: readonly Item[]): Item => items[random.between(0, items.length - 1)] as Item;
  const ruleset = pick(RULESETS).id;
  const run = random.between(0, toCome + 3);
  const length = run + toCome;
  const anyRound = (): number => random.between(1, length);

  const teamNames = TEAMS.slice(0, Math.ceil(cars / 2));
  const teams = teamNames.map((name) => ({
    name,
    robots: ruleset === "rf90" && chance(0.5) ? ("fast" as const) : undefined,
  }));
  const drivers = NAMES.slice(0, cars).map((name, index) => ({
    name,
    team: chance(0.15) ? pick([...teamNames, undefined]) : teamNames[Math.floor(index / 2)],
    ...(chance(0.1) && { [pick(["fromRound", "untilRound"])]: anyRound() }),
  })) as SeasonFile["drivers"];
  for (const [index, leaving] of [...drivers.entries()]) {
    if (length < 2 || leaving.fromRound || leaving.untilRound || !chance(0.12)) continue;
    const fromRound = random.between(2, length);
    const back = fromRound < length && chance(0.3) ? random.between(fromRound + 1, length) : undefined;
    const name = `${leaving.name} II`;
    drivers[index] = {
      ...leaving,
      untilRound: fromRound - 1,
      returns: back ? [{ fromRound: back, replaces: name }] : undefined,
    };
    drivers.push({
      name,
      team: leaving.team,
      fromRound,
      untilRound: back && back - 1,
      replaces: leaving.name,
    });
  }

  const rounds = Array.from({ length }, (_, index): FileRound => {
    const field = drivers.filter((driver) => racesIn({ ...driver, id: driver.name }, index + 1));
    const result = random.shuffled(field).map(({ name }) => ({
      driver: name,
      status: chance(0.15)
        ? pick(["retired", "retired", "disqualified", "did-not-start"] as const)
        : undefined,
      team: ruleset === "open" && chance(0.1) ? pick(teamNames) : undefined,
    }));
    const round = { circuit: "Monza", multiplier: chance(0.2) ? pick(MULTIPLIERS) : 1 };
    return index < run
      ? { ...round, result, cancelled: result.length === 0 || chance(0.05) }
      : { ...round, cancelled: chance(0.04) };
  });

  return fromFile({
    format: "pitboard-season",
    version: 1,
    name: "Random season",
    ruleset,
    status: chance(0.02) ? "closed" : "running",
    options: {
      points: pick(POINTS),
      retirementsScore,
      tieBreak: pick(["countback", "shared"] as const),
      bestResults: chance(0.3) ? anyRound() : undefined,
      championships: ruleset === "rf90" && chance(0.1) ? pick(["drivers", "teams"] as const) : undefined,
    },
    teams,
    drivers,
    rounds: chance(0.1) ? random.shuffled(rounds) : rounds,
    adjustments: Array.from({ length: chance(0.4) ? random.between(1, 3) : 0 }, () => ({
      ...(chance(0.7) ? { driver: pick(drivers).name } : { team: pick(teamNames) }),
      round: anyRound(),
      points: pick([-5, -2, -1, 0.5, 1, 2, 3, 8]),
      reason: "Stewards",
    })),
    waivers: chance(0.15) ? [{ rule: "rf90.robot-first-driver", round: anyRound(), reason: "Agreed" }] : [],
  });
}

/** Open championships that break no rule, each under its own mix of house rules. */
export function* seasonsUnderAnyRules(seed: number, count: number): Generator<TestSeason> {
  const random = seededRandom(seed);
  for (let made = 0; made < count; made++) {
    const plain = randomSeason(random, {
      cars: random.between(3, 7),
      toCome: random.between(1, 3),
      retirementsScore: random.fraction() < 0.5,
    });
    const options = { ...plain.file.options, championships: undefined };
    const teams = plain.file.teams?.map(({ name }) => ({ name }));
    const season = plain.with({ ruleset: "open", status: "running", options, teams, waivers: [] });
    // A calendar drawn by lot may have left somebody in a round that is not theirs.
    if (checkSeason(season).length === 0) yield withRandomHouseRules(season, random, 0.5);
  }
}
