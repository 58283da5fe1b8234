// Fetches the site's files for worker.js, and tells the page of each that does not arrive.

const [OK, CONFLICT] = [200, 409];
const SITE = new URL("../../", import.meta.url).href;
// worker.js replaces the global one.
const browsersFetch = fetch;

/**
 * Returns the name that a file has on the site. tools/site.py gives archives an ending that hosts know.
 * @param {string} path
 */
const hosted = (path) => path.replace(/\.(t?gz)$/, "-$1.bin");

/**
 * @param {string} path
 * @param {number} status It is 0 if the host did not answer.
 * @param {string | null} [type]
 */
function check(path, status, type) {
  // None of these files is HTML. The keeper refuses such a thing too, but a page need not have a keeper.
  if (status === OK && type?.startsWith("text/html")) status = CONFLICT;
  if (status === OK) return;
  /** @type {WorkerMessage} */
  const message = { missing: { path: hosted(path), status } };
  postMessage(message);
  throw new Error(`cannot fetch ${path}`);
}

/** @param {string} path */
export async function fetched(path) {
  const response = await browsersFetch(SITE + hosted(path)).catch(() => Response.error());
  const content = await response.arrayBuffer().catch(() => null);
  check(path, content ? response.status : 0, response.headers.get("Content-Type"));
  return new Response(content);
}

/**
 * Fetches a file at once, since Python cannot wait for a promise in the middle of a build.
 * @param {string} path
 */
export function fetchedNow(path) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  try {
    request.open("GET", SITE + hosted(path), false);
    request.send();
  } catch {
    check(path, 0);
  }
  check(path, request.status, request.getResponseHeader("Content-Type"));
  return new Uint8Array(request.response);
}

/** @param {string} path */
export const imported = (path) =>
  import(SITE + path).catch(async (error) => {
    // A failed import does not tell the status.
    await fetched(path);
    if (error instanceof TypeError) check(path, 0);
    throw error;
  });
