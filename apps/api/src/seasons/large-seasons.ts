import { type Season, type SeasonFile, seasonFromFile, seasonOf } from "@pitboard/rules-core";
import { workerPool } from "../workers/worker-pool";
import type * as Jobs from "./large-seasons.worker";

/** From this many results, checking and storing them takes long enough to be felt at the table. */
const BULKY = 1000;

export const onSeasonWorker = workerPool<typeof Jobs>("seasons/large-seasons.worker");

/** So large that reading it, or going over its races, holds other requests up. No real league comes near it. */
export function isLarge(drivers: number, rounds: number): boolean {
  return drivers * rounds > 2000;
}

export function isBulky(seasons: readonly { rounds: readonly { result?: readonly unknown[] }[] }[]): boolean {
  return (
    seasons.flatMap(({ rounds }) => rounds).reduce((sum, { result = [] }) => sum + result.length, 0) >= BULKY
  );
}

export async function seasonsFromFiles(files: readonly SeasonFile[]): Promise<Season[]> {
  return isBulky(files)
    ? (await onSeasonWorker("fromFiles", files)).map(seasonOf)
    : files.map(seasonFromFile);
}
