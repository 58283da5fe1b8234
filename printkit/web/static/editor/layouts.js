// Which kept layout a tab edits, and how one is saved to a file and opened again.

import { download, fileName } from "../dom.js";
import { ask } from "../engine.js";
import { keep, keepAll, recallAll, textOf } from "../files.js";
import { Kept } from "../kept.js";

// A translation finds its layout by name.
const FORMER_NAME = "my-layout";
const LOCK = "printkit/layout/";
// The lock that this tab took last, and the view that it is for.
let ownLock, holding;

export const yamlName = (layout) => `${fileName(layout.name)}.yaml`;

export function newLayout(name, fields) {
  const taken = Kept.all("layout").map((each) => each.name);
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`;
  return new Kept("layout", { name: free, settings: "", ...fields });
}

// Earlier releases kept one layout for all tabs, and a copy for each tab.
export function carryOver() {
  for (const place of ["localStorage", "sessionStorage"]) {
    try {
      const storage = window[place];
      const [text, files] = [storage.getItem("layout"), JSON.parse(storage.getItem("files") ?? "[]")];
      const isThere = !text || Kept.all("layout").some((each) => each.text === text && `${each.files}` === `${files}`);
      if (isThere || newLayout(FORMER_NAME, { text, files }).save()) ["layout", "files", "untouched"].forEach((name) => storage.removeItem(name));
    } catch (error) {
      if (error.name !== "SecurityError") throw error;
    }
  }
}

// The latest layout, unless another tab is editing it.
export async function latestFree() {
  const [latest] = Kept.all("layout");
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return latest && !held.some(({ name }) => name === LOCK + latest.id && name !== ownLock) ? latest : null;
}

// Tells other tabs that it is being edited, until the view closes.
export function hold(layout, view) {
  if (ownLock === LOCK + layout.id && holding === view) return;
  [ownLock, holding] = [LOCK + layout.id, view];
  const closed = new Promise((resolve) => view.addEventListener("abort", resolve));
  navigator.locks?.request(ownLock, { mode: "shared" }, () => closed);
}

// The seed goes into the text, so that the file gives the same boards wherever it is opened.
function withSeed(text, seed) {
  const line = `seed: ${JSON.stringify(seed.replaceAll("$", "$$$$"))}`;
  if (/^["']?seed["']?\s*:/m.test(text)) return text.replace(/^["']?seed["']?\s*:.*/m, () => line);
  if (/^printkit\s*:/m.test(text)) return text.replace(/^printkit\s*:.*/m, (version) => `${version}\n${line}`);
  // The whole layout is in braces.
  const without = text.replace(/["']?seed["']?\s*:\s*(?:"[^"]*"|[^,}]*),?/, "");
  return without.replace("{", () => `{${line}, `);
}

export async function downloadLayout(layout) {
  const settings = new URLSearchParams(layout.settings);
  const text = settings.has("seed") ? withSeed(layout.text, settings.get("seed")) : layout.text;
  const own = { name: yamlName(layout), blob: new Blob([text]) };
  if (!layout.files.length) return download(own.blob, own.name);
  settings.delete("seed");
  const files = [...(await recallAll(layout.files)), own];
  download((await ask("zipped", { layout: own.name, settings: `${settings}`, files })).blob, `${fileName(layout.name)}.zip`);
}

// `others` are files that were chosen along with it.
export async function openedLayout(file, others = []) {
  const name = file.name.replace(/\.[^.]*$/, "");
  const keys = async (files) => (await files).map(({ key }) => key);
  if (!/\.zip$/i.test(file.name)) return newLayout(name, { text: await textOf(file), files: await keys(keepAll(others)) });
  const { blob, sizes, layout, settings } = await ask("unzipped", { layout: file.name, files: [{ name: file.name, blob: file }] });
  let end = 0;
  const parts = new Map(sizes.map(([path, size]) => [path, blob.slice(end, (end += size))]));
  const text = await textOf(parts.get(layout));
  parts.delete(layout);
  const kept = Promise.all([...[...parts].map(([path, part]) => keep(part, path)), ...others.map((other) => keep(other))]);
  return newLayout(name, { text, settings, files: await keys(kept) });
}

// Of several layouts, the one to edit has sections, and no other names it in an `include` or a `from`.
export async function layoutAmong(chosen, edited) {
  const layouts = chosen.filter((file) => /\.ya?ml$/i.test(file.name));
  const texts = await Promise.all(layouts.map(textOf));
  const names = (source, file) => source.replace(/(^|\s)#.*/g, "").split(/[\n,:[\]{}"'/\\]|- /).some((word) => word.trim() === file.name);
  const hasOnlyParts = (source) => /^(parts|theme|tile-sets|lists):/m.test(source) && !/^sections/m.test(source);
  const isMain = (file, index) => !hasOnlyParts(texts[index]) && ![edited, ...texts].some((each) => names(each, file));
  return chosen.find((file) => /\.zip$/i.test(file.name)) ?? layouts.find(isMain);
}
