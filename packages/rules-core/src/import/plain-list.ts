import { say } from "../messages/message";
import { nameKey, sameName, wordsOf } from "../model/names";
import { circuitNamed } from "../model/places/circuits";
import { isRemark, looksLikeAName, settleRow } from "./body";
import { plain, quoted } from "./cells";
import { type Finish, isAnAside, readFinish, readStatus } from "./finishes";
import { readRaceHeading, rolesSuggestedBy } from "./headings";
import { type Item, itemsIn } from "./list-items";
import { type ListedRace, type Listing, listedRace } from "./listing";
import { readRoundNumber } from "./numbers";
import type { Reader } from "./reader";
import { mayBeASlip } from "./spellings";
import { isOwnCircuit, raceTitled } from "./titled-races";
import { loneTitles, opensAList, type Title, titlesARace } from "./titles";

const OTHER_ORDER =
  /\b(grid|grille|griglia|parrilla|startaufstellung|quali\w*|standings|general[e]?|gesamt\w*)\b/;

/** With no headings: one race, or each under its title. A driver to a line or all on one, with or without places. */
export function listPlainly(reader: Reader): Listing {
  const { season, rows, table } = reader;
  const entered = new Set(season.drivers.map(({ name }) => nameKey(name)));
  const isEntered = (name: string): boolean => entered.has(nameKey(name));
  const items = itemsIn(rows, isEntered);
  const titles = table.titled ? titlesOfLists(reader).filter(({ text }) => !isEntered(text)) : [];
  const between = (from: number, to = rows.length): Item[] =>
    items.filter(({ at }) => from < at.row && at.row < to);

  const untitled = listedRace(items[0]?.at ?? { row: 0, column: 0 });
  if (table.titled) {
    for (const { at } of between(-1, titles[0]?.at.row)) {
      settleRow(reader, at.row, "note");
      reader.leftOut.push(at.row);
    }
  } else addCars(reader, untitled, items, isEntered);
  const titled = titles.map((title, index) => {
    const race = raceTitled(reader, title);
    addCars(reader, race, between(title.at.row, titles[index + 1]?.at.row), isEntered);
    return race;
  });
  const races = untitled.cars.length > 0 ? [untitled] : titled;
  return { races, entrants: races.flatMap(({ cars }) => cars) };
}

function titlesOfLists(reader: Reader): Title[] {
  const lines = loneTitles(reader.rows);
  const first = lines.findIndex(({ text }) => titlesARace(text));
  return lines.filter(
    (line, index) =>
      titlesARace(line.text) ||
      (index > first && opensAList(lines[index + 1]?.text) && isOwnCircuit(reader, line)),
  );
}

function addCars(
  reader: Reader,
  race: ListedRace,
  items: readonly Item[],
  isEntered: (name: string) => boolean,
): void {
  const { season } = reader;
  const numbered = items.some(({ others }) => others.some((text) => readFinish(text)?.status === "finished"));
  const lastEntered = items.findLastIndex(({ name }) => isEntered(name));
  const unlisted = season.drivers
    .map(({ name }) => name)
    .filter((name) => !items.some((item) => sameName(item.name, name)));
  let section: string | undefined;
  const carNumber = firstCarNumber(items);
  if (carNumber) {
    const { at, name: driver, others } = carNumber;
    reader.refuse(at, say("sheet.car-number", { text: quoted(others[0] ?? ""), driver }));
    return;
  }

  for (const [index, item] of items.entries()) {
    const { at, name, others } = item;
    // "DNF:" on a line of its own holds for those below it.
    if (!name && others.every((text) => readStatus(text.replace(/ ?:$/, "")))) {
      section = others[0]?.replace(/ ?:$/, "");
      continue;
    }
    const amongCars = !numbered && race.cars.length > 0 && index < lastEntered;
    if (amongCars && !isEntered(name) && reader.text(at).endsWith(":")) {
      section = reader.text(at).replace(/ ?:$/, "");
      continue;
    }
    const marked = others.some(readFinish) || section !== undefined;
    // After the last driver, a word alone is as often a greeting.
    const amongDrivers =
      index < lastEntered ? race.cars.length > 0 : unlisted.some((other) => mayBeASlip(name, other));
    const seeming = isEntered(name)
      ? "read"
      : strangersFate(reader, item, marked || (!numbered && amongDrivers), unlisted);
    // Such a remark may say that the names under it are no finishers.
    const fate =
      seeming === "note" && (amongCars || (index < lastEntered && OTHER_ORDER.test(plain(name))))
        ? "doubtful-row"
        : seeming;
    const isPart = fate !== "read" && items.some((other) => other.at.row === at.row && isEntered(other.name));
    const answer = settleRow(reader, at.row, fate, isPart ? item : undefined);
    if (answer !== "read" && !isPart) reader.leftOut.push(at.row);
    if (answer === "end") break;
    if (answer !== "read") continue;

    const team = others.find((text) => season.teams.some((it) => sameName(it.name, text)));
    const said = [
      ...others.filter((text) => text !== team && !isAnAside(text)),
      ...(section ? [section] : []),
    ];
    const finishes = said.flatMap(
      (text) => (readFinish(text) ? reader.finish : reader.outcome)(at, text) ?? [],
    );
    const [placed, another] = finishes.filter(
      ({ value }) => value.place !== undefined || value.points !== undefined,
    );
    const stopped = finishes.find(({ value }) => value.status !== "finished")?.value;
    const inQuestion = finishes.length < said.length;
    // In "2nd Ada 6" the place is the one that counts the lines.
    if (another && placed?.value.place === race.cars.length + 1) {
      if (!race.cars.length)
        reader.note(
          say("sheet.note.second-figure", { text: quoted([placed.text, name, another.text].join(" ")) }),
        );
    } else if (another)
      reader.refuse(at, say("sheet.two-places", { texts: [placed?.text ?? "", another.text].map(quoted) }));
    else if (numbered && !placed && !stopped && !inQuestion) reader.refuse(at, say("sheet.missing.position"));
    if (!name) reader.refuse(at, say("sheet.missing.driver"));
    if (item.crowded && !section) reader.refuse(at, say("sheet.shared-line", { driver: name }));

    const driver = reader.name(at, name);
    const place = numbered && (placed || !inQuestion) ? placed?.value.place : race.cars.length + 1;
    const value: Finish = { status: "finished", ...placed?.value, ...stopped, place };
    if (driver)
      race.cars.push({
        driver,
        team: reader.name(at, team ?? ""),
        finish: { value, text: said[0] ?? name, at },
      });
  }
}

/** "#1, #2, #3" count the places. In any other order, they are as likely to be the cars' numbers. */
function firstCarNumber(items: readonly Item[]): Item | undefined {
  const numbered = items.filter(({ others }) => /^# ?\d+$/.test(others[0] ?? ""));
  return numbered.find(({ others }, index) => Number(others[0]?.slice(1)) > index + 1);
}

/** A line that names nobody in the season may be a title, a heading or a remark. */
function strangersFate(
  { season, choices, table }: Reader,
  { name, others }: Item,
  amongDrivers: boolean,
  unlisted: readonly string[],
): "read" | "note" | "doubtful-row" {
  const whole = [name, ...others].join(" ");
  const circuit = season.rounds[Number(choices.round) - 1]?.circuit ?? "";
  if (rolesSuggestedBy(name).size > 0 || sameName(name, circuit))
    return readRoundNumber(whole) && readRoundNumber(whole) !== choices.round ? "doubtful-row" : "note";
  // A remark may be all that the list says of a driver.
  const mentions = (driver: string): boolean =>
    ` ${wordsOf(whole).join(" ")} `.includes(` ${wordsOf(driver).join(" ")} `);
  if (isRemark(name) && !others.some(readFinish)) return unlisted.some(mentions) ? "doubtful-row" : "note";
  const titles = circuitNamed(name) || readRaceHeading(name).round || wordsOf(name).includes(plain(circuit));
  if (
    wordsOf(name).some((word) => rolesSuggestedBy(word).has("position")) &&
    wordsOf(name).includes(plain(circuit))
  )
    return "note";
  return (amongDrivers || (season.drivers.length === 0 && !table.titled)) && looksLikeAName(name) && !titles
    ? "read"
    : "doubtful-row";
}
