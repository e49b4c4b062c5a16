import { createHash } from "node:crypto";
import { say } from "@pitboard/rules-core";
import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";
import type { Request } from "express";
import type { Transaction } from "../database/database";
import type { Caller } from "./caller";
import { Problem, refused } from "./problem";

const KEPT_MS = 24 * 60 * 60 * 1000;
const LONGEST_KEY = 255;

/** A request that may be a repeat: digests of its caller and key, and of what it asks. */
export interface KeyedRequest {
  key: string;
  request: string;
  /** The outcome may hold a secret link, so it is stored under this, which is not. */
  seal: string;
}

const digest = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex");

export function keyedRequest(
  request: Request,
  { account, link }: Caller,
  route: string,
  { params, query, body }: Record<"params" | "query" | "body", unknown>,
): KeyedRequest | undefined {
  const key = request.get("Idempotency-Key");
  if (key === undefined) return undefined;
  if (key === "" || key.length > LONGEST_KEY)
    throw new Problem(400, say("http.keyLength", { longest: LONGEST_KEY }));
  const callersKey = [account?.id ?? link?.id, key];
  return {
    key: digest(callersKey),
    seal: digest(["seal", callersKey]),
    request: digest([route, params, query, Buffer.isBuffer(body) ? body.toString("base64") : body]),
  };
}

/**
 * Does the work, or gives the outcome that it had the first time. The key's row is written first and in the
 * work's own transaction, so a twin that arrives meanwhile waits for it, and a failure leaves the key unused.
 */
export async function once<Outcome>(
  tx: Transaction,
  { key, request, seal }: KeyedRequest,
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  await tx.idempotencyKey.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - KEPT_MS) } } });
  const { count } = await tx.idempotencyKey.createMany({ data: { key, request }, skipDuplicates: true });
  if (count === 0) {
    const first = await tx.idempotencyKey.findUniqueOrThrow({ where: { key } });
    if (first.request === request)
      return JSON.parse(await symmetricDecrypt({ key: seal, data: first.outcome ?? "" })).outcome;
    throw refused([{ message: say("http.idempotencyKeyUsed") }]);
  }
  const outcome = await work();
  const sealed = await symmetricEncrypt({ key: seal, data: JSON.stringify({ outcome }) });
  await tx.idempotencyKey.update({ where: { key }, data: { outcome: sealed } });
  return outcome;
}
