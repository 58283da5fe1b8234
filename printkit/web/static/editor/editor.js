// Runs the editor for layouts of one's own. `?edit=ID` opens a kept one, and `?edit&from=NAME` starts a new one.

import { $, button, make, notify, onChosen, setAddress, showChips } from "../dom.js";
import { problemsOf } from "../engine.js";
import { isFont, keepAll, nameIn, withAdded } from "../files.js";
import { CHANGED_ELSEWHERE, Kept } from "../kept.js";
import { problemInWords } from "../problems.js";
import { usualPaper } from "../paper.js";
import { Studio } from "../studio.js";
import { insertFile, offerBlocks } from "./inserting.js";
import {
  carryOver,
  downloadLayout,
  filesOf,
  hold,
  latestFree,
  layoutAmong,
  needsZip,
  openedLayout,
  startedLayout,
  yamlName,
} from "./layouts.js";
import { Text } from "./text.js";

const TYPING_PAUSE = 350;
const TRANSLATION = /\.(?<language>[a-z]{2,3}(?:[-_]\w+)*)\.po$/i;
/** @type {EditorHelp} It is fetched when the editor first opens. */
let help;

/** @param {unknown} error */
const notifyOf = (error) => notify(`Problem: ${problemInWords(problemsOf(error)[0])}.`);
/** @param {string | null} name */
const startNamed = (name) => help.starts.find((start) => start.name === name) ?? help.starts[0];

/** @param {Catalog} catalog */
async function layoutToOpen(catalog) {
  const address = new URLSearchParams(location.search);
  carryOver();
  const kept = address.get("edit")
    ? Kept.find("layout", address.get("edit"))
    : !address.has("from") && (await latestFree());
  if (kept) return kept;
  if (address.get("edit")) notify("This browser does not have that layout. If you have its file, choose “Open”.");
  return startedLayout(startNamed(address.get("from")), catalog);
}

/**
 * @param {Catalog} catalog
 * @param {AbortSignal} view It is aborted when the user goes elsewhere.
 * @param {(address: string) => Promise<void>} go Opens another view.
 */
export async function openEditor(catalog, view, go) {
  help ??= await (await fetch("editor.json")).json();
  const layout = await layoutToOpen(catalog);
  if (!view.aborted) new Editor(layout, catalog, view, go);
}

class Editor {
  #layout;
  // The kept layout that a start has taken the place of.
  /** @type {Kept | undefined} */
  #before;
  #catalog;
  #view;
  #go;
  #text;
  #studio;
  #settings;
  #lists;

  /**
   * @param {Kept} layout
   * @param {Catalog} catalog
   * @param {AbortSignal} view
   * @param {(address: string) => Promise<void>} go
   */
  constructor(layout, catalog, view, go) {
    this.#layout = layout;
    this.#catalog = catalog;
    this.#view = view;
    this.#go = go;
    this.#studio = new Studio(
      {
        title: "Make your own",
        about: "Your layouts are kept in this browser.",
        isNamed: Boolean(layout.isNamed),
        takesList: true,
        listId: layout.list,
        playsAtOnce: true,
        order: () => this.#order(),
        onChange: () => this.#save(),
        onOtherList: () => this.#restoreListReading(),
        onPupils: (isNamed) => this.#pupilsChanged(isNamed),
        addFonts: (chosen) => this.#add(chosen),
        addFiles: (chosen) => this.#add(chosen),
      },
      catalog,
      view,
    );
    this.#settings = this.#studio.settings;
    this.#lists = /** @type {import("../list.js").Lists} */ (this.#studio.lists);
    $("studio").classList.add("editing");
    $("editor").hidden = false;
    $("fonts").hidden = $("reading").hidden = true;
    this.#text = new Text(layout.text, () => this.#typed(this.#text.value));
    this.#markProblems();
    this.#offerLayouts();
    this.#offerStarts();
    offerBlocks(help.blocks, this.#text);
    this.#settings.control("size").prepend(new Option("As the layout says", "", true, true));
    this.#settings.fill([...new URLSearchParams(layout.settings), ...new URLSearchParams(location.search)]);
    layout.settings = `${this.#settings.current()}`;
    if (layout.usesList && layout.list && layout.list !== this.#lists.id) {
      notify("This layout's list has been deleted, so it shows another.");
    }
    $("use-list").onchange = () => this.#save({ usesList: $("use-list").checked });
    onChosen($("add-files"), (chosen) => this.#add(chosen));
    this.#show();
    this.#refresh(0);
  }

  /**
   * Keeps the layout after a change. One that nobody has changed is not kept.
   * @param {Partial<Kept>} [fields]
   */
  #save(fields) {
    const list = this.#lists.fileName ? this.#lists.id : undefined;
    this.#layout.save({
      settings: `${this.#settings.current()}`,
      file: yamlName(this.#layout),
      isNamed: $("named").checked,
      list,
      ...fields,
    });
    this.#show();
    this.#refresh();
  }

  #refresh(pause = TYPING_PAUSE) {
    this.#studio.refresh({}, pause);
  }

  #show() {
    const layout = this.#layout;
    const all = [...(layout.isStored ? [] : [layout]), ...Kept.all("layout")];
    $("layouts").replaceChildren(
      ...all.map(({ name, id }) => new Option(name || "No name", id, false, id === layout.id)),
    );
    if ($("layout-name").value !== layout.name) $("layout-name").value = layout.name;
    $("save-layout").textContent = needsZip(layout, Boolean(layout.usesList && this.#lists.fileName))
      ? "Download zip"
      : "Download YAML";
    $("delete-layout").hidden = !layout.isStored;
    $("undo-start").hidden = !this.#before || layout.isStored;
    $("use-list").checked = Boolean(layout.usesList);
    $("list-place").hidden = !layout.usesList;
    this.#showFiles();
    if (!layout.isStored) return;
    hold(layout, this.#view);
    if (location.search !== `?edit=${layout.id}`) setAddress({ search: `?edit=${layout.id}` });
  }

  #showFiles() {
    const keys = this.#layout.files;
    const files = keys.map((key) => ({ key, name: nameIn(key) }));
    const kinds = help.blocks.map(({ kind }) => kind);
    /** @param {{ key: string }} file */
    const remove = (file) => this.#setFiles(keys.filter((key) => key !== file.key));
    showChips($("files"), files, remove, (file) => insertFile(this.#text, file, kinds));
    this.#settings.offerLanguages(files.flatMap(({ name }) => name.match(TRANSLATION)?.groups?.language ?? []));
  }

  /**
   * Saves only if `isNamed` differs, since a change to the class itself is no change to this layout.
   * @param {boolean} isNamed
   */
  #pupilsChanged(isNamed) {
    if (isNamed === Boolean(this.#layout.isNamed)) this.#refresh();
    else this.#save();
  }

  // Lets a layout that began as a pack read the list as that pack does.
  #restoreListReading() {
    const pack = this.#catalog.packs.find(({ name }) => name === this.#layout.start);
    this.#studio.restoreListReading(pack, (name) => this.#settings.remove(name));
  }

  /**
   * Returns the list's part of the order.
   * @returns {Promise<Order>}
   */
  async #listOrder() {
    return this.#layout.usesList && !this.#settings.current().has("facts") ? this.#lists.order() : { files: [] };
  }

  /** @returns {Promise<Order>} */
  async #order() {
    const [layout, list] = [this.#layout, await this.#listOrder()];
    const [files, fonts] = [await filesOf(layout, list), layout.files.map(nameIn).filter((name) => isFont({ name }))];
    const order = { layout: yamlName(layout), settings: this.#settings.forOrder(), usual_paper: usualPaper() };
    return { ...list, ...order, fonts, files };
  }

  async #download() {
    await downloadLayout(this.#layout, await this.#listOrder());
  }

  // Marks the lines that have problems. One in an included file is marked on the line that brings it in.
  #markProblems() {
    /** @param {Problem} problem */
    const lineOf = (problem) =>
      [problem, ...(problem.via ?? [])].find(({ file }) => file === yamlName(this.#layout))?.line ?? undefined;
    this.#studio.preview.onProblems = (problems) =>
      this.#text.mark(new Map([...problems].reverse().map((each) => [lineOf(each), each])));
    this.#studio.preview.linkFor = (problem) => {
      const line = lineOf(problem);
      return line ? button(`Line ${line}`, () => this.#text.goToLine(line)) : null;
    };
  }

  #offerLayouts() {
    $("layout-name").oninput = () => this.#save({ name: $("layout-name").value });
    $("layouts").onchange = () => this.#go(`?edit=${$("layouts").value}`);
    $("new-layout").onclick = () => this.#go("?edit&from=starter");
    $("save-layout").onclick = () => this.#notifyIfFails(this.#download());
    onChosen($("open"), ([file]) => this.#open(file));
    $("delete-layout").onclick = () => {
      if (!confirm(`Delete the layout “${this.#layout.name}” and its files from this browser?`)) return;
      const isGone = this.#layout.remove();
      this.#go("?edit").then(() => isGone || notify(CHANGED_ELSEWHERE));
    };
  }

  #offerStarts() {
    for (const [label, isPack] of Object.entries({ Examples: false, Packs: true })) {
      const starts = help.starts.filter((each) => each.is_pack === isPack);
      $("start").append(make("optgroup", { label }, ...starts.map(({ title, name }) => new Option(title, name))));
    }
    $("start").onchange = () => this.#startFrom(startNamed($("start").value));
    $("undo-start").onclick = () => this.#before && this.#go(`?edit=${this.#before.id}`);
  }

  /**
   * Starts a new layout, and leaves the one before as it is. The text comes as if typed, so that the keys can undo it.
   * @param {Start} start
   */
  async #startFrom(start) {
    if (this.#layout.isStored) this.#before = this.#layout;
    this.#layout = await startedLayout(start, this.#catalog);
    $("start").value = "";
    this.#settings.forgetLayout();
    this.#restoreListReading();
    this.#layout.settings = `${this.#settings.current()}`;
    setAddress({ search: `?edit&${new URLSearchParams([["from", start.name], ...this.#settings.current()])}` });
    this.#text.replace(0, this.#text.value.length, start.text);
    this.#text.goToLine(1, false);
  }

  /** @param {string} text */
  #typed(text) {
    if (text === this.#before?.text && text !== this.#layout.text) return void this.#go(`?edit=${this.#before.id}`);
    if (this.#layout.isStored || !help.starts.some((start) => start.text === text)) return this.#save({ text });
    this.#layout.text = text;
    this.#show();
    this.#refresh();
  }

  /**
   * Adds files. A layout among them is opened as a new one, so the one at hand is never lost.
   * @param {File[]} chosen
   */
  async #add(chosen) {
    let main;
    try {
      main = await layoutAmong(chosen, this.#text.value, help.shared_keys);
    } catch (error) {
      return notifyOf(error);
    }
    const others = chosen.filter((file) => file !== main);
    if (main) return this.#open(main, others);
    const added = await keepAll(chosen);
    this.#setFiles(withAdded(this.#layout.files, added));
  }

  /** @param {File} file @param {File[]} [others] */
  #open(file, others) {
    const opening = openedLayout(file, others).then((layout) => {
      layout.save();
      return this.#go(`?edit=${layout.id}`);
    });
    return this.#notifyIfFails(opening);
  }

  /** @param {string[]} files Their keys. */
  #setFiles(files) {
    const before = this.#layout.files;
    this.#save({ files });
    this.#layout.release(before);
  }

  /**
   * Shows a notice if the task fails.
   * @param {Promise<unknown>} task
   */
  #notifyIfFails(task) {
    return task.then(() => notify(""), notifyOf);
  }
}
