// The service worker, which keeps the site's files. tools/site.py puts it at the top of the site, below the names
// PAGE, REST and LARGE, which types/workers.d.ts explains.

const keeper = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);
const { scope } = keeper.registration;
const FAMILY = `printkit ${scope} `;
// All versions share one cache, in which a file's key has its hash. So a new version fetches only what has changed.
const CACHE = `${FAMILY}files`;
const HASHES = new Map(Object.entries({ ...PAGE, ...REST, ...LARGE }));
// A browser opens six connections to a host. Using fewer lets a build fetch what it needs ahead of hundreds of pictures.
const LANES = 4;
// This status says that the host sent something else than the file. missing.js explains it to the user.
const CONFLICT = 409;

/** @param {string} path */
const keyOf = (path) => new URL(`${path}?${HASHES.get(path)}`, scope).href;

/** @param {ArrayBuffer} content */
async function hashOf(content) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Fetches a file. The response is a new one, since a browser will not show a page from one that was redirected.
 * @param {string} path
 */
async function fetched(path) {
  // Hosts redirect HTML files and write into them, so each has a twin that they leave alone.
  const address = path.replace(/\.html$/, "-html.txt");
  // The browser's own cache may have a file of the version before.
  const response = await fetch(address, { cache: "no-cache" }).catch(() =>
    // A redirect to another host's sign-in page fails as if there were no network, unless it is not followed.
    fetch(address, { cache: "no-cache", redirect: "manual" }),
  );
  if (response.status >= 400) return new Response(null, { status: response.status });
  const content = await response.arrayBuffer();
  if (!(await hashOf(content)).startsWith(`${HASHES.get(path)}`)) return new Response(null, { status: CONFLICT });
  const type = address === path ? response.headers.get("Content-Type") : "text/html; charset=utf-8";
  return new Response(content, { headers: type ? { "Content-Type": type } : {} });
}

/**
 * Returns a file from the cache, or else fetches and keeps it.
 * @param {string} path
 * @param {(error: unknown) => void} [onFull] Without it, a file for which there is no room is an error.
 */
async function kept(path, onFull) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(keyOf(path));
  if (found) return found;
  const response = await fetched(path);
  if (response.ok) await cache.put(keyOf(path), response.clone()).catch(onFull);
  return response;
}

/** @param {Hashes} files */
async function keepAll(files) {
  const keys = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  const lacking = Object.keys(files).filter((path) => !keys.has(keyOf(path)));
  // All lanes take their paths from this one iterator.
  const waiting = lacking.values();
  const lane = async () => {
    for (const path of waiting) if (!(await kept(path)).ok) throw new Error(`the host did not send ${path}`);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

async function dropOlderFiles() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  const [cache, own] = [await caches.open(CACHE), new Set([...HASHES.keys()].map(keyOf))];
  const foreign = (await cache.keys()).filter(({ url }) => !own.has(url));
  // They may be those of a still newer version.
  if (keeper.registration.installing || keeper.registration.waiting) return;
  await Promise.all(foreign.map((key) => cache.delete(key)));
}

/** @param {MessagePort} [page] It is told if it need not wait. */
async function takeOverIfOneTab(page) {
  const tabs = await keeper.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => pathOf(url)).length === 1) await keeper.skipWaiting();
  else page?.postMessage("go on");
}

/**
 * Returns the file that an address means, if it is one of the site's. Some hosts drop `.html` from addresses.
 * @param {string} address
 */
function pathOf(address) {
  // The settings in an address are for the page alone, so they are not sent on.
  const path = address.slice(scope.length).replace(/[?#].*/, "");
  return address.startsWith(scope) && [path, `${path}index.html`, `${path}.html`].find((each) => HASHES.has(each));
}

/** @param {FetchEvent} event @param {string} path */
async function answer({ request, clientId }, path) {
  const response = await kept(path, () => {}).catch(() => Response.error());
  if (response.ok) return response;
  // The host may have a page on which to sign in.
  if (request.mode === "navigate") return fetch(path, { redirect: "manual" });
  const client = await keeper.clients.get(clientId);
  if (client?.type === "window") client.postMessage({ missing: { path, status: response.status } });
  return response;
}

// A new version takes over only when it is whole and no tab of the old one is in use, so the two never mix.
keeper.addEventListener("install", (event) =>
  event.waitUntil(keepAll(keeper.registration.active ? { ...PAGE, ...REST } : PAGE)),
);

keeper.addEventListener("activate", (event) => event.waitUntil(dropOlderFiles().then(() => keeper.clients.claim())));

keeper.addEventListener("message", (event) => {
  /** @param {boolean} isKept */
  const reply = (isKept) => () => event.source?.postMessage({ isKept });
  if (event.data === "take over") event.waitUntil(takeOverIfOneTab(event.ports[0]));
  else event.waitUntil(keepAll(REST).then(reply(true), reply(false)));
});

keeper.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method === "GET" && path) event.respondWith(answer(event, path));
});
