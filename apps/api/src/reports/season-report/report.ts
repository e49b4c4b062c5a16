import type { Season, Standings } from "@pitboard/rules-core";
import type { Lettering } from "../lettering";
import type { Liveries } from "../liveries";

/** What every section of the season report is made from. */
export interface Report {
  season: Season;
  tables: Standings;
  liveries: Liveries;
  lettering: Lettering;
}
