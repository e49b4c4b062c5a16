import { classify, roundAt, roundNumbers, say, series } from "@pitboard/rules-core";
import {
  COLUMNS,
  dotted,
  entrantsOf,
  figure,
  gridDocument,
  lineUpNotes,
  paddockNotes,
  type ResultDocument,
  raceIncidents,
  raceStory,
  resultDocument,
  resultLine,
  roundFacts,
  roundRulings,
  signedFigure,
  wasRaced,
} from "@pitboard/rules-core/documents";
import type { Content } from "pdfmake/interfaces";
import { ACCENT, GAIN, MUTED } from "../palette";
import { type Cell, type Column, heading, liveryText, notes, placeCell, table } from "../pdf/blocks";
import { prose } from "../pdf/prose";
import { PAGE } from "../pdf/render-pdf";
import { gridSketch, SKETCH_WIDTH } from "./grid-sketch";
import { CARS_WHEN_ABRIDGED, type Report } from "./report";

const LONGEST_UNFOLDED = 14;
const GUTTER = 14;
/** A longer grid would not fit on a page; the result's own column still gives it. */
const LONGEST_DRAWN = 54;

export function racesSection(report: Report): Content[] {
  return roundNumbers(report.season, wasRaced).flatMap((n) => {
    if (report.abridged) return abridgedRace(report, n);
    const story = raceStory(report.season, n);
    return story.length > 0 ? [race(report, n), { marginTop: 8, stack: prose(story) }] : race(report, n);
  });
}

function abridgedRace(report: Report, n: number): Content {
  const entrants = entrantsOf(report.season);
  const lines = classify(report.season, n)
    .slice(0, CARS_WHEN_ABRIDGED)
    .map((car) => resultLine(report.season, entrants, car));
  return {
    unbreakable: true,
    stack: [raceHeading(report, n), resultTable(report, { lines, gridKnown: false, away: [] }, PAGE.width)],
  };
}

function raceHeading({ season, words: { tell } }: Report, n: number): Content {
  return heading(
    tell(dotted([say("round.numbered", { n }), roundAt(season, n).circuit])),
    tell(dotted(roundFacts(season, n))),
  );
}

function race(report: Report, n: number): Content {
  const { season, words } = report;
  const { slots, penalties, caveats, pitOrder } = gridDocument(season, n);
  const drawn = slots.length > 0 && slots.length <= LONGEST_DRAWN && caveats.length === 0;
  const width = drawn ? PAGE.width - SKETCH_WIDTH - GUTTER : PAGE.width;
  const pits = pitOrder.map(({ position, name }) => `${position}. ${name}`);
  const story = [
    ...penalties,
    ...lineUpNotes(season, n),
    ...paddockNotes(season, n),
    ...(pits.length > 0 ? [say("pdf.pit-order", { teams: series(pits) })] : []),
    ...raceIncidents(season, n),
    ...roundRulings(season, n),
  ].map(words.tell);
  return {
    unbreakable: true,
    stack: [
      raceHeading(report, n),
      {
        columnGap: GUTTER,
        columns: [
          { width, stack: [resultTable(report, resultDocument(season, n), width), ...notes(story)] },
          ...(drawn ? [{ width: SKETCH_WIDTH, stack: gridSketch(report, slots) }] : []),
        ],
      },
    ],
  };
}

function resultTable(
  { words: { tell } }: Report,
  { lines, gridKnown }: ResultDocument,
  width: number,
): Content {
  const gridColumns: Column[] = [
    { title: tell(COLUMNS.grid), width: 32, align: "right" },
    { title: "+/−", width: 28, align: "right" },
  ];
  const columns: Column[] = [
    { title: tell(COLUMNS.position), width: 28, align: "center" },
    { title: tell(COLUMNS.drivers), width: 120 },
    { title: lines.some(({ entrant }) => entrant.team) ? tell(COLUMNS.teams) : "" },
    ...(gridKnown ? gridColumns : []),
    { title: tell(COLUMNS.points), width: 34, align: "right" },
  ];
  const rows = lines.map(({ entrant, finish, start, gained, points }): Cell[] => {
    const gain: Cell = gained ? { text: tell(signedFigure(gained)), color: gained > 0 ? GAIN : ACCENT } : "";
    return [
      placeCell(tell(finish.label), finish.medal),
      liveryText(entrant),
      { text: entrant.team ?? "", color: MUTED },
      ...(gridKnown ? [`${start ?? ""}`, gain] : []),
      { text: points ? tell(figure(points)) : "", bold: true },
    ];
  });
  return gridKnown || rows.length <= LONGEST_UNFOLDED
    ? table(columns, rows, { width })
    : folded(columns, rows);
}

/** With no grid beside it, a long result runs on into a second column. */
function folded(columns: readonly Column[], rows: readonly Cell[][]): Content {
  const width = (PAGE.width - GUTTER) / 2;
  const half = Math.ceil(rows.length / 2);
  return {
    columnGap: GUTTER,
    columns: [rows.slice(0, half), rows.slice(half)].map((part) => ({
      width,
      stack: [table(columns, part, { width })],
    })),
  };
}
