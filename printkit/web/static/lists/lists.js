// Keeps a teacher's lists. One is in use, and every activity takes it.

import { $, download, notify, onChosen } from "../dom.js";
import { refusal } from "../engine.js";
import { isFont, isLayout, isPicture, recallAll } from "../files.js";
import { Kept, note, noted, tellChangedElsewhere } from "../kept.js";
import { copyOf } from "../templates.js";
import { say } from "../words.js";
import { hashOf, listInAddress } from "./address.js";
import { listAfter, placeFiles } from "./choosing.js";
import { areAlike, isEmpty, nameOf, picturesOf, tablesOf, versionAmong, wordsIn } from "./contents.js";
import { askAboutGuest } from "./questions.js";
import { readingOfTable } from "./reading.js";
import { showList } from "./showing.js";

const IN_USE = "printkit/list";
// Once a list is gone, an address might bring it back.
const HAS_DELETED = "printkit/has-deleted-a-list";
export const PASTED = "list.txt";

/** @typedef {"name" | "words" | "list"} ListChange What has changed: its name, its words, or which list it is. */

export class Lists {
  #list;
  #onChange;
  #onFonts;
  #box;

  /**
   * @param {object} options
   * @param {(change: ListChange) => void} [options.onChange]
   * @param {(fonts: File[]) => unknown} options.onFonts Takes the fonts among the chosen files.
   * @param {string} [options.id] The list to start with, if not the one in use.
   */
  constructor({ onChange = () => {}, onFonts, id }) {
    this.#onChange = onChange;
    this.#onFonts = onFonts;
    $("list-place").replaceChildren(copyOf("lists/list"));
    let replacesAll = false;
    const box = (this.#box = $("pasted"));
    box.onbeforeinput = () => {
      replacesAll = box.selectionEnd - box.selectionStart >= box.value.trim().length;
    };
    box.oninput = () => {
      this.#write(box.value, replacesAll);
      // Several lines may arrive one by one.
      replacesAll = false;
    };
    $("lists").onchange = () => this.#switchTo(Kept.find("list", $("lists").value) ?? new Kept("list"));
    $("list-name").oninput = () => this.#change({ name: $("list-name").value }, "name");
    $("new-list").onclick = () => this.#switchTo(Object.assign(listAfter(this.#list), { files: [] }));
    $("delete-list").onclick = () => this.#delete();
    $("keep-guest").onclick = () => this.#change({});
    $("save-list").onclick = () => download(new Blob([this.#list.text]), PASTED);
    onChosen($("list-file"), (chosen) => this.add(chosen));
    const inUse = Kept.find("list", noted(IN_USE));
    this.#list = (id ? Kept.find("list", id) : listInAddress()) ?? inUse ?? new Kept("list");
    if (this.isGuest) this.#receiveGuest(inUse);
    this.#show();
  }

  get id() {
    return this.#list.id;
  }

  // Says how the list is to be read: its columns, its header and so on.
  get reading() {
    return this.#list.reading ?? {};
  }

  // Has the settings that each game last had with this list.
  get games() {
    return this.#list.games ?? {};
  }

  get fileName() {
    return tablesOf(this.#list)[0]?.name ?? (this.#list.text.trim() ? PASTED : "");
  }

  // Says whether the list is only in the address, and not among hers.
  get isGuest() {
    return !this.#list.isStored && !isEmpty(this.#list);
  }

  get inAddress() {
    return { hash: hashOf(this.#list), state: { list: this.id } };
  }

  // Makes this the list of all games. Opening an address does not do that, but working with its list does.
  putInUse() {
    if (this.#list.isStored) note(IN_USE, this.id);
  }

  /**
   * Stores what is not the list's words. That never copies a list, or brings back one that another tab has deleted.
   * @param {Pick<Partial<Kept>, "reading" | "games">} fields
   */
  remember(fields) {
    this.#catchUp();
    const [list, before] = [this.#list, JSON.stringify(this.#list)];
    Object.assign(list, fields);
    if (list.isStored && !list.isStale && JSON.stringify(list) !== before) list.save();
  }

  /**
   * Returns the list's part of an order.
   * @returns {Promise<Order>}
   */
  async order() {
    const { files, text } = this.#list;
    const [data, tables, listName] = [this.fileName, tablesOf(this.#list), nameOf(this.#list)];
    if (tables.length > 1) throw refusal(say("there are several lists"), say("remove all files but one"));
    const pasted = data && !tables.length ? [{ name: PASTED, blob: new Blob([text]) }] : [];
    // The build says so if it needs a picture that is lost.
    const found = (await recallAll(files)).filter((file) => file.blob || !isPicture(file));
    return { data, origin: { listName: data && listName }, files: [...found, ...pasted] };
  }

  /** @param {File[]} chosen */
  async add(chosen) {
    if (chosen.some(isFont)) await this.#onFonts(chosen.filter(isFont));
    if (chosen.some(isLayout)) notify(say("That is a layout. To open it, go to “Make your own”."));
    const own = chosen.filter((file) => !isFont(file) && !isLayout(file));
    const placed = own.length && (await placeFiles(own, this.#list));
    if (!placed) return;
    const isOther = placed.list.id !== this.id;
    this.#list = placed.list;
    this.#change({ files: placed.files }, isOther ? "list" : "words");
  }

  /**
   * Replaces the list with a table that has headings. If the list is a file, or has anything that its rows lack, such
   * as a title, it stays among the lists.
   * @param {string} before The list's rows as they were read.
   * @param {string} after The same with a change.
   */
  rewrite(before, after) {
    const [list, inRows] = [this.#list, wordsIn(before)];
    const reading = readingOfTable(this.reading, after);
    if (tablesOf(list).length || ![...wordsIn(list.text)].every((word) => inRows.has(word))) {
      const name = say("{name} (with pictures)", { name: nameOf(list) });
      this.#list = new Kept("list", { name, files: picturesOf(list), games: list.games });
    }
    this.#change({ text: after, reading }, "list");
  }

  /**
   * Deals with an address's list that is not among hers. It is shown, but stored only if she says so, or is new here.
   * @param {Kept | null} inUse
   */
  async #receiveGuest(inUse) {
    const [guest, all] = [this.#list, Kept.all("list")];
    const isLost = tablesOf(guest).some(({ key }) => !all.some(({ files }) => files.includes(key)));
    if (!all.length && !noted(HAS_DELETED) && !isLost) {
      guest.save();
      return this.putInUse();
    }
    const version = versionAmong(guest, all);
    const own = version ?? inUse ?? all[0];
    const answer = await askAboutGuest(guest, own, { isVersion: Boolean(version), isLost });
    // Another version of the list keeps the address's settings.
    if (answer === "own") this.#switchTo(own ?? new Kept("list"), version ? "words" : "list");
    if (answer === "keep") this.#change({});
    if (answer === "file") $("list-file").click();
  }

  /**
   * Takes the pasted text. New words in place of all the old are a new list, which may have other columns too.
   * @param {string} text
   * @param {boolean} replacesAll
   */
  #write(text, replacesAll) {
    const isOther = replacesAll && Boolean(this.fileName);
    if (isOther) this.#list = listAfter(this.#list);
    const afresh = !text.trim() && { reading: listAfter(this.#list).reading, games: {} };
    this.#change({ text, ...afresh }, isOther || afresh ? "list" : "words");
  }

  /** @param {{ key: string, name: string }} file */
  #remove({ key, name }) {
    const isList = !isPicture({ name }) && !this.#list.text.trim() && tablesOf(this.#list).length === 1;
    if (isList) this.#list = listAfter(this.#list);
    this.#change({ files: this.#list.files.filter((each) => each !== key) }, isList ? "list" : "words");
  }

  // Takes over what another tab has stored, unless that tab has changed the words.
  #catchUp() {
    const stored = this.#list.isStale && Kept.find("list", this.id);
    if (stored && areAlike(stored, this.#list)) this.#list = stored;
  }

  /** @param {Partial<Kept>} fields @param {ListChange} change */
  #change(fields, change = "words") {
    this.#catchUp();
    const [list, before] = [this.#list, this.#list.files];
    list.save(fields);
    if (isEmpty(list)) this.#discard();
    list.release(before);
    this.#switchTo(list, change);
  }

  #discard() {
    note(HAS_DELETED, "true");
    return this.#list.remove();
  }

  #delete() {
    if (!confirm(say("Delete the list “{name}” from this browser?", { name: nameOf(this.#list) }))) return;
    this.#catchUp();
    if (!this.#discard()) tellChangedElsewhere();
    this.#switchTo(new Kept("list"));
  }

  /** @param {Kept} list @param {ListChange} change */
  #switchTo(list, change = "list") {
    this.#list = list;
    note(IN_USE, list.id);
    // She may have gone to another view while a file was being stored.
    if (!this.#box.isConnected) return;
    this.#show();
    this.#onChange(change);
  }

  #show() {
    showList(this.#list, (file) => this.#remove(file));
  }
}
