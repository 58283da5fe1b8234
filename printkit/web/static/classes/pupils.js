// Shows the class in use, and adds it to what is built. Its names stay in this browser, and never enter an address.

import { $, labelOf, make, notify, onChosen, showChips } from "../dom.js";
import { ask } from "../engine.js";
import { keep, nameIn, recall } from "../files.js";
import { Kept } from "../kept.js";
import { language, say, sayCounted } from "../words.js";
import { showColumns } from "./columns.js";
import {
  allClasses,
  classForFile,
  classInUse,
  classWithId,
  deleteClass,
  endedChoices,
  freeName,
  hasPupils,
  rememberInUse,
  titleOf,
} from "./keeping.js";

export const PASTED_CLASS = "class.txt";
/** @type {Pupils | undefined} */
let inView;

/** @param {string[]} names */
const listed = (names) => new Intl.ListFormat(language, { type: "unit", style: "short" }).format(names);

/**
 * Shows the names that a build has printed, or none if it has failed.
 * @param {string[]} names
 */
export const showPupils = (names = []) => inView?.showBuilt(names);

export class Pupils {
  #kept = classInUse();
  /** @type {string[]} The names as the engine has read them. */
  #names = [];
  /** @type {AbortController | null} It is set once the columns of the class, as it is now, have been asked for. */
  #reading = null;
  /** The name of the class that this one was pasted or dropped over. */
  #former = "";
  #onChange;
  #view;

  /**
   * @param {boolean} isNamed
   * @param {(isNamed: boolean) => void} onChange Is told whether names are wanted, since that differs between games.
   * @param {AbortSignal} view It is aborted when the user goes elsewhere.
   */
  constructor(isNamed, onChange, view) {
    inView = this;
    this.#view = view;
    this.#onChange = () => onChange($("named").checked);
    $("problems").before($("printed-for"));
    $("named").checked = isNamed;
    $("named").onchange = () => this.#use(this.#kept);
    this.#watchTyping($("pupils"));
    $("class-name").oninput = () => this.#rename($("class-name").value);
    $("classes").onchange = () => this.#switchTo(classWithId($("classes").value));
    $("new-class").onclick = () => this.#startAnother();
    $("delete-class").onclick = () => deleteClass(this.#kept) && this.#startAnother();
    $("reprint-names").onchange = () => this.#reprintChanged();
    $("for-everyone").onclick = () => {
      for (const box of this.#ticked) box.checked = false;
      this.#reprintChanged();
      $("print").focus();
    };
    onChosen($("class-file"), (chosen) => this.add(chosen));
    addEventListener("storage", () => this.#followOtherTabs(), { signal: view });
    view.addEventListener("abort", () => this.#reading?.abort());
    rememberInUse(this.#kept);
    this.#show();
  }

  get isUsed() {
    return hasPupils(this.#kept) && $("named").checked;
  }

  // The ticks are kept nowhere else, so they never reach another game or another visit.
  get #ticked() {
    return [...$("reprint-names").querySelectorAll("input")].filter((box) => box.checked);
  }

  /** @param {File[]} files Only the first is taken. */
  async add([chosen]) {
    const target = chosen && (await classForFile(chosen.name, this.#kept));
    if (!target) return;
    $("class").open = true;
    const { key } = await keep(chosen, chosen.name);
    if (this.#view.aborted) return this.#kept.release([key]);
    if (target.isStored) this.#kept = target;
    else if (hasPupils(this.#kept)) this.#putAside();
    const name = this.#kept.name || freeName(chosen.name.replace(/\.[^.]*$/, ""));
    this.#change({ files: [key], name });
  }

  /**
   * Returns the order with the class and its settings, if names are wanted.
   * @param {Order} order
   * @returns {Promise<Order>}
   */
  async addTo(order) {
    if (!this.isUsed) return order;
    const { id, text, files, columns, groups } = this.#kept;
    const origin = { ...order.origin, classId: id, className: titleOf(this.#kept) };
    const settings = new URLSearchParams(order.settings);
    if (columns) settings.set("name-columns", columns);
    if (groups) settings.set("group-by", groups);
    for (const box of this.#ticked) settings.append("pupil", box.value);
    const file = files.length ? await recall(files[0]) : { name: PASTED_CLASS, blob: new Blob([text]) };
    // The class list may have the name of another file.
    const isTaken = order.files.some(({ name }) => name.toLowerCase() === file.name.toLowerCase());
    const names = isTaken ? `class-${file.name}` : file.name;
    return { ...order, names, origin, settings: `${settings}`, files: [...order.files, { ...file, name: names }] };
  }

  /** @param {string[]} names */
  showBuilt(names) {
    // After a failed build the ticks stay, so that they can be undone.
    if (names.length && `${names}` !== `${this.#names}`) this.#showNames(names);
    this.#showState();
    if (this.isUsed && !this.#reading) this.#offerColumns();
  }

  async #offerColumns() {
    const { signal } = (this.#reading = new AbortController());
    const order = await this.addTo({ files: [] });
    // If the list cannot be read, the build has said why.
    const read = await ask("class_columns", order, signal).catch(() => null);
    if (signal.aborted) return;
    if (read) return showColumns(read, (fields) => this.#change(fields));
    $("class-columns").hidden = true;
    this.#reading = null;
  }

  /** @param {HTMLTextAreaElement} box */
  #watchTyping(box) {
    let replacesAll = false;
    box.onbeforeinput = () => {
      replacesAll = box.selectionEnd - box.selectionStart >= box.value.trim().length;
    };
    box.oninput = () => {
      const text = box.value;
      if (replacesAll && hasPupils(this.#kept)) this.#putAside();
      // Several lines may arrive one by one.
      replacesAll = false;
      if (!text && !this.#kept.isStored) this.#use(this.#kept);
      else this.#change({ text });
    };
  }

  // Turns to an empty class, so that other names do not replace these.
  #putAside() {
    this.#former = titleOf(this.#kept);
    this.#kept = new Kept("class");
    $("class-columns").hidden = true;
  }

  #startAnother() {
    this.#use(new Kept("class"));
    $("pupils").focus();
  }

  #followOtherTabs() {
    if (!this.#kept.isStale) return this.#show();
    const [before, now] = [this.#kept, classWithId(this.#kept.id)];
    if (now.id !== before.id) notify(say("The class “{name}” was deleted in another tab.", { name: titleOf(before) }));
    this.#use(now);
  }

  /** @param {string} name */
  #rename(name) {
    this.#kept.save({ name });
    rememberInUse(this.#kept);
    this.#show();
    // The record of a printout has the name of its class.
    this.#onChange();
  }

  /** @param {Partial<Kept>} fields */
  #change(fields) {
    const kept = this.#kept;
    const before = kept.files;
    const ended = endedChoices(kept, fields);
    const name = kept.name || (kept.isStored ? titleOf(kept) : freeName());
    kept.save({ name, ...fields, ...ended });
    kept.release(before);
    if (fields.files || "columns" in ended) $("class-columns").hidden = true;
    this.#switchTo(kept);
  }

  /** @param {Kept} kept */
  #switchTo(kept) {
    $("named").checked = true;
    rememberInUse(kept);
    this.#use(kept);
  }

  /** @param {Kept} kept */
  #use(kept) {
    if (kept !== this.#kept || !hasPupils(kept) || !$("named").checked) $("class-columns").hidden = true;
    if (kept !== this.#kept) this.#former = "";
    this.#kept = kept;
    this.#reading?.abort();
    this.#reading = null;
    this.#showNames([]);
    this.#show();
    this.#onChange();
  }

  #reprintChanged() {
    this.#showState();
    this.#onChange();
  }

  #show() {
    const kept = this.#kept;
    const all = allClasses();
    const isKept = all.some(({ id }) => id === kept.id);
    const options = all.map((each) => new Option(titleOf(each), each.id, false, each.id === kept.id));
    $("classes").replaceChildren(...(isKept ? [] : [new Option(say("A new class"), "")]), ...options);
    $("kept-classes").hidden = !all.length;
    $("new-class").hidden = $("delete-class").hidden = labelOf($("class-name")).hidden = !isKept;
    labelOf($("named")).hidden = !hasPupils(kept);
    if ($("pupils").value !== kept.text) $("pupils").value = kept.text;
    if ($("class-name").value !== kept.name) $("class-name").value = kept.name;
    $("class-name").placeholder = titleOf(kept);
    const files = kept.files.map((key) => ({ key, name: nameIn(key) }));
    $("pupils").disabled = $("pupils").hidden = $("pupils-label").hidden = files.length > 0;
    const note = files.length
      ? say("Your class is the file “{name}”. To change its names, remove that file with its ×.", {
          name: files[0].name,
        })
      : say("The names stay on this computer.");
    $("class-note").textContent = note;
    const news =
      this.#former && say("This is a new class. “{name}” is still in the menu above.", { name: this.#former });
    if ($("class-news").textContent !== news) $("class-news").textContent = news;
    showChips($("class-files"), files, () => this.#change({ files: [] }));
    this.#showState();
  }

  /** @param {string[]} names */
  #showNames(names) {
    const ticked = this.#ticked.map((box) => box.value);
    /** @param {string} name */
    const tick = (name) =>
      make(
        "label",
        { dir: "auto" },
        make("input", { type: "checkbox", value: name, checked: ticked.includes(name) }),
        name,
      );
    this.#names = names;
    $("class-names").textContent = say("The names, as they are printed: {names}", { names: listed(names) });
    $("class-names").hidden = !names.length;
    $("reprint-names").replaceChildren(...[...new Set(names)].map(tick));
    $("reprint").hidden = names.length < 2;
  }

  // Says whose pages these are, in the heading of the class and beside the pages.
  #showState() {
    const name = titleOf(this.#kept);
    const ticked = this.#ticked.map((box) => box.value);
    const size = this.#names.length ? sayCounted("{count} pupil", "{count} pupils", this.#names.length) : "";
    const state = this.isUsed ? [name, size] : hasPupils(this.#kept) ? [say("not used here")] : [];
    $("class-state").textContent = state.filter(Boolean).join(" · ");
    $("printed-for").hidden = !this.isUsed || !(ticked.length || $("classes").length > 1);
    $("printed-for").classList.toggle("for-some", ticked.length > 0);
    $("for-everyone").hidden = !ticked.length;
    $("printed-for-whom").textContent = ticked.length
      ? say("These pages are only for {names}.", { names: new Intl.ListFormat(language).format(ticked) })
      : say("These pages are for the class “{name}”.", { name });
  }
}
