import {
  asRacedIn,
  type Driver,
  fieldAt,
  findTeam,
  isInAbsentia,
  type Message,
  raceSheet,
  roundAt,
  rulesetOf,
  type Season,
  say,
  standings,
  startingGrid,
  teamRacedFor,
  WEAR_CATEGORIES,
  type Wording,
} from "@pitboard/rules-core";
import {
  COLUMNS,
  dotted,
  entrantsOf,
  figure,
  robotClass,
  standingAlone,
} from "@pitboard/rules-core/documents";
import type { Drawing } from "../drawing/drawing";
import { INK, MUTED, RULE, WHITE } from "../palette";

const HEADER = 15;

interface Column {
  title: Wording;
  /** Its share of the page's width. */
  share: number;
  /** Left out, the column is for the pencil. */
  of?(driver: Driver): Wording | number | undefined;
  isText?: boolean;
  isName?: boolean;
}

/** A row per car in starting order: what is known is printed, and the rest is left to be written in. */
export function drawScorecard(
  drawing: Drawing,
  season: Season,
  n: number,
  { top, row }: { top: number; row: number },
): void {
  const entrants = entrantsOf(season);
  const order = raceSheet(season, n)?.grid.map(({ id }) => id) ?? startingGrid(season, n) ?? [];
  const slot = ({ id }: Driver): number => (order.includes(id) ? order.indexOf(id) : order.length);
  const drivers = fieldAt(season, n).sort((a, b) => slot(a) - slot(b));
  const columns = columnsOf(season, n);
  const unit = drawing.width / columns.reduce((total, { share }) => total + share, 0);
  let edge = 0;
  const cells = columns.map((column) => {
    const left = edge;
    edge += column.share * unit;
    const inset = column.isName ? 9 : 3;
    const align = column.isText ? ("start" as const) : ("middle" as const);
    return { ...column, left, align, x: left + inset, width: edge - left - inset - 3 };
  });

  drawing.rect({ x: 0, y: top, width: drawing.width, height: HEADER }, INK);
  for (const { title, x, width, align } of cells) {
    drawing.text(
      title,
      { x, width, y: top, height: HEADER },
      { size: 6.5, bold: true, colour: WHITE, align },
    );
  }
  drivers.forEach((driver, index) => {
    const y = top + HEADER + index * row;
    for (const { of, isName, left, x, width, align } of cells) {
      const value = of?.(driver) ?? "";
      if (left > 0)
        drawing.line(
          [
            [left, y],
            [left, y + row],
          ],
          { colour: RULE, width: 0.5 },
        );
      if (isName)
        drawing.rect(
          { x: left + 3, y: y + 3, width: 3, height: row - 6 },
          entrants.drivers(driver.id, { teamId: teamRacedFor(season, n, driver.id) }).colour,
        );
      drawing.text(
        typeof value === "number" ? figure(value) : value,
        { x, width, y: y + 1, height: row - 2 },
        { size: 8.5, bold: isName, align },
      );
    }
    drawing.line(
      [
        [0, y + row],
        [drawing.width, y + row],
      ],
      { colour: MUTED, width: 0.4 },
    );
  });
}

function columnsOf(season: Season, n: number): Column[] {
  const { setups, carCharts } = rulesetOf(asRacedIn(season, n));
  const declared = roundAt(season, n).setups;
  const grid = startingGrid(season, n) ?? [];
  const table = standings(season, n - 1).drivers;

  const car = (driver: Driver): Message =>
    robotClass(season, driver) ?? dotted([driver.carChart, driver.skill]);
  const wear = WEAR_CATEGORIES.map(
    (category): Column => ({
      title: standingAlone(say(`wear.${category}`)),
      share: category === "suspension" || category === "body" ? 45 : 34,
      of: ({ id }) => (isInAbsentia(season, n, id) ? setups?.standard : declared[id])?.[category],
    }),
  );
  const columns: (Column | undefined | false)[] = [
    { title: COLUMNS.grid, share: 26, of: ({ id }) => grid.indexOf(id) + 1 || undefined },
    { title: COLUMNS.drivers, share: 120, of: ({ name }) => name, isText: true, isName: true },
    !setups && {
      title: COLUMNS.teams,
      share: 90,
      of: ({ id }) => findTeam(season, teamRacedFor(season, n, id))?.name,
      isText: true,
    },
    carCharts && { title: say("sheet-pdf.car"), share: 100, of: car, isText: true },
    table.length > 0 && {
      title: COLUMNS.points,
      share: 32,
      of: ({ id }) => table.find((row) => row.id === id)?.points,
    },
    setups && {
      title: say("sheet-pdf.wear"),
      share: 28,
      of: (driver) => setups.allowance(season, n, driver),
    },
    ...(setups ? wear : []),
    ...(setups?.counters ?? []).map(({ name, start }) => ({ title: name, share: 34, of: () => start })),
    { title: COLUMNS.finish, share: 36 },
    { title: say("sheet-pdf.out"), share: 105, isText: true },
  ];
  return columns.filter((column) => typeof column === "object");
}
