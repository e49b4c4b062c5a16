import { circuitNamed } from "../model/places/circuits";
import { COUNTRY_CENTRES } from "../model/places/country-centres";
import { anyOf, SHEET_LANGUAGES } from "./cells";
import {
  endsInPoints,
  headingKey,
  headsPoints,
  headsTotal,
  readMultiplier,
  readRaceHeading,
  rolesSuggestedBy,
} from "./headings";

// What a heading alone shows: that its column is a race, or that it is none.

/** The figures that a standings table keeps beside its races, in English, French, Italian, German and Spanish. */
const isFigure = anyOf(
  "no, nr, n, num, number, id, age, car, car no, car number, kart, code, country, nat, nationality, colour, color",
  "seed, seeding, ranking, rating, elo, handicap, draw, group, division, class, paid, fee, fees, dues, phone, email, sponsor",
  "last year, last season, previous season, previous year, prev, previous, change, born, joined",
  "start, starts, races, laps, time, win, wins, podium, podiums, pole, poles, dnf, dnfs, fl, fastest lap, fastest laps, finishes",
  "gap, diff, behind, best, worst, avg, average, net, gross, drop, dropped, bonus, penalty, penalties, adj, adjustment, adjustments",
  "standing, standings, rank, titles, table, seat, box, garage no, slot, bib, ticket, level, tier, member, membership, years, seasons",
  "games, played, attended, attendance, kills, damage, owed, owes, balance, deposit, subs, tel, mobile, signature",
  "timestamp, horodateur, zeitstempel, marca temporal, w, pod, pods, jahrgang, geburtsjahr, birth year, dob",
  "overall, general, generale, gesamtwertung, turns, moves, duration, minutes, room",
  "shirt, yr, prior, saison derniere, derniere, dernier, meilleur, meilleure, participations, nb",
  "testa di serie, presenze, scorso, miglior, migliore, disputate, tessera, wagen, setzliste, teilnahmen, letztes, beste, startnr, streichergebnis, streicher, descarte",
  "gefahren, cabeza de serie, asistencias, pasado, mejor, disputadas",
  "note, notes, comment, comments, remark, remarks",
  "numero, dossard, voiture, pays, tete de serie, paye, cotisation, victoires, courses, tours, temps, ecart, moyenne, penalite, penalites, abandons, ajustements, non retenus, grille, remarques",
  "eta, auto, paese, pagato, quota, vittorie, podi, gare, giri, tempo, distacco, media, penalita, ritiri, griglia, rettifiche, scarti",
  "alter, nummer, startnummer, startplatz, land, bezahlt, beitrag, vorjahr, siege, runden, zeit, ruckstand, schnitt, strafe, ausfalle, bemerkung",
  "edad, dorsal, coche, pais, pagado, cuota, victorias, podios, carreras, vueltas, tiempo, diferencia, promedio, sancion, parrilla, notas",
);
const SPEAKS_OF_FIGURES =
  /(^| )(total|tot|points|pts|grid|q|qual|quali|qualifs?|qualifying|qualifica|qualifiche)( |$)|^(19|20)\d\d( \d{2,4})?$|^(season|saison|stagione|temporada) \d+$/;

const isRaceWord = anyOf(
  "gp, prix, premio, preis, race, sprint, final, finale, cup, trophy, rally, course, gara, rennen, carrera",
  "circuit, circuito, autodromo, ring, speedway, raceway, park, track, loop, oval",
  "adelaide, assen, baku, bathurst, brands, brno, castellet, dhabi, dijon, donington, fuji, goodwood, istanbul, jarama",
  "jeddah, jerez, lausitzring, lusail, macau, mans, miami, misano, montecarlo, montmelo, mugello, nordschleife, norisring",
  "oschersleben, oulton, pau, portimao, reims, ricard, rouen, sachsenring, thruxton, vallelunga, vegas, zolder",
);

let countries: Set<string> | undefined;

function isCountry(key: string): boolean {
  countries ??= new Set([
    "britain",
    "great britain",
    "england",
    "holland",
    "nederland",
    "europe",
    ...SHEET_LANGUAGES.flatMap((language) => {
      const names = new Intl.DisplayNames(language, { type: "region" });
      return Object.keys(COUNTRY_CENTRES).map((code) => headingKey(names.of(code) ?? ""));
    }),
  ]);
  return countries.has(key);
}

export function isAFigure(heading: string): boolean {
  const key = headingKey(readMultiplier(heading).name);
  const isAFigureWord = (word: string): boolean =>
    isFigure(word) ||
    /^(last|de|di|\d)$/.test(word) ||
    rolesSuggestedBy(word).has("season") ||
    rolesSuggestedBy(word).has("position");
  return (
    isFigure(key) ||
    (key.split(" ").some(isFigure) && key.split(" ").every(isAFigureWord)) ||
    SPEAKS_OF_FIGURES.test(key) ||
    headsTotal(heading) ||
    headsPoints(heading) ||
    endsInPoints(heading) ||
    /^[#№±Δ▲▼↑↓+/ -]+$/.test(heading) ||
    rolesSuggestedBy(heading).size > 0
  );
}

/** "Monza grid" and "Cup seed". */
export function hintsAtAFigure(heading: string): boolean {
  const words = headingKey(heading).split(" ");
  return [words[0], words.at(-1)].some((word = "") => word.length > 2 && isFigure(word)) && words.length > 1;
}

export function namesARace(heading: string): boolean {
  const { date, multiplier, circuit = "" } = readRaceHeading(heading);
  const key = headingKey(circuit);
  if (date || multiplier || isCountry(key) || circuitNamed(key.replace(/ (\d|i{1,3}|bis)$/, ""))) return true;
  // Alone, these head a final place as often as a race.
  if (/^(final|finale|cup|trophy)$/.test(key)) return false;
  // "Garage Ring" is a name, and "Track record" is a phrase.
  const isAPhrase =
    /\p{Lu}/u.test(circuit) &&
    circuit.split(" ").some((word) => /^(?!dell)\p{Ll}{4}/u.test(word) && !isRaceWord(word));
  return key.split(" ").some(isRaceWord) && !isAPhrase;
}
