// Starts Python, and passes each task to in_browser.py.

import { fetched, fetchedNow, imported } from "./fetching.js";
import { granted } from "./pictures.js";

const PACKAGES = "/packages";
const WASM = { "Content-Type": "application/wasm" };
/** @type {Record<string, string>} The files of Pyodide's that the site has in a packed form. */
const PACKED = { "pyodide.asm.wasm": "python.gz", "python_stdlib.zip": "stdlib.gz" };
const MAKE_ENGINE = `
import importlib; importlib.invalidate_caches()
from printkit.web.in_browser import Engine
lambda fetch, contents: Engine(lambda path: fetch(path).to_bytes(), contents)`;

/** @param {WorkerMessage} message */
const tell = (message) => postMessage(message);
/** @param {number} progress */
const tellProgress = (progress) => tell({ progress });

/**
 * Stands in for `fetch` when Pyodide asks for its files, so that it reports a missing one and finds the packed ones.
 * @param {RequestInfo | URL} address
 */
async function fetchedForPyodide(address) {
  const name = `${address}`.replace(/.*\//, "");
  if (!PACKED[name]) return fetched(`engine/${name}`);
  const { body } = await fetched(`engine/${PACKED[name]}`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")), { headers: WASM });
}

// Pyodide would wait for ever if the browser could not run its WebAssembly.
function guardWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (response, imports) =>
    instantiate(response, imports).catch((error) => {
      failed(error);
      throw error;
    });
}

async function start() {
  const indexURL = new URL("../../engine/", import.meta.url).href;
  const ours = Promise.all([
    fetched("engine/core.tgz").then((response) => response.arrayBuffer()),
    fetched("engine/contents.json").then((response) => response.text()),
  ]);
  /** @type {Promise<Pyodide>} */
  const loading = Promise.all([imported("engine/pyodide.js"), imported("engine/pyodide.asm.js")]).then(
    ([{ loadPyodide }, module]) =>
      loadPyodide({ indexURL, createPyodideModule: module.default, env: { PYTHONPATH: PACKAGES } }),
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
  tell({ crash: lines.slice(lines.lastIndexOf("\n") + 1) });
}

self.fetch = fetchedForPyodide;
guardWebAssembly();
start().then((started) => {
  onmessage = ({ data }) => answer(started, data).then(tell, failed);
  tell({ isReady: true });
}, failed);
