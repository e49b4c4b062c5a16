import type { Rights, SeasonView } from "@pitboard/contract";
import { sharedAnswer } from "../http/shared-answer";
import { oncePerRevision, type StoredSeason } from "./season-store";

const viewsOf = oncePerRevision(() => new Map<string, SeasonView>());

/** Every open screen asks for this after each change, and most of them with the same rights. */
export function seasonView(stored: StoredSeason, rights: Rights): SeasonView {
  const [views, key] = [viewsOf(stored), JSON.stringify(rights)];
  const view = views.get(key) ?? sharedAnswer({ ...stored, rights });
  views.set(key, view);
  return view;
}
