// Starts Python, and passes each task to in_browser.py.

import { granted } from "./pictures.js";

const site = (path) => new URL(`../../${path}`, import.meta.url).href;
const PACKAGES = "/packages";
const WASM = { "Content-Type": "application/wasm" };
let isUnreachable = false;

async function fetched(path) {
  const response = await fetch(site(path)).catch(() => null);
  if (!response?.ok) unreachable(path);
  return response;
}

// Python cannot wait for a promise in the middle of a build.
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
  const imported = (path) => import(site(path)).catch(() => unreachable(path));
  const ours = Promise.all([
    fetched("engine/core.tgz").then((response) => response.arrayBuffer()),
    fetched("engine/contents.json").then((response) => response.text()),
  ]);
  const loading = Promise.all([imported("engine/pyodide.js"), imported("engine/pyodide.asm.js")]).then(
    ([{ loadPyodide }, module]) =>
      loadPyodide({ indexURL: site("engine/"), createPyodideModule: module.default, env: { PYTHONPATH: PACKAGES } }),
  );
  const [python, [core, contents]] = await Promise.all([loading, ours]);
  python.unpackArchive(core, "gztar", { extractDir: PACKAGES });
  const engine = python.runPython(`
import importlib; importlib.invalidate_caches()
from printkit.web.in_browser import Engine
lambda fetch, contents: Engine(lambda path: fetch(path).to_bytes(), contents)`)(fetchedNow, contents);
  return { python, engine };
}

// Calls a method, and gives its result as plain data.
function call(python, method, ...given) {
  const converted = given.map((each) => (typeof each === "object" ? python.toPy(each) : each));
  const result = method(...converted);
  const plain = result?.toJs?.() ?? result;
  for (const proxy of [result, ...converted]) proxy?.destroy?.();
  return plain;
}

async function answer({ python, engine }, { task, order, blobs }) {
  const contents = await Promise.all(blobs.map(async (blob) => new Uint8Array(await blob.arrayBuffer())));
  for (;;) {
    const [json, content] = call(python, engine.answer, task, order, contents, (progress) => postMessage({ progress }));
    const wishes = call(python, engine.wishes);
    if (!wishes.length) return { json, content };
    for (const [index, wish] of wishes.entries()) {
      postMessage({ progress: index / wishes.length });
      call(python, engine.grant, index, await granted(...wish));
    }
  }
}

function failed(error) {
  console.error(error);
  postMessage({
    isUnreachable,
    crash: String(error.message ?? error)
      .trim()
      .split("\n")
      .pop(),
  });
}

guardWebAssembly();
start().then((started) => {
  onmessage = ({ data }) => answer(started, data).then((reply) => postMessage(reply), failed);
  postMessage({ isReady: true });
}, failed);
