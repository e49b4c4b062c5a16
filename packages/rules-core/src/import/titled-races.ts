import { sameName } from "../model/names";
import { circuitNamed } from "../model/places/circuits";
import { headingRows, isRemark, settleRow } from "./body";
import { textsIn } from "./cells";
import { isAFigure, namesARace } from "./heading-evidence";
import { readRaceHeading } from "./headings";
import { type ListedRace, listedRace } from "./listing";
import type { Reader } from "./reader";
import { loneTitles, type Title, titleAbove, titlesARace } from "./titles";

/** A race for each time that the headings come, as the title above them names it, and for each title among the rows. */
export function titledRaces(reader: Reader): ListedRace[] {
  const { rows, table } = reader;
  const overHeadings = headingRows(reader)
    .flatMap((row) => titleAbove(rows, row) ?? [])
    .filter(({ text, at }) => {
      const { round, circuit = "" } = readRaceHeading(text);
      const alone = textsIn(rows, at.row).filter(Boolean).length === 1;
      return round || circuitNamed(circuit) || (alone && isOwnCircuit(reader, { text, at }));
    });
  const amongRows = loneTitles(rows).filter(
    ({ text, at }) =>
      at.row > table.headerRow && titlesARace(text) && overHeadings.every((title) => title.at.row !== at.row),
  );
  return [...overHeadings, ...amongRows]
    .sort((a, b) => a.at.row - b.at.row)
    .map((title) => raceTitled(reader, title));
}

/** "Oakfield" and "Overall" look alike, so a title that nothing shows to be a race is asked about. */
export function isOwnCircuit(reader: Reader, { text, at }: Title): boolean {
  const { circuit = "" } = readRaceHeading(text);
  if (isRemark(circuit) || isAFigure(circuit)) return false;
  if (namesARace(text) || reader.season.rounds.some((round) => sameName(round.circuit, circuit))) return true;
  return settleRow(reader, at.row, "doubtful-table") === "read";
}

export function raceTitled(reader: Reader, { text, at }: Title): ListedRace {
  const { round, circuit = "", date = "", multiplier } = readRaceHeading(text);
  return {
    ...listedRace(at, round),
    circuits: [reader.name(at, circuit) ?? []].flat(),
    dates: [reader.date(at, date) ?? []].flat(),
    multiplier,
  };
}
