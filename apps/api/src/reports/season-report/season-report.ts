import { rulesetOf, type Season, standings } from "@pitboard/rules-core";
import { seasonStage } from "@pitboard/rules-core/share";
import { Drawing } from "../drawing/drawing";
import { drawMasthead } from "../drawing/masthead";
import { newLettering, type Rendered } from "../lettering";
import { liveriesOf } from "../liveries";
import { PAGE, renderPdf } from "../pdf/render-pdf";
import { calendarSection, regulationsSection } from "./calendar";
import { championshipSections } from "./championships";
import { entryListSection } from "./entry-list";
import { honoursSection } from "./honours";
import { pointsChartSection } from "./points-chart";
import { racesSection } from "./races";
import type { Report } from "./report";
import { rulingsSections } from "./rulings";

const MASTHEAD = 96;

export function reportTitle(season: Season): string {
  return rulesetOf(season).reportTitle ?? "Season Report";
}

export async function seasonReport(season: Season, league: string): Promise<Rendered> {
  const lettering = await newLettering();
  const report: Report = { season, lettering, tables: standings(season), liveries: liveriesOf(season) };
  const subtitle = [reportTitle(season), rulesetOf(season).name, seasonStage(season)].join(" · ");
  const masthead = new Drawing(lettering, PAGE.width);
  drawMasthead(masthead, { kicker: league, title: season.name, subtitle }, MASTHEAD);

  return renderPdf(lettering, `${league} · ${season.name} · ${reportTitle(season)}`, [
    { svg: masthead.svg(MASTHEAD) },
    ...honoursSection(report),
    ...championshipSections(report),
    ...pointsChartSection(report),
    ...calendarSection(report),
    ...entryListSection(report),
    ...regulationsSection(report),
    ...racesSection(report),
    ...rulingsSections(report),
  ]);
}
