// Shows the list of what was printed, and finds a printout by a mark or a word.

import { $, labelOf, make } from "../dom.js";
import { factsInWords } from "../facts.js";
import { inStore } from "../files.js";
import { Kept } from "../kept.js";
import { copyOf } from "../templates.js";
import { language, say, sayCounted } from "../words.js";
import { storing } from "./keeping.js";
import { PrintoutTools } from "./tools.js";

/** @typedef {Kept & { printout: Printout }} PrintoutRecord */

const SHOWN_MARKS = 6;
// A list of up to this many printouts needs no search, unless some marks are not shown.
const SHORT_LIST = 3;

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
/** @param {Printout} printout */
const dateOf = ({ time }) => {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  // Her own region decides the order of day and month, and whether the clock has 24 hours.
  const locale = navigator.languages.find((code) => code.startsWith(`${language}-`)) ?? language;
  const day = /** @type {const} */ ({ weekday: "long", day: "numeric", month: "long", year });
  return new Date(time).toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
};
/**
 * A board may have a whole code printed under it, of which the mark is only the start.
 * @param {string} mark
 * @param {string} word
 */
const isMarkFor = (mark, word) => mark.toLowerCase().includes(word) || word.startsWith(mark.toLowerCase());

/** @param {number} bytes */
function sizeText(bytes) {
  const size = Math.max(bytes / 1e6, bytes && 0.1);
  return size.toLocaleString(language, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
}

/**
 * Names what tells apart two printouts of the same puzzles, since those have the same marks.
 * @param {URLSearchParams} settings
 * @param {Catalog} catalog
 */
function editionOf(settings, catalog) {
  return catalog.settings
    .filter(({ name }) => ["language", "large-print", "booklet"].includes(name) && settings.get(name))
    .map(({ name, label, choices }) => choices.find(([value]) => value === settings.get(name))?.[1] ?? label);
}

/** @param {Printout} printout @param {Catalog} catalog */
function aboutText({ listName, className, pupils, pages, seed, order }, catalog) {
  const settings = new URLSearchParams(order.settings);
  const parts = [
    listName && say("List: {name}", { name: listName }),
    ...factsInWords(settings.get("facts") ?? "", catalog.topics),
    ...editionOf(settings, catalog),
    className,
    pupils.length === 1 ? pupils[0] : pupils.length && sayCounted("{count} pupil", "{count} pupils", pupils.length),
    sayCounted("{count} page", "{count} pages", pages),
    say("Seed {seed}", { seed }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Shows one printout in the list. */
class Entry {
  #marks = make("span", { className: "marks" });
  #text;

  /** @param {PrintoutRecord} record @param {Catalog} catalog */
  constructor(record, catalog) {
    const { printout } = record;
    const [date, about] = [dateOf(printout), aboutText(printout, catalog)];
    const time = make("time", { dateTime: new Date(printout.time).toISOString() }, date);
    const lines = [make("h2", {}, printout.title), time, make("span", { className: "about" }, about), this.#marks];
    this.record = record;
    this.summary = make("summary", {}, ...lines);
    this.details = make("details", {}, this.summary);
    this.item = make("li", {}, this.details);
    this.#text = folded([printout.title, date, about, ...printout.pupils].join(" "));
  }

  /**
   * Hides the printout unless it has all the words. The marks that were asked for come first.
   * @param {string[]} words
   */
  narrow(words) {
    const { marks } = this.record.printout;
    const found = marks.filter((mark) => words.some((word) => isMarkFor(mark, word)));
    this.item.hidden = !words.every((word) => this.#text.includes(word) || found.some((mark) => isMarkFor(mark, word)));
    const shown = [...new Set([...found, ...marks])].slice(0, SHOWN_MARKS);
    const more = marks.length - shown.length;
    this.#marks.replaceChildren(
      ...shown.flatMap((mark) => [make(found.includes(mark) ? "mark" : "code", {}, mark), " "]),
      ...(more ? [sayCounted("and {count} more mark", "and {count} more marks", more)] : []),
    );
  }
}

class Printouts {
  /** @type {Entry[]} */
  #entries = [];
  #tools;
  #catalog;

  /** @param {Catalog} catalog @param {AbortSignal} view */
  constructor(catalog, view) {
    this.#catalog = catalog;
    this.#tools = new PrintoutTools(catalog, view);
    $("printout-search").oninput = () => this.#narrow();
    // Another tab may print something, or delete a printout or a class.
    addEventListener("storage", () => this.#list(), { signal: view });
    this.#list();
    if (this.#entries.length) this.#open(this.#entries[0]);
  }

  #list() {
    const records = /** @type {PrintoutRecord[]} */ (Kept.all("printout"));
    records.sort((one, other) => other.printout.time - one.printout.time);
    const known = new Map(this.#entries.map((entry) => [entry.record.id, entry]));
    if (records.length && records.length === known.size && records.every(({ id }) => known.has(id))) return;
    this.#entries = records.map((record) => known.get(record.id) ?? this.#entry(record));
    if (!this.#entries.some(({ details }) => details.open)) this.#tools.close();
    $("printout-list").replaceChildren(...this.#entries.map(({ item }) => item));
    $("no-printouts").hidden = records.length > 0;
    const isLong = records.length > SHORT_LIST || records.some(({ printout }) => printout.marks.length > SHOWN_MARKS);
    labelOf($("printout-search")).hidden = !isLong && !$("printout-search").value;
    this.#narrow();
    showSize(records, $("printouts-size"));
  }

  /** @param {PrintoutRecord} record */
  #entry(record) {
    const entry = new Entry(record, this.#catalog);
    entry.summary.onclick = (event) => {
      event.preventDefault();
      this.#open(entry.details.open ? null : entry);
    };
    return entry;
  }

  /** @param {Entry | null} entry */
  #open(entry) {
    for (const each of this.#entries) each.details.open = each === entry;
    this.#tools.close();
    if (!entry) return;
    $("delete-printout").onclick = () => this.#delete(entry);
    $("printout-marks").textContent = say("All its marks: {marks}", { marks: entry.record.printout.marks.join(", ") });
    $("printout-marks").hidden = entry.record.printout.marks.length <= SHOWN_MARKS;
    this.#tools.open(entry.record, entry.details);
  }

  #narrow() {
    const words = folded($("printout-search").value).split(/\s+/).filter(Boolean);
    for (const entry of this.#entries) entry.narrow(words);
    const shown = this.#entries.filter(({ item }) => !item.hidden);
    const count = shown.length;
    if (words.length && count === 1 && !shown[0].details.open) this.#open(shown[0]);
    const found = sayCounted("{count} printout has that.", "{count} printouts have that.", count);
    $("printout-count").textContent = !words.length ? "" : count ? found : say("No printout here has that.");
  }

  /** @param {Entry} entry */
  #delete(entry) {
    const { id, printout } = entry.record;
    const values = { title: printout.title, date: dateOf(printout) };
    if (!confirm(say("Delete “{title}” of {date}? You can then no longer get its pages or its keys.", values))) return;
    const others = this.#entries.filter((each) => each !== entry && !each.item.hidden);
    const next = others.find((each) => each.record.printout.time <= printout.time) ?? others.at(-1);
    Kept.find("printout", id)?.remove();
    this.#list();
    (next?.summary ?? document.querySelector("h1"))?.focus();
  }
}

/**
 * Says how much the browser really holds. A file that several printouts share counts once.
 * @param {PrintoutRecord[]} records
 * @param {HTMLElement} place
 */
async function showSize(records, place) {
  await storing;
  const sizes = new Map(records.flatMap(({ files, printout }) => files.map((key, at) => [key, printout.sizes[at]])));
  const held = await inStore("readonly", (store) => store.getAllKeys()).catch(() => []);
  const size = sizeText(held.map((key) => sizes.get(`${key}`) ?? 0).reduce((total, bytes) => total + bytes, 0));
  place.hidden = !records.length;
  place.textContent = sayCounted(
    "This browser keeps {count} printout, in {size}.",
    "This browser keeps {count} printouts, in {size}.",
    records.length,
    { size },
  );
}

/** @param {Catalog} catalog @param {AbortSignal} view It is aborted when the user goes elsewhere. */
export function openPrintouts(catalog, view) {
  document.title = `${say("Your printouts")} · printkit`;
  $("view").replaceChildren(copyOf("printouts/printouts"));
  new Printouts(catalog, view);
}
