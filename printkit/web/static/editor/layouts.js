// Which kept layout a tab edits, and how one is saved to a file and opened again.

import { download, fileName } from "../dom.js";
import { ask } from "../engine.js";
import { keep, keepAll, nameIn, recallAll, withAdded } from "../files.js";
import { Kept } from "../kept.js";
import { PASTED } from "../list.js";

// A translation finds its layout by name.
const FORMER_NAME = "my-layout";
const LOCK = "printkit/layout/";
// The lock that this tab took last, and the view that it is for.
let ownLock, holding;

// A translation is named after its layout's file, so a layout that has one keeps its `file` when it is renamed.
export function yamlName({ name, file, files }) {
  const isTranslated = (yaml) =>
    files.map(nameIn).some((each) => each.startsWith(yaml.replace(/ya?ml$/i, "")) && each.endsWith(".po"));
  const own = `${fileName(name)}.yaml`;
  return file && !isTranslated(own) && isTranslated(file) ? file : own;
}

export function newLayout(name, fields) {
  const taken = Kept.all("layout").map((each) => each.name);
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`;
  return new Kept("layout", { name: free, settings: "", ...fields });
}

// A pack comes with the teacher's list and fonts, as it does in the gallery.
export async function startedLayout(start, catalog) {
  const usesList = catalog.packs.some(({ name, takes_data }) => name === start.name && takes_data);
  const added = await Promise.all(Object.entries(start.files).map(([name, text]) => keep(new Blob([text]), name)));
  const files = withAdded(usesList ? Kept.only("fonts").files : [], added);
  return newLayout(start.name === "starter" ? "My layout" : start.title, {
    text: start.text,
    start: start.name,
    files,
    usesList,
  });
}

// Earlier releases kept one layout for all tabs, and a copy for each tab.
export function carryOver() {
  for (const place of ["localStorage", "sessionStorage"]) {
    try {
      const storage = window[place];
      const [text, files] = [storage.getItem("layout"), JSON.parse(storage.getItem("files") ?? "[]")];
      const isThere = !text || Kept.all("layout").some((each) => each.text === text && `${each.files}` === `${files}`);
      if (isThere || newLayout(FORMER_NAME, { text, files }).save())
        ["layout", "files", "untouched"].forEach((name) => storage.removeItem(name));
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

// `list` is the list's part of an order.
export async function filesOf(layout, list) {
  const own = { name: yamlName(layout), blob: new Blob([layout.text]) };
  return [
    ...new Map([...list.files, ...(await recallAll(layout.files)), own].map((file) => [file.name, file])).values(),
  ];
}

// YAML alone holds only the text and the seed.
export const needsZip = (layout, hasList) =>
  hasList || layout.files.length > 0 || /(^|&)(set\.|facts=)/.test(layout.settings);

export async function downloadLayout(layout, list) {
  const settings = new URLSearchParams(layout.settings);
  const text = settings.has("seed") ? withSeed(layout.text, settings.get("seed")) : layout.text;
  if (!needsZip(layout, Boolean(list.data))) return download(new Blob([text]), yamlName(layout));
  settings.delete("seed");
  if (list.data) settings.set("data", list.data);
  const order = { layout: yamlName(layout), settings: `${settings}`, files: await filesOf({ ...layout, text }, list) };
  download((await ask("zipped", order)).blob, `${fileName(layout.name)}.zip`);
}

// The engine reads it, so that the editor shows the same letters as a build prints.
async function textOf(blob, name = blob.name) {
  return (await ask("text", { layout: name, files: [{ name, blob }] })).text;
}

// `others` are files that were chosen along with it.
export async function openedLayout(file, others = []) {
  const name = file.name.replace(/\.[^.]*$/, "");
  const keys = async (files) => (await files).map(({ key }) => key);
  if (!/\.zip$/i.test(file.name))
    return newLayout(name, { text: await textOf(file), file: file.name, files: await keys(keepAll(others)) });
  const zip = await ask("unzipped", { layout: file.name, files: [{ name: file.name, blob: file }] });
  let end = 0;
  const parts = new Map(zip.sizes.map(([path, size]) => [path, zip.blob.slice(end, (end += size))]));
  const settings = new URLSearchParams(zip.settings);
  const [text, data] = [await textOf(parts.get(zip.layout), zip.layout), settings.get("data")];
  const list = parts.has(data) ? { usesList: true, list: await keptList(data, parts.get(data)) } : {};
  settings.delete("data");
  const own = [...parts].filter(([path]) => path !== zip.layout && path !== data);
  const files = await keys(
    Promise.all([...own.map(([path, part]) => keep(part, path)), ...others.map((other) => keep(other))]),
  );
  return newLayout(name, { text, file: zip.layout, settings: `${settings}`, files, ...list });
}

// Returns its id.
async function keptList(name, blob) {
  const list = new Kept("list");
  list.save(name === PASTED ? { text: await textOf(blob, name) } : { files: [(await keep(blob, name)).key] });
  return list.id;
}

// Of several layouts, the one to edit has sections, and no other names it in an `include` or a `from`.
// `sharedKeys` are the top-level keys that an included file can bring.
export async function layoutAmong(chosen, edited, sharedKeys) {
  const layouts = chosen.filter((file) => /\.ya?ml$/i.test(file.name));
  const texts = await Promise.all(layouts.map((file) => textOf(file)));
  const names = (source, file) =>
    source
      .replace(/(^|\s)#.*/g, "")
      .split(/[\n,:[\]{}"'/\\]|- /)
      .some((word) => word.trim() === file.name);
  const sharedKey = new RegExp(`^(${sharedKeys.join("|")}):`, "m");
  const hasOnlyParts = (source) => sharedKey.test(source) && !/^sections/m.test(source);
  const isMain = (file, index) => !hasOnlyParts(texts[index]) && ![edited, ...texts].some((each) => names(each, file));
  return chosen.find((file) => /\.zip$/i.test(file.name)) ?? layouts.find(isMain);
}
