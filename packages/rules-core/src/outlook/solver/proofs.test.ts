import { expect, test } from "vitest";
import { standings } from "../../scoring/standings";
import { seededRandom, withRandomHouseRules } from "../../testing";
import { randomSeason } from "../testing/random-season";
import { isPricedOut } from "./auction";
import { contestOf } from "./contest";
import { endingOf } from "./ending";
import { dealByNeed } from "./house-deal";
import { hasRoom, searchEndings } from "./house-search";
import { layoutsOf } from "./layouts";
import { promisingLayouts } from "./pair-runs";

const SOAK = Number(process.env.OUTLOOK_SOAK ?? 1);

/** Each driver's questions, in seasons too long for brute force. */
function* questions(seed, seasons, suits = () => true) {
  const random = seededRandom(seed);
  for (let count = 0; count < seasons * SOAK; ) {
    const shape = {
      cars: random.between(4, 6),
      toCome: random.between(2, 4),
      retirementsScore: random.fraction() < 0.8,
    };
    const plain = randomSeason(random, shape);
    if (!suits(plain)) continue;
    const season = withRandomHouseRules(plain, random);
    const contest = contestOf(season, "drivers", standings(season).drivers);
    const outright = count++ % 2 === 0;
    for (const subject of contest.entrants) {
      for (const side of ["ahead", "behind"]) {
        const goal = { subject, side, outright, rivals: contest.entrants.filter((it) => it !== subject) };
        const choices = contest.races.map((race) => layoutsOf(contest, goal, race));
        yield { contest, goal, choices, where: JSON.stringify(season.file) };
      }
    }
  }
}

const isFound = (ending) =>
  dealByNeed(ending, { left: 50_000 }) || searchEndings(ending, { left: 200_000 }) === "found";

test(
  "the auction rules out more than the bounds do, and nothing that a search can find",
  () => {
    let beyondTheBounds = 0;
    for (const { contest, goal, choices, where } of questions(21, 400)) {
      const ending = endingOf(
        contest,
        goal,
        choices.map(([layout]) => layout),
      );
      if (!hasRoom(ending) || !isPricedOut(ending, { left: 1e6 })) continue;
      beyondTheBounds++;
      expect(isFound(ending), where).toBe(false);
    }
    expect(beyondTheBounds).toBeGreaterThan(20);
  },
  120_000 * SOAK,
);

test(
  "a second robot that is said to have no way has none, wherever the pair runs",
  () => {
    const hasRobots = ({ teams }) => teams.some(({ robots }) => robots);
    let ruledOut = 0;
    for (const { contest, goal, choices, where } of questions(22, 150, hasRobots)) {
      if (promisingLayouts(contest, goal, choices, { left: 1e6 })) continue;
      ruledOut++;
      const ways = choices.reduce(
        (all, layouts) => all.flatMap((some) => layouts.map((it) => [...some, it])),
        [[]],
      );
      const endings = ways.map((layouts) => endingOf(contest, goal, layouts));
      expect(
        endings.some((ending) => hasRoom(ending) && isFound(ending)),
        where,
      ).toBe(false);
    }
    expect(ruledOut).toBeGreaterThan(20);
  },
  120_000 * SOAK,
);
