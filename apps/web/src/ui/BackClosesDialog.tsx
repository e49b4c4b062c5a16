import { useEffect } from "react";
import { useBlocker } from "react-router";

/** Each dialog is added at the end of the page, so the last one is on top. */
const topDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);

/** With a dialog open, Back closes it and stays on the page. The app has one, as a router takes one blocker. */
export function BackClosesDialog(): null {
  const blocker = useBlocker(({ historyAction, currentLocation: { hash, key } }) => {
    // The router has no count of a plain link's jump within the page, and would undo this Back the wrong way.
    const jumped = hash !== "" && key === "default";
    return historyAction === "POP" && !jumped && topDialog() !== undefined;
  });
  useEffect(() => {
    if (blocker.state !== "blocked") return;
    blocker.reset();
    topDialog()?.close();
  }, [blocker]);
  return null;
}
