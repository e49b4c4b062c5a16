import { type People, roleSchema } from "@pitboard/contract";
import type { Transaction } from "../database/database";

export async function readPeople(tx: Transaction, id: string): Promise<People> {
  const underWay = { season: { status: { not: "closed" }, archived: false } };
  const byPeople = {
    robot: false,
    OR: [{ teamId: null }, { team: { seasons: { none: { robots: { not: null }, ...underWay } } } }],
  };
  const { memberships, invitations, teams, drivers, seasons } = await tx.league.findUniqueOrThrow({
    where: { id },
    include: {
      memberships: { include: { user: true }, orderBy: { user: { name: "asc" } } },
      invitations: { where: { expiresAt: { gt: new Date() } }, orderBy: { createdAt: "asc" } },
      teams: {
        include: { links: true, seasons: { where: { ...underWay, robots: null } } },
        orderBy: { name: "asc" },
      },
      drivers: {
        include: { links: true, seasons: { where: { ...underWay, ...byPeople } } },
        orderBy: { name: "asc" },
      },
      seasons: {
        where: { archived: false },
        include: { director: { select: { id: true, name: true } } },
        orderBy: { createdAt: "desc" },
      },
    },
  });
  const played = ({
    id,
    name,
    links,
    seasons,
  }: (typeof teams | typeof drivers)[number]): People["teams"][number] => ({
    id,
    name,
    racing: seasons.length > 0,
    links: links.length,
  });
  return {
    members: memberships.map(({ user, role, teamId, driverId }) => ({
      id: user.id,
      name: user.name,
      username: user.username,
      role: roleSchema.parse(role),
      teamId,
      driverId,
    })),
    invitations: invitations.map(({ id, role, teamId, driverId, expiresAt }) => ({
      id,
      role: roleSchema.parse(role),
      teamId,
      driverId,
      expiresAt: expiresAt.toISOString(),
    })),
    teams: teams.map(played),
    drivers: drivers.map((driver) => ({
      ...played(driver),
      inTeam: driver.seasons.length > 0 && driver.seasons.every(({ teamId }) => teamId !== null),
    })),
    seasons: seasons.map(({ id, name, status, director }) => ({
      id,
      name,
      closed: status === "closed",
      director,
    })),
  };
}
