import * as XLSX from "@e965/xlsx";
import { rulesetNamed, writeSeasonFile } from "@pitboard/rules-core";
import { emptySeason, importSeasons } from "@pitboard/rules-core/import";
import { seededRandom } from "@pitboard/rules-core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readUpload } from "./read-upload";
import { Unreadable } from "./refusals";

const POINTS = [25, 18, 15, 12, 10, 8, 6];
const DRIVERS = ["Ada Lee", "Bo", "Cyrilline", "Di van Dam", "Zoë", "Max Ortega", "Jo-Jo O'Neil"];
const CIRCUITS = ["Monza", "Spa", "Watkins Glen", "Garage Ring", "Oakfield", "Suzuka"];
const LANGUAGES = {
  en: [
    "Round",
    "Date",
    "Circuit",
    "Position",
    "Driver",
    "Total",
    "Ret",
    "DSQ",
    "Seed",
    "Last updated in October",
    (n) => `P${n}`,
  ],
  fr: [
    "Manche",
    "Date",
    "Circuit",
    "Classement",
    "Pilote",
    "Total",
    "Abandon",
    "Disqualifié",
    "Dossard",
    "Mise à jour le 3 mars",
    (n) => (n === 1 ? "1er" : `${n}e`),
  ],
  it: [
    "Gara",
    "Data",
    "Circuito",
    "Posizione",
    "Pilota",
    "Totale",
    "Ritirato",
    "Squalificato",
    "Età",
    "Aggiornato a ottobre",
    (n) => `${n}°`,
  ],
  de: [
    "Rennen",
    "Datum",
    "Strecke",
    "Platz",
    "Fahrer",
    "Gesamt",
    "Ausfall",
    "DQ",
    "Startnummer",
    "Stand: Oktober",
    (n) => `${n}.`,
  ],
  es: [
    "Carrera",
    "Fecha",
    "Circuito",
    "Puesto",
    "Piloto",
    "Puntos",
    "Abandono",
    "Descalificado",
    "Dorsal",
    "Gracias a todos",
    (n) => `${n}º`,
  ],
};

const NAME_COLUMNS = {
  en: ["First name", "Surname"],
  fr: ["Prénom", "Nom"],
  it: ["Nome", "Cognome"],
  de: ["Vorname", "Name"],
  es: ["Nombre", "Apellidos"],
};
const SEASON_TITLES = ["#", "Season #", "Saison #", "Stagione #", "Winter league #", "# - final table"];

const padded = (gap) => (rows) => {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join(gap)
      .trimEnd(),
  );
};
const tabbed = (width) => (rows) => {
  const stops = rows[0].map(
    (_, column) => Math.floor(Math.max(...rows.map((row) => row[column].length)) / width) + 1,
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell + "\t".repeat(stops[column] - Math.floor(cell.length / width)))
      .join("")
      .trimEnd(),
  );
};
const tagged = (open, close) => (rows) => {
  const tag = (name, inner) => `${open}${name}${close}${inner}${open}/${name}${close}`;
  return [
    tag(
      "table",
      rows.map((row) => tag("tr", row.map((cell) => tag("td", cell && tag("b", cell))).join(""))).join("\n"),
    ),
  ];
};
const FORMATS = {
  commas: (rows) => rows.map((row) => row.map((cell) => (cell.includes(",") ? `"${cell}"` : cell)).join(",")),
  semicolons: (rows) => rows.map((row) => row.join(";")),
  pasted: (rows) => rows.map((row) => row.join("\t")),
  markdown: (rows) =>
    rows
      .map(
        (row) =>
          `| ${row.map((cell, column) => (cell && column === 0 ? `**${cell}**` : cell)).join(" | ")} |`,
      )
      .toSpliced(1, 0, "|:--|--:|"),
  spaces: padded("  "),
  "single spaces": padded(" "),
  "tabs of 4": tabbed(4),
  "tabs of 8": tabbed(8),
  html: tagged("<", ">"),
  forum: tagged("[", "]"),
  wiki: ([headings, ...rows]) => [
    '{| class="wikitable"',
    `! ${headings.join(" !! ")}`,
    ...rows.flatMap((row) => [
      "|-",
      `| ${row.map((cell) => cell && `align=left | [[${cell}]]`).join(" || ")}`,
    ]),
    "|}",
  ],
};
const WORKBOOKS = ["xlsx", "ods", "xls"];

function randomTable(random, language, layout) {
  const { pick, oneIn } = dice(random);
  const [round, date, circuit, position, driver, total, retired, disqualified, figure, , ordinal] =
    LANGUAGES[language];
  const drivers = random.shuffled(DRIVERS).slice(0, random.between(4, 7));
  const dated = layout === "results" && oneIn(2);
  const races = random
    .shuffled(CIRCUITS)
    .slice(0, random.between(1, 5))
    .map((name, index) => {
      const starters = random.shuffled(drivers).slice(random.between(0, 1));
      const last = pick([undefined, undefined, "retired", "disqualified"]);
      return {
        circuit: name,
        date: dated ? `2026-0${index + 3}-1${index + 3}` : undefined,
        multiplier: oneIn(6) ? 2 : undefined,
        result: starters.map((name, place) => ({
          driver: name,
          status: place === starters.length - 1 ? last : undefined,
        })),
      };
    });

  const [written, absent, code] = [
    pick([String, String, ordinal]),
    pick(["", "", "-", "n/a"]),
    oneIn(10) && "BOOM",
  ];
  const scored = ({ result, multiplier = 1 }, place) =>
    place < 0 || result[place].status ? 0 : POINTS[place] * multiplier;
  const cell = (race, place) => {
    if (place < 0) return absent;
    const { status } = race.result[place];
    if (status) return status === "retired" ? code || retired : disqualified;
    return layout === "points"
      ? `${scored(race, place)}`
      : written(place + 1) + (oneIn(8) ? pick(["*", "†", "P"]) : "");
  };
  const title = (race) => race.circuit + (race.multiplier ? " (x2)" : "");
  const day = (iso) =>
    new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" }).format(new Date(iso));
  const placeOf = ({ result }, name) => result.findIndex((entry) => entry.driver === name);
  const numbered = oneIn(3);
  let rows =
    layout === "results"
      ? [
          [round, circuit, position, driver, ...(dated ? [date] : [])],
          ...races.flatMap((race, index) =>
            race.result.map((entry, place) => [
              `${index + 1}`,
              title(race),
              cell(race, place),
              entry.driver,
              ...(dated ? [day(race.date)] : []),
            ]),
          ),
        ]
      : [
          [driver, ...races.map((race, index) => (numbered ? `R${index + 1} ` : "") + title(race))],
          ...drivers.map((name) => [name, ...races.map((race) => cell(race, placeOf(race, name)))]),
        ];
  const entered = drivers.filter((name) => races.some((race) => placeOf(race, name) >= 0));
  if (layout === "row per race") {
    const lines = races.map((race) => [
      title(race),
      ...entered.map((name) => cell(race, placeOf(race, name))),
    ]);
    return { rows: [[circuit, ...entered], ...lines], races, drivers: entered };
  }
  if (layout === "results" && oneIn(3)) {
    const ditto = pick(['"', "〃", "idem"]);
    rows = rows.map((row, index, all) =>
      row.map((text, column) => (row[0] === all[index - 1]?.[0] && ![2, 3].includes(column) ? ditto : text)),
    );
  }
  const withColumn = (at, heading, values) =>
    rows.map((row, index) => row.toSpliced(at, 0, index ? `${values[index - 1]}` : heading));
  const shuffledNumbers = () => random.shuffled(rows.slice(1).map((_, index) => index + 1));
  if (layout !== "results" && oneIn(2)) {
    rows = withColumn(
      99,
      total,
      drivers.map((name) => races.reduce((sum, race) => sum + scored(race, placeOf(race, name)), 0)),
    );
    if (oneIn(2)) rows = withColumn(99, pick(["Last year", "Paid", "Kitty"]), shuffledNumbers());
  }
  // Beside races that all have unknown names, an unknown heading cannot be told from one more.
  const known = races.some((race) => race.circuit !== "Oakfield");
  if (oneIn(2)) rows = withColumn(pick([1, 1, 2]), known && oneIn(3) ? "Locker" : figure, shuffledNumbers());
  if (oneIn(5)) {
    const at = rows[0].indexOf(driver);
    const parts = (name) => [name.split(" ")[0], name.split(" ").slice(1).join(" ")];
    rows = rows.map((row, index) =>
      row.toSpliced(at, 1, ...(index ? parts(row[at]) : NAME_COLUMNS[language])),
    );
  }
  return { rows, races, drivers: layout === "results" ? entered : drivers };
}

function dice(random) {
  return {
    pick: (list) => list[random.between(0, list.length - 1)],
    oneIn: (n) => random.between(1, n) === 1,
  };
}

function randomSheet(seed) {
  const random = seededRandom(seed);
  const { pick, oneIn } = dice(random);
  const language = pick(Object.keys(LANGUAGES));
  const layout = pick(["results", "results", "places", "places", "points", "points", "row per race"]);
  const seasons = Array.from({ length: pick([1, 1, 1, 2, 3]) }, () => randomTable(random, language, layout));
  const [format, titled] = [pick([...Object.keys(FORMATS), ...WORKBOOKS]), pick(SEASON_TITLES)];
  const inCells = WORKBOOKS.includes(format);
  const alone = (text) => (inCells ? [text] : text);
  const titleOf = (index) => {
    const title = titled.replace("#", 2020 + index);
    return { html: `<h2>${title}</h2>`, wiki: `== ${title} ==` }[format] ?? alone(title);
  };
  const gap = () => (oneIn(2) ? [alone("")] : []);
  const lines = [
    ...(oneIn(3) ? ["Winter league", ""].map(alone) : []),
    ...seasons.flatMap(({ rows }, index) => [
      ...(seasons.length > 1 ? [...gap(), titleOf(index)] : []),
      ...(inCells ? rows : FORMATS[format](rows)),
    ]),
    ...(oneIn(3) ? [...gap(), alone(oneIn(5) ? "Cheers" : LANGUAGES[language][9])] : []),
  ];
  const text = lines.join(pick(["\n", "\r\n"]));
  const book = () => XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(lines));
  const bytes = inCells ? XLSX.write(book(), { type: "buffer", bookType: format }) : Buffer.from(text);
  return { bytes, shown: `${format}\n${text}`, seasons };
}

/** Nothing where there is a question or a refusal. */
function read(bytes) {
  try {
    const empty = emptySeason(rulesetNamed("open"), { name: "Winter", points: POINTS });
    const seasons = importSeasons(empty, readUpload(bytes)[0].rows).map(({ imported }) => imported.season);
    return seasons.every(Boolean) ? seasons : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

function factsOf(season) {
  const { rounds, drivers } = writeSeasonFile(season);
  const races = rounds.map(({ circuit, date, multiplier, result }) => ({
    circuit,
    date,
    multiplier,
    result: result?.map(({ driver, status }) => ({ driver, status })),
  }));
  return { races, drivers: drivers.map(({ name }) => name).sort() };
}

test("random seasons in a random layout, language and decoration are read right or asked about", () => {
  const runs = Number(process.env.SHEET_RUNS ?? 600);
  const [all, unasked] = [
    [0, 0],
    [0, 0],
  ];
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => {
      const { bytes, shown, seasons } = randomSheet(seed);
      const [imported, stacked] = [read(bytes), Number(seasons.length > 1)];
      all[stacked]++;
      if (!imported) return;
      unasked[stacked]++;
      expect(imported.map(factsOf), shown).toEqual(
        seasons.map(({ races, drivers }) => ({ races, drivers: drivers.toSorted() })),
      );
    }),
    { numRuns: runs, endOnFailure: true },
  );
  // Asking about everything would pass too.
  expect(unasked[0] / all[0]).toBeGreaterThan(0.65);
  expect(unasked[1] / all[1]).toBeGreaterThan(0.35);
});
