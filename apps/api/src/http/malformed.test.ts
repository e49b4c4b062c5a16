import { allRoutes } from "@pitboard/contract";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { SAMPLE_SEASON, sampleRequest } from "../testing/sample-requests";
import { startTestServer } from "../testing/test-server";

const server = await startTestServer();
afterAll(() => server.stop());
const { admin } = server;

const AWKWARD_TEXT = [
  "",
  " ",
  "\u0000",
  "\ud800",
  "__proto__",
  "constructor",
  "'; DROP TABLE",
  "x".repeat(999),
];
const AWKWARD_NUMBERS = [0, -1, 0.5, 201, 2 ** 31, 2 ** 53, 1e308, -1e-320];
const awkward = fc.oneof(
  fc.constantFrom(
    ...AWKWARD_TEXT,
    ...AWKWARD_NUMBERS,
    "2026-02-30",
    "9999-12-31",
    null,
    true,
    [],
    {},
    undefined,
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Every way into a JSON value, as a list of keys. */
const pathsIn = (value) => [
  [],
  ...Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, inner]) =>
    pathsIn(inner).map((path) => [key, ...path]),
  ),
];

function withValue(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  const inner = withValue(value[key], rest, replacement);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
}

async function racing(key) {
  const added = await admin.addSeason(SAMPLE_SEASON);
  if (key.endsWith("/events")) await admin.post(`${added.path}/rounds/2/start`);
  return { ...sampleRequest(key, added, (await admin.get(added.path)).body.season), added };
}

const writes = allRoutes().filter(({ key }) => !key.startsWith("GET"));

test.each(writes.filter(({ route }) => route.body))(
  "$key refuses a malformed body",
  async ({ key, route }) => {
    const { method, path, body, added } = await racing(key);
    expect(route.body.safeParse(body).error).toBeUndefined();
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...pathsIn(body)), awkward, async (place, value) => {
        const text = JSON.stringify(withValue(body, place, value)) ?? "";
        const { status } = await admin.send(method, path, text);
        // An empty body reads as {}. Some odd values are well-formed, and the rules then judge them.
        if (route.body.safeParse(JSON.parse(text || "{}")).success) expect(status).toBeLessThan(500);
        else expect(status).toBe(400);
      }),
      { numRuns: Number(process.env.TEST_RUNS ?? 40) },
    );
    for (const text of ["{", "\u0000", "[".repeat(100_000), Buffer.from([0xff, 0xfe, 0x7b])])
      expect((await admin.send(method, path, text)).status).toBe(400);
    for (const view of ["standings", "export.json", "export.csv", "log", "rounds/2/sheet", "rounds/2/race"])
      expect((await admin.get(`${added.path}/${view}`)).status, view).toBeLessThan(500);
  },
);

test.each(writes.filter(({ route }) => route.upload))(
  "$key refuses bytes that are no sheet",
  async ({ key }) => {
    const { method, path } = await racing(key);
    const opening = fc.constantFrom(
      "PK\u0003\u0004",
      "\u00d0\u00cf\u0011\u00e0",
      "\u00ff\u00fe",
      "Round,Driver\n\u00ff",
    );
    await fc.assert(
      fc.asyncProperty(opening, fc.uint8Array({ maxLength: 300 }), async (start, rest) => {
        const bytes = Buffer.concat([Buffer.from(start, "latin1"), rest]);
        expect((await admin.send(method, path, bytes)).status).toBe(422);
      }),
      { numRuns: 25 },
    );
  },
);

test.each(writes.filter(({ route }) => !route.body && !route.upload && route.access !== "anyone"))(
  "$key ignores a body that it has no use for",
  async ({ key }) => {
    const { method, path } = await racing(key);
    expect((await admin.send(method, path, "{\u0000")).status).toBeLessThan(500);
  },
);

test.each(allRoutes().filter(({ route }) => route.query))(
  "$key survives any query",
  async ({ key, route }) => {
    const { method, path, body } = await racing(key);
    for (const name of Object.keys(route.query.shape)) {
      for (const value of ["", "%00", "%FF", "-1", "0", "1e999", "99999999999", `1&${name}=2`]) {
        const address = `${path}${path.includes("?") ? "&" : "?"}${name}=${value}`;
        expect((await admin.send(method, address, body)).status, address).toBeLessThan(500);
      }
    }
  },
);
