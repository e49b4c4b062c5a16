import { parentPort } from "node:worker_threads";
import type { Season } from "@pitboard/rules-core";
import { outlook } from "@pitboard/rules-core/outlook";

parentPort?.on("message", (season: Season) => parentPort?.postMessage(outlook(season)));
