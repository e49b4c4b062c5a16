import { mentionedIn, type Round, unlessEmpty, unlessNone } from "@pitboard/rules-core";
import { Prisma, type ResultEntry, type RoundCar, type RoundTeam } from "../database/generated/client";
import type { Given } from "../database/in-batches";
import { asJson, withoutNulls } from "../database/rows";

// A round as its rows, and back.

export const ROUND_PARTS = {
  cars: true,
  teams: true,
  result: { orderBy: { listed: "asc" } },
} satisfies Prisma.RoundInclude;
type RoundWithParts = Prisma.RoundGetPayload<{ include: typeof ROUND_PARTS }>;

/** The parts of a round that have rows of their own: a car's, a team's or a result's. */
type InOtherRows =
  | (
      | "away"
      | "standIns"
      | "guests"
      | "driversInAbsentia"
      | "gridRolls"
      | "setups"
      | "withdrawnSetups"
      | "grid"
      | "withdrawnGrid"
    )
  | ("absentia" | "runBy" | "withdrawnRunBy" | "pitRolls" | "stalls" | "pickedAs" | "pitOrder")
  | "result";

export function roundRow(round: Round, seasonId: string, number: number): Prisma.RoundCreateManyInput {
  const json = (value: object | undefined) => (value ? asJson(value) : Prisma.DbNull);
  const columns = {
    id: round.id,
    circuit: round.circuit,
    circuitKey: round.circuitKey ?? null,
    country: round.country ?? null,
    date: round.date ? new Date(round.date) : null,
    time: round.time ?? null,
    venue: round.venue ?? null,
    laps: round.laps ?? null,
    points: json(round.points),
    friendly: round.friendly ?? null,
    multiplier: round.multiplier,
    cancelled: round.cancelled,
    started: round.started,
    runOrder: round.runOrder ?? null,
    gridKept: round.gridKept ?? null,
    pitOrderKept: round.pitOrderKept ?? null,
    racedUnder: json(round.racedUnder),
    report: round.report ?? null,
  } satisfies Record<Exclude<keyof Round, InOtherRows>, unknown>;
  return { ...columns, seasonId, number };
}

export function carRows(round: Round): Given<RoundCar>[] {
  return [...mentionedIn({ ...round, result: undefined, runBy: {}, withdrawnRunBy: {} }).drivers].map(
    (driverId) => ({
      roundId: round.id,
      driverId,
      away: round.away?.includes(driverId) ?? false,
      standsInForId: round.standIns?.[driverId],
      guestSlot: (round.guests ?? []).indexOf(driverId) + 1 || null,
      inAbsentia: round.driversInAbsentia?.[driverId] !== undefined,
      runById: round.driversInAbsentia?.[driverId],
      rolls: round.gridRolls[driverId] ?? [],
      setup: round.setups[driverId],
      withdrawnSetup: round.withdrawnSetups?.[driverId],
      withdrawnGridSlot: (round.withdrawnGrid ?? []).indexOf(driverId) + 1 || null,
      gridSlot: (round.grid ?? []).indexOf(driverId) + 1 || null,
    }),
  );
}

export function teamRows(round: Round): Given<RoundTeam>[] {
  return [...mentionedIn({ ...round, result: undefined }).teams].map((teamId) => ({
    roundId: round.id,
    teamId,
    absent: round.absentia.includes(teamId),
    runById: round.runBy[teamId],
    withdrawnRunById: round.withdrawnRunBy?.[teamId],
    rolls: round.pitRolls[teamId] ?? [],
    stall: round.stalls[teamId],
    pickedAs: round.pickedAs?.[teamId],
    pitPosition: round.pitOrder?.[teamId],
  }));
}

export function resultRows({ id: roundId, result = [] }: Round): Given<ResultEntry>[] {
  return result.map(
    ({ driverId, status, cause, causedBy, teamId, tied, bonuses = [], ...unstored }, listed) => {
      unstored satisfies Record<string, never>;
      return {
        roundId,
        listed,
        driverId,
        status,
        cause,
        causedById: causedBy,
        teamId,
        teamRecorded: teamId !== undefined,
        tied,
        bonuses,
      };
    },
  );
}

export function roundFacts({ cars, teams, result, date, ...round }: RoundWithParts): object {
  const isPresent = ([, value]: readonly [string, unknown]): boolean =>
    Array.isArray(value) ? value.length > 0 : value !== null;
  const byCar = (of: (car: (typeof cars)[number]) => unknown): Record<string, unknown> =>
    Object.fromEntries(cars.map((car) => [car.driverId, of(car)] as const).filter(isPresent));
  const byTeam = (of: (team: (typeof teams)[number]) => unknown): Record<string, unknown> =>
    Object.fromEntries(teams.map((team) => [team.teamId, of(team)] as const).filter(isPresent));
  const inOrderOf = (slot: "gridSlot" | "withdrawnGridSlot" | "guestSlot"): string[] | undefined =>
    unlessNone(
      cars
        .filter((car) => car[slot] !== null)
        .sort((a, b) => Number(a[slot]) - Number(b[slot]))
        .map(({ driverId }) => driverId),
    );
  const entries = round.bayId ? [] : result.map(resultFacts);

  return {
    ...withoutNulls(round),
    date: date?.toISOString().slice(0, 10),
    absentia: teams.filter(({ absent }) => absent).map(({ teamId }) => teamId),
    runBy: byTeam(({ runById }) => runById),
    withdrawnRunBy: unlessEmpty(byTeam(({ withdrawnRunById }) => withdrawnRunById)),
    driversInAbsentia: unlessEmpty(
      Object.fromEntries(
        cars.filter(({ inAbsentia }) => inAbsentia).map((car) => [car.driverId, car.runById]),
      ),
    ),
    gridRolls: byCar(({ rolls }) => rolls),
    pitRolls: byTeam(({ rolls }) => rolls),
    stalls: byTeam(({ stall }) => stall),
    pickedAs: unlessEmpty(byTeam(({ pickedAs }) => pickedAs)),
    setups: byCar(({ setup }) => setup),
    withdrawnSetups: unlessEmpty(byCar(({ withdrawnSetup }) => withdrawnSetup)),
    grid: inOrderOf("gridSlot"),
    withdrawnGrid: inOrderOf("withdrawnGridSlot"),
    guests: inOrderOf("guestSlot"),
    away: unlessNone(cars.filter(({ away }) => away).map(({ driverId }) => driverId)),
    standIns: unlessEmpty(byCar(({ standsInForId }) => standsInForId)),
    pitOrder: unlessEmpty(byTeam(({ pitPosition }) => pitPosition)),
    result: entries.length > 0 ? entries : undefined,
  };
}

function resultFacts({ causedById, teamRecorded, teamId, ...entry }: ResultEntry): object {
  return {
    ...withoutNulls({ ...entry, causedBy: causedById }),
    teamId: teamRecorded ? teamId : undefined,
    bonuses: unlessNone(entry.bonuses),
  };
}
