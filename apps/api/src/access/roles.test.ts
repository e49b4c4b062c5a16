import { API_ROOT } from "@pitboard/contract";
import { afterAll, describe, expect, test } from "vitest";
import { takeBackup } from "../backups/take-backup";
import { addDriverLink, addMember, addTeamLink } from "../testing/cast";
import { SAMPLE_SEASON, sampleRequest } from "../testing/sample-requests";
import { startTestServer } from "../testing/test-server";

// Spelt out here, not read from the contract: a route that is opened by mistake must fail here.
const ROUTES = {
  anyone: `GET /health, GET /openapi.json, GET /leagues, GET /sessions/current, POST /password-resets,
    POST /password-resets/preview, POST /invitations/preview, POST /invitations/acceptances, POST /team-sessions,
    POST /sign-ups, POST /sign-ups/preview, POST /sign-ups/status, GET /feeds/{secret}/calendar.ics,
    POST /answers, POST /answers/preview`,
  accounts:
    "POST /leagues, POST /demo, POST /sheets, POST /season-files, PATCH /account, PUT /account/password",
  readers: `GET /leagues/{id}, GET /leagues/{id}/former-names,
    GET /leagues/{id}/names, GET /leagues/{id}/roster, GET /leagues/{id}/records,
    GET /leagues/{id}/drivers/{driverId}/career, GET /leagues/{id}/teams/{teamId}/history,
    GET /leagues/{id}/circuits/{circuitId}/history, GET /seasons/{id}, GET /seasons/{id}/standings,
    GET /seasons/{id}/live, GET /seasons/{id}/log, GET /seasons/{id}/outlook, GET /seasons/{id}/standings.png,
    GET /seasons/{id}/export.json, GET /seasons/{id}/export.csv, GET /seasons/{id}/export.xlsx,
    GET /seasons/{id}/export.pdf, GET /seasons/{id}/export.ics, GET /seasons/{id}/rounds/{n}/result,
    GET /seasons/{id}/rounds/{n}/sheet, GET /seasons/{id}/rounds/{n}/sheet.pdf, GET /seasons/{id}/rounds/{n}/race,
    GET /seasons/{id}/rounds/{n}/events, GET /seasons/{id}/rounds/{n}/result.png,
    GET /seasons/{id}/rounds/{n}/grid.png, GET /seasons/{id}/rounds/{n}/past-winners`,
  players: `PUT /seasons/{id}/rounds/{n}/result, PATCH /seasons/{id}/rounds/{n}/sheet,
    POST /seasons/{id}/rounds/{n}/events, GET /seasons/{id}/rounds/{n}/answers,
    PATCH /seasons/{id}/rounds/{n}/answers, GET /seasons/{id}/feed-links, POST /seasons/{id}/feed-links,
    DELETE /seasons/{id}/feed-links, GET /seasons/{id}/sign-ups, PUT /seasons/{id}/teams/{teamId}/sign-up,
    PUT /seasons/{id}/drivers/{driverId}/sign-up`,
  directors: `PATCH /seasons/{id}, DELETE /seasons/{id}, PUT /seasons/{id}/calendar, PUT /seasons/{id}/entry-list,
    POST /seasons/{id}/replacements, DELETE /seasons/{id}/replacements/{n}/{driverId},
    PUT /seasons/{id}/running-order, POST /seasons/{id}/adjustments, POST /seasons/{id}/adjustments/withdrawals,
    POST /seasons/{id}/waivers, POST /seasons/{id}/decisions, POST /seasons/{id}/decisions/withdrawals,
    POST /seasons/{id}/waivers/withdrawals, POST /seasons/{id}/start,
    POST /seasons/{id}/close, POST /seasons/{id}/reopen, POST /seasons/{id}/next, POST /seasons/{id}/imports,
    POST /seasons/{id}/imports/preview, POST /seasons/{id}/imports/cells, DELETE /seasons/{id}/rounds/{n}/result,
    DELETE /seasons/{id}/rounds/{n}/provisional-result, PUT /seasons/{id}/rounds/{n}/grid,
    PUT /seasons/{id}/rounds/{n}/report, POST /seasons/{id}/sign-up-links, DELETE /seasons/{id}/sign-up-links,
    PATCH /seasons/{id}/sign-ups/{signUpId}, POST /seasons/{id}/rounds/{n}/answer-links,
    DELETE /seasons/{id}/rounds/{n}/answer-links,
    POST /seasons/{id}/rounds/{n}/start, DELETE /seasons/{id}/rounds/{n}/start, DELETE /seasons/{id}/start,
    POST /seasons/{id}/rounds/{n}/events/restorations, POST /seasons/{id}/rounds/{n}/provisional-result/restorations`,
  leagueAdmins: `PATCH /leagues/{id}, DELETE /leagues/{id}, GET /leagues/{id}/site.zip,
    GET /leagues/{id}/log, POST /leagues/{id}/seasons, POST /leagues/{id}/imports,
    POST /leagues/{id}/imports/files,
    POST /leagues/{id}/imports/preview, PUT /seasons/{id}/archived, PUT /seasons/{id}/director,
    GET /leagues/{id}/people, PUT /leagues/{id}/members/{accountId}, DELETE /leagues/{id}/members/{accountId},
    POST /leagues/{id}/invitations, DELETE /leagues/{id}/invitations/{invitationId},
    POST /leagues/{id}/teams/{teamId}/links, DELETE /leagues/{id}/teams/{teamId}/links,
    POST /leagues/{id}/drivers/{driverId}/links, DELETE /leagues/{id}/drivers/{driverId}/links,
    PATCH /leagues/{id}/drivers/{driverId}, PATCH /leagues/{id}/teams/{teamId},
    POST /leagues/{id}/drivers/{driverId}/merge, POST /leagues/{id}/teams/{teamId}/merge,
    DELETE /leagues/{id}/merges/{mergeId}, POST /leagues/{id}/drivers/{driverId}/split, PUT /leagues/{id}/season-order`,
  siteAdmins: `GET /accounts, POST /accounts, PATCH /accounts/{accountId}, DELETE /accounts/{accountId},
    POST /accounts/{accountId}/reset-links, GET /backup, GET /backup/status, GET /phone-access, PUT /phone-access`,
};
const routesOf = (list) => list.split(/,\s+/);

/** What these answer depends on the body alone. Signing out is last, since it ends each role's session. */
const SIGNING = { "POST /sessions": 401, "POST /setup": 403, "DELETE /sessions/current": 204 };

const SITE_ADMINS = ["site admin"];
const LEAGUE_ADMINS = [...SITE_ADMINS, "league admin"];
const DIRECTORS = [...LEAGUE_ADMINS, "Director"];
const TEAMS_PLAYERS = ["another season's Director", "player", "team link"];
const DRIVERS_PLAYERS = ["one driver's player", "driver link"];
const MEMBERS = [...DIRECTORS, ...TEAMS_PLAYERS, ...DRIVERS_PLAYERS];
/** A route that speaks for a team, or for a driver alone, refuses the other kind of seat. */
const WRONG_SEAT = {
  "PUT /seasons/{id}/teams/{teamId}/sign-up": DRIVERS_PLAYERS,
  "PUT /seasons/{id}/drivers/{driverId}/sign-up": TEAMS_PLAYERS,
  // The sample picks a team's stall.
  "PATCH /seasons/{id}/rounds/{n}/sheet": DRIVERS_PLAYERS,
};
const EVERYONE = [
  ...MEMBERS,
  "another league's admin",
  "another league's team link",
  "another league's driver link",
  "made-up token",
  "nobody",
];
const UNKNOWN = ["made-up token", "nobody"];
const ACCOUNTS = EVERYONE.filter((role) => !UNKNOWN.includes(role) && !role.endsWith(" link"));

const server = await startTestServer();
afterAll(() => server.stop());
const { admin } = server;
const everything = () => takeBackup(server.services.database.pool);

async function castOf(visibility) {
  const added = await admin.addSeason(SAMPLE_SEASON, await admin.addLeague(visibility));
  const { leagueId, ids } = added;
  const sibling = await admin.addSeason(SAMPLE_SEASON.with({ name: "Sibling" }), leagueId);
  const rival = await admin.addSeason(SAMPLE_SEASON);
  const roles = {
    "site admin": admin,
    "league admin": await addMember(server, leagueId, { role: "admin" }),
    Director: await addMember(server, leagueId),
    "another season's Director": await addMember(server, leagueId, { teamId: ids.Amber }),
    player: await addMember(server, leagueId, { teamId: ids.Amber }),
    "team link": await addTeamLink(server, leagueId, ids.Amber),
    "one driver's player": await addMember(server, leagueId, { driverId: ids.Ada }),
    "driver link": await addDriverLink(server, leagueId, ids.Ada),
    "another league's driver link": await addDriverLink(server, rival.leagueId, rival.ids.Ada),
    "another league's admin": await addMember(server, rival.leagueId, { role: "admin" }),
    "another league's team link": await addTeamLink(server, rival.leagueId, rival.ids.Amber),
    "made-up token": server.as("made-up"),
    nobody: server.anyone,
  };
  await admin.put(`${added.path}/director`, { accountId: roles.Director.id });
  await admin.put(`${sibling.path}/director`, { accountId: roles["another season's Director"].id });
  const { season } = (await admin.get(added.path)).body;

  async function attempt(role, key) {
    const { method, path, body } = sampleRequest(key, added, season);
    if (!key.endsWith("/live")) return roles[role].send(method, path, body);
    const headers = { Authorization: `Bearer ${roles[role].token}` };
    const stream = await fetch(server.url + API_ROOT + path, { headers });
    await stream.body.cancel();
    return stream;
  }
  return { ...added, rival, roles, attempt };
}

const casts = { public: await castOf("public"), private: await castOf("private") };

test("every route of the OpenAPI document is in the table, once", async () => {
  const { paths } = (await server.anyone.get("/openapi.json")).body;
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect([...Object.values(ROUTES).flatMap(routesOf), ...Object.keys(SIGNING)].sort()).toEqual(
    documented.sort(),
  );
});

describe.each(["public", "private"])("in a %s league", (visibility) => {
  const { attempt } = casts[visibility];
  const allowed = {
    anyone: EVERYONE,
    accounts: ACCOUNTS,
    readers: visibility === "public" ? EVERYONE : MEMBERS,
    players: MEMBERS,
    directors: DIRECTORS,
    leagueAdmins: LEAGUE_ADMINS,
    siteAdmins: SITE_ADMINS,
  };
  const letIn = (group, key) => allowed[group].filter((role) => !WRONG_SEAT[key]?.includes(role));
  const refusalFor = (role, group, key) => {
    if (UNKNOWN.includes(role) && group !== "readers") return 401;
    return visibility === "private" && key.includes("{id}") && !MEMBERS.includes(role) ? 404 : 403;
  };

  test.each(Object.keys(ROUTES))(
    "the routes for %s refuse everybody else, and store nothing",
    async (group) => {
      const before = await everything();
      for (const key of routesOf(ROUTES[group])) {
        for (const role of EVERYONE.filter((each) => !letIn(group, key).includes(each))) {
          const { status } = await attempt(role, key);
          expect.soft(status, `${key} as ${role}`).toBe(refusalFor(role, group, key));
        }
      }
      expect((await everything()).equals(before)).toBe(true);
    },
  );

  test.each(Object.keys(ROUTES))("the routes for %s let them in", async (group) => {
    for (const key of routesOf(ROUTES[group])) {
      for (const role of letIn(group, key)) {
        const { status, body } = await attempt(role, key);
        expect.soft([200, 201, 204, 404, 422], `${key} as ${role}`).toContain(status);
        expect.soft(`${body?.detail}`, `${key} as ${role}`).not.toMatch(/no such (league|season|route)\./);
      }
    }
  });
});

test("an admin's own league does not reach another league's people, drivers or teams", async () => {
  const { leagueId, ids, rival, roles } = casts.private;
  const intruder = roles["another league's admin"];
  const own = `/leagues/${rival.leagueId}`;
  const invitation = (await admin.post(`/leagues/${leagueId}/invitations`, { role: "player" })).body;
  const before = await everything();
  const attempts = [
    ["PUT", `${own}/members/${roles.player.id}`, { role: "admin" }],
    ["PUT", `${own}/members/${intruder.id}`, { role: "admin", teamId: ids.Amber }],
    ["DELETE", `${own}/members/${roles.player.id}`],
    ["PUT", `${rival.path}/director`, { accountId: roles.player.id }],
    ["POST", `${own}/invitations`, { role: "player", teamId: ids.Amber }],
    ["DELETE", `${own}/invitations/${invitation.id}`],
    ["PUT", `${own}/members/${intruder.id}`, { role: "admin", driverId: ids.Ada }],
    ["POST", `${own}/invitations`, { role: "player", driverId: ids.Ada }],
    ["POST", `${own}/drivers/${ids.Ada}/links`],
    ["DELETE", `${own}/drivers/${ids.Ada}/links`],
    ["POST", `${own}/teams/${ids.Amber}/links`],
    ["DELETE", `${own}/teams/${ids.Amber}/links`],
    ["PATCH", `${own}/drivers/${ids.Ada}`, { name: "Taken" }],
    ["PATCH", `${own}/drivers/${ids.Ada}`, { archived: true }],
    ["PATCH", `${own}/teams/${ids.Amber}`, { name: "Taken" }],
    ["POST", `${own}/drivers/${ids.Ada}/merge`, { into: rival.ids.Ada }],
    ["POST", `${own}/drivers/${rival.ids.Ada}/merge`, { into: ids.Ada }],
    ["POST", `${own}/teams/${rival.ids.Amber}/merge`, { into: ids.Amber }],
    ["GET", `${own}/drivers/${ids.Ada}/career`],
    ["GET", `${own}/teams/${ids.Amber}/history`],
  ];
  for (const [method, path, body] of attempts)
    expect.soft((await intruder.send(method, path, body)).status, `${method} ${path}`).toBe(404);
  const foreignResult = { entries: [{ driverId: ids.Ada }] };
  expect((await intruder.put(`${rival.path}/rounds/2/result`, foreignResult)).status).toBe(422);
  expect((await everything()).equals(before)).toBe(true);
});

test("the list of leagues shows a private one only to its members", async () => {
  const { leagueId, roles } = casts.private;
  for (const role of EVERYONE) {
    const { leagues } = (await roles[role].get("/leagues")).body;
    expect(
      leagues.some(({ id }) => id === leagueId),
      role,
    ).toBe(MEMBERS.includes(role));
  }
});

test.each(Object.entries(SIGNING))("%s answers every role alike", async (key, status) => {
  for (const role of EVERYONE) expect((await casts.public.attempt(role, key)).status, role).toBe(status);
});
