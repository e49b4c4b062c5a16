import { gzipSync } from "node:zlib";
import type { Response } from "express";

const compressed = new WeakMap<object, Buffer>();

/** Marks an answer that many screens will get and that never changes, so that it is compressed only once. */
export function sharedAnswer<Answer extends object>(answer: Answer): Answer {
  compressed.set(answer, gzipSync(JSON.stringify(answer)));
  return answer;
}

export function sendJson(response: Response, answer: object): void {
  const body = compressed.get(answer);
  if (body && response.req.acceptsEncodings("gzip"))
    response.set("Content-Encoding", "gzip").vary("Accept-Encoding").type("json").send(body);
  else response.json(answer);
}
