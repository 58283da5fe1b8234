// Keeps files in the browser. A kept file has a `key`, a `name` and, unless it is lost, a `blob`.

import { notify } from "./dom.js";

export const isPicture = ({ name }) => /\.(png|jpe?g|jfif|jpe|webp|gif|hei[cf]|avif|bmp|tiff?|svg)$/i.test(name);
export const isFont = ({ name }) => /\.(ttf|otf|ttc|woff2?)$/i.test(name);
export const isLayout = ({ name }) => /\.(ya?ml|zip)$/i.test(name);
export const freshId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
export const nameIn = (key) => key.slice(key.indexOf("/") + 1);

// Also for a browser that refuses to store them.
const loaded = new Map();
let opened;

async function inStore(mode, act) {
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

// Each gets a key of its own, so that next week's words.csv does not replace this week's.
export async function keep(chosen, name = chosen.name) {
  // A chosen file is only a link to the disk. Bytes are stored, since Safari's private windows refuse a blob.
  const content = await chosen.arrayBuffer();
  const key = `${freshId()}/${name}`;
  loaded.set(key, new Blob([content]));
  await inStore("readwrite", (store) => store.put(content, key)).catch(() =>
    notify(`This browser cannot keep “${name}”. It works for now, but you must add it again next time.`),
  );
  return { key, name, blob: loaded.get(key) };
}

export async function recall(key) {
  const stored = loaded.has(key) ? null : await inStore("readonly", (store) => store.get(key)).catch(() => null);
  if (stored) loaded.set(key, new Blob([stored]));
  return { key, name: nameIn(key), blob: loaded.get(key) };
}

export const recallAll = (keys = []) => Promise.all(keys.map(recall));
export const keepAll = (chosen) => Promise.all(chosen.map((file) => keep(file)));

// The keys, with the added ones in place of any of the same name. A browser does not tell a file's folder.
export function withAdded(keys = [], added) {
  const byName = new Map(keys.map((key) => [nameIn(key), key]));
  for (const { name, key } of added) {
    if (byName.has(name))
      notify(`The new “${name}” has replaced the one before. To have both, rename one and add it again.`);
    byName.set(name, key);
  }
  return [...byName.values()];
}

// For a file that another tab may have discarded.
export async function keepAgain(key) {
  const content = await loaded.get(key)?.arrayBuffer();
  if (content) await inStore("readwrite", (store) => store.put(content, key)).catch(() => {});
}

export function discard(key) {
  loaded.delete(key);
  return inStore("readwrite", (store) => store.delete(key)).catch(() => {});
}
