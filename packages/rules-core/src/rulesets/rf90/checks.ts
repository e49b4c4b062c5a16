import { counted } from "../../language/english";
import type { RuleId } from "../../rules/catalogue";
import { driverScope, type Violation } from "../../rules/violation";
import { isRobot, lineUp } from "../../season/entry-list";
import type { Options, Season, Team } from "../../season/facts";
import { CARS_IN_A_TEAM, checkTeamSizes, checkTeamsRacedFor } from "../fixed-teams";
import { robots } from "./robots";

const ROUNDS = { fewest: 4, most: 12 };
const KNOWN_SKILLS = ["Reflexes", "Qualifying", "Pitting", "Tuning", "Lapping", "Versatility"];

export function skills({ mode }: Options): readonly string[] | undefined {
  return mode === "advanced" ? KNOWN_SKILLS : undefined;
}

export function checkSeason(season: Season): Violation[] {
  const mayLoseASeat = season.options.robotTeammates === "replace";
  const fewestCars = (team: Team): number => (team.robots && mayLoseASeat ? 1 : CARS_IN_A_TEAM);
  return [
    ...checkCalendarLength(season),
    ...checkTeamSizes(season, "rf90.team-size", fewestCars),
    ...checkTeamsRacedFor(season, "rf90.locked"),
    ...checkTeams(season),
    ...checkDrivers(season),
  ];
}

function checkCalendarLength({ rounds: { length } }: Season): Violation[] {
  if (length >= ROUNDS.fewest && length <= ROUNDS.most) return [];
  const fix = length < ROUNDS.fewest ? `add ${ROUNDS.fewest - length}` : `remove ${length - ROUNDS.most}`;
  const message = `The calendar has ${counted(length, "round")}, but a series has ${ROUNDS.fewest} to ${ROUNDS.most}: ${fix}.`;
  return [{ rule: "rf90.calendar-length", message, path: "rounds" }];
}

function checkTeams(season: Season): Violation[] {
  return season.teams.flatMap((team, index): Violation[] => {
    const where = { path: `teams[${index}]`, teamId: team.id };
    if (team.robots && !robots.speeds(season.options).includes(team.robots)) {
      const message = `${team.name} is a Superfast robot team, which Basic does not have: remove it, or play Advanced.`;
      return [{ rule: "rf90.robot-teams", message, ...where }];
    }
    const drivers = lineUp(season, team.id);
    if (team.robots || drivers.length === 0 || drivers.some((driver) => !driver.robot)) return [];
    const message = `${team.name} has only robot teammates: give it a player, or make it a robot team.`;
    return [{ rule: "rf90.team-size", message, ...where }];
  });
}

function checkDrivers(season: Season): Violation[] {
  return season.drivers.flatMap((driver, index) => {
    const robot = isRobot(season, driver);
    const faults: [broken: boolean, rule: RuleId, message: string][] = [
      [
        robot && !driver.teamId,
        "rf90.robot-teammate",
        "is a robot teammate with no team: put it in a player's team",
      ],
      [robot && !!driver.carChart, "rf90.car-chart", "is a robot, and robots have no car chart: remove it"],
      [robot && !!driver.skill, "rf90.skill", "is a robot, and robots have no skill: remove it"],
      [
        !robot && !!driver.skill && !skills(season.options),
        "rf90.skill",
        "has a skill, which Basic does not have: remove it, or play Advanced",
      ],
    ];
    return faults
      .filter(([broken]) => broken)
      .map(([, rule, fault]) => ({
        rule,
        message: `${driver.name} ${fault}.`,
        path: `drivers[${index}]`,
        ...driverScope(driver),
      }));
  });
}

export function missingDeclarations(season: Season): Violation[] {
  const rule = "season.incomplete";
  const missing: Violation[] = season.director
    ? []
    : [{ rule, message: "Name the Series Director.", path: "director" }];
  season.drivers.forEach((driver, index) => {
    if (isRobot(season, driver)) return;
    const where = { path: `drivers[${index}]`, ...driverScope(driver) };
    if (!driver.carChart)
      missing.push({ rule, message: `Declare a car chart for ${driver.name}.`, ...where });
    if (!driver.skill && skills(season.options)) {
      missing.push({ rule, message: `Declare a skill for ${driver.name}.`, ...where });
    }
  });
  return missing;
}
