import { repeatedIn } from "../../commands/checks/integrity";
import { type Message, type MessageParams, say, selectable } from "../../messages/message";
import type { Options, Setup } from "../../model/facts";
import { asRacedIn, optionsOf, type Season } from "../../model/game";
import { LIMITS } from "../../model/limits";
import { nameKey } from "../../model/names";
import { between, COMMON_SETTINGS, choice, type Setting } from "../../model/settings";
import { setupTotal, setupWords } from "../../model/setups";
import type { RuleId, Violation } from "../../model/violation";
import { PIT_PICKS, WEAR_CATEGORIES, type WearCategory } from "../../model/vocabulary";
import type { FormulaDOptions } from "./options";

/** Every option of the game, with none left out. */
export type HouseRules = Required<FormulaDOptions>;

const STANDARD: Setup = { tyres: 6, brakes: 3, gearbox: 3, body: 3, engine: 3, suspension: 2 };

/** The game as its box has it. */
export const BASE_GAME = {
  teamSize: "any",
  laps: 2,
  wearPoints: 20,
  homeBonus: 0,
  wearMinimum: 1,
  wearMaximum: {},
  recoveryPoints: 2,
  pitPicks: "none",
  collisionPenalty: 0,
  expulsion: false,
  yellowFlag: false,
  overRev: false,
  slipstream: true,
  counters: [],
} satisfies Omit<HouseRules, "standardSetup">;

// A grid asks for every car.
const known = new WeakMap<Options, HouseRules>();

/** Without a standard setup of the league's own, tyres take up any change to the budget. */
export function houseRulesOf(options: Options): HouseRules {
  const seen = known.get(options);
  if (seen) return seen;
  const played = { ...BASE_GAME, ...options };
  const tyres = STANDARD.tyres + played.wearPoints - setupTotal(STANDARD);
  const rules = { ...played, standardSetup: options.standardSetup ?? { ...STANDARD, tyres } };
  known.set(options, rules);
  return rules;
}

/** The house rules that round `n` is raced under. */
export function houseRulesAt(season: Season, n: number): HouseRules {
  return houseRulesOf(optionsOf(asRacedIn(season, n)));
}

export function raceOptions(options: Options): Partial<Options> {
  const { teamSize, pitPicks, expulsion, ...played } = houseRulesOf(options);
  return Object.fromEntries(
    Object.entries(played).filter(([key]) => key === "standardSetup" || key in BASE_GAME),
  );
}

export const SETTINGS: Record<keyof FormulaDOptions | "grid" | "dicePole", Setting> = {
  teamSize: { group: "teams", control: choice("any", 1, 2, 3, 4), rule: "sbmrl.team-size" },
  expulsion: { group: "teams", control: { kind: "flag" }, rule: "sbmrl.expulsion" },
  grid: { ...COMMON_SETTINGS.grid, rule: "sbmrl.grid" },
  dicePole: { ...COMMON_SETTINGS.dicePole, rule: "sbmrl.opening-grid" },
  collisionPenalty: { group: "grid", control: between(0, LIMITS.drivers), rule: "sbmrl.collision-penalty" },
  pitPicks: { group: "grid", control: choice(...PIT_PICKS), rule: "sbmrl.pit-order" },
  wearPoints: { group: "car", control: between(1, 99), rule: "sbmrl.wear-total" },
  homeBonus: { group: "car", control: between(0, 99), rule: "sbmrl.wear-total" },
  wearMinimum: { group: "car", control: between(0, 99), rule: "sbmrl.wear-minimum", rare: true },
  wearMaximum: { group: "car", control: { kind: "wear-limits" }, rule: "sbmrl.wear-maximum", rare: true },
  standardSetup: { group: "car", control: { kind: "setup" }, rule: "sbmrl.absentia", rare: true },
  laps: { group: "table", control: between(1, 999), rule: "sbmrl.laps" },
  recoveryPoints: { group: "table", control: between(0, 99), rule: "sbmrl.recovery-points" },
  yellowFlag: { group: "table", control: { kind: "flag" }, rule: "sbmrl.yellow-flag" },
  overRev: { group: "table", control: { kind: "flag" }, rule: "sbmrl.over-rev" },
  slipstream: { group: "table", control: { kind: "flag" }, rule: "sbmrl.slipstream" },
  counters: { group: "table", control: { kind: "counters" }, rule: "sbmrl.counters", rare: true },
};

export function rulesOff(played: HouseRules): RuleId[] {
  const inPlay: Record<RuleId, unknown> = {
    "grid.order": false,
    "sbmrl.team-size": played.teamSize !== "any",
    "sbmrl.no-transfers": played.teamSize !== "any",
    "sbmrl.home-race": played.homeBonus,
    "sbmrl.wear-maximum": Object.keys(played.wearMaximum).length,
    "sbmrl.collision-penalty": played.collisionPenalty,
    "sbmrl.grid-penalty": played.collisionPenalty,
    "sbmrl.pit-order": played.pitPicks !== "none",
    "sbmrl.expulsion": played.expulsion,
    "sbmrl.recovery-points": played.recoveryPoints,
    "sbmrl.yellow-flag": played.yellowFlag,
    "sbmrl.over-rev": played.overRev,
    "sbmrl.slipstream": played.slipstream,
    "sbmrl.counters": played.counters.length,
  };
  return (Object.keys(inPlay) as RuleId[]).filter((rule) => !inPlay[rule]);
}

export function ruleFigures(options: Options): MessageParams {
  const {
    teamSize,
    laps,
    wearPoints,
    homeBonus,
    wearMinimum,
    recoveryPoints,
    collisionPenalty,
    pitPicks,
    standardSetup,
  } = houseRulesOf(options);
  return {
    teamSize,
    laps,
    wearPoints,
    homeBonus,
    wearMinimum,
    recoveryPoints,
    collisionPenalty,
    atHome: wearPoints + homeBonus,
    pitPicks: selectable(pitPicks),
    standardSetup: setupWords(standardSetup),
    standardTotal: setupTotal(standardSetup),
  };
}

/** Every car has to be able to spend its budget, and the standard setup to keep to it. */
export function checkOptions(options: Options): Violation[] {
  const {
    wearPoints,
    homeBonus,
    wearMinimum: minimum,
    wearMaximum,
    standardSetup,
    counters,
  } = houseRulesOf(options);
  const most = (category: WearCategory): number => wearMaximum[category] ?? Number.POSITIVE_INFINITY;
  const named = (categories: readonly WearCategory[]): Message[] =>
    categories.map((category) => say(`wear.${category}`));
  const [needed, room, total] = [
    minimum * WEAR_CATEGORIES.length,
    WEAR_CATEGORIES.reduce((sum, it) => sum + most(it), 0),
    setupTotal(standardSetup),
  ];
  const inverted = named(WEAR_CATEGORIES.filter((category) => most(category) < minimum));
  const outside = named(
    WEAR_CATEGORIES.filter((it) => standardSetup[it] < minimum || standardSetup[it] > most(it)),
  );
  const faults: [keyof Options, Message | false][] = [
    [
      "wearMinimum",
      needed > wearPoints && say("sbmrl.refused.minimumAboveBudget", { minimum, needed, wearPoints }),
    ],
    [
      "wearMaximum",
      inverted.length > 0 && say("sbmrl.refused.maximumBelowMinimum", { categories: inverted, minimum }),
    ],
    [
      "wearMaximum",
      room < wearPoints + homeBonus && say("sbmrl.refused.noRoom", { room, budget: wearPoints + homeBonus }),
    ],
    ["standardSetup", total > wearPoints && say("sbmrl.refused.standardAboveBudget", { total, wearPoints })],
    [
      "standardSetup",
      outside.length > 0 &&
        say("sbmrl.refused.standardOutside", { setup: setupWords(standardSetup), categories: outside }),
    ],
    [
      "counters",
      repeatedIn(counters, ({ name }) => nameKey(name)).length > 0 && say("sbmrl.refused.counterTwice"),
    ],
  ];
  return faults.flatMap(([option, message]) =>
    message ? [{ rule: "season.house-rules", message, path: `options.${option}` }] : [],
  );
}
