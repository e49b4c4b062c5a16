import { anyOf } from "./cells";

// What a sheet can say of a car's race, in English, French, Italian, German and Spanish.

export const saysRetired = anyOf(
  "dnf, dnfs, ret, retd, rtd, retired, retirement, retirements, did not finish, didn't finish, out, elim, eliminated, nc, not classified",
  "accident, collision, crash, crashed, wrecked, spun off, engine, blown engine, gearbox, suspension, brakes, tyres, tires",
  "abandon, abandons, abandonne, abandonnee, ab, abd, elimine, eliminee, elimines, non classe, hors course",
  "sortie de piste, accrochage, casse, casse moteur",
  "rit, ritiro, ritiri, ritirato, ritirata, ritirati, eliminato, eliminata, eliminati, non classificato, non arrivato",
  "incidente, fuori, fuori gara, uscita di pista, rottura motore",
  "ausfall, ausfalle, ausf, ausg, ausgesch, ausgefallen, ausgeschieden, aufg, aufgabe, aufgegeben, nicht beendet, nicht im ziel",
  "unfall, kollision, motorschaden, raus",
  "abandono, abandonos, abandona, retirado, retirada, retirados, retiro, eliminado, eliminada, no termino, no finalizo",
  "accidente, choque, averia, fuera",
);

export const saysDisqualified = anyOf(
  "dsq, dq, disq, disqual, disqualified, ex, excluded, black flag",
  "disqualif, disqualifie, disqualifiee, disqualifies, disqualification, exclu, exclue",
  "sq, squal, squalif, squalifica, squalificato, squalificata, squalificati, escluso, esclusa",
  "disqualifiziert, disqualifikation, ausgeschlossen",
  "desc, descalif, descalificado, descalificada, descalificados, descalificacion, excluido, excluida",
);

export const saysDidNotStart = anyOf(
  "dns, did not start, dnq, did not qualify, dnpq, dnp, wd, withdrawn, withdrew",
  "np, forfait, non partant, non partante",
  "non partito, non partita",
  "nicht gestartet, n gest, nicht angetreten",
  "no salio, no empezo, no tomo la salida",
);

export const saysAbsent = anyOf(
  "n/a, na, abs, absent, away, no show, dna, did not attend, did not play, did not race, apologies",
  "absente, absents, excuse, excusee, pas la, n/d, nd",
  "assente, assenti, ass",
  "abwesend, nicht dabei, nicht teilgenommen, fehlt, gefehlt, entschuldigt, ka",
  "ausente, ausentes, no participo, no asistio, no vino",
);

export const saysFinished = anyOf(
  "finished, finish, finisher, fin, classified, running, lapped, completed, ok, won, win, winner",
  "arrive, arrivee, classe, classee, termine, fini, a fini, vainqueur",
  "arrivato, arrivata, classificato, classificata, finito, al traguardo, doppiato, vincitore",
  "im ziel, ziel, ziel erreicht, gewertet, beendet, uberrundet, sieger",
  "finalizado, finalizo, terminado, termino, acabo, clasificado, doblado, ganador",
);
