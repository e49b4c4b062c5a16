import type { Seat } from "@pitboard/contract";
import { t } from "../../language/words";

export function seatText(role: Seat["role"], playsFor?: string): string {
  return t("access.seat", { role, team: playsFor });
}
