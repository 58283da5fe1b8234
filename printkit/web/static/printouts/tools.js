// Gets a printout's PDF, its keys or one pupil's pages ready, so that a click can print them at once.

import { $, download, labelOf, make } from "../dom.js";
import { ask, mayPass, problemsOf, RETRY_PAUSE } from "../engine.js";
import { nameIn, recall, recallAll } from "../files.js";
import { Kept } from "../kept.js";
import { PICTURES, readingSettings } from "../lists/reading.js";
import { print } from "../printing.js";
import { howToPrint } from "../status.js";
import { OPTION_PREFIX } from "../values.js";
import { say, sayCounted } from "../words.js";
import { storing } from "./keeping.js";

/** @typedef {import("./view.js").PrintoutRecord} PrintoutRecord */
/** @typedef {{ blob: Blob, name: string, pages: number, twoSides: TwoSides | null, firstKeyPage?: number | null }} Ready */

export class PrintoutTools {
  #running = new AbortController();
  #catalog;

  /** @param {Catalog} catalog @param {AbortSignal} view */
  constructor(catalog, view) {
    this.#catalog = catalog;
    view.addEventListener("abort", () => this.#running.abort());
  }

  /** @param {PrintoutRecord} record @param {HTMLElement} place */
  open(record, place) {
    const { pupils, firstKeyPage, lacksKeys } = record.printout;
    const [hasKeys, hasPupils] = [Boolean(firstKeyPage || lacksKeys), pupils.length > 1];
    place.append($("printout-tools"));
    $("printout-tools").hidden = false;
    $("part-whole").checked = true;
    labelOf($("part-keys")).hidden = !hasKeys;
    labelOf($("part-pupil")).hidden = !hasPupils;
    $("printout-parts").hidden = !hasKeys && !hasPupils;
    $("printout-pupil").replaceChildren(
      $("printout-pupil").options[0],
      ...pupils.map((name) => new Option(name, name)),
    );
    $("printout-pupil").value = "";
    $("printout-settings").href = settingsAddress(record.printout, this.#catalog);
    $("printout-settings").hidden = !$("printout-settings").getAttribute("href");
    $("printout-tools").onchange = () => this.#prepare(record);
    this.#prepare(record);
  }

  close() {
    this.#running.abort();
    $("printout-tools").hidden = true;
    $("printout-list").after($("printout-tools"));
  }

  /** @param {PrintoutRecord} record */
  async #prepare(record) {
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    const part = $("part-keys").checked ? "keys" : $("part-pupil").checked ? "pupil" : "whole";
    const pupil = part === "pupil" ? $("printout-pupil").value : "";
    $("printout-pupil").hidden = part !== "pupil";
    offer(null);
    if (part === "pupil" && !pupil) return tell("");
    tell(say("Working…"), "working");
    try {
      await storing;
      const ready = (part === "whole" && (await keptPdf(record))) || (await remade(record, part, pupil, signal));
      if (typeof ready === "string") return await refuse([ready], record, part, signal);
      signal.throwIfAborted();
      offer(ready, () => part === "whole" && noteTime(record));
      const advice = howToPrint(ready.twoSides);
      const page = pupil && ready.firstKeyPage;
      const warning = page ? say("Keep the keys back. The first is on page {page}.", { page }) : "";
      tell(`${sayCounted("{count} page", "{count} pages", ready.pages)}. ${advice} ${warning}`.trim());
    } catch (error) {
      if (signal.aborted) return;
      const [{ message, hint, language = "en" }] = problemsOf(error);
      const problem = make("span", { lang: language }, hint ? `${message}; ${hint}.` : `${message}.`);
      await refuse([say("These pages cannot be made:"), " ", problem], record, part, signal);
      if (mayPass(error)) setTimeout(() => signal.aborted || this.#prepare(record), RETRY_PAUSE);
    }
  }
}

/**
 * @param {PrintoutRecord} record
 * @returns {Promise<Ready | undefined>}
 */
async function keptPdf({ files, printout: { pages, twoSides } }) {
  const { blob, name } = await recall(files[0]);
  return blob && { blob, name, pages, twoSides };
}

/**
 * Has the engine make pages from the record's own files. Returns a sentence in their place if they are not to be had.
 * @param {PrintoutRecord} record
 * @param {"whole" | "keys" | "pupil"} part
 * @param {string} pupil
 * @param {AbortSignal} signal
 * @returns {Promise<Ready | string>}
 */
async function remade({ files: [pdf, ...sources], printout }, part, pupil, signal) {
  const files = await recallAll(sources);
  if (files.some(({ blob }) => !blob)) return say("This browser does not have the files that this was made from.");
  const settings = new URLSearchParams(printout.order.settings);
  if (pupil) settings.set("pupil", pupil);
  const order = { ...printout.order, settings: `${settings}`, files };
  signal.throwIfAborted();
  const made = await ask(part === "keys" ? "keys" : "reprint", order, signal, (share) => {
    if (!signal.aborted) Object.assign($("printout-progress"), { value: share, hidden: false });
  });
  if (made.is_changed) {
    return part === "keys"
      ? say("printkit has changed, and now makes other puzzles. Their keys would not fit your sheets.")
      : say("printkit has changed, and now makes other pages than those that you printed.");
  }
  // A file's name never has a pupil's name.
  const ending = { whole: "", keys: `-${say("keys")}`, pupil: `-${say("reprint")}` }[part];
  const name = `${nameIn(pdf).replace(/\.pdf$/, "")}${ending}.pdf`;
  return {
    blob: made.blob,
    name,
    pages: made.pages.length,
    twoSides: made.two_sides,
    firstKeyPage: made.first_key_page,
  };
}

/**
 * Says why there are no pages, and what the kept PDF has of them.
 * @param {(string | Node)[]} reason
 * @param {PrintoutRecord} record
 * @param {string} part
 * @param {AbortSignal} signal
 */
async function refuse(reason, record, part, signal) {
  const advice = (await keptPdf(record)) ? whereInPdf(record.printout, part) : "";
  if (!signal.aborted) tell(make("span", {}, ...reason, advice && ` ${advice}`), "refused");
}

/** @param {Printout} printout @param {string} part */
function whereInPdf({ firstKeyPage: page, lacksKeys }, part) {
  if (part === "pupil") return say("“The same PDF” still has this pupil’s pages.");
  if (!page) return "";
  return lacksKeys
    ? say("“The same PDF” has some of the keys. The first is on page {page}.", { page })
    : say("“The same PDF” has the right keys. The first is on page {page}.", { page });
}

/** @param {string | Node} text @param {"" | "working" | "refused"} state */
function tell(text, state = "") {
  Object.assign($("printout-status"), { className: state }).replaceChildren(text);
  $("printout-progress").hidden = true;
}

/**
 * Lets the buttons print and download a PDF, or dims them if there is none.
 * @param {Ready | null} ready
 * @param {() => unknown} onTaken
 */
function offer(ready, onTaken = () => {}) {
  /** @param {HTMLButtonElement} button @param {(ready: Ready) => void} take */
  const connect = (button, take) => {
    button.setAttribute("aria-disabled", `${!ready}`);
    button.onclick = () => {
      if (!ready) return;
      take(ready);
      onTaken();
    };
  };
  connect($("print-again"), ({ blob }) => print(blob));
  connect($("download-again"), ({ blob, name }) => download(blob, name));
}

/** @param {PrintoutRecord} record */
function noteTime({ id }) {
  const now = Kept.find("printout", id);
  if (now?.printout) now.save({ printout: { ...now.printout, time: Date.now() } });
}

/**
 * Returns the address of a pack with a printout's settings, or "". It leaves out what was about her list and her class.
 * @param {Printout} printout
 * @param {Catalog} catalog
 */
function settingsAddress({ order }, catalog) {
  const pack = catalog.packs.find(({ name }) => name === order.pack);
  if (!pack) return "";
  const shown = catalog.settings.map(({ name }) => name);
  const ofList = readingSettings(pack, catalog)
    .map(({ setting }) => setting)
    .filter((name) => name !== PICTURES);
  const settings = [...new URLSearchParams(order.settings)].filter(([name]) =>
    name.startsWith(OPTION_PREFIX) ? !ofList.includes(name) : [...shown, "with", "without", "facts"].includes(name),
  );
  return `?${new URLSearchParams([["pack", pack.name], ...settings])}`;
}
