// Keeps a teacher's lists. One is in use, and every activity takes it.

import { $, download, notify, onChosen, showChips } from "./dom.js";
import { refusal } from "./engine.js";
import { isFont, isLayout, isPicture, keepAll, nameIn, recallAll, withAdded } from "./files.js";
import { CHANGED_ELSEWHERE, Kept, note, noted } from "./kept.js";
import { copyOf } from "./templates.js";

const IN_USE = "printkit/list";
export const PASTED = "list.txt";
// A longer text would make a bookmark that browsers refuse. The list is still kept.
const LONGEST_IN_ADDRESS = 200_000;

/** @param {Kept} list */
const tablesOf = (list) => list.files.map((key) => ({ key, name: nameIn(key) })).filter((file) => !isPicture(file));
/** @param {Kept} list */
const picturesOf = (list) => list.files.filter((key) => isPicture({ name: key }));
/** @param {{ text: string, files: string[] }} list */
const isEmpty = (list) => !list.text.trim() && !list.files.length;

/** @param {Kept} list */
function titleOf(list) {
  const words = list.text
    .trim()
    .split("\n")
    .slice(0, 4)
    .map((line) => line.split(/[\t,;]/)[0].trim());
  const title = tablesOf(list)[0]?.name ?? (words.join(", ").slice(0, 40) || "A new list");
  return list.changed && !isEmpty(list)
    ? `${title} (${new Date(list.changed).toLocaleString([], { dateStyle: "short", timeStyle: "short" })})`
    : title;
}

// A bookmark holds a pasted list after its #, and the keys of files that the browser keeps.
function listInAddress() {
  const saved = new URLSearchParams(location.hash.slice(1));
  const wanted = { text: saved.get("list") ?? "", files: saved.getAll("file") };
  if (isEmpty(wanted)) return null;
  const found = Kept.all("list").find((list) => list.text === wanted.text && `${list.files}` === `${wanted.files}`);
  if (found) return found;
  const list = new Kept("list", wanted);
  list.save();
  return list;
}

/**
 * Returns a pack's settings for reading a list, each with the key under which a list remembers its value.
 * Columns are remembered by their rank, so that each activity takes the same ones, whatever it calls them.
 * @param {Pack | undefined} pack
 * @param {Catalog} catalog
 */
export function readingSettings(pack, catalog) {
  if (!pack?.takes_data) return [];
  return [
    ...catalog.reading.map((name) => ({ key: name, setting: `set.${name}` })),
    ...pack.columns.map((name, at) => ({ key: `${at}`, setting: `set.${name}` })),
  ];
}

export class Lists {
  #list = new Kept("list");
  #onChange;
  #onFonts;

  /**
   * @param {object} options
   * @param {(isOtherList: boolean) => void} [options.onChange]
   * @param {(fonts: File[]) => unknown} options.onFonts Takes the fonts among the chosen files.
   * @param {string} [options.id] The list to start with, if not the one in use.
   */
  constructor({ onChange = () => {}, onFonts, id }) {
    this.#onChange = onChange;
    this.#onFonts = onFonts;
    $("list-place").replaceChildren(copyOf("list"));
    let replacesAll = false;
    const box = $("pasted");
    box.onbeforeinput = () => {
      replacesAll = box.selectionEnd - box.selectionStart >= box.value.trim().length;
    };
    box.oninput = () => {
      this.#write(box.value, replacesAll);
      // Several lines may arrive one by one.
      replacesAll = false;
    };
    $("lists").onchange = () => this.#switchTo(Kept.find("list", $("lists").value) ?? new Kept("list"));
    $("new-list").onclick = () => this.#switchTo(new Kept("list"));
    $("delete-list").onclick = () => this.#delete();
    $("save-list").onclick = () => download(new Blob([this.#list.text]), PASTED);
    onChosen($("list-file"), (chosen) => this.add(chosen));
    // After Back or a reload, the list may have changed since the address was written.
    /** @type {string | undefined} */
    const visited = id ?? history.state?.list;
    this.#use(
      (visited ? Kept.find("list", visited) : listInAddress()) ?? Kept.find("list", noted(IN_USE)) ?? new Kept("list"),
    );
  }

  get id() {
    return this.#list.id;
  }

  // Says how the list is to be read: its columns, its header and so on.
  get reading() {
    return this.#list.reading ?? {};
  }

  set reading(reading) {
    if (this.#list.isStored && JSON.stringify(reading) !== JSON.stringify(this.reading)) this.#list.save({ reading });
  }

  get fileName() {
    return tablesOf(this.#list)[0]?.name ?? (this.#list.text.trim() ? PASTED : "");
  }

  get inAddress() {
    const { id, files, text } = this.#list;
    const saved = new URLSearchParams(files.map((key) => ["file", key]));
    if (text && text.length < LONGEST_IN_ADDRESS) saved.set("list", text);
    return { hash: `${saved}` && `#${saved}`, state: { list: id } };
  }

  /**
   * Returns the list's part of an order.
   * @returns {Promise<Order>}
   */
  async order() {
    const { files, text } = this.#list;
    const [data, tables] = [this.fileName, tablesOf(this.#list)];
    if (tables.length > 1) throw refusal("there are several lists", "remove all files but one");
    const pasted = data && !tables.length ? [{ name: PASTED, blob: new Blob([text]) }] : [];
    // The build says so if it needs a picture that is lost.
    const found = (await recallAll(files)).filter((file) => file.blob || !isPicture(file));
    return { data, origin: { listName: data && titleOf(this.#list) }, files: [...found, ...pasted] };
  }

  /** @param {File[]} chosen */
  async add(chosen) {
    if (chosen.some(isFont)) await this.#onFonts(chosen.filter(isFont));
    if (chosen.some(isLayout)) notify("That is a layout. To open it, go to “Make your own”.");
    const added = await keepAll(chosen.filter((file) => !isFont(file) && !isLayout(file)));
    // A file is a list of its own, so the one before stays among the lists.
    if (added.some((file) => !isPicture(file)) && this.fileName) this.#putAside();
    if (added.length) this.#change({ files: withAdded(this.#list.files, added) });
  }

  /**
   * Replaces the list with a table that has headings. If the list is a file, or has anything that its rows lack, such
   * as a title, it stays among the lists.
   * @param {string} before The list's rows as they were read.
   * @param {string} after The same with a change.
   */
  rewrite(before, after) {
    /** @param {string} text */
    const wordsOf = (text) => text.match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];
    const kept = new Set(wordsOf(before));
    const columns = Object.entries(this.reading).filter(([key, value]) => /^\d$/.test(key) && value !== "all");
    // The headings Word and Picture are recognized by themselves, but her own may not be.
    const reading = { ...Object.fromEntries(columns), ...(!after.startsWith("Word\t") && { header: "yes" }) };
    if (tablesOf(this.#list).length || !wordsOf(this.#list.text).every((word) => kept.has(word)))
      this.#list = new Kept("list", { files: picturesOf(this.#list) });
    $("pasted").value = after;
    this.#change({ text: after, reading }, true);
  }

  /**
   * Takes the pasted text. New words in place of all the old are a new list, which may have other columns too.
   * @param {string} text
   * @param {boolean} replacesAll
   */
  #write(text, replacesAll) {
    if (replacesAll && this.fileName) this.#putAside(text);
    else if (!text.trim()) this.#list.reading = {};
    this.#change({ text }, !text.trim());
  }

  /** Starts a new list, and keeps this one among the lists. The new one may name the same pictures. */
  #putAside(text = "") {
    this.#switchTo(new Kept("list", { text, files: picturesOf(this.#list) }));
  }

  /** @param {{ key: string, name: string }} file */
  #remove({ key, name }) {
    if (isPicture({ name }) || this.#list.text.trim())
      this.#change({ files: this.#list.files.filter((each) => each !== key) });
    else this.#putAside();
  }

  /** @param {Partial<Kept>} fields */
  #change(fields, isOtherList = false) {
    const before = this.#list.files;
    this.#list.save(fields);
    if (isEmpty(this.#list)) this.#list.remove();
    this.#list.release(before);
    this.#show();
    this.#onChange(isOtherList);
  }

  #delete() {
    if (!confirm(`Delete the list “${titleOf(this.#list)}” from this browser?`)) return;
    if (!this.#list.remove()) notify(CHANGED_ELSEWHERE);
    this.#switchTo(new Kept("list"));
  }

  /** @param {Kept} list */
  #switchTo(list) {
    this.#use(list);
    this.#onChange(true);
  }

  /** @param {Kept} list */
  #use(list) {
    this.#list = list;
    if ($("pasted").value !== list.text) $("pasted").value = list.text;
    this.#show();
  }

  #show() {
    const list = this.#list;
    const all = [...(list.isStored ? [] : [list]), ...Kept.all("list")];
    const [table] = tablesOf(list);
    note(IN_USE, list.id);
    $("lists").replaceChildren(...all.map((each) => new Option(titleOf(each), each.id, false, each.id === list.id)));
    $("kept-lists").hidden = !all.some((each) => each.isStored);
    $("new-list").hidden = $("delete-list").hidden = !list.isStored;
    $("pasted").disabled = Boolean(table);
    const needsWords =
      list.files.length && !this.fileName ? "To use a picture, write its file's name in your list." : "";
    $("list-note").textContent = table
      ? `Your list is the file “${table.name}”. To paste one, remove that file with its ×.`
      : needsWords;
    $("list-note").hidden = !$("list-note").textContent;
    $("save-list").hidden = Boolean(table) || !list.text.trim();
    const files = list.files.map((key) => ({ key, name: nameIn(key) }));
    showChips($("list-files"), files, (file) => this.#remove(file));
  }
}
