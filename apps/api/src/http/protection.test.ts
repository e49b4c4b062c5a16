import { afterAll, describe, expect, test } from "vitest";
import { ADMIN_PASSWORD, sharedTestServer, startTestServer } from "../testing/test-server";

const ADMIN = { username: "admin", password: ADMIN_PASSWORD };
const league = { name: "Protected" };

describe("on a home network", async () => {
  const { anyone, admin, url } = await sharedTestServer();
  const Cookie = `pitboard=${admin.token}`;

  test.each([
    [403, { Origin: "http://elsewhere.example" }],
    [403, { Origin: "http://127.0.0.1:1" }],
    [403, { Origin: "null" }],
    [403, { "Sec-Fetch-Site": "cross-site" }],
    [403, { "Sec-Fetch-Site": "same-site" }],
    [403, { Origin: "http://elsewhere.example", Authorization: "Basic cHJveHk6dXNlcg==" }],
    [201, { Origin: url }],
    [201, { "Sec-Fetch-Site": "same-origin" }],
  ])("a write with the cookie gets %i from %j", async (status, headers) => {
    expect((await anyone.post("/leagues", league, { Cookie, ...headers })).status).toBe(status);
  });

  test("another site cannot sign a visitor in, but a program with a token may call from anywhere", async () => {
    const from = { Origin: "http://elsewhere.example" };
    expect((await anyone.post("/sessions", ADMIN, from)).status).toBe(403);
    expect((await admin.post("/leagues", league, from)).status).toBe(201);
  });

  test("nothing asks for HTTPS, and the policy allows only the app's own code", async () => {
    const { headers } = await anyone.post("/sessions", ADMIN);
    expect(headers.get("Set-Cookie")).toMatch(/HttpOnly; SameSite=Lax$/);
    expect(headers.get("Strict-Transport-Security")).toBeNull();
    expect(headers.get("Content-Security-Policy")).toContain("default-src 'self'");
    expect(headers.get("Content-Security-Policy")).not.toMatch(/unsafe|upgrade/);
  });
});

describe("behind an HTTPS proxy", async () => {
  const { anyone, admin, stop } = await startTestServer({
    PITBOARD_PUBLIC_URL: "https://pitboard.example.org",
    PITBOARD_TRUSTED_PROXIES: "1",
    PITBOARD_RATE_LIMIT: "30",
  });
  afterAll(stop);
  const from = (client) => ({ "X-Forwarded-For": client, "X-Forwarded-Proto": "https" });
  const statuses = async (count, send) => {
    const seen = [];
    while (seen.length < count) seen.push((await send()).status);
    return seen;
  };

  test("the cookie is secure, and writes come from the public address", async () => {
    const { headers } = await anyone.post("/sessions", ADMIN, from("192.0.2.1"));
    expect(headers.get("Set-Cookie")).toContain("Secure");
    expect(headers.get("Strict-Transport-Security")).toContain("max-age");
    const browser = { Cookie: `pitboard=${admin.token}`, Origin: "https://pitboard.example.org" };
    expect((await anyone.post("/leagues", league, browser)).status).toBe(201);
  });

  test("ten wrong passwords stop that client, and nobody else", async () => {
    const guess = () =>
      anyone.post("/sessions", { username: " Admin", password: "guess" }, from("192.0.2.2"));
    expect(await statuses(11, guess)).toEqual([...Array(10).fill(401), 429]);
    const right = await anyone.post("/sessions", ADMIN, from("192.0.2.2"));
    expect([right.status, Number(right.headers.get("Retry-After")) > 0]).toEqual([429, true]);
    const signIn = () => anyone.post("/sessions", ADMIN, from("192.0.2.3"));
    expect(await statuses(12, signIn)).toEqual(Array(12).fill(201));
  });

  test("each client has its own requests a minute", async () => {
    expect(await statuses(31, () => anyone.get("/leagues", from("192.0.2.4")))).toEqual([
      ...Array(30).fill(200),
      429,
    ]);
    expect((await anyone.get("/leagues", from("192.0.2.5"))).status).toBe(200);
  });
});
