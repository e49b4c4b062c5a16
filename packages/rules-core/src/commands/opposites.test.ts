import { expect, test } from "vitest";
import { presentDrivers } from "../model/absences";
import { hasStarted, remainingRounds, roundAt, roundNumbers, wasRun, withRound } from "../model/calendar";
import { fieldAt, isRegular, racesIn } from "../model/entry-list";
import { rulesetOf } from "../model/game";
import { runningOrder, withRunningOrder } from "../model/running-order";
import { handovers } from "../model/seats";
import { raceSheet } from "../scoring/race-sheet/race-sheet";
import { open, rf90, sbmrl, seededRandom } from "../testing";
import { backToDraft } from "./back-to-draft";
import { withBonusesRenamed } from "./bonus-names";
import { withCalendar } from "./calendar";
import { toDos } from "./checks/check-season";
import { decide } from "./decide";
import { withDecision, withoutDecision } from "./decisions";
import { differences } from "./differences";
import { withEntryList } from "./entry-list";
import { howItWasRaced } from "./keep-as-raced";
import { closeSeason, reopenSeason, startSeason } from "./lifecycle";
import { startRace, undoRaceStart, withGrid, withPreparation } from "./race-preparation";
import { replaceDriver, undoReplacement } from "./replacements";
import { withoutResult, withResult, withResultBack } from "./results";

const SEED = Number(process.env.TEST_SEED ?? 1);
const TEAMS = { Amber: "Ada Bo", Blue: "Cy Di", Coral: "Ed Flo" };
const CIRCUITS = ["Spa", "Silverstone", "Monza", "Imola", "Austin", "Sebring", "Zandvoort", "Suzuka"];
const COUNTRIES = ["IE", "GB", "IT", "MX", "US", "BE", "CH"];
const STANDARD = rulesetOf(sbmrl({})).setups.standard;
const HOUSE_RULES = [
  { retirementsScore: false },
  { tieBreak: "last-race" },
  { bestResults: 2 },
  { teamCars: 1 },
  { standInPoints: "seat" },
  { guests: "take-places" },
  { grid: "standings" },
  { grid: "qualifying" },
  { dicePole: "highest" },
  { championships: "drivers" },
];

const prepare = (n, preparation) => (it) => withPreparation(it, n, preparation);
const calendar = (rounds) => (it) => withCalendar(it, rounds);
const entryList = (drivers) => (it) => withEntryList(it, { teams: it.teams, drivers });
const setting = (facts) => (it) => ({ ...it, ...facts });
const finishing = (drivers) => drivers.map(({ id }) => ({ driverId: id, status: "finished" }));
const idle = (season, n, role) =>
  season.drivers.filter((it) => it.role === role && !fieldAt(season, n).includes(it));

/**
 * Each command that has an opposite, as `[change, opposite]`, or nothing where the season gives it no chance.
 * Either may be a list of steps. `n` is a round that has not started, and `next` the first of those.
 * To add a pair, add a row: it is then tried on every kind of season, and helps to build them too.
 */
const OPPOSITES = {
  "cancel a round, or put it back": ({ season, any }) => {
    const { rounds, waivers } = season;
    const chosen = any(rounds);
    const toggled = rounds.map((it) => (it === chosen ? { ...it, cancelled: !it.cancelled } : it));
    const waived = [...waivers, { rule: "rf90.locked", round: rounds.indexOf(chosen) + 1, reason: "Snow" }];
    const lock = (list) => (season.ruleset === "rf90" ? [setting({ waivers: list })] : []);
    return [
      [...lock(waived), calendar(toggled)],
      [calendar(rounds), ...lock(waivers)],
    ];
  },
  "clear a result": ({ season, any }) => {
    const n = any(roundNumbers(season, wasRun));
    const back = (it) => withResultBack(it, n, roundAt(season, n).result, howItWasRaced(season, n));
    return n && [(it) => withoutResult(it, n), back];
  },
  "reorder the rounds to come": ({ season: { rounds }, shuffled }) => {
    const from = rounds.findLastIndex(hasStarted) + 1;
    return [calendar([...rounds.slice(0, from), ...shuffled(rounds.slice(from))]), calendar(rounds)];
  },
  "move a round past those that were raced": ({ season, n, any }) => {
    const { rounds } = season;
    const moved = n && rounds.toSpliced(n - 1, 1).toSpliced(any(roundNumbers(season)) - 1, 0, rounds[n - 1]);
    // Past a change of driver the Director is asked first: seats.test.ts has that.
    return moved && handovers(season).length === 0 && [calendar(moved), calendar(rounds)];
  },
  "move a round to another circuit": ({ season: { rounds }, n, any }) => {
    const elsewhere = { circuit: any(CIRCUITS), circuitKey: undefined, country: undefined };
    return n && [calendar(rounds.with(n - 1, { ...rounds[n - 1], ...elsewhere })), calendar(rounds)];
  },
  "add a round": ({ season: { rounds }, any }) => {
    const added = { id: `added ${rounds.length}`, circuit: any(CIRCUITS), multiplier: 1, cancelled: false };
    return rounds.length < 7 && [calendar([...rounds, added]), calendar(rounds)];
  },
  "pick a home race": ({ season, n, any }) => {
    const { drivers } = season;
    const chosen = any(drivers.filter((it) => !it.homeHeld && !it.homePick));
    const allowed = chosen && rulesetOf(season).homeRace?.(season, chosen).allowed.includes(n);
    const picked = drivers.map((it) => (it === chosen ? { ...it, homeRound: n } : it));
    return allowed && [entryList(picked), entryList(drivers)];
  },
  "move a driver to another team": ({ season: { drivers, teams }, any }) => {
    const chosen = any(drivers);
    const moved = drivers.map((it) => (it === chosen ? { ...it, teamId: any(teams).id } : it));
    return [entryList(moved), entryList(drivers)];
  },
  "mark a team absent": ({ season, n, any }) => {
    const [driver, standIn] = n ? [1, 2].map(() => any(presentDrivers(season, n))) : [];
    const absences = (absence) => prepare(n, { absences: { [driver.teamId]: absence } });
    const mayBeAbsent = rulesetOf(season).absences && season.status === "running";
    return mayBeAbsent && driver && [absences({ runBy: standIn.id }), absences(null)];
  },
  "enter a reserve or a guest": ({ season: { drivers }, any }) => {
    const name = `Visitor ${drivers.length}`;
    return [entryList([...drivers, { id: name, name, role: any(["reserve", "guest"]) }]), entryList(drivers)];
  },
  "mark a driver away": ({ season, n, any }) => {
    const driver = n && any(fieldAt(season, n).filter(isRegular));
    if (!driver) return undefined;
    const { away = [] } = roundAt(season, n);
    return [prepare(n, { away: [...away, driver.id] }), prepare(n, { away })];
  },
  "put a reserve in a car": ({ season, n, any }) => {
    const driver = n && any(fieldAt(season, n).filter(isRegular));
    const reserve = driver && any(idle(season, n, "reserve"));
    const standIn = (regularId) => prepare(n, { standIns: { [reserve.id]: regularId } });
    return reserve && [standIn(driver.id), standIn(null)];
  },
  "let a guest race": ({ season, n, any }) => {
    const guest = n && any(idle(season, n, "guest"));
    if (!guest) return undefined;
    const { guests = [] } = roundAt(season, n);
    return [prepare(n, { guests: [...guests, guest.id] }), prepare(n, { guests })];
  },
  "have another player run one car": ({ season, n, any }) => {
    const [driver, runner] = n ? [1, 2].map(() => any(presentDrivers(season, n))) : [];
    const absences = (absence) => prepare(n, { absences: { [driver.id]: absence } });
    return driver && [absences({ runBy: runner.id }), absences(null)];
  },
  "roll again for the grid or the pits": ({ season, n, any }) => {
    const of = any(["gridRolls", "pitRolls"]);
    const [id, rolls] = (n && any(Object.entries(roundAt(season, n)[of]))) || [];
    return id && [prepare(n, { [of]: { [id]: [any([1, 20])] } }), prepare(n, { [of]: { [id]: rolls } })];
  },
  "declare a setup": ({ season, n, any }) => {
    const { setups } = rulesetOf(season);
    const driver = n && season.status === "running" && any(fieldAt(season, n));
    // A new declaration is meant to take the place of a withdrawn one.
    if (!setups || !driver || roundAt(season, n).withdrawnSetups?.[driver.id]) return undefined;
    const setup = { ...STANDARD, tyres: 5, engine: setups.allowance(season, n, driver) - 16 };
    const declare = (declared) => prepare(n, { setups: { [driver.id]: declared } });
    return [declare(setup), declare(roundAt(season, n).setups[driver.id] ?? null)];
  },
  "pick a stall": ({ season, next }) => {
    const stalls = next && roundAt(season, next).stalls;
    const team = next && raceSheet(season, next)?.pitOrder.find(({ id }) => !stalls[id]);
    const pick = (stall) => prepare(next, { stalls: { [team.id]: stall } });
    return team && [pick(Object.keys(stalls).length + 1), pick(null)];
  },
  "set the grid by hand": ({ season, next, shuffled }) => {
    // A new grid is meant to take the place of a withdrawn one.
    if (!next || roundAt(season, next).withdrawnGrid) return undefined;
    const { waivers } = season;
    const sheet = raceSheet(season, next);
    const grid = shuffled(fieldAt(season, next)).map(({ id }) => id);
    const waived = sheet ? [...waivers, { rule: sheet.gridRule, round: next, reason: "Agreed" }] : waivers;
    const was = roundAt(season, next).grid ?? [];
    return [
      [setting({ waivers: waived }), (it) => withGrid(it, next, grid)],
      [(it) => withGrid(it, next, was), setting({ waivers })],
    ];
  },
  "start a race": ({ next }) => next && [(it) => startRace(it, next), (it) => undoRaceStart(it, next)],
  "enter a result": ({ season, shuffled }) => {
    const due = remainingRounds(season);
    const n = due.find((it) => roundAt(season, it).started) ?? due[0];
    if (!n) return undefined;
    const [winner, ...rest] = finishing(shuffled(fieldAt(season, n)));
    const result = [{ ...winner, bonuses: season.options.bonuses?.map(({ name }) => name) }, ...rest];
    return [(it) => withResult(it, n, result), (it) => withoutResult(it, n)];
  },
  "correct a result": ({ season, any, shuffled }) => {
    const n = any(roundNumbers(season, wasRun));
    const was = n && roundAt(season, n).result;
    return n && [(it) => withResult(it, n, shuffled(was)), (it) => withResult(it, n, was)];
  },
  "replace a driver": ({ season, n, any }) => {
    const leaving = n > 1 && any(fieldAt(season, n).filter((driver) => racesIn(driver, n - 1)));
    if (!leaving || season.status !== "running") return undefined;
    const newcomer = {
      name: `Newcomer ${season.drivers.length}`,
      country: any(COUNTRIES),
      carChart: leaving.carChart,
    };
    const handover = (it) => handovers(it).find(({ arriving }) => arriving.name === newcomer.name);
    return [
      (it) => replaceDriver(it, { driverId: leaving.id, fromRound: n, newcomer, reason: "Moved away" }),
      (it) => undoReplacement(it, handover(it)),
    ];
  },
  "adjust the points": ({ season: { adjustments, teams }, any }) => {
    const adjustment = { teamId: any(teams).id, round: 1, points: any([-30, 30]), reason: "Late" };
    return [setting({ adjustments: [...adjustments, adjustment] }), setting({ adjustments })];
  },
  "waive a rule": ({ season: { waivers, ruleset } }) => {
    const rule = ruleset === "sbmrl" ? "sbmrl.absentia" : "season.order";
    return [setting({ waivers: [...waivers, { rule, round: 2, reason: "Agreed" }] }), setting({ waivers })];
  },
  "change the points": ({ season: { options } }) => [
    setting({ options: { ...options, points: [9, 8, 7, 3, 2, 1] } }),
    setting({ options }),
  ],
  "change a house rule": ({ season: { options }, any }) => [
    setting({ options: { ...options, ...any(HOUSE_RULES) } }),
    setting({ options }),
  ],
  "rename a bonus": ({ season: { options } }) => {
    const [bonus] = options.bonuses ?? [];
    const rename = (from, to) => (it) =>
      withBonusesRenamed({ ...it, options: { ...options, bonuses: [{ ...bonus, name: to }] } }, [
        { from, to },
      ]);
    return bonus && [rename(bonus.name, `${bonus.name}!`), rename(`${bonus.name}!`, bonus.name)];
  },
  "make a round a friendly, or have it count": ({ season: { rounds }, any }) => {
    const chosen = any(rounds);
    return [
      calendar(rounds.map((it) => (it === chosen ? { ...it, friendly: !it.friendly } : it))),
      calendar(rounds),
    ];
  },
  "correct the order of racing": ({ season, shuffled }) => {
    const order = runningOrder(season);
    const other = shuffled(order);
    // A race that is under way stays the latest.
    if (!order.every((n) => roundAt(season, n).result)) return undefined;
    return [(it) => withRunningOrder(it, other), (it) => withRunningOrder(it, order)];
  },
  "record a decision": ({ season, n, any }) => {
    const decision = {
      kind: "note",
      date: "2026-05-01",
      text: "Heard",
      round: n,
      driverId: any(season.drivers).id,
    };
    return [(it) => withDecision(it, decision), (it) => withoutDecision(it, decision)];
  },
  "write a race's report": ({ season, any }) => {
    const n = any(roundNumbers(season));
    const write = (report) => (it) => withRound(it, n, { report });
    return [write(`Rain at ${n}`), write(roundAt(season, n).report)];
  },
  "close the season": ({ season }) => season.status === "running" && [closeSeason, reopenSeason],
  "start the season": ({ season }) => season.status === "draft" && [startSeason, backToDraft],
  "go back to a draft": ({ season }) =>
    season.status === "running" && toDos(season).length === 0 && [backToDraft, startSeason],
};

/** Steps at random, between the ones that have a chance only at a season's two ends. */
const WALK = ["go back to a draft", ...Array(60), ...Array(5).fill("enter a result"), "close the season"];

function newSeason({ any, shuffled }) {
  const game = any([sbmrl, sbmrl, sbmrl, open, rf90]);
  const rolls = (names) => Object.fromEntries(shuffled(names).map((name, index) => [name, [index + 1]]));
  const drivers = Object.values(TEAMS).join(" ").split(" ");
  const dice = () => game === sbmrl && { gridRolls: rolls(drivers), pitRolls: rolls(Object.keys(TEAMS)) };
  const declared = () =>
    game === rf90 ? { carChart: "Red" } : game === sbmrl && { country: any(COUNTRIES) };
  const entered = drivers.reduce((it, name) => it.driver(name, declared()), game(TEAMS));
  const season = shuffled(CIRCUITS)
    .slice(0, 4)
    .reduce((it, circuit) => it.round({ circuit, ...dice() }), entered);
  // Whoever has to pick a home race has done so.
  const pick = (driver) => {
    const { round, candidates = [] } = rulesetOf(season).homeRace?.(season, driver) ?? {};
    return round ? driver : { ...driver, homeRound: any(candidates) };
  };
  return {
    ...season,
    director: "Dee",
    options: { ...season.options, ...any([{}, { bonuses: [{ name: "Pole", points: 1 }] }]) },
    drivers: season.drivers.map(pick),
    status: any(["draft", "running", "running"]),
  };
}

function carryOut(season, steps) {
  return [steps]
    .flat()
    .reduce((so, step) => (so.violations.length > 0 ? so : decide(so.season, step(so.season))), {
      season,
      violations: [],
    });
}

test("doing and undoing leaves a season as it was, and its history sees both", () => {
  const tried = new Map(Object.keys(OPPOSITES).map((name) => [name, 0]));
  for (let walk = 0; walk < 20; walk++) {
    const { between, shuffled } = seededRandom(SEED * 1000 + walk);
    const any = (items) => items[between(0, items.length - 1)];
    let season = newSeason({ any, shuffled });

    for (const [step, planned] of WALK.entries()) {
      const name = planned ?? any([...tried.keys(), "enter a result"]);
      const toStart = roundNumbers(season, (round) => !hasStarted(round) && !round.cancelled);
      const pair = OPPOSITES[name]({ season, n: any(toStart), next: toStart[0], any, shuffled });
      const done = pair && carryOut(season, pair[0]);
      if (!done || done.violations.length > 0) continue;

      const where = `${name}, at step ${step} of walk ${walk}`;
      const undone = carryOut(done.season, pair[1]);
      expect(undone.violations, where).toEqual([]);
      expect(differences(season, undone.season), where).toEqual([]);
      expect(undone.season, where).toEqual(season);
      if (differences(season, done.season).length === 0) expect(done.season, where).toEqual(season);
      else tried.set(name, tried.get(name) + 1);
      const goesOn = done.season.status === "running" || season.status === "draft";
      if (goesOn && name !== "clear a result") season = done.season;
    }
  }
  expect([...tried].filter(([, times]) => times === 0)).toEqual([]);
});
