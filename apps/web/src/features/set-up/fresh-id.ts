import { provisionalId } from "@pitboard/rules-core";

/** For a row that is still being typed. The server gives it the league's own id when it is saved. */
export function freshId(): string {
  return provisionalId(Math.random().toString(36).slice(2));
}
