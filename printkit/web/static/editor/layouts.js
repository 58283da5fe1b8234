// Decides which kept layout a tab edits, saves one to a file, and opens it again.

import { download, fileName, isSecurityError } from "../dom.js";
import { ask } from "../engine.js";
import { keep, keepAll, nameIn, recallAll, withAdded } from "../files.js";
import { Kept } from "../kept.js";
import { PASTED } from "../list.js";

// A translation finds its layout by name.
const FORMER_NAME = "my-layout";
const LOCK = "printkit/layout/";
// The name of the lock that this tab took last.
let ownLock = "";
/** @type {AbortSignal | undefined} The view that the lock is for. */
let holding;

/**
 * Returns the name of a layout's file. A translated layout keeps it when renamed, since the translation is named alike.
 * @param {Pick<Kept, "name" | "file" | "files">} layout
 */
export function yamlName({ name, file, files }) {
  /** @param {string} yaml */
  const isTranslated = (yaml) =>
    files.map(nameIn).some((each) => each.startsWith(yaml.replace(/ya?ml$/i, "")) && each.endsWith(".po"));
  const own = `${fileName(name)}.yaml`;
  return file && !isTranslated(own) && isTranslated(file) ? file : own;
}

/**
 * Makes a layout whose name, with a number if need be, no other has.
 * @param {string} name
 * @param {Partial<Kept>} fields
 */
export function newLayout(name, fields) {
  const taken = Kept.all("layout").map((each) => each.name);
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`;
  return new Kept("layout", { name: free, ...fields });
}

/**
 * Makes a new layout from a start. A pack comes with the teacher's list and fonts, as it does in the gallery.
 * @param {Start} start
 * @param {Catalog} catalog
 */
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

/** Takes over the layouts of earlier releases, which kept one for all tabs, and a copy for each tab. */
export function carryOver() {
  for (const place of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      const storage = window[place];
      const text = storage.getItem("layout");
      /** @type {string[]} */
      const files = JSON.parse(storage.getItem("files") ?? "[]");
      const isThere = !text || Kept.all("layout").some((each) => each.text === text && `${each.files}` === `${files}`);
      if (isThere || newLayout(FORMER_NAME, { text, files }).save())
        ["layout", "files", "untouched"].forEach((name) => storage.removeItem(name));
    } catch (error) {
      if (!isSecurityError(error)) throw error;
    }
  }
}

/** Returns the latest layout, unless another tab is editing it. */
export async function latestFree() {
  const [latest] = Kept.all("layout");
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return latest && !held.some(({ name }) => name === LOCK + latest.id && name !== ownLock) ? latest : null;
}

/**
 * Tells other tabs that a layout is being edited, until the view closes.
 * @param {Kept} layout
 * @param {AbortSignal} view
 */
export function hold(layout, view) {
  if (ownLock === LOCK + layout.id && holding === view) return;
  [ownLock, holding] = [LOCK + layout.id, view];
  const closed = new Promise((resolve) => view.addEventListener("abort", resolve));
  navigator.locks?.request(ownLock, { mode: "shared" }, () => closed);
}

/**
 * Writes the seed into the text, so that the file gives the same boards wherever it is opened.
 * @param {string} text
 * @param {string} seed
 */
function withSeed(text, seed) {
  const line = `seed: ${JSON.stringify(seed.replaceAll("$", "$$$$"))}`;
  if (/^["']?seed["']?\s*:/m.test(text)) return text.replace(/^["']?seed["']?\s*:.*/m, () => line);
  if (/^printkit\s*:/m.test(text)) return text.replace(/^printkit\s*:.*/m, (version) => `${version}\n${line}`);
  // The whole layout is in braces.
  const without = text.replace(/["']?seed["']?\s*:\s*(?:"[^"]*"|[^,}]*),?/, "");
  return without.replace("{", () => `{${line}, `);
}

/**
 * Returns all the files that a layout's order needs.
 * @param {Pick<Kept, "name" | "file" | "files" | "text">} layout
 * @param {Order} list The list's part of the order.
 * @returns {Promise<OrderFile[]>}
 */
export async function filesOf(layout, list) {
  const own = { name: yamlName(layout), blob: new Blob([layout.text]) };
  return [
    ...new Map([...list.files, ...(await recallAll(layout.files)), own].map((file) => [file.name, file])).values(),
  ];
}

/**
 * Says whether a layout has more than its text and its seed, which are all that a YAML file holds.
 * @param {Kept} layout
 * @param {boolean} hasList
 */
export const needsZip = (layout, hasList) =>
  hasList || layout.files.length > 0 || /(^|&)(set\.|facts=)/.test(layout.settings);

/**
 * @param {Kept} layout
 * @param {Order} list The list's part of an order.
 */
export async function downloadLayout(layout, list) {
  const settings = new URLSearchParams(layout.settings);
  const seed = settings.get("seed");
  const text = seed === null ? layout.text : withSeed(layout.text, seed);
  if (!needsZip(layout, Boolean(list.data))) return download(new Blob([text]), yamlName(layout));
  settings.delete("seed");
  if (list.data) settings.set("data", list.data);
  const order = { layout: yamlName(layout), settings: `${settings}`, files: await filesOf({ ...layout, text }, list) };
  download((await ask("zipped", order)).blob, `${fileName(layout.name)}.zip`);
}

/**
 * Has the engine decode a file, so that the editor shows the same letters as a build prints.
 * @param {Blob | undefined} blob
 * @param {string} name
 */
async function textOf(blob, name) {
  return (await ask("text", { layout: name, files: [{ name, blob }] })).text;
}

/**
 * @param {File} file A layout or a zip.
 * @param {File[]} others The files that were chosen along with it.
 */
export async function openedLayout(file, others = []) {
  const name = file.name.replace(/\.[^.]*$/, "");
  /** @param {Promise<{ key: string }[]>} files */
  const keys = async (files) => (await files).map(({ key }) => key);
  if (!/\.zip$/i.test(file.name))
    return newLayout(name, {
      text: await textOf(file, file.name),
      file: file.name,
      files: await keys(keepAll(others)),
    });
  const zip = await ask("unzipped", { layout: file.name, files: [{ name: file.name, blob: file }] });
  let end = 0;
  const parts = new Map(zip.sizes.map(([path, size]) => [path, zip.blob.slice(end, (end += size))]));
  const settings = new URLSearchParams(zip.settings);
  const [text, data] = [await textOf(parts.get(zip.layout), zip.layout), settings.get("data") ?? ""];
  const listFile = parts.get(data);
  const list = listFile ? { usesList: true, list: await keptList(data, listFile) } : {};
  settings.delete("data");
  const own = [...parts].filter(([path]) => path !== zip.layout && path !== data);
  const files = await keys(
    Promise.all([...own.map(([path, part]) => keep(part, path)), ...others.map((other) => keep(other, other.name))]),
  );
  return newLayout(name, { text, file: zip.layout, settings: `${settings}`, files, ...list });
}

/**
 * Keeps a zip's list as a list of its own, and returns its id.
 * @param {string} name
 * @param {Blob} blob
 */
async function keptList(name, blob) {
  const list = new Kept("list");
  list.save(name === PASTED ? { text: await textOf(blob, name) } : { files: [(await keep(blob, name)).key] });
  return list.id;
}

/**
 * Finds the file to open: a zip, or a layout with sections that no other names in an `include` or a `from`.
 * @param {File[]} chosen
 * @param {string} edited The text in the editor.
 * @param {string[]} sharedKeys The top-level keys that an included file can bring.
 */
export async function layoutAmong(chosen, edited, sharedKeys) {
  const layouts = chosen.filter((file) => /\.ya?ml$/i.test(file.name));
  const texts = await Promise.all(layouts.map((file) => textOf(file, file.name)));
  /** @param {string} source @param {File} file */
  const names = (source, file) =>
    source
      .replace(/(^|\s)#.*/g, "")
      .split(/[\n,:[\]{}"'/\\]|- /)
      .some((word) => word.trim() === file.name);
  const sharedKey = new RegExp(`^(${sharedKeys.join("|")}):`, "m");
  /** @param {string} source */
  const hasOnlyParts = (source) => sharedKey.test(source) && !/^sections/m.test(source);
  /** @param {File} file @param {number} index */
  const isMain = (file, index) => !hasOnlyParts(texts[index]) && ![edited, ...texts].some((each) => names(each, file));
  return chosen.find((file) => /\.zip$/i.test(file.name)) ?? layouts.find(isMain);
}
