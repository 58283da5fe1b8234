// Runs the editor for layouts of one's own. `?edit=ID` opens a kept one, and `?edit&from=NAME` starts a new one.

import { $, notify, onChosen, setAddress, showChips } from "../dom.js";
import { isFont, isPicture, keepAll, nameIn, withAdded } from "../files.js";
import { Kept } from "../kept.js";
import { usualPaper } from "../paper.js";
import { Studio } from "../studio.js";
import { say } from "../words.js";
import { downloadLayout, needsZip } from "./downloading.js";
import { attempt } from "./failures.js";
import { offerBlocks } from "./help.js";
import { Inserter } from "./inserting.js";
import { carryOver, filesOf, hold, latestFree, startedLayout, yamlName } from "./layouts.js";
import { layoutAmong, openedLayout } from "./opening.js";
import { Overrides } from "./overrides.js";
import { isText, Texts } from "./texts.js";
import { Toolbar } from "./toolbar.js";
import { showTranslations } from "./translations.js";

const TYPING_PAUSE = 350;
/** @type {EditorHelp} It is fetched when the editor first opens. */
let help;

/** @param {Catalog} catalog */
async function layoutToOpen(catalog) {
  const address = new URLSearchParams(location.search);
  carryOver();
  const kept = address.get("edit")
    ? Kept.find("layout", address.get("edit"))
    : !address.has("from") && (await latestFree());
  if (kept) return kept;
  if (address.get("edit")) notify(say("This browser does not have that layout. If you have its file, choose “Open”."));
  return startedLayout(help.starts.find(({ name }) => name === address.get("from")) ?? help.starts[0], catalog);
}

/**
 * @param {Catalog} catalog
 * @param {AbortSignal} view It is aborted when the user goes elsewhere.
 * @param {(address: string) => Promise<void>} go Opens another view.
 */
export async function openEditor(catalog, view, go) {
  help ??= await (await fetch("editor.json")).json();
  const layout = await layoutToOpen(catalog);
  // A start that nobody has changed is not kept, and neither are its files.
  const tidy = () => layout.isStored || layout.release(layout.files);
  if (view.aborted) return void tidy();
  view.addEventListener("abort", tidy);
  new Editor(layout, catalog, view, go);
}

class Editor {
  #layout;
  #catalog;
  #view;
  #go;
  #studio;
  #settings;
  #lists;
  #toolbar;
  #texts;
  #inserter;
  /** @type {Overrides} */
  #overrides;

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
        title: say("Make your own"),
        about: say("Your layouts are kept in this browser."),
        isNamed: Boolean(layout.isNamed),
        takesList: true,
        listId: layout.list,
        playsAtOnce: true,
        order: () => this.#overrides.follow().then(() => this.#order()),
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
    this.#lists = /** @type {import("../lists/lists.js").Lists} */ (this.#studio.lists);
    this.#toolbar = new Toolbar(layout, help.starts, go);
    this.#texts = new Texts(layout, {
      onText: (text) => this.#save({ text }),
      onTyping: () => this.#refresh(),
      setFiles: (keys) => this.#setFiles(keys),
    });
    this.#inserter = new Inserter(this.#texts, this.#studio.preview, () => this.#order());
    this.#overrides = new Overrides(layout, this.#settings, () => this.#save());
    $("studio").classList.add("editing");
    $("editor").hidden = false;
    $("fonts").hidden = $("reading").hidden = true;
    this.#connectControls();
    this.#fillSettings();
    if (layout.usesList && layout.list && layout.list !== this.#lists.id) {
      notify(say("This layout's list has been deleted, so it shows another."));
    }
    this.#show();
    this.#refresh(0);
  }

  #connectControls() {
    this.#studio.preview.onProblems = (problems) => this.#texts.markProblems(problems);
    this.#studio.preview.linkFor = (problem) => this.#texts.linksTo(problem);
    offerBlocks(help.blocks, (block) => this.#inserter.insertBlock(block, this.#layout.files.map(nameIn)));
    $("insert-edited").onclick = () => this.#inserter.insertFile(this.#texts.shownFile);
    $("layout-name").oninput = () => this.#save({ name: $("layout-name").value });
    $("use-list").onchange = () => this.#save({ usesList: $("use-list").checked });
    $("save-layout").onclick = () => attempt(() => this.#download());
    onChosen($("open"), ([file]) => attempt(() => this.#open(file)));
    onChosen($("add-files"), (chosen) => this.#add(chosen));
  }

  #fillSettings() {
    this.#settings.control("size").prepend(new Option(say("As the layout says"), "", true, true));
    this.#settings.fill([...new URLSearchParams(this.#layout.settings), ...new URLSearchParams(location.search)]);
    if (this.#toolbar.hasStartedLayout) {
      this.#restoreListReading();
      setAddress({ search: [location.search, `${this.#settings.current()}`].filter(Boolean).join("&") });
    }
    this.#layout.settings = `${this.#settings.current()}`;
  }

  /**
   * Keeps the layout after a change. One that nobody has changed is not kept.
   * @param {Partial<Kept>} [fields]
   */
  #save(fields) {
    // A file may finish being stored after the user has gone elsewhere.
    if (this.#view.aborted) return void this.#layout.save(fields);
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
    this.#toolbar.show(needsZip(layout, Boolean(layout.usesList && this.#lists.fileName)));
    $("use-list").checked = Boolean(layout.usesList);
    $("list-place").hidden = !layout.usesList;
    this.#texts.update();
    this.#showFiles();
    showTranslations(layout, this.#settings, (name) => this.#texts.open(name));
    if (!layout.isStored) return;
    hold(layout, this.#view);
    if (location.search !== `?edit=${layout.id}`) setAddress({ search: `?edit=${layout.id}` });
  }

  // A click on a picture inserts it, even if it is an SVG. A click on any other text file opens it.
  #showFiles() {
    const files = this.#layout.files.map((key) => ({ key, name: nameIn(key) }));
    /** @param {{ name: string }} file */
    const opens = (file) => isText(file.name) && !isPicture(file);
    showChips(
      $("files"),
      [...files.filter(opens), ...files.filter((file) => !opens(file))],
      (file) => this.#setFiles(this.#layout.files.filter((key) => key !== file.key)),
      (file) => (opens(file) ? this.#texts.open(file.name) : this.#inserter.insertFile(file.name)),
    );
    const chips = [...$("files").querySelectorAll("button")];
    for (const chip of chips) if (opens({ name: chip.textContent ?? "" })) chip.title = say("Open it");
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
    await this.#texts.stored;
    const [layout, list] = [this.#layout, await this.#listOrder()];
    const [files, fonts] = [await filesOf(layout, list), layout.files.map(nameIn).filter((name) => isFont({ name }))];
    const order = { layout: yamlName(layout), settings: this.#settings.forOrder(), usual_paper: usualPaper() };
    return { ...list, ...order, fonts, files };
  }

  async #download() {
    await Promise.all([this.#texts.stored, this.#overrides.follow()]);
    await downloadLayout(this.#layout, await this.#listOrder());
  }

  /**
   * Adds files. A layout among them is opened as a new one, so the one at hand is never lost.
   * @param {File[]} chosen
   */
  #add(chosen) {
    return attempt(async () => {
      const main = await layoutAmong(chosen, this.#layout.text, help.shared_keys);
      const others = chosen.filter((file) => file !== main);
      if (main) return this.#open(main, others);
      const added = await keepAll(chosen);
      this.#setFiles(withAdded(this.#layout.files, added));
    });
  }

  /** @param {File} file @param {File[]} [others] */
  async #open(file, others) {
    const layout = await openedLayout(file, others);
    layout.save();
    await this.#go(`?edit=${layout.id}`);
  }

  /** @param {string[]} files Their keys. */
  #setFiles(files) {
    const before = this.#layout.files;
    this.#save({ files });
    this.#layout.release(before);
  }
}
