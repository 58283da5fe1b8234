// Starts Python, and passes each task to in_browser.py.

import { granted } from "./pictures.js";

/** @param {string} path */
const site = (path) => new URL(`../../${path}`, import.meta.url).href;
const PACKAGES = "/packages";
const WASM = { "Content-Type": "application/wasm" };
const MAKE_ENGINE = `
import importlib; importlib.invalidate_caches()
from printkit.web.in_browser import Engine
lambda fetch, contents: Engine(lambda path: fetch(path).to_bytes(), contents)`;
let isUnreachable = false;

/** @param {WorkerMessage} message */
const tell = (message) => postMessage(message);
/** @param {number} progress */
const tellProgress = (progress) => tell({ progress });

/** @param {string} path */
async function fetched(path) {
  const response = await fetch(site(path)).catch(() => null);
  if (!response?.ok) unreachable(path);
  return response;
}

/**
 * Fetches a file at once, since Python cannot wait for a promise in the middle of a build.
 * @param {string} path
 */
function fetchedNow(path) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  try {
    request.open("GET", site(path), false);
    request.send();
  } catch {
    unreachable(path);
  }
  if (request.status !== 200) unreachable(path);
  return new Uint8Array(request.response);
}

/**
 * @param {string} path
 * @returns {never}
 */
function unreachable(path) {
  isUnreachable = true;
  throw new Error(`cannot fetch ${path}`);
}

// Pyodide would wait for ever if its WebAssembly were missing, or if the host did not know its type.
function guardWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (pending, imports) => {
    try {
      const response = await Promise.resolve(pending).catch(() => null);
      if (!response?.ok) unreachable("Python");
      const isTyped = response.headers.get("Content-Type") === WASM["Content-Type"];
      return await instantiate(isTyped ? response : new Response(response.body, { headers: WASM }), imports);
    } catch (error) {
      failed(error);
      throw error;
    }
  };
}

async function start() {
  /** @param {string} path */
  const imported = (path) => import(site(path)).catch(() => unreachable(path));
  const ours = Promise.all([
    fetched("engine/core.tgz").then((response) => response.arrayBuffer()),
    fetched("engine/contents.json").then((response) => response.text()),
  ]);
  /** @type {Promise<Pyodide>} */
  const loading = Promise.all([imported("engine/pyodide.js"), imported("engine/pyodide.asm.js")]).then(
    ([{ loadPyodide }, module]) =>
      loadPyodide({ indexURL: site("engine/"), createPyodideModule: module.default, env: { PYTHONPATH: PACKAGES } }),
  );
  const [python, [core, contents]] = await Promise.all([loading, ours]);
  python.unpackArchive(core, "gztar", { extractDir: PACKAGES });
  const makeEngine = /** @type {(fetch: typeof fetchedNow, contents: string) => PythonEngine} */ (
    python.runPython(MAKE_ENGINE)
  );
  return { python, engine: makeEngine(fetchedNow, contents) };
}

/**
 * @param {unknown} value
 * @returns {value is PythonProxy}
 */
const isProxy = (value) => typeof Object(value).destroy === "function";

/**
 * Calls a method of Python's, and returns its result as plain data.
 * @param {Pyodide} python
 * @param {(...given: unknown[]) => unknown} method
 * @param {unknown[]} given
 */
function call(python, method, ...given) {
  const converted = given.map((each) => (typeof each === "object" ? python.toPy(each) : each));
  const result = method(...converted);
  const plain = isProxy(result) ? result.toJs() : result;
  for (const proxy of [result, ...converted].filter(isProxy)) proxy.destroy();
  return plain;
}

/**
 * Runs a task, and runs it again for as long as it asks for pictures to be decoded.
 * @param {{ python: Pyodide, engine: PythonEngine }} started
 * @param {WorkerRequest} request
 * @returns {Promise<WorkerReply>}
 */
async function answer({ python, engine }, { task, order, blobs }) {
  const contents = await Promise.all(blobs.map(async (blob) => new Uint8Array(await blob.arrayBuffer())));
  for (;;) {
    const answered = call(python, engine.answer, task, order, contents, tellProgress);
    const [json, content] = /** @type {[string, Uint8Array<ArrayBuffer>]} */ (answered);
    const wishes = /** @type {Parameters<typeof granted>[]} */ (call(python, engine.wishes));
    if (!wishes.length) return { json, content };
    for (const [index, wish] of wishes.entries()) {
      tellProgress(index / wishes.length);
      call(python, engine.grant, index, await granted(...wish));
    }
  }
}

/** @param {unknown} error */
function failed(error) {
  console.error(error);
  const lines = String(error instanceof Error ? error.message : error).trim();
  // The last line of Python's traceback has the cause.
  tell({ isUnreachable, crash: lines.slice(lines.lastIndexOf("\n") + 1) });
}

guardWebAssembly();
start().then((started) => {
  onmessage = ({ data }) => answer(started, data).then(tell, failed);
  tell({ isReady: true });
}, failed);
