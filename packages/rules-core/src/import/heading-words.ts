import { NAMED_ROLES, type NamedRole } from "./roles";

// What columns are called in English, French, Italian, German and Spanish, as `headingKey` writes it.

const RACE = "race, event, gp, grand prix, gran premio, epreuve, gara, prova, rennen, carrera, prueba";

export const GIVEN_NAME = "first name, firstname, forename, given name, prenom, vorname";
export const FAMILY_NAME =
  "surname, last name, lastname, family name, nom de famille, cognome, nachname, familienname, apellido, apellidos";

/** For each role: its own heading, its usual synonyms, and words that serve when nothing better does. */
const HEADINGS: Record<NamedRole, [own: string, usual: string, loose: string]> = {
  driver: [
    "driver",
    `drivers, pilot, pilota, piloti, pilote, pilotes, piloto, pilotos, fahrer, fahrerin, racer, racers, competitor,
     coureur, concurrent, corridore, concorrente, corredor, conductor`,
    `name, names, your name, full name, nom complet, nom prenom, prenom nom, nom et prenom, nome e cognome,
     cognome e nome, nombre y apellidos, nombre completo, player, players, who, member, nickname, nick, username, participant, participants, champion,
     nom, noms, joueur, joueurs, joueuse, pseudo, pseudonyme, nome, nomi, giocatore, giocatori, partecipante, campione,
     spieler, mitspieler, teilnehmer, spitzname, meister, nombre, jugador, jugadores, participante, apodo, campeon,
     ${GIVEN_NAME}, ${FAMILY_NAME}`,
  ],
  position: [
    "position",
    `pos, place, placing, finish, classement, posizione, piazzamento, posto, platz, platzierung, plazierung,
     endplatzierung, zielposition, zieleinlauf, posicion, puesto, ordine d arrivo, ordine di arrivo, ordre d arrivee,
     orden de llegada, finishing order`,
    `result, rank, finished, order, p, pl, fin, classification, rang, resultat, arrivee, clt, clas, classifica,
     risultato, arrivo, ergebnis, endstand, resultado, clasificacion, clasif, llegada, lugar`,
  ],
  round: [
    "round",
    "rnd, rd, manche, turno, tappa, giornata, journee, spieltag, runde, lauf, ronda, jornada",
    `${RACE}, course, r, game, week, night, partie, etape, soiree, partita, serata, spiel, renntag, rennwochenende,
     partida, manga, etapa`,
  ],
  circuit: [
    "circuit",
    "track, racetrack, race track, course, piste, circuito, pista, tracciato, autodromo, strecke, rennstrecke, kurs",
    `${RACE}, venue, location, map, board, lieu, trace, plateau, luogo, mappa, ort, austragungsort, trazado`,
  ],
  date: [
    "date",
    "datum, fecha, renndatum",
    "day, when, played, played on, jour, data, giorno, tag, renntag, termin, gespielt am, dia",
  ],
  team: [
    "team",
    "teams, constructor, constructors, ecurie, ecuries, equipe, scuderia, squadra, rennstall, mannschaft, equipo, escuderia",
    "entrant, stable",
  ],
  status: [
    "status",
    "outcome, time retired, statut, etat, stato, esito, estado",
    "result, resultat, risultato, ergebnis, resultado, finished, classified",
  ],
  season: [
    "season",
    "saison, stagione, temporada, spielzeit",
    `year, annee, anno, jahr, ano, edition, edizione, edicion,
     championship, championnat, campionato, meisterschaft, campeonato`,
  ],
};

/** Words that can stand beside a role's own and leave it the same, as in "Final position" and "Date de la course". */
const QUALIFIERS: Partial<Record<NamedRole, string>> = {
  driver: `name, nom, nome, nombre, your, full, in, innen, s, ${RACE}, course`,
  position: "final, finale, finish, finishing, end, arrivee, arrivo, llegada",
  round: "n, which",
  circuit: "which",
  date: `${RACE}, course, played`,
};
const FILLERS = "of, the, a, d, de, del, della, des, di, du, l, la";

const listed = (words: string): string[] => words.split(/,\s+/);

export const ROLE_WORDS = NAMED_ROLES.map((role) => ({
  role,
  /** From 0, the best. */
  fits: new Map(HEADINGS[role].flatMap((words, fit) => listed(words).map((word) => [word, fit] as const))),
  qualifiers: new Set(QUALIFIERS[role] ? listed(`${QUALIFIERS[role]}, ${FILLERS}`) : []),
}));
