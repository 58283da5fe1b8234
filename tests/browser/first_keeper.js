// The service worker, which keeps the site's files. tools/site.py puts it at the top of the site, below these names:
// VERSION; PAGE, the files that show the gallery; REST, the others; and LARGE, those that are kept only once used.

const FAMILY = `printkit ${registration.scope} `;
const OWN = FAMILY + VERSION;
const ADDRESSES = new Set([...PAGE, ...REST, ...LARGE].map((path) => new URL(path, registration.scope).href));

async function kept(path) {
  const cache = await caches.open(OWN);
  const found = await cache.match(path);
  if (found) return found;
  // The browser's own cache may have a file of the version before.
  const response = await fetch(path, { cache: "no-cache" });
  if (response.ok) await cache.put(path, response.clone()).catch(() => {});
  return response;
}

async function keepAll(paths) {
  const responses = await Promise.all(paths.map(kept));
  if (!responses.every(({ ok }) => ok)) throw new Error("a file of the site is missing");
}

// A new version takes over only when it is whole and all tabs of the old one are closed, so the two never mix.
addEventListener("install", (event) => event.waitUntil(keepAll(registration.active ? [...PAGE, ...REST] : PAGE)));

addEventListener("activate", (event) => {
  const drop = (names) =>
    Promise.all(names.filter((name) => name.startsWith(FAMILY) && name !== OWN).map((name) => caches.delete(name)));
  event.waitUntil(
    caches
      .keys()
      .then(drop)
      .then(() => clients.claim()),
  );
});

addEventListener("message", (event) => {
  event.waitUntil(
    keepAll(REST)
      .then(
        () => true,
        () => false,
      )
      .then((isKept) => event.source.postMessage(isKept)),
  );
});

addEventListener("fetch", (event) => {
  // The settings in an address are for the page alone, so they are not sent on.
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && ADDRESSES.has(address)) event.respondWith(kept(address));
});
