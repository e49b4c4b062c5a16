import type { Message, MessageParams, Wording } from "../messages/message";
import type { Explanation } from "./explanation";
import type { Driver, EntryList, Fixture, Options, SeasonFacts, Setup, Team } from "./facts";
import { sameName } from "./names";
import { CIRCUITS } from "./places/circuits";
import type { Settings } from "./settings";
import type { Chapter, RuleId, Violation } from "./violation";
import type { GridKind, PitPicks, RetirementCause, RobotSpeed } from "./vocabulary";

/** A symbol, so that it follows a season through every copy, but never into JSON or another thread. */
const RULESET: unique symbol = Symbol("ruleset");

/** A season's facts, with the rules that it is played by. This is how the engine is handed a game. */
export interface Season extends SeasonFacts {
  readonly [RULESET]: Ruleset;
}

export function playedBy(ruleset: Ruleset, facts: SeasonFacts): Season {
  return { ...facts, [RULESET]: ruleset };
}

/** The season's rules, with the capabilities that its options give. */
export function rulesetOf(season: Season): Ruleset & Capabilities {
  return played(season[RULESET], season.options).ruleset;
}

/** The season's options, with the ruleset's own for those that it leaves out. */
export function optionsOf(season: Season): Options {
  return played(season[RULESET], season.options).options;
}

/** The season under the options that round `n` is raced by. A later house rule does not reach back to it. */
export function asRacedIn(season: Season, n: number): Season {
  const racedUnder = season.rounds[n - 1]?.racedUnder;
  return racedUnder ? { ...season, options: { ...season.options, ...racedUnder } } : season;
}

/** How round `n`'s grid comes about. One that was qualified for stays so, whatever the rule has since become. */
export function startingOrderIn(season: Season, n: number): StartingOrder | undefined {
  const qualified = season.rounds[n - 1]?.racedUnder?.grid === "qualifying";
  return rulesetOf(qualified ? asRacedIn(season, n) : season).startingOrder;
}

/** Every option as the rulebook has it. */
export function byTheBook(ruleset: Ruleset): Options {
  return {
    standInPoints: "own",
    guests: "skipped",
    grid: "qualifying",
    dicePole: "lowest",
    ...ruleset.implied,
    ...ruleset.defaults,
  };
}

interface Played {
  book: Ruleset;
  ruleset: Ruleset & Capabilities;
  options: Options;
}
// Scoring asks for every round of every table.
const known = new WeakMap<Options, Played>();

function played(book: Ruleset, given: Options): Played {
  const seen = known.get(given);
  if (seen?.book === book) return seen;
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  const options: Options = { ...byTheBook(book), ...Object.fromEntries(set) };
  const ruleset = { ...book, startingOrder: plainStartingOrder(options), ...book.under?.(options) };
  known.set(given, { book, ruleset, options });
  return { book, ruleset, options };
}

function plainStartingOrder({
  grid = "qualifying",
  dicePole = "lowest",
}: Options): StartingOrder | undefined {
  const rule = "grid.order";
  const rules = { opening: rule, grid: rule, collision: rule, penalty: rule, pits: rule } as const;
  return grid === "qualifying"
    ? undefined
    : { grid, dicePole, rules, pitPicks: "none", stalls: 0, collisionPenalty: 0 };
}

/** A game with a set of defaults. */
export interface Ruleset extends Game {
  id: string;
  name: Message;
  summary: Message;
  /** The options that a new season is given. */
  defaults: Options;
  /** What the options that a season leaves out come to. */
  implied?: Partial<Options>;
  /** Where the grid is part of the league's rules, setting another by hand takes a waiver. */
  strictGrid?: boolean;
}

/** A game's rules. Other code asks for a capability and never for a game by name. */
export interface Game extends Capabilities {
  /** Its folder, by which its table and its screens are listed. */
  game: string;
  /** Its part of the rule reference. */
  chapters: readonly Chapter[];
  /** The ways out of a race to offer. A result may hold any cause all the same. */
  retirementCauses?: readonly RetirementCause[];
  /** Its own options. */
  settings?: Settings;
  /** The capabilities that depend on a season's options. They win over the game's own. */
  under?(options: Options): Capabilities;
  /** The figures that its rules' texts cite. */
  ruleFigures?(options: Options): MessageParams;
  /** Why these options cannot be played together. */
  checkOptions?(options: Options): Violation[];
  /** Those of the options that a race keeps as it was raced, with none of them left out. */
  raceOptions?(options: Options): Partial<Options>;
  /** Boards of its own, which are no real circuit. */
  boards?: readonly { name: string; country: string }[];
  /** What the game calls its season report. */
  reportTitle?: Message;

  /** The keys of the circuits to offer; every built-in one when left out. */
  circuits?: readonly string[];

  /** Every league rule that a started season breaks. */
  checkSeason(season: Season): Violation[];
  /** Every lock that a change to a started season breaks. */
  checkChange?(before: Season, after: Season): Violation[];
  /** What has yet to be declared: a draft cannot start without it, and other seasons show it as to-dos. */
  missingDeclarations?(season: Season): Violation[];
  /** Brings the rest of the season in line with a change to it. */
  followChange?(before: Season, after: Season): Season;
}

export interface Capabilities {
  /** The race distance where a round gives none. */
  laps?: number;
  /** A sentence that warns the Director of what starting the season fixes. */
  locksOnStart?: Message;
  /** Present where a team has a set number of cars and keeps its drivers all season. */
  fixedTeams?: FixedTeams;
  /** The rules that a season's options have switched off. */
  rulesOff?: readonly RuleId[];
  carCharts?: CarCharts;
  robots?: Robots;
  briefing?: (season: Season, n: number) => BriefingNote[];
  homeRace?: (season: Season, driver: Driver) => HomeRace;
  /** Present where another player runs the cars of a team that is away. */
  absences?: { rule: RuleId };
  setups?: Setups;
  startingOrder?: StartingOrder;
  expulsion?: Expulsion;
}

export interface FixedTeams {
  cars: number;
  allowsSoloDrivers: boolean;
  /** The rule to waive for a replacement in mid-season. */
  replacementRule: RuleId;
}

export interface CarCharts {
  /** The skills to suggest, or nothing where these options have none. */
  skills(options: Options): readonly string[] | undefined;
}

export interface SwappingPair {
  rule: RuleId;
  team: Team;
  /** The ids of the driver who gets the better result, and of the one who gets the other. */
  first: string;
  second: string;
}

export interface Robots {
  teammateRule: RuleId;
  /** The classes of robot in play, fastest first. */
  speeds(options: Options): RobotSpeed[];
  /** The game's own team of that class, with provisional ids. */
  predefinedTeam(speed: RobotSpeed): EntryList;
  speedOf(season: Season, driver: Driver): RobotSpeed | undefined;
  /** The entry list that races, once robot teammates have taken their seats. */
  seatTeammates(season: Season): Season;
  /** Undoes `seatTeammates`, for the next season's draft. */
  giveSeatsBack(entered: EntryList, options: Options): EntryList;
  swappingPairs(season: Season, n: number): SwappingPair[];
}

/** Something to read out before a race. */
export interface BriefingNote {
  rule: RuleId;
  topic: Wording;
  text: Message;
}

export interface HomeRace {
  /** Missing while the driver has no country, or has yet to pick. */
  round?: number;
  reason?: Explanation;
  /** A change of calendar has left them with none. */
  goesWithout?: boolean;
  /** The rounds that the rule leaves to choose from. */
  candidates: number[];
  /** Every round that may be named, counting those that the Director may overrule to. */
  allowed: number[];
}

export interface Setups {
  rule: RuleId;
  standard: Setup;
  minimum: number;
  maximum: Partial<Setup>;
  /** The league's own tokens, which every car starts a race with. */
  counters: readonly { name: string; start: number }[];
  /** The wear points that a driver has to spend in round `n`. */
  allowance(season: Season, n: number, driver: Driver): number;
  check(season: Season, n: number, driver: Driver, setup: Setup): Violation[];
}

export interface StartingOrder {
  grid: GridKind;
  dicePole: "lowest" | "highest";
  pitPicks: PitPicks;
  /** Grid places for each car put out. */
  collisionPenalty: number;
  /** The rules to cite for the first grid, later ones, earning and serving a penalty, and the pit order. */
  rules: Record<"opening" | "grid" | "collision" | "penalty" | "pits", RuleId>;
  /** The pit stalls on a board. A larger field has one for each team. */
  stalls: number;
}

export interface Expulsion {
  rule: RuleId;
  /** Whether the Director has spared a driver who would be expelled. */
  reprieves(season: Season, driver: Driver): boolean;
}

/** The circuits to offer for a calendar. */
export function circuitsOf({ circuits, boards = [] }: Ruleset): { name: string; country: string }[] {
  return [...boards, ...CIRCUITS.filter(({ key }) => circuits?.includes(key) ?? true)];
}

/** A fixture with the country of the game's own board of that name, if it gives none. */
export function onBoard<Place extends Pick<Fixture, "circuit" | "country">>(
  { boards }: Ruleset,
  place: Place,
): Place {
  return {
    ...place,
    country: place.country ?? boards?.find(({ name }) => sameName(name, place.circuit))?.country,
  };
}

export function retirementCauses(season: Season): readonly RetirementCause[] {
  return rulesetOf(season).retirementCauses ?? ["tyres", "collision", "suspension", "engine", "other"];
}
