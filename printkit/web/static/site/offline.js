// Lets the site work offline. A browser allows that only over HTTPS, or on the same computer.

import { $, notify } from "../dom.js";
import { whyMissing } from "./missing.js";

// In ms.
const LONGEST_WAIT = 4000;
const RETRY_PAUSE = 3000;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
let isAsked = false;
let hasKeeper = Boolean(workers?.controller);

// The engine waits for this, so that its files are kept as they arrive and are not fetched twice.
export const controlled = new Promise((resolve) => {
  if (!workers || workers.controller) resolve(null);
  workers?.addEventListener("controllerchange", resolve);
  workers?.register(new URL("../../keeper.js", import.meta.url)).catch(resolve);
  setTimeout(resolve, LONGEST_WAIT);
});

// Lets a newer version take over, if one is waiting. The page is then reloaded.
async function offerTakeover() {
  const registration = await workers?.getRegistration().catch(() => null);
  const newer = workers?.controller && registration?.waiting;
  if (!newer) return;
  await document.fonts.ready;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    newer.postMessage("take over", [port2]);
    setTimeout(resolve, LONGEST_WAIT);
  });
}

workers?.addEventListener("controllerchange", () => {
  if (hasKeeper) location.reload();
  hasKeeper = true;
});

// Has the whole site kept. This is called only when a PDF is made or the page is idle, so that it holds nothing up.
export async function keepEverything() {
  if (isAsked || !workers) return;
  isAsked = true;
  (await workers.ready).active?.postMessage("keep");
}

/**
 * Tells of a file that the page itself asked for, such as the editor's help, until the file comes.
 * @param {MissingFile} missing
 */
async function showMissing(missing) {
  const { problems, mayPass } = await whyMissing(missing);
  const text = `${problems[0].message.replace(/^./, (first) => first.toUpperCase())}: ${problems[0].hint}.`;
  const isShown = () => $("notice").textContent?.includes(text);
  if (!isShown()) notify(text);
  if (!mayPass) return;
  await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE));
  // If it is still missing, the keeper says so again.
  const response = isShown() && (await fetch(missing.path).catch(() => null));
  if (response && response.ok && isShown()) notify("");
}

workers?.addEventListener("message", (/** @type {MessageEvent<KeeperMessage>} */ { data }) => {
  if ("isKept" in data) {
    isAsked = data.isKept;
    document.documentElement.classList.toggle("kept", data.isKept);
  } else if (data.missing.status) showMissing(data.missing);
});
workers?.startMessages();

// The view and the engine wait for this. Chrome puts a takeover off if the old keeper gets a request meanwhile,
// and the page would then be reloaded in the middle of her work.
await offerTakeover();
