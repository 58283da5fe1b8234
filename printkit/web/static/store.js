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
export const keep = (key, value) => inStore("readwrite", (store) => store.put(value, key));

// A chosen file is only a link to the disk, and breaks when the file there is saved again.
export const copyOf = async (file) => new File([await file.arrayBuffer()], file.name);
