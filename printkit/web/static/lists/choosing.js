// Decides which list some chosen files belong to.

import { isPicture, keepAll, recall, withAdded } from "../files.js";
import { Kept } from "../kept.js";
import { fromFileNamed, nameOf, picturesOf, suggestedName, tablesOf } from "./contents.js";
import { askAboutFile } from "./questions.js";

/**
 * Returns a list to follow this one. It may name the same pictures, and is likely to want pictures if this one did.
 * @param {Kept} list
 */
export function listAfter(list) {
  const pictures = list.reading?.pictures;
  return new Kept("list", { files: picturesOf(list), reading: pictures ? { pictures } : {} });
}

/** @param {Blob | undefined} kept @param {File} chosen */
async function isSameFile(kept, chosen) {
  if (kept?.size !== chosen.size) return false;
  const [one, other] = [new Uint8Array(await kept.arrayBuffer()), new Uint8Array(await chosen.arrayBuffer())];
  return one.every((byte, index) => byte === other[index]);
}

/** @param {Kept} list @param {Kept[]} all */
function freeName(list, all) {
  const [name, taken] = [suggestedName(list), all.map(nameOf)];
  let number = 2;
  while (taken.includes(`${name} (${number})`)) number++;
  return taken.includes(name) ? `${name} (${number})` : "";
}

/**
 * Keeps the chosen files. Returns the list that takes them and the keys that it is to have, or null if she cancels.
 * @param {File[]} chosen A list's file, pictures, or both.
 * @param {Kept} current
 */
export async function placeFiles(chosen, current) {
  const [tables, pictures] = [chosen.filter((file) => !isPicture(file)), chosen.filter(isPicture)];
  /** @param {Kept} list @param {string[]} keys @param {File[]} files */
  const placed = async (list, keys, files) => ({ list, files: withAdded(keys, await keepAll(files)) });
  if (!tables.length) return placed(current, current.files, pictures);
  const all = [...(current.isStored ? [] : [current]), ...Kept.all("list")];
  const namesakes = tables.length > 1 ? [] : all.filter((list) => fromFileNamed(tables[0].name, [list]));
  const blobs = await Promise.all(namesakes.map(async (list) => (await recall(tablesOf(list)[0].key)).blob));
  for (const [index, list] of namesakes.entries())
    if (await isSameFile(blobs[index], tables[0])) return placed(list, list.files, pictures);
  const namesake = namesakes.find(({ id }) => id === current.id) ?? namesakes[0];
  if (namesake) {
    // A list whose file is lost has nothing to lose.
    const answer = blobs[namesakes.indexOf(namesake)] ? await askAboutFile(tables[0].name, namesake) : "update";
    if (answer === "update") return placed(namesake, picturesOf(namesake), chosen);
    if (answer !== "both") return null;
  }
  // A file is a list of its own, so the one before stays among the lists.
  const list = current.text.trim() || tablesOf(current).length ? listAfter(current) : current;
  const { files } = await placed(list, list.files, chosen);
  list.name ||= freeName(new Kept("list", { files }), all);
  return { list, files };
}
