import type { Seat } from "@pitboard/contract";
import { type Message, say } from "@pitboard/rules-core";
import { refused } from "../http/problem";
import { requireEntrant } from "../seasons/entrants";
import type { Write } from "../writes/write-path";

/** "a player for Amber". It refuses a team or a driver that the league does not have. */
export async function describeSeat(
  write: Write,
  { role, teamId, driverId }: Omit<Seat, "role"> & { role: string },
): Promise<Message> {
  if (teamId && driverId) throw refused([{ message: say("members.oneSeat"), path: "driverId" }]);
  if (driverId)
    return say("members.driversSeat", {
      role,
      driver: (await requireEntrant(write, "drivers", driverId)).name,
    });
  const team = teamId ? (await requireEntrant(write, "teams", teamId)).name : undefined;
  return say("members.seat", { role, team });
}
