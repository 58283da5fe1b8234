// Keeps files in the browser, so that a reload loses none.

const opened = new Promise((resolve, reject) => {
  const request = indexedDB.open("printkit");
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function inStore(mode, act) {
  const transaction = (await opened).transaction("files", mode);
  const request = act(transaction.objectStore("files"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const recall = (key) => inStore("readonly", (store) => store.get(key)).catch(() => undefined);

// Returns a copy and its key. The key comes from the content, so next week's words.csv does not replace this week's.
export async function keep(chosen) {
  // A chosen file is only a link to the disk, and breaks when the file there is saved again.
  const content = await chosen.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content)).slice(0, 6);
  const key = `${[...digest].map((byte) => byte.toString(16)).join("")}/${chosen.name}`;
  const file = new File([content], chosen.name);
  await inStore("readwrite", (store) => store.put(file, key));
  return { key, file };
}

// Each tab has its own notes, and a new tab starts from the latest.
export const noted = (name) => sessionStorage.getItem(name) ?? localStorage.getItem(name);

export function note(name, value) {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(name, value);
}
