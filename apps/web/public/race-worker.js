// Opens a race's screens from what features/race-night/kept-race.ts has kept, when the network fails them.
// It keeps nothing itself, and leaves every other page alone.
const CACHE = "pitboard-race";
const RACE_SCREEN = /^\/seasons\/[^/]+\/(rounds\/\d+\/race|wall)$/;
const KEPT_ANSWER = /^\/api\/v1\/(sessions\/current|seasons\/[^/]+(\/rounds\/\d+\/events)?)$/;
/** On bad Wi-Fi a request can hang rather than fail. */
const PATIENCE_MS = 4000;

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    if (RACE_SCREEN.test(pathname)) event.respondWith(freshOrKept(request, "/"));
  } else if (pathname.startsWith("/assets/") || pathname === "/favicon.svg") {
    event.respondWith(keptCopy(request).then((kept) => kept ?? fetch(request)));
  } else if (
    KEPT_ANSWER.test(pathname) &&
    !search &&
    RACE_SCREEN.test(new URL(request.referrer || "/", request.url).pathname)
  ) {
    event.respondWith(freshOrKept(request, request));
  }
});

function keptCopy(key) {
  return caches.match(key, { cacheName: CACHE, ignoreVary: true });
}

async function freshOrKept(request, key) {
  const [fresh, kept] = [fetch(request), await keptCopy(key)];
  if (!kept) return fresh;
  const usable = fresh.then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}
