import { allOf, type Championship, counted, previousRace } from "@pitboard/rules-core";
import { finalHonours } from "@pitboard/rules-core/history";
import type { Content } from "pdfmake/interfaces";
import { ACCENT, MUTED, WASH } from "../palette";
import { PAGE } from "../pdf/render-pdf";
import type { Report } from "./report";

const LABELS = {
  drivers: { closed: "DRIVERS' CHAMPION", running: "LEADING DRIVER" },
  teams: { closed: "TEAMS' CHAMPION", running: "LEADING TEAM" },
};
const GAP = 8;
const STRIPE = 4;
const PADDING = 9;

interface Plaque {
  label: string;
  names: string[];
  detail: string;
  colour: string;
}

/** The champions and the expelled or, while the season runs, the leaders. */
export function honoursSection(report: Report): Content[] {
  const { season, tables, liveries } = report;
  if (previousRace(season) === undefined) return [];
  const honours = finalHonours(season);

  const title = (championship: Championship): Plaque[] => {
    const rows = tables[championship].filter(({ id, position }) =>
      honours ? honours[championship].includes(id) : position === 1,
    );
    const [first] = rows;
    if (!first) return [];
    const wins = rows.length === 1 ? counted(first.placeCounts[0] ?? 0, "win") : "shared";
    return [
      {
        label: LABELS[championship][honours ? "closed" : "running"],
        names: rows.map(({ name }) => name),
        detail: `${counted(first.points, "point")} · ${wins}`,
        colour: (championship === "drivers" ? liveries.driver(first.id) : liveries.team(first.id)).colour,
      },
    ];
  };
  const expelled = (honours?.expelled ?? []).map((id) => liveries.driver(id).name);
  const plaques = [
    ...title("drivers"),
    ...title("teams"),
    ...(expelled.length > 0
      ? [{ label: "EXPELLED", names: expelled, detail: "Sits out next season", colour: MUTED }]
      : []),
  ];
  const width = (PAGE.width + GAP) / plaques.length - GAP;
  return [
    {
      margin: [0, GAP, 0, 0],
      columnGap: GAP,
      columns: plaques.map((each) => ({ width, stack: [plaque(each, width)] })),
    },
  ];
}

function plaque({ label, names, detail, colour }: Plaque, width: number): Content {
  const text = allOf(names);
  const lines: Content[] = [
    { text: label, fontSize: 7, bold: true, color: ACCENT },
    { text, fontSize: text.length > 26 ? 10 : 15, bold: true, margin: [0, 2, 0, 2] },
    { text: detail, color: MUTED },
  ];
  return {
    table: { widths: [width - STRIPE - 2 * PADDING], body: [[{ stack: lines, fillColor: WASH }]] },
    layout: {
      hLineWidth: () => 0,
      vLineWidth: (line) => (line === 0 ? STRIPE : 0),
      vLineColor: () => colour,
      paddingLeft: () => PADDING,
      paddingRight: () => PADDING,
      paddingTop: () => PADDING,
      paddingBottom: () => PADDING,
    },
  };
}
