import { expect, test } from "vitest";
import { roundsToCount } from "../model/calendar";
import { fieldAt } from "../model/entry-list";
import { rulesetOf } from "../model/game";
import { lastSeats } from "../scoring/seat-table";
import { standings } from "../scoring/standings";
import { withRandomHouseRules } from "../testing/random-house-rules";
import { seededRandom } from "../testing/seeded-random";
import { outlook } from "./outlook";
import { isPricedOut } from "./solver/auction";
import { contestOf } from "./solver/contest";
import { endingOf } from "./solver/ending";
import { layoutsOf } from "./solver/layouts";
import { promisingLayouts } from "./solver/pair-runs";
import { randomSeason } from "./testing/random-season";
import { falseWitnesses } from "./testing/replay";
import { withWhatIf } from "./what-if";

const SOAK = Number(process.env.OUTLOOK_SOAK ?? 1);
const SHAPES = [
  { cars: 2, toCome: 2, retirementsScore: false, seasons: 60 },
  { cars: 3, toCome: 1, retirementsScore: false, seasons: 200 },
  { cars: 3, toCome: 2, retirementsScore: true, seasons: 60 },
  { cars: 4, toCome: 1, retirementsScore: false, seasons: 80 },
  { cars: 4, toCome: 1, retirementsScore: true, seasons: 200 },
  { cars: 5, toCome: 1, retirementsScore: true, seasons: 20 },
];
const MOST_ENDINGS = 2500;

const orders = (ids) =>
  ids.length <= 1
    ? [ids]
    : ids.flatMap((id, index) => orders(ids.toSpliced(index, 1)).map((rest) => [id, ...rest]));
const product = (lists) =>
  lists.reduce((all, list) => all.flatMap((some) => list.map((item) => [...some, item])), [[]]);

function everyRace(season, round) {
  const field = fieldAt(season, round).map(({ id }) => id);
  const cuts = season.options.retirementsScore ? [field.length] : [...field.keys(), field.length];
  const awards = product((season.options.bonuses ?? []).map(() => [undefined, ...field]));
  return product([orders(field), cuts, awards]).map(([order, cut, bonuses]) => ({
    round,
    finishers: order.slice(0, cut),
    retired: order.slice(cut),
    bonuses,
  }));
}

/** Plays every ending out through the ordinary tables, which share nothing with the solver. */
function playedOut(season, endings) {
  return endings.map((whatIf) => {
    const ended = withWhatIf(season, whatIf);
    return { ended, tables: standings(ended) };
  });
}

function verdictsByBruteForce(season, endings) {
  const honours = endings.map(({ ended, tables }) => {
    const first = [...tables.drivers, ...tables.teams]
      .filter(({ position }) => position === 1)
      .map(({ id }) => id);
    const last =
      rulesetOf(season).expulsion &&
      lastSeats(ended).flatMap(({ mainDrivers }) => mainDrivers.map(({ id }) => id));
    return { first, last };
  });
  const extent = (key, id, words) =>
    words[
      new Set(honours.map((it) => it[key].includes(id))).size > 1 ? 1 : honours[0][key].includes(id) ? 0 : 2
    ];
  const { drivers, teams } = standings(season);
  const title = ({ id }) => extent("first", id, ["clinched", "possible", "out"]);
  return [
    ...drivers.map((row) => [
      row.name,
      title(row),
      honours[0].last && extent("last", row.id, ["certain", "at-risk", "safe"]),
    ]),
    ...teams.map((row) => [row.name, title(row), undefined]),
  ];
}

/** Small seasons are settled long before the auction's turn comes, so it is asked each question by itself. */
function* provedImpossible(season) {
  for (const championship of ["drivers", "teams"]) {
    const contest = contestOf(season, championship, standings(season)[championship]);
    if (!contest.entrants.every(({ hasRow }) => hasRow)) continue;
    for (const [subject, side, outright] of product([contest.entrants, ["ahead", "behind"], [true, false]])) {
      const goal = { subject, side, outright, rivals: contest.entrants.filter((it) => it !== subject) };
      const choices = contest.races.map((race) => layoutsOf(contest, goal, race));
      const pricedOut = (layouts) => isPricedOut(endingOf(contest, goal, layouts), { left: 1e6 });
      if (!promisingLayouts(contest, goal, choices, { left: 1e6 }) || product(choices).every(pricedOut))
        yield { championship, ...goal };
    }
  }
}

function happens({ championship, subject, side, rivals, outright }, { tables }) {
  const position = ({ id }) => tables[championship].find((row) => row.id === id).position;
  const sign = side === "ahead" ? 1 : -1;
  return rivals.every((rival) => sign * (position(rival) - position(subject)) >= (outright ? 1 : 0));
}

test.each(SHAPES)(
  "equals brute force under any house rules: $cars cars with $toCome to come, retirements scoring: $retirementsScore",
  (shape) => {
    const random = seededRandom(100 + SHAPES.indexOf(shape));
    let proofs = 0;
    for (let tried = 0; tried < shape.seasons * SOAK; ) {
      const season = withRandomHouseRules(randomSeason(random, shape), random, 0.45);
      const races = roundsToCount(season).map((n) => everyRace(season, n));
      if (races.reduce((count, { length }) => count * length, 1) > MOST_ENDINGS) continue;
      tried++;
      const found = outlook(season);
      const verdicts = [...found.drivers, ...found.teams].map(({ name, title, expulsion }) => [
        name,
        title,
        expulsion,
      ]);
      const where = JSON.stringify(season.file);
      const endings = playedOut(season, product(races));
      expect(verdicts, where).toEqual(verdictsByBruteForce(season, endings));
      expect(falseWitnesses(season, found), where).toEqual([]);
      for (const goal of provedImpossible(season)) {
        proofs++;
        expect(
          endings.some((ending) => happens(goal, ending)),
          where,
        ).toBe(false);
      }
    }
    expect(proofs).toBeGreaterThan(shape.seasons);
  },
  120_000 * SOAK,
);
