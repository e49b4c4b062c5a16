import type { Table } from "../race-night/race";
import type { RulesetId } from "../season/vocabulary";
import { rf90Table } from "./rf90/table/table";
import { sbmrlTable } from "./sbmrl/table/table";

const PLAIN_TABLE: Table = { eventTypes: [], setUp: (race) => race, play: () => undefined };

/** Kept apart from `RULESETS`, so that a page of standings does not load the referee. */
const TABLES: Readonly<Record<RulesetId, Table>> = { rf90: rf90Table, sbmrl: sbmrlTable, open: PLAIN_TABLE };

export function tableOf(season: { ruleset: RulesetId }): Table {
  return TABLES[season.ruleset];
}
