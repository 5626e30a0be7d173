// Keeps one release of the site, and serves it with or without a network.
//
// The browser looks for a new version of this file at each visit. The page asks for nothing once it is loaded, so
// a new release can take over at once: a game in progress keeps the program that it has.

/** The build puts here the name and the hash of each file, and a hash of them all. */
declare const FILES: Record<string, string>;
declare const RELEASE: string;
declare const self: ServiceWorkerGlobalScope;

/** Other folders of the same server share the caches. */
const PREFIX = `abalone94 ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/** Some servers redirect index.html to its folder, and an answer that was redirected cannot open a page. */
function addressOf(name: string): string {
  const { origin, pathname } = new URL(name, location.href);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

/** If the server has only part of the release so far, a hash fails, and the next visit tries again. */
async function keepRelease(): Promise<void> {
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(addressOf(name), { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) {
      await caches.delete(name);
    }
  }
}

/** What the browser has evicted is kept again, for the next time that there is no network. */
async function answer(event: FetchEvent, address: string): Promise<Response> {
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!kept) {
    event.waitUntil(keepRelease());
  }
  return kept ?? fetch(event.request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
  const address = addressOf(event.request.url);
  if (Object.keys(FILES).map(addressOf).includes(address)) {
    event.respondWith(answer(event, address));
  }
});

export {};
