import { type Season, wasRun } from "@pitboard/rules-core";
import { raceHeadline, roundFacts } from "@pitboard/rules-core/share";
import ical, { ICalEventStatus } from "ical-generator";

const DAY = 24 * 60 * 60 * 1000;

interface Feed {
  league: string;
  /** Calendar apps take an event for changed when this has gone up. */
  revision: number;
  madeAt: Date;
  roundUrl?(n: number): string;
}

/** An all-day event for each round with a date. Its id stays when the round is moved or renamed. */
export function calendarFeed(season: Season, { league, revision, madeAt, roundUrl }: Feed): string {
  const calendar = ical({
    name: `${league} ${season.name}`,
    prodId: { company: "Pitboard", product: "Season calendar" },
    ttl: DAY / 4 / 1000,
  });
  season.rounds.forEach((round, index) => {
    if (!round.date) return;
    const n = index + 1;
    const start = new Date(round.date);
    calendar.createEvent({
      id: `${round.id}@pitboard`,
      sequence: revision,
      stamp: madeAt,
      allDay: true,
      start,
      end: new Date(start.getTime() + DAY),
      summary: `${league}, round ${n}: ${round.circuit}`,
      description: [
        [season.name, ...roundFacts(season, n)].join(" · "),
        ...(wasRun(round) ? [raceHeadline(season, n)] : []),
      ].join("\n"),
      status: round.cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      url: roundUrl?.(n),
    });
  });
  return `${calendar}\r\n`;
}
