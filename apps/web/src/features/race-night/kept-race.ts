import { queryClient, VIEWER_KEY } from "../../data/query-client";
import { browserStorage } from "../../data/site-storage";
import type { Viewer } from "../../data/viewer";

// What a race's screen needs to open with no network is kept here, for public/race-worker.js to serve.
// Browsers allow both only over HTTPS or on localhost.
const CACHE = "pitboard-race";
const KEPT_FOR = "pitboard:race-kept-for";
const FILES = ["/assets/", "/favicon.svg"];
const allowed = (): boolean => "serviceWorker" in navigator && "caches" in window;

/** Keeps the app's files as this page has loaded them, in place of any older ones. */
export async function keepApp(): Promise<void> {
  if (!allowed()) return;
  await navigator.serviceWorker.register("/race-worker.js", { scope: "/seasons/" });
  const cache = await caches.open(CACHE);
  const isFile = (url: string): boolean => FILES.some((path) => url.startsWith(location.origin + path));
  const named = [
    ...document.querySelectorAll<HTMLScriptElement & HTMLLinkElement>("script[src], link[href]"),
  ].map(({ src, href }) => src || href);
  const loaded = new Set(
    [...named, ...performance.getEntriesByType("resource").map(({ name }) => name)].filter(isFile),
  );
  const [shell, keptShell] = await Promise.all([fetch("/"), cache.match("/")]);
  if (!shell.ok) return;
  if ((await shell.clone().text()) !== (await keptShell?.text())) {
    await Promise.all(
      (await cache.keys()).filter(({ url }) => isFile(url)).map((file) => cache.delete(file)),
    );
  }
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll([...loaded].filter((url) => !kept.includes(url)));
  await cache.put("/", shell);
}

/** Keeps what the API would answer at each address. */
export async function keepAnswers(answers: Record<string, unknown>): Promise<void> {
  if (!allowed()) return;
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(answers).map(([url, answer]) => cache.put(url, Response.json(answer))));
}

/** A private league must not stay behind for whoever has the phone next. */
export function forgetRaceWithViewer(): void {
  if (!allowed()) return;
  queryClient.getQueryCache().subscribe(({ query: { queryKey, state } }) => {
    const viewer = queryKey[0] === VIEWER_KEY[0] && (state.data as Viewer | undefined);
    if (!viewer) return;
    const who = JSON.stringify([viewer.account, viewer.link]);
    if (browserStorage.getItem(KEPT_FOR) === who) return;
    browserStorage.setItem(KEPT_FOR, who);
    void caches.delete(CACHE);
  });
}
