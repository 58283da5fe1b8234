// Saves a layout as a file that gives the same pages wherever it is opened.

import { download, fileName } from "../dom.js";
import { ask } from "../engine.js";
import { filesOf, yamlName } from "./layouts.js";

/** @typedef {import("../kept.js").Kept} Kept */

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
 * Says whether a layout has more than its text and its seed, which are all that a YAML file holds.
 * @param {Kept} layout
 * @param {boolean} hasList
 */
export const needsZip = (layout, hasList) =>
  hasList ||
  layout.files.length > 0 ||
  [...new URLSearchParams(layout.settings).keys()].some((name) => name !== "seed");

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
