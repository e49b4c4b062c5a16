import {
  ADDING_ROUTES,
  type Api,
  allRoutes,
  type Method,
  type Route,
  SEASON_EDITING_ROUTES,
  splitRouteKey,
} from "@pitboard/contract";
import { idSchema } from "@pitboard/rules-core";
import { type Request, type Response, Router } from "express";
import { admit } from "./access/policy";
import { transact } from "./database/transact";
import type { Context, Download, Handlers, Services } from "./http/handlers";
import { keyedRequest, once } from "./http/idempotency";
import { parseInput } from "./http/parse-input";
import { notFound } from "./http/problem";
import { readBody } from "./http/read-body";
import { sendJson, showsVersion } from "./http/shared-answer";
import { wordsAskedFor } from "./language/words";

type AnyHandler = (
  context: Context & { seasonTag?: string },
  input: Record<"params" | "query" | "body", unknown>,
) => Promise<unknown>;

/** Serves the contract: every route is authorised, then parsed, then handled, in that order. */
export function apiRouter(services: Services, handlers: Handlers<Api>): Router {
  const router = Router();
  for (const { key, route } of allRoutes()) {
    const { method, path } = splitRouteKey(key);
    const handler = handlers[key] as AnyHandler;
    const [adds, editsSeason] = [ADDING_ROUTES.includes(key), SEASON_EDITING_ROUTES.includes(key)];
    router[method.toLowerCase() as Lowercase<Method>](
      path.replace(/\{(\w+)\}/g, ":$1"),
      async (request, response) => {
        const admission = await admit(services, request, route.access, path, readId(request));
        const { lang: _, ...query } = request.query;
        const input = {
          params: readParams(request),
          query: route.query && parseInput(route.query, query),
          body: await readBody(key, route, request, response),
        };
        const keyed = adds && keyedRequest(request, await admission.caller(), key, input);
        const transaction: Context["transaction"] = (work) =>
          transact(services.database.prisma, (tx) => (keyed ? once(tx, keyed, () => work(tx)) : work(tx)));
        const seasonTag = editsSeason ? request.get("If-Match") : undefined;
        response.status(route.status ?? 200).set("Cache-Control", "private, no-cache");
        const words = wordsAskedFor(request, response);
        const result = await handler(
          { ...services, ...admission, transaction, seasonTag, words, request, response },
          input,
        );
        if (method !== "GET") services.backups.soon();
        const season = editsSeason
          ? (result as { revision: number })
          : method === "GET" && admission.scope?.season;
        if (season) showsVersion(response, `${season.revision}`);
        answer(route, response, result);
      },
    );
  }
  router.use(() => {
    throw notFound("route");
  });
  return router;
}

function readId({ params }: Request): string {
  return idSchema.safeParse(params.id).data ?? "";
}

function readParams({ params }: Request): Record<string, string | number> {
  const read = (name: string, value: unknown): string | number => {
    const text = idSchema.safeParse(value).data;
    if (name !== "n" && text) return text;
    if (text && /^[1-9]\d{0,8}$/.test(text)) return Number(text);
    throw notFound(name === "n" ? "round" : "id");
  };
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, read(name, value)]));
}

function answer({ produces }: Route, response: Response, result: unknown): void {
  if (response.headersSent) return;
  if (result === undefined) response.end();
  else if (!produces) sendJson(response, result as object);
  else {
    const { content, filename } = result as Download;
    if (filename) response.attachment(filename.replace(/[\\/:*?"<>|]/g, "-"));
    response.type(produces).send(typeof content === "string" ? content : Buffer.from(content));
  }
}
