// Keeps files in the browser.

import { notify } from "./dom.js";
import { say } from "./words.js";

/** @typedef {OrderFile & { key: string }} KeptFile Its key is a random id, a slash and its name. */

/** @param {{ name: string }} file */
export const isPicture = ({ name }) => /\.(png|jpe?g|jfif|jpe|webp|gif|hei[cf]|avif|bmp|tiff?|svg)$/i.test(name);
/** @param {{ name: string }} file */
export const isFont = ({ name }) => /\.(ttf|otf|ttc|woff2?)$/i.test(name);
/** @param {{ name: string }} file */
export const isLayout = ({ name }) => /\.(ya?ml|zip)$/i.test(name);
export const freshId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
/** @param {string} key */
export const nameIn = (key) => key.slice(key.indexOf("/") + 1);

/**
 * The files that this tab has used, by key. They work even if the browser refuses to store them.
 * @type {Map<string, Blob>}
 */
const loaded = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * Makes one request of the browser's store, and returns its result once that is saved.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} act
 * @returns {Promise<Result>}
 */
export async function inStore(mode, act) {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("printkit");
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const transaction = (await opened).transaction("files", mode);
  const request = act(transaction.objectStore("files"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Stores a file under a key of its own, so that next week's words.csv does not replace this week's.
 * @param {Blob} chosen
 * @param {string} name
 * @returns {Promise<KeptFile>}
 */
export async function keep(chosen, name) {
  // A chosen file is only a link to the disk. Bytes are stored, since Safari's private windows refuse a blob.
  const content = await chosen.arrayBuffer();
  const key = `${freshId()}/${name}`;
  loaded.set(key, new Blob([content]));
  await inStore("readwrite", (store) => store.put(content, key)).catch(() =>
    notify(say("This browser cannot keep “{name}”. It works for now, but you must add it again next time.", { name })),
  );
  return { key, name, blob: loaded.get(key) };
}

/**
 * @param {string} key
 * @returns {Promise<KeptFile>}
 */
export async function recall(key) {
  /** @type {ArrayBuffer | null | undefined} */
  const stored = loaded.has(key) ? null : await inStore("readonly", (store) => store.get(key)).catch(() => null);
  if (stored) loaded.set(key, new Blob([stored]));
  return { key, name: nameIn(key), blob: loaded.get(key) };
}

/** @param {string[]} keys */
export const recallAll = (keys) => Promise.all(keys.map(recall));
/** @param {File[]} chosen */
export const keepAll = (chosen) => Promise.all(chosen.map((file) => keep(file, file.name)));

/**
 * Returns the keys, with added files in place of any of the same name. A browser does not tell a file's folder.
 * @param {string[]} keys
 * @param {KeptFile[]} added
 */
export function withAdded(keys, added) {
  const byName = new Map(keys.map((key) => [nameIn(key), key]));
  for (const { name, key } of added) {
    if (byName.has(name))
      notify(say("The new “{name}” has replaced the one before. To have both, rename one and add it again.", { name }));
    byName.set(name, key);
  }
  return [...byName.values()];
}

/**
 * Stores a file again, since another tab may have discarded it.
 * @param {string} key
 */
export async function keepAgain(key) {
  const content = await loaded.get(key)?.arrayBuffer();
  if (content) await inStore("readwrite", (store) => store.put(content, key)).catch(() => {});
}

/** @param {string} key */
export function discard(key) {
  loaded.delete(key);
  return inStore("readwrite", (store) => store.delete(key)).catch(() => {});
}
