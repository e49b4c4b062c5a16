import { call } from "@pitboard/contract";
import { findDriver, type Preparation, roundAt, type Season } from "@pitboard/rules-core";
import { onLatestRound } from "../../data/latest";
import { enterNewcomer, type Newcomer } from "../../data/newcomers";
import { useRound, useSeason } from "../../data/season";
import { useWrite, type Write } from "../../data/use-write";

/** What the roll call hears of one driver. For a guest, "here" and "away" put them in the race and take them out. */
export interface RollCallAnswer {
  /** Somebody new is entered for the season first. */
  driver: string | Newcomer;
  is: "here" | "away" | "in-absentia" | { standingInFor: string };
}

/** Each answer is applied to the newest sheet, so that taps in quick succession, or on two phones, all count. */
export function useRollCall(onDone?: () => void): Write<RollCallAnswer> {
  const { id, season: shown } = useSeason();
  const { n, params } = useRound();
  return useWrite(async ({ driver, is }: RollCallAnswer) => {
    const driverId = typeof driver === "string" ? driver : await enterNewcomer(id, driver);
    return onLatestRound(
      id,
      shown,
      n,
    )(({ season }, headers) => {
      const body = preparationFor(season, n, driverId, is);
      return call("PATCH /seasons/{id}/rounds/{n}/sheet", { params, body, headers });
    });
  }, onDone);
}

function preparationFor(season: Season, n: number, driverId: string, is: RollCallAnswer["is"]): Preparation {
  const { away = [], guests = [], standIns = {}, driversInAbsentia = {} } = roundAt(season, n);
  if (findDriver(season, driverId)?.role === "guest")
    return {
      guests: is === "here" ? [...new Set([...guests, driverId])] : guests.filter((id) => id !== driverId),
    };
  const regularId = typeof is === "object" ? is.standingInFor : driverId;
  const stoodDown = Object.keys(standIns).filter((reserveId) => standIns[reserveId] === regularId);
  // A second tap must not take back who runs the car.
  const changesAbsence = (is === "in-absentia") !== Object.hasOwn(driversInAbsentia, regularId);
  return {
    ...(changesAbsence && { absences: { [regularId]: is === "in-absentia" ? {} : null } }),
    away: [...away.filter((id) => id !== regularId), ...(is === "away" ? [regularId] : [])],
    standIns: {
      ...Object.fromEntries(stoodDown.map((id) => [id, null])),
      ...(typeof is === "object" && { [driverId]: regularId }),
    },
  };
}
