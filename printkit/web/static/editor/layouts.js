// Makes and names the layouts that the browser keeps, and decides which of them a tab edits.

import { fileName, isSecurityError } from "../dom.js";
import { keep, nameIn, recallAll, withAdded } from "../files.js";
import { Kept } from "../kept.js";
import { say } from "../words.js";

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
 * Makes a new layout from a start.
 * A pack comes with its translations and the teacher's list and fonts, as it does in the gallery.
 * @param {Start} start
 * @param {Catalog} catalog
 */
export async function startedLayout(start, catalog) {
  const usesList = catalog.packs.some(({ name, takes_data }) => name === start.name && takes_data);
  const name = start.name === "starter" ? say("My layout") : start.title;
  const layout = newLayout(name, { text: start.text, start: start.name, usesList });
  layout.file = yamlName(layout);
  const translations = Object.entries(start.translations).map(([code, text]) => [translationName(layout, code), text]);
  const texts = [...Object.entries(start.files), ...translations];
  const added = await Promise.all(texts.map(([name, text]) => keep(new Blob([text]), name)));
  layout.files = withAdded(usesList ? Kept.only("fonts").files : [], added);
  return layout;
}

/** @param {Kept} layout @param {string} code A language's code. */
export const translationName = (layout, code) => yamlName(layout).replace(/ya?ml$/i, `${code}.po`);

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
