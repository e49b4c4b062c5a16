import { GRID_TITLE, type GridLine } from "@pitboard/rules-core/documents";
import type { CanvasElement, Content } from "pdfmake/interfaces";
import { INK, MUTED, WASH } from "../palette";
import type { Report } from "./report";

export const SKETCH_WIDTH = 124;
const CAR = { width: 58, height: 16, step: 12 };
const SLOT_SIZE = 7.5;

/** The grid in two lanes. It is no `Drawing`, since pdfmake takes several times as long over an SVG. */
export function gridSketch({ words, lettering }: Report, grid: readonly GridLine[]): Content[] {
  const cars = grid.map(({ entrant: { code = "", colour } }, index) => ({
    slot: `${index + 1}`,
    code,
    colour,
    x: 1 + (index % 2) * (SKETCH_WIDTH - CAR.width - 2),
    y: index * CAR.step,
  }));
  const canvas = cars.flatMap(({ colour, x, y }): CanvasElement[] => [
    { type: "rect", x, y, w: CAR.width, h: CAR.height, color: WASH },
    {
      type: "polyline",
      points: [
        { x, y: y + 5 },
        { x, y },
        { x: x + CAR.width, y },
        { x: x + CAR.width, y: y + 5 },
      ],
      lineColor: INK,
      lineWidth: 0.6,
    },
    { type: "rect", x: x + 19, y: y + 3.5, w: 2.5, h: 10, color: colour },
  ]);
  const height = (cars.length - 1) * CAR.step + CAR.height;
  // Text comes after the shapes, to lie over them, so it is placed from their foot.
  const labels = cars.flatMap(({ slot, code, x, y }): Content[] => {
    const at = (left: number): object => ({ relativePosition: { x: x + left, y: y + 3.5 - height } });
    return [
      {
        text: slot,
        fontSize: SLOT_SIZE,
        color: MUTED,
        ...at(9 - lettering.width(slot, { size: SLOT_SIZE }) / 2),
      },
      { text: code, fontSize: 8, bold: true, ...at(25) },
    ];
  });
  return [
    { text: words.tell(GRID_TITLE), fontSize: 6.5, bold: true, margin: [0, 2, 0, 6] },
    { canvas },
    ...labels,
  ];
}
