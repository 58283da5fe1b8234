// The address chooses the view: the gallery, `?pack=NAME` or `?edit`. The page is not loaded again between them,
// so an engine in the browser keeps running.

import { openBackup } from "./backup/view.js";
import { loadCatalog } from "./catalog.js";
import { addSettingControls } from "./controls.js";
import { notify } from "./dom.js";
import { openEditor } from "./editor/editor.js";
import { startEngine } from "./engine.js";
import { openGallery } from "./gallery.js";
import { offerPageLanguages } from "./languages.js";
import { openPack } from "./pack.js";
import { openPrintouts } from "./printouts/view.js";
import { loadTemplates, translateTemplates } from "./templates.js";
import { say } from "./words.js";

/** @param {"running" | "failed"} stage start.js listens for this, and says so if the page cannot start. */
const reach = (stage) => dispatchEvent(new CustomEvent("printkit-stage", { detail: stage }));

async function start() {
  const [catalog] = await Promise.all([loadCatalog(), loadTemplates()]);
  translateTemplates();
  addSettingControls(catalog.settings);
  offerPageLanguages(catalog.settings);
  await startEngine(catalog.is_site);
  return catalog;
}

reach("running");
const catalog = await start().catch((error) => {
  reach("failed");
  throw error;
});
let view = new AbortController();

async function show() {
  try {
    await openView();
  } catch (error) {
    notify(say("A part of this page did not load. Check the connection, and reload the page."));
    throw error;
  }
}

async function openView() {
  view.abort();
  view = new AbortController();
  notify("");
  const address = new URLSearchParams(location.search);
  const pack = catalog.packs.find((each) => each.name === address.get("pack"));
  if (pack) return openPack(pack, catalog, view.signal);
  if (address.has("edit")) return openEditor(catalog, view.signal, go);
  if (address.has("backup")) return openBackup(view.signal);
  if (address.has("printouts")) return openPrintouts(catalog, view.signal);
  if (address.has("pack")) notify(say("There is no game named “{name}”.", { name: `${address.get("pack")}` }));
  return openGallery(catalog);
}

/**
 * Opens another view. The keyboard goes on from the same control, or else from the new view's heading.
 * @param {string} address
 */
async function go(address) {
  const focused = document.activeElement?.id;
  history.pushState(null, "", address);
  scrollTo(0, 0);
  await show();
  const [same, heading] = [document.getElementById(focused ?? ""), document.querySelector("h1")];
  if (heading) heading.tabIndex = -1;
  (same?.checkVisibility?.() ? same : heading)?.focus({ preventScroll: true });
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link?.href || link.target || !isPlain) return;
  event.preventDefault();
  go(link.href);
});
// This also comes for a bookmark that differs only after the #.
addEventListener("popstate", show);
await show();
