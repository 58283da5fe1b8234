// Lets the site work offline. A browser allows that only over HTTPS, or on the same computer.

const LONGEST_WAIT = 4000;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
let isAsked = false;

// The engine waits for this, so that its files are kept as they arrive and are not fetched twice.
export const controlled = new Promise((resolve) => {
  if (!workers || workers.controller) resolve(null);
  workers?.addEventListener("controllerchange", resolve);
  workers?.register(new URL("../../keeper.js", import.meta.url)).catch(resolve);
  setTimeout(resolve, LONGEST_WAIT);
});

// Has the whole site kept. This is called only when a PDF is made or the page is idle, so that it holds nothing up.
export async function keepEverything() {
  if (isAsked || !workers) return;
  isAsked = true;
  (await workers.ready).active?.postMessage("keep");
}

workers?.addEventListener("message", ({ data: isKept }) => {
  isAsked = isKept;
  document.documentElement.classList.toggle("kept", isKept);
});
workers?.startMessages();
