import { driverScope, type Scope, type Violation } from "../../rules/violation";
import { findDriver, findTeam, lineUp } from "../../season/entry-list";
import type { Season } from "../../season/facts";
import { checkNoTransfers, checkSameDrivers } from "../fixed-teams";

const rule = "rf90.locked";

function locked(what: string, scope: Scope = {}): Violation {
  return {
    rule,
    message: `${what} was fixed when the season started. Changing it takes a waiver.`,
    ...scope,
  };
}

export function checkLocks(before: Season, after: Season): Violation[] {
  const violations = [...checkNoTransfers(before, after, rule), ...checkSameDrivers(before, after, rule)];
  if (calendarChanged(before, after)) violations.push(locked("The order of circuits"));
  if (before.options.mode !== after.options.mode) violations.push(locked("The mode"));
  if (before.options.robotTeammates !== after.options.robotTeammates) {
    violations.push(locked("The seating of robot teammates"));
  }

  for (const team of after.teams) {
    const was = findTeam(before, team.id);
    if (!was) continue;
    const staying = (season: Season, other: Season): string =>
      `${lineUp(season, team.id).flatMap(({ id }) => (findDriver(other, id) ? [id] : []))}`;
    if (was.robots !== team.robots)
      violations.push(locked(`The robot class of ${team.name}`, { teamId: team.id }));
    else if (team.robots && staying(before, after) !== staying(after, before)) {
      violations.push(locked(`The first driver of ${team.name}`, { teamId: team.id }));
    }
  }

  for (const driver of after.drivers) {
    const was = findDriver(before, driver.id);
    if (!was) continue;
    const scope = driverScope(driver);
    // A declaration that a file lacked can be filled in once.
    if (was.carChart && was.carChart !== driver.carChart)
      violations.push(locked(`${driver.name}'s car chart`, scope));
    if (was.skill && was.skill !== driver.skill) violations.push(locked(`${driver.name}'s skill`, scope));
    if (!was.robot !== !driver.robot) violations.push(locked(`Whether ${driver.name} is a robot`, scope));
  }
  return violations;
}

/** A new name for the league's own circuit is a spelling; a new key is another circuit. */
function calendarChanged(before: Season, after: Season): boolean {
  return (
    before.rounds.length !== after.rounds.length ||
    before.rounds.some(({ id, circuitKey }, index) => {
      const now = after.rounds[index];
      return now?.id !== id || now.circuitKey !== circuitKey;
    })
  );
}
