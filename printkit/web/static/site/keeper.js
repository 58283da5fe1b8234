// The service worker, which keeps the site's files. tools/site.py puts it at the top of the site, below the names
// VERSION, PAGE, REST and LARGE, which types/workers.d.ts explains.

const keeper = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);
const FAMILY = `printkit ${keeper.registration.scope} `;
const OWN = FAMILY + VERSION;
const ADDRESSES = new Set([...PAGE, ...REST, ...LARGE].map((path) => new URL(path, keeper.registration.scope).href));
// A browser opens six connections to a host. Using fewer lets a build fetch what it needs ahead of hundreds of pictures.
const LANES = 4;

/**
 * Returns a file from the cache, or else fetches and keeps it.
 * @param {string} path
 */
async function kept(path) {
  const cache = await caches.open(OWN);
  const found = await cache.match(path);
  if (found) return found;
  // The browser's own cache may have a file of the version before.
  const response = await fetch(path, { cache: "no-cache" });
  if (response.ok) await cache.put(path, response.clone()).catch(() => {});
  return response;
}

/** @param {string[]} paths */
async function keepAll(paths) {
  // All lanes take their paths from this one iterator.
  const waiting = paths.values();
  const lane = async () => {
    for (const path of waiting) if (!(await kept(path)).ok) throw new Error("a file of the site is missing");
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

// A new version takes over only when it is whole and all tabs of the old one are closed, so the two never mix.
keeper.addEventListener("install", (event) =>
  event.waitUntil(keepAll(keeper.registration.active ? [...PAGE, ...REST] : PAGE)),
);

keeper.addEventListener("activate", (event) => {
  /** @param {string[]} names */
  const drop = (names) =>
    Promise.all(names.filter((name) => name.startsWith(FAMILY) && name !== OWN).map((name) => caches.delete(name)));
  event.waitUntil(
    caches
      .keys()
      .then(drop)
      .then(() => keeper.clients.claim()),
  );
});

keeper.addEventListener("message", (event) => {
  event.waitUntil(
    keepAll(REST)
      .then(
        () => true,
        () => false,
      )
      .then((isKept) => event.source?.postMessage(isKept)),
  );
});

keeper.addEventListener("fetch", (event) => {
  // The settings in an address are for the page alone, so they are not sent on.
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && ADDRESSES.has(address)) event.respondWith(kept(address));
});
