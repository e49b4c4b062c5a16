import { randomUUID } from "node:crypto";
import { type RouteKey, splitRouteKey } from "@pitboard/contract";
import type { Season } from "@pitboard/rules-core";
import { sbmrl, type TestSeason } from "@pitboard/rules-core/testing";
import type { AddedSeason } from "./test-client";

export const SAMPLE_SEASON: TestSeason = sbmrl({ Amber: "Ada Bo", Blue: "Cy Di" })
  .race("Ada Bo Cy Di:collision-by-Ada")
  .toCome(3);

const SHEET = "Round,Circuit,Position,Driver\n1,Monaco,1,Ada\n1,Monaco,2,Bo\n";
const SETUP = { tyres: 6, brakes: 3, gearbox: 3, body: 3, engine: 3, suspension: 2 };

export interface SampleRequest {
  method: string;
  path: string;
  body?: unknown;
}

/** A well-formed request for a route, about the sample season. What it would destroy, it names wrongly. */
export function sampleRequest(key: string, added: AddedSeason, season: Season): SampleRequest {
  const { method, path } = splitRouteKey(key);
  const { leagueId, seasonId, ids } = added;
  const params: Record<string, string | undefined> = {
    id: path.startsWith("/leagues") ? leagueId : seasonId,
    n: method === "GET" ? "1" : "2",
    driverId: path.endsWith("/links") ? ids.Cy : ids.Ada,
    teamId: path.endsWith("/sign-up") ? ids.Amber : ids.Blue,
  };
  const query = path.startsWith("/leagues/{id}/imports") ? "?name=Imported&ruleset=open" : "";
  return {
    method,
    path: path.replace(/\{(\w+)\}/g, (_, name: string) => params[name] ?? "unknown") + query,
    body: sampleBodies(added, season)[key as RouteKey],
  };
}

function sampleBodies(
  { seasonId, ids, result }: AddedSeason,
  season: Season,
): Partial<Record<RouteKey, unknown>> {
  const account = { name: "Newcomer", username: "newcomer", password: "green-flag" };
  const link = { secret: "not-a-secret" };
  const adjustment = { teamId: ids.Blue, round: 1, points: -1, reason: "Late" };
  const waiver = { rule: "sbmrl.wear-total", round: 2, driverId: ids.Ada, reason: "Agreed" };
  const decision = { date: "2027-01-14", text: "Play nicely", driverId: ids.Ada };
  const seat = { role: "player", teamId: ids.Amber };
  const key = "a-key-made-by-the-players-own-device";
  const entry = { team: { name: "Amber" }, drivers: [{ name: "Ada", player: "Pat" }, { name: "Bo" }] };
  return {
    "POST /sessions": { username: randomUUID(), password: "wrong" },
    "POST /setup": { ...account, ...link },
    "POST /leagues": { name: "Another league", visibility: "public" },
    "PATCH /leagues/{id}": { name: "Test league" },
    "POST /leagues/{id}/seasons": SAMPLE_SEASON.round({ gridRolls: { Ada: [3] }, setups: { Bo: SETUP } })
      .file,
    "PATCH /seasons/{id}": { name: season.name, director: "Director", options: season.options },
    "PUT /seasons/{id}/archived": { archived: false },
    "PUT /seasons/{id}/calendar": { rounds: season.rounds },
    "PUT /seasons/{id}/entry-list": { teams: season.teams, drivers: season.drivers },
    "POST /seasons/{id}/replacements": {
      driverId: ids.Di,
      fromRound: 4,
      newcomer: { name: "Ed" },
      reason: "Moved",
    },
    "PUT /seasons/{id}/running-order": { rounds: [1] },
    "PUT /leagues/{id}/season-order": { ids: [seasonId] },
    "POST /leagues/{id}/drivers/{driverId}/split": { seasonIds: [seasonId], name: "Ada" },
    "POST /seasons/{id}/adjustments": adjustment,
    "POST /seasons/{id}/adjustments/withdrawals": adjustment,
    "POST /seasons/{id}/decisions": decision,
    "POST /seasons/{id}/decisions/withdrawals": decision,
    "POST /seasons/{id}/waivers": waiver,
    "POST /seasons/{id}/waivers/withdrawals": waiver,
    "POST /answers": { ...link, answers: { [`${ids.Ada}`]: "coming" } },
    "POST /answers/preview": link,
    "POST /sign-ups": { ...link, key, entry },
    "POST /sign-ups/preview": link,
    "POST /sign-ups/status": { key },
    "PUT /seasons/{id}/teams/{teamId}/sign-up": entry,
    "PUT /seasons/{id}/drivers/{driverId}/sign-up": { player: "Pat" },
    "PATCH /seasons/{id}/sign-ups/{signUpId}": { status: "declined", sentAt: "2027-01-14T19:30:00.000Z" },
    "PATCH /seasons/{id}/rounds/{n}/answers": { answers: { [`${ids.Ada}`]: "coming" } },
    "POST /seasons/{id}/next": { name: "Next season" },
    "PUT /seasons/{id}/rounds/{n}/result": result("Bo Ada Cy Di:collision-by-Bo"),
    "PATCH /seasons/{id}/rounds/{n}/sheet": {
      setups: { [`${ids.Ada}`]: SETUP },
      stalls: { [`${ids.Amber}`]: 1 },
    },
    "PUT /seasons/{id}/rounds/{n}/report": { report: "A **close** race." },
    "PUT /seasons/{id}/rounds/{n}/grid": { grid: [ids.Di, ids.Cy, ids.Bo, ids.Ada] },
    "POST /seasons/{id}/rounds/{n}/events": {
      id: randomUUID(),
      type: "wear",
      driverId: ids.Ada,
      category: "tyres",
      points: 1,
    },
    "POST /seasons/{id}/rounds/{n}/events/restorations": { seq: 1 },
    "POST /leagues/{id}/imports": SHEET,
    "POST /leagues/{id}/imports/preview": SHEET,
    "POST /leagues/{id}/imports/files": {
      seasons: [{ file: { ...SAMPLE_SEASON.round().file, name: "From a file" } }],
    },
    "POST /seasons/{id}/imports": SHEET,
    "POST /seasons/{id}/imports/preview": SHEET,
    "POST /seasons/{id}/imports/cells": { rows: SHEET.split("\n").map((line) => line.split(",")) },
    "POST /sheets": SHEET,
    "POST /season-files": SAMPLE_SEASON.file,
    "PATCH /leagues/{id}/drivers/{driverId}": { name: "Ada", archived: false },
    "PATCH /leagues/{id}/teams/{teamId}": { name: "Blue" },
    "POST /leagues/{id}/drivers/{driverId}/merge": { into: ids.Bo, reason: "A slip" },
    "POST /leagues/{id}/teams/{teamId}/merge": { into: ids.Amber },
    "PUT /leagues/{id}/members/{accountId}": seat,
    "PUT /seasons/{id}/director": { accountId: "unknown" },
    "POST /leagues/{id}/invitations": seat,
    "POST /invitations/preview": link,
    "POST /invitations/acceptances": { ...link, account },
    "POST /team-sessions": link,
    "PATCH /account": { name: "Renamed" },
    "PUT /account/password": { current: "wrong", password: "green-flag" },
    "PUT /phone-access": { open: false },
    "POST /accounts": account,
    "PATCH /accounts/{accountId}": { name: "Renamed", siteAdmin: false },
    "POST /password-resets/preview": link,
    "POST /password-resets": { ...link, password: "green-flag" },
  };
}
