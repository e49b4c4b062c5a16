import { promisify } from "node:util";
import type { Api, Route } from "@pitboard/contract";
import { LIMITS } from "@pitboard/rules-core";
import express, { type Request, type Response } from "express";
import { workerPool } from "../workers/worker-pool";
import type * as Jobs from "./large-body.worker";
import { checkInput, parseInput } from "./parse-input";
import { malformed } from "./problem";

/** Checking more than this would hold other requests up. */
const LARGE_BYTES = 256 * 1024;

// Scripts often send a file with no Content-Type, or a wrong one.
const anyType = { limit: LIMITS.uploadBytes, type: () => true };
const readJson = promisify(express.json(anyType));
const readBytes = promisify(express.raw(anyType));
const onWorker = workerPool<typeof Jobs>("http/large-body.worker");

export async function readBody(
  key: keyof Api,
  route: Route,
  request: Request,
  response: Response,
): Promise<unknown> {
  if (route.upload) {
    await readBytes(request, response);
    return request.body ?? Buffer.alloc(0);
  }
  const schema = route.body;
  if (!schema) return undefined;
  await readJson(request, response);
  if (Number(request.get("Content-Length") ?? 0) < LARGE_BYTES) return parseInput(schema, request.body);
  // Some bodies, such as lists nested thousands deep, cannot even be sent there.
  const { data, faults } = await onWorker("check", { key, body: request.body }).catch(() =>
    checkInput(schema, request.body),
  );
  if (faults) throw malformed(faults);
  return data;
}
