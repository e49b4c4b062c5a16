import type { StandingsRow } from "../../championship/standings";
import { driverScope, type Violation } from "../../rules/violation";
import { waiverFor } from "../../rules/waivers";
import { racesAllSeason } from "../../season/entry-list";
import type { Driver, Season } from "../../season/facts";
import { nameKey } from "../../season/names";
import type { Expulsion } from "../ruleset";

const rule = "sbmrl.expulsion";

function contenders(season: Season): Driver[] {
  return season.drivers.filter((driver) => racesAllSeason(season, driver));
}

function isBanned(season: Season, driver: Driver): boolean {
  return season.banned.some((name) => nameKey(name) === nameKey(driver.name));
}

function expelled(season: Season, table: readonly StandingsRow[]): string[] {
  const positions = new Map(table.map(({ id, position }) => [id, position]));
  const judged = contenders(season);
  const last = Math.max(...judged.map(({ id }) => positions.get(id) ?? 0));
  // The waiver that let a banned driver race is spent: it is no reprieve from finishing last again.
  const reprieved = (driver: Driver): boolean =>
    !isBanned(season, driver) && !!waiverFor(season, rule, driverScope(driver));
  return judged
    .filter((driver) => positions.get(driver.id) === last && !reprieved(driver))
    .map(({ id }) => id);
}

export function checkBans(season: Season): Violation[] {
  return season.drivers.flatMap((driver, index) => {
    if (!isBanned(season, driver)) return [];
    const message = `${driver.name} was expelled last season and may not race in this one: name a new driver.`;
    return [{ rule, message, path: `drivers[${index}]`, ...driverScope(driver) }];
  });
}

export const expulsion: Expulsion = { rule, contenders, expelled };
