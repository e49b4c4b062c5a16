import { type Message, say, type Wording } from "../messages/message";
import { findTeam, isRegular, isRobot } from "../model/entry-list";
import type { Driver, Team } from "../model/facts";
import { rulesetOf, type Season } from "../model/game";
import { provisionalId, sameName } from "../model/names";
import { type Player, playsAs } from "../model/players";
import type { Violation } from "../model/violation";
import { decide } from "./decide";
import { startSeason } from "./lifecycle";
import type { SignUp } from "./schemas";

/** A draft with a sign-up entered in it. */
export interface SignedUp {
  season: Season;
  teamId?: string;
  drivers: Driver[];
  /** The regulars already entered whose places the sign-up fills. */
  replaced: Driver[];
}

/** Enters a sign-up: over team `ownTeamId`, or over a team or lone driver of its name, or else as new. */
export function withSignUp(draft: Season, entry: SignUp, ownTeamId?: string): SignedUp {
  const players = draft.teams.filter(({ robots }) => !robots);
  const was =
    entry.team &&
    (players.find(({ id }) => id === ownTeamId) ??
      players.find(({ name }) => sameName(name, entry.team?.name ?? "")));
  const team: Team | undefined = entry.team && {
    id: was?.id ?? provisionalId(entry.team.name),
    name: was && sameName(was.name, entry.team.name) ? was.name : entry.team.name,
    colour: entry.team.colour ?? was?.colour,
  };
  const replaced = draft.drivers.filter(
    (driver) =>
      isRegular(driver) &&
      driver.teamId === team?.id &&
      (team || entry.drivers.some(({ name }) => sameName(name, driver.name))),
  );
  const drivers = entry.drivers.map(({ homeRoundId, name, player, country, carChart, skill, robot }) => {
    const known = replaced.find((driver) => sameName(driver.name, name));
    const driver = {
      ...(known ?? { id: provisionalId(name), name, teamId: team?.id }),
      ...{ player, country, carChart, skill, robot: robot || undefined },
    };
    const pick = draft.rounds.findIndex(({ id }) => id === homeRoundId) + 1;
    if (known && known.country === country && (known.homeRound ?? 0) === pick) return driver;
    const unpicked = { ...driver, homeRound: undefined, homeHeld: undefined, homePick: undefined };
    return { ...unpicked, homeRound: homeChoices(draft, unpicked).includes(pick) ? pick : undefined };
  });
  // In the place of those it replaces, or else after the other players and before the robot teams.
  const put = <Item>(list: Item[], old: Item[], added: Item[], isLast: (item: Item) => boolean): Item[] => {
    const at = list.findIndex((item) => (old.length > 0 ? old.includes(item) : isLast(item)));
    return list.filter((item) => !old.includes(item)).toSpliced(at < 0 ? list.length : at, 0, ...added);
  };
  const season = {
    ...draft,
    teams: put(draft.teams, was ? [was] : [], team ? [team] : [], ({ robots }) => Boolean(robots)),
    drivers: put(draft.drivers, replaced, drivers, ({ teamId }) => Boolean(findTeam(draft, teamId)?.robots)),
  };
  return { season, teamId: team?.id, drivers, replaced };
}

/** The rounds from which a player picks their own home race. To overrule the rule is the Director's. */
export function homeChoices(draft: Season, driver: Driver): number[] {
  const home = rulesetOf(draft).homeRace?.(draft, { ...driver, homeRound: undefined, homeHeld: undefined });
  if (!home || home.round || !driver.country) return [];
  return home.candidates.length > 0 ? home.candidates : home.allowed;
}

/** What a player's team, or their one driver, has in the draft, to begin their sign-up from. */
export function signUpOf(draft: Season, player: Player): SignUp | undefined {
  const team = findTeam(draft, player.teamIds[0]);
  const drivers = draft.drivers.filter((driver) => isRegular(driver) && playsAs(player, driver));
  if (!team && drivers.length === 0) return undefined;
  return {
    team: team && { name: team.name, colour: team.colour },
    drivers: drivers.map(({ name, player, country, homeRound = 0, carChart, skill, robot }) => ({
      ...{ name, player, country, carChart, skill, robot },
      homeRoundId: draft.rounds[homeRound - 1]?.id,
    })),
  };
}

/** Why a sign-up cannot be entered in the draft as it stands. */
export function checkSignUp(draft: Season, entry: SignUp, ownTeamId?: string): Violation[] {
  const refusal = (message: Message): Violation[] => [{ rule: "season.integrity", message }];
  if (draft.status !== "draft") return refusal(say("sign-up.over"));
  const { season, drivers } = withSignUp(draft, entry, ownTeamId);
  const twice = drivers.find(
    (driver) => season.drivers.filter(({ name }) => sameName(name, driver.name)).length > 1,
  );
  if (twice) return refusal(say("sign-up.nameTaken", { name: twice.name }));
  return decide(draft, season).violations;
}

/** What these drivers, and their teams, must put right or declare before the draft starts. */
export function stillMissing(draft: Season, drivers: readonly Driver[] = draft.drivers): Wording[] {
  const theirs = decide(draft, startSeason(draft)).violations.filter(({ driverId, teamId }) =>
    drivers.some((driver) => (driverId ? driver.id === driverId : teamId && driver.teamId === teamId)),
  );
  return [...theirs.map(({ message }) => message), playersMissing(draft, drivers) ?? []].flat();
}

/** Says which of these drivers people will run, with nobody named to do it. */
export function playersMissing(
  draft: Season,
  drivers: readonly Driver[] = draft.drivers,
): Message | undefined {
  const unplayed = drivers.filter((driver) => isRegular(driver) && !isRobot(draft, driver) && !driver.player);
  return unplayed.length > 0
    ? say("sign-up.noPlayer", { names: unplayed.map(({ name }) => name) })
    : undefined;
}
