// Has the list read apart from a build, and shows its rows.

import { $ } from "./dom.js";
import { ask } from "./engine.js";
import { pictureButton } from "./picker.js";
import { showRows } from "./rows.js";

/**
 * Returns the order's list, with its pictures if they are on, or null if it cannot be read.
 * @param {Order} order
 * @param {string} pictures The value of the option `pictures`.
 * @param {AbortSignal} signal
 */
export function readList(order, pictures, signal) {
  const settings = new URLSearchParams(order.settings);
  const [word, clue] = $("columns").querySelectorAll("select");
  const chosen = { pictures, word: word?.value, clue: clue?.value };
  for (const [name, value] of Object.entries(chosen)) if (value) settings.set(`set.${name}`, value);
  return ask("table", { ...order, settings: `${settings}` }, signal).catch(() => null);
}

/**
 * @param {Table | null} table
 * @param {Order | undefined} order
 * @param {AbortSignal} signal
 * @param {(before: string, after: string) => void} onPicture Stores a choice of picture in the list.
 */
export function showList(table, order, signal, onPicture) {
  showRows(table, $("columns").querySelectorAll("select"), Boolean(order?.data), (pictures, index) =>
    pictureButton(pictures, index, signal, onPicture),
  );
}
