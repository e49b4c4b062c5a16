import { type Message, say } from "../../messages/message";
import { roundAt, roundName, roundNumbers } from "../../model/calendar";
import { findDriver, isRegular, racesIn, teamName } from "../../model/entry-list";
import type { Driver } from "../../model/facts";
import type { Season } from "../../model/game";
import { roundPath, type Violation } from "../../model/violation";
import { repeatedIn } from "./integrity";

/** Whether each round's absences, stand-ins and guests are who they can be. */
export function checkLineUps(season: Season): Violation[] {
  const guestsInTeams = season.drivers.flatMap(({ id, name, role, teamId }, index): Violation[] =>
    role === "guest" && teamId
      ? [
          {
            rule: "season.integrity",
            message: say("refused.guestInTeam", { name }),
            path: `drivers[${index}].team`,
            driverId: id,
          },
        ]
      : [],
  );
  return [...guestsInTeams, ...roundNumbers(season).flatMap((n) => [...faultsAt(season, n)])];
}

function* faultsAt(season: Season, n: number): Generator<Violation> {
  const { away = [], standIns = {}, guests = [], driversInAbsentia = {} } = roundAt(season, n);
  const round = roundName(season, n);
  const refuse = (field: string, message: Message): Violation => ({
    rule: "season.integrity",
    message,
    path: roundPath(n, field),
    round: n,
  });
  // A name that the season does not have is refused as such.
  const known = (ids: readonly string[]): Driver[] => ids.flatMap((id) => findDriver(season, id) ?? []);

  const lists = {
    away,
    standIns: Object.values(standIns),
    guests,
    driversInAbsentia: Object.keys(driversInAbsentia),
  };
  for (const { id, name } of known(lists.driversInAbsentia)) {
    if (away.includes(id) || lists.standIns.includes(id))
      yield refuse("driversInAbsentia", say("refused.inLineUpTwice", { name, round }));
  }
  for (const [field, ids] of Object.entries(lists)) {
    for (const [{ name }] of repeatedIn(known(ids), ({ id }) => id))
      yield refuse(field, say("refused.inLineUpTwice", { name, round }));
    for (const driver of known(ids)) {
      const { name, role } = driver;
      if (field === "guests" && role !== "guest")
        yield refuse(field, say("refused.notAGuest", { name, round }));
      if (field !== "guests" && !(isRegular(driver) && racesIn(driver, n)))
        yield refuse(field, say("refused.notARegular", { name, round }));
    }
  }
  for (const { id, name, role, teamId } of known(Object.keys(standIns))) {
    const regular = findDriver(season, standIns[id]);
    if (role !== "reserve") yield refuse("standIns", say("refused.notAReserve", { name, round }));
    else if (teamId && regular && regular.teamId !== teamId) {
      const message = say("refused.otherTeamsReserve", {
        name,
        team: teamName(season, teamId),
        regular: regular.name,
        round,
      });
      yield { ...refuse("standIns", message), rule: "season.stand-ins", driverId: id };
    }
  }
}
