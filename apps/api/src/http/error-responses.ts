import { STATUS_CODES } from "node:http";
import type { ProblemDetails } from "@pitboard/contract";
import { LIMITS, say } from "@pitboard/rules-core";
import type { ErrorRequestHandler } from "express";
import { failedWith } from "../database/sql-state";
import { Unconfirmed } from "../database/transact";
import { wordsAskedFor } from "../language/words";
import type { Services } from "./handlers";
import { Problem, toldFault } from "./problem";

export function errorResponses(services: Services): ErrorRequestHandler {
  return async (error, request, response, _next) => {
    const { status, detail, violations } = await asProblem(error, services);
    if (response.headersSent) return void response.destroy();
    const words = wordsAskedFor(request, response);
    const body: ProblemDetails = {
      type: "about:blank",
      title: STATUS_CODES[status] ?? `${status}`,
      status,
      detail: words.tell(detail),
      violations: violations?.map((fault) => toldFault(fault, words)),
    };
    if (status === 401) response.set("WWW-Authenticate", "Bearer");
    if (status === 503) response.set("Retry-After", "2");
    response.removeHeader("Content-Disposition");
    response.status(status).type("application/problem+json").json(body);
  };
}

async function asProblem(error: unknown, { database, log }: Services): Promise<Problem> {
  if (error instanceof Problem) return error;

  // Express and its body parsers mark the client's mistakes with a status.
  const { status = 500, type, message } = error as { status?: number; type?: string; message?: string };
  if (status === 413)
    return new Problem(413, say("http.limitUploadMb", { megabytes: LIMITS.uploadBytes / 1024 / 1024 }));
  if (type === "entity.parse.failed") return new Problem(400, say("http.bodyNotValid", { message }));
  if (status >= 400 && status < 500) return new Problem(status, say("http.malformed", { status }));

  if (database.isFull(error)) {
    log.error("A request was refused because the database's disk is full");
    return new Problem(507, say("http.serversDiskFull"));
  }
  if (failedWith(error, "lockTimeout", "statementTimeout"))
    return new Problem(503, say("http.databaseTookToo"));
  if (await database.isAway())
    return new Problem(
      503,
      error instanceof Unconfirmed ? say("http.unconfirmed") : say("http.databaseNotAnswering"),
    );
  log.error({ err: error }, "A request failed");
  return new Problem(500, say("http.somethingWentWrong"));
}
