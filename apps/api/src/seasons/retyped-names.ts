import type { EntryListBody } from "@pitboard/contract";
import {
  alike,
  CLOSED,
  driverSchema,
  looksLike,
  mapReferences,
  nameIn,
  provisionalId,
  type Retyping,
  sameName,
  say,
  teamSchema,
  withEntryList,
  wordsOf,
} from "@pitboard/rules-core";
import type { Entrant, Merge } from "@pitboard/rules-core/roster";
import { refused } from "../http/problem";
import { requireUnusedName, respell, seasonsEntered } from "./entrants";
import { handOver } from "./hand-over";
import { forgetUnusedIdentities, joinedNewcomers, recognise } from "./identities";
import { loadSeasons } from "./load";
import { applyProposal, recordAmendment, type SeasonWrite } from "./write-season";

type List = Merge["list"];
type Typed = Entrant & { retyped?: Retyping };

/** Sets the entry list, having first done what each name that was typed over is said to mean. */
export async function saveEntryList(
  write: SeasonWrite,
  { reason, ...typed }: EntryListBody,
  action = say("seasons.changedTeamsDrivers"),
): Promise<void> {
  const { tx, stored } = write;
  const joined = await joinedNewcomers(tx, stored.id);
  const staying: string[] = [];
  const successors = new Map<string, string>();

  for (const list of ["drivers", "teams"] as const) {
    for (const entrant of typed[list]) {
      const was = stored.season[list].find(({ id }) => id === entrant.id);
      if (!was || was.name === entrant.name) continue;
      const seasons = await seasonsEntered(write, list, was.id);
      const elsewhere = seasons.filter(({ id }) => id !== stored.id).map(({ name }) => name);
      // A team keeps its players under any name. A driver keeps theirs only through a slip put right.
      const keepsPlayers =
        joined.includes(was.id) &&
        (list === "teams" || (!entrant.retyped && alike(wordsOf(was.name), wordsOf(entrant.name))));
      const meaning = keepsPlayers ? "spelling" : meaningOf(write, was, entrant, elsewhere);
      if (meaning !== "somebody-else") staying.push(was.id);
      if (meaning === "spelling") await respell(write, list, was, entrant.name);
      else if (stored.season.status === "closed") throw refused([CLOSED]);
      else if (meaning === "new-name") await takeNewName(write, was, entrant.name, seasons);
      else if (stored.season.status === "running")
        successors.set(was.id, await giveSeat(write, list, was, entrant.name, reason));
    }
  }

  const [now = stored] = staying.length + successors.size > 0 ? await loadSeasons(tx, [stored.id]) : [];
  const successor = (id: string): string => successors.get(id) ?? id;
  const { teams, drivers } = mapReferences(
    {
      ...stored.season,
      teams: typed.teams.map((team) => teamSchema.parse(team)),
      drivers: typed.drivers.map((driver) => driverSchema.parse(driver)),
    },
    { driver: successor, team: successor },
  );
  const spelt =
    <Named extends Entrant>(list: List) =>
    (entrant: Named): Named =>
      [...successors.values()].includes(entrant.id)
        ? { ...entrant, name: nameIn(now.season[list], entrant.id) }
        : entrant;
  const list = { teams: teams.map(spelt("teams")), drivers: drivers.map(spelt("drivers")) };
  await applyProposal(
    { ...write, stored: now },
    { action, reason, season: withEntryList(now.season, list, staying) },
  );
  await forgetUnusedIdentities(tx, write.leagueId);
}

/** With no answer given, only what cannot alter another season goes through. */
function meaningOf(
  { stored, caller }: SeasonWrite,
  was: Entrant,
  { name, retyped }: Typed,
  elsewhere: string[],
): Retyping {
  const isDraft = stored.season.status === "draft";
  if (!retyped && isDraft && !sameName(was.name, name)) return "somebody-else";
  if (retyped && retyped !== "spelling") return retyped;
  if (elsewhere.length === 0) return "spelling";
  if (caller.rights.administer && (retyped || looksLike(was.name, name))) return "spelling";

  const message = retyped
    ? say("seasons.alsoOnlyLeague", { was: was.name, elsewhere })
    : say("seasons.alsoSayWhether", { was: was.name, elsewhere, name });
  throw refused([{ message, path: "retyped" }]);
}

/** Seasons that have started keep the name that the team raced under. */
async function takeNewName(
  write: SeasonWrite,
  team: Entrant,
  name: string,
  seasons: { id: string; status: string }[],
): Promise<void> {
  const { tx, stored } = write;
  await requireUnusedName(write, "teams", team, name);
  const later = seasons.slice(seasons.findIndex(({ id }) => id === stored.id) + 1);
  if (later.some(({ status }) => status !== "draft")) return;
  await tx.team.update({ where: { id: team.id }, data: { name } });
  await tx.seasonTeam.updateMany({
    where: { teamId: team.id, seasonId: { in: later.map(({ id }) => id) } },
    data: { name },
  });
}

/** All that was done in the seat this season is put down to somebody else. Gives their id. */
async function giveSeat(
  write: SeasonWrite,
  list: List,
  was: Entrant,
  name: string,
  reason?: string,
): Promise<string> {
  const { id: seasonId, season } = write.stored;
  if (season[list].some((entrant) => sameName(entrant.name, name)))
    throw refused([
      { rule: "season.integrity", message: say("seasons.seasonAlready", { name }), path: list },
    ]);
  const [keeper = was] = (await recognise(write, list, [], [{ id: provisionalId(name), name }])).values();
  const action = say("seasons.putSeasonDown", { was: was.name, keeper: keeper.name });
  await handOver(write, { list, duplicate: was, keeper }, [seasonId], { action, reason });
  await recordAmendment(
    write,
    seasonId,
    [{ subject: say("seasons.entryList"), from: was.name, to: keeper.name }],
    reason,
  );
  return keeper.id;
}
