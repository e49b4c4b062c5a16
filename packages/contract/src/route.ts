import type { z } from "zod";

/**
 * Who may call a route. The last four are judged against the league or season whose id is in the path:
 * `read` it, `play` for one of its teams or drivers, `direct` the season, or `administer` the league.
 */
export type Access = "anyone" | "account" | "site-admin" | "read" | "play" | "direct" | "administer";

export interface Route {
  summary: string;
  access: Access;
  query?: z.ZodObject;
  /** A JSON body. */
  body?: z.ZodType;
  /** The media types of a body that is a file's bytes. Uploads are read whatever type they claim. */
  upload?: readonly string[];
  /** Request headers that it honours, each with what it does. */
  headers?: Readonly<Record<string, string>>;
  /** The status of success; 200 when left out. */
  status?: number;
  /** The status with which it answers something that it has already recorded. */
  repeatStatus?: number;
  /** A JSON response. */
  response?: z.ZodType;
  /** The media type of a response that is not JSON. */
  produces?: string;
}

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Routes by method and path, as in "GET /seasons/{id}". `{n}` is a round's number. */
export type Routes = Record<`${Method} /${string}`, Route>;

type ParamNames<Key> = Key extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never;
export type Params<Key> = { [Name in ParamNames<Key>]: Name extends "n" ? number : string };

export const API_ROOT = "/api/v1";

export function splitRouteKey(key: string): { method: Method; path: string } {
  const [method, path = ""] = key.split(" ");
  return { method: method as Method, path };
}
