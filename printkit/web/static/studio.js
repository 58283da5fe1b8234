// Builds the view that a pack and the editor share: a list, a class, the settings and the pages.

import { Pupils } from "./classes/pupils.js";
import { $, onDropped } from "./dom.js";
import { isFont } from "./files.js";
import { Lists } from "./lists/lists.js";
import { PICTURES, readingSettings } from "./lists/reading.js";
import { Preview } from "./preview.js";
import { Settings } from "./settings.js";
import { copyOf } from "./templates.js";

/**
 * What a studio builds: a pack, or the layout in the editor.
 * @typedef {object} Subject
 * @property {string} title
 * @property {string} about
 * @property {boolean} isNamed Whether each pupil gets a named copy at first.
 * @property {boolean} takesList
 * @property {string} [listId] The list to start with, if not the one in use.
 * @property {boolean} [playsAtOnce] Whether a playtest follows every build.
 * @property {() => Promise<Order>} order Returns what to build. The studio adds the class.
 * @property {() => void} onChange Is called when a setting or the list has changed.
 * @property {() => void} onOtherList Is called before `onChange`, when another list has taken the list's place.
 * @property {(isNamed: boolean) => void} onPupils Is called when the class or its use has changed.
 * @property {(fonts: File[]) => unknown} addFonts
 * @property {(files: File[]) => unknown} addFiles Takes files that were dropped on neither the class nor the list.
 */

export class Studio {
  #catalog;
  #subject;
  #pupils;

  /**
   * @param {Subject} subject
   * @param {Catalog} catalog
   * @param {AbortSignal} view It is aborted when the user goes elsewhere.
   */
  constructor(subject, catalog, view) {
    this.#subject = subject;
    this.#catalog = catalog;
    document.title = `${subject.title} · printkit`;
    $("view").replaceChildren(copyOf("studio"));
    $("title").textContent = subject.title;
    $("about").textContent = subject.about;
    this.settings = new Settings(subject.onChange, catalog.topics);
    this.#pupils = new Pupils(subject.isNamed, subject.onPupils, view);
    this.lists = subject.takesList
      ? new Lists({ id: subject.listId, onChange: (change) => this.#listChanged(change), onFonts: subject.addFonts })
      : null;
    this.preview = new Preview(this.settings, () => this.#order(), view, { playsAtOnce: subject.playsAtOnce });
    this.preview.onPicture = (before, after) => this.lists?.rewrite(before, after);
    onDropped((files, target) => this.#dropped(files, target));
  }

  /**
   * Shows the settings that apply, and builds after a pause.
   * @param {{ listFile?: string, takesFacts?: boolean }} known What decides which settings apply.
   * @param {number} [pause] In ms.
   */
  refresh(known, pause) {
    this.settings.showWhatApplies({ ...known, hasNames: this.#pupils.isUsed });
    this.preview.refresh(pause);
  }

  /**
   * Sets a pack's options for reading a list to what the list remembers.
   * @param {Pack | undefined} pack
   * @param {(name: string) => void} clear Is called for each way of reading of which the list remembers nothing.
   */
  restoreListReading(pack, clear) {
    const reading = this.lists?.reading ?? {};
    for (const { key, setting } of readingSettings(pack, this.#catalog)) {
      if (key in reading) this.settings.fill([[setting, reading[key]]]);
      else if (setting !== PICTURES) clear(setting);
    }
  }

  /** @param {import("./lists/lists.js").ListChange} change */
  #listChanged(change) {
    if (change === "list") this.#subject.onOtherList();
    // Whoever gives or chooses a list wants it used, so it takes the place of any sums.
    if (change !== "name" && this.lists?.fileName) this.settings.set("facts", "");
    else this.#subject.onChange();
  }

  /** @param {File[]} files @param {Node} target */
  #dropped(files, target) {
    if ($("class").contains(target) && !files.some(isFont)) this.#pupils.add(files);
    else if (this.lists && $("list").contains(target)) this.lists.add(files);
    else this.#subject.addFiles(files);
  }

  /** @returns {Promise<Order>} */
  async #order() {
    return this.#pupils.addTo(await this.#subject.order());
  }
}
