import { open } from "@pitboard/rules-core/testing";
import { expect, test } from "vitest";
import { wordsFor } from "../language/words";
import { sharedTestServer } from "../testing/test-server";
import { leaguePreview, roundPreview, seasonPreview, withPreview } from "./link-preview";
import { publicLeague, publicSeason } from "./public-season";

const words = wordsFor("en");
const { admin, url, services } = await sharedTestServer();
const season = open({ Amber: `<b>"$&" Bo`, Blue: "Cy" }).race(`<b>"$&" Bo Cy`).round();
const { seasonId, leagueId, ids } = await admin.addSeason(season);
const stored = await publicSeason(services, seasonId);

test("a link previews the standings, a result, a grid or a career, each with a card", async () => {
  const previews = [
    seasonPreview(stored),
    roundPreview(stored, 1),
    roundPreview(stored, 2),
    await leaguePreview(services, await publicLeague(services, leagueId), ["drivers", ids.Bo]),
  ];
  expect(previews.map(({ title }) => words.tell(title))).toEqual([
    "Test league · Test season",
    `<b>"$&" wins at Monza`,
    "Round 2: Spa",
    "Bo · Test league",
  ]);
  expect(words.tell(previews[3].description)).toBe("1 start · 0 wins · 1 podium · 18 points");
  for (const { image } of previews)
    expect((await fetch(url + image)).headers.get("Content-Type")).toBe("image/png");
});

test("a name stays text in the page's head", () => {
  const page = withPreview("<head><title>Pitboard</title></head>", roundPreview(stored, 1), url, words);
  const title = "&#60;b&#62;&#34;$&#38;&#34; wins at Monza";
  expect(page).toContain(`<title>${title}</title>`);
  expect(page).toContain(`<meta property="og:title" content="${title}">`);
});

test("the standings page arrives with the top of its table drawn, as text, for a public league only", async () => {
  const pageOf = async (id) => (await fetch(`${url}/seasons/${id}/standings`)).text();
  expect(await pageOf(seasonId)).toMatch(/id="first-paint".*&lt;b&gt;&quot;\$&amp;&quot;.*Bo.*Cy/);
  const hidden = await admin.addSeason(season);
  await admin.patch(`/leagues/${hidden.leagueId}`, { visibility: "private" });
  expect(await pageOf(hidden.seasonId)).not.toContain("first-paint");
});

test("another site may frame the standings table, which runs no script", async () => {
  const response = await fetch(`${url}/embed/seasons/${seasonId}/standings?top=2&theme=mauve`);
  expect(response.headers.get("X-Frame-Options")).toBeNull();
  expect(response.headers.get("Content-Security-Policy")).toMatch(
    /^default-src 'none';.*frame-ancestors \*$/,
  );
  const page = await response.text();
  expect(page.match(/<th scope="row"/g)).toHaveLength(2);
  expect(page).toContain("&lt;b&gt;");
  expect(page).not.toContain("<b>");
});

test("a private league has no preview and no embed, even for its admin", async () => {
  const hidden = await admin.addSeason(season, await admin.addLeague("private"));
  const headers = { Authorization: `Bearer ${admin.token}` };
  expect((await fetch(`${url}/embed/seasons/${hidden.seasonId}/standings`, { headers })).status).toBe(404);
  expect(await publicSeason(services, hidden.seasonId)).toBeUndefined();
  expect(await publicLeague(services, hidden.leagueId)).toEqual([]);
});

test("before the first race the embedded table gives nobody a position", async () => {
  const { seasonId } = await admin.addSeason(open({ "": "Ada Bo" }).round());
  const page = await (await fetch(`${url}/embed/seasons/${seasonId}/standings`)).text();
  expect(page.match(/(?<=<tr><td[^>]*>)[^<]*/g)).toEqual(["–", "–"]);
});

test("a link to the standings as of a round previews that round", async () => {
  const { seasonId } = await admin.addSeason(open({ "": "Ada Bo" }).race("Ada Bo").race("Bo Ada"));
  const { description, image } = seasonPreview(await publicSeason(services, seasonId), 1);
  expect({ description: words.tell(description), image }).toEqual({
    description: "After round 1 of 2 (Monza) · 1. Ada 25 · 2. Bo 18",
    image: expect.stringContaining("after=1"),
  });
});
