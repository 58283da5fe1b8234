// The editor for layouts of one's own. `?edit=ID` opens a kept one, and `?edit&from=NAME` starts a new one.

import { Pupils } from "../class.js";
import { $, button, make, notify, onChosen, onDropped, setAddress, showChips } from "../dom.js";
import { isFont, keep, keepAll, nameIn, recallAll, withAdded } from "../files.js";
import { Kept } from "../kept.js";
import { Lists } from "../list.js";
import { Preview } from "../preview.js";
import { Settings, usualPaper } from "../settings.js";
import { showStudio, withPupils } from "../studio.js";
import { insertFile, offerBlocks } from "./inserting.js";
import { carryOver, downloadLayout, hold, latestFree, layoutAmong, newLayout, openedLayout, yamlName } from "./layouts.js";
import { Text } from "./text.js";

const TYPING_PAUSE = 350;
let help;

const filesOf = (start) => Promise.all(Object.entries(start.files).map(([name, text]) => keep(new Blob([text]), name)));

async function layoutToOpen(catalog) {
  const address = new URLSearchParams(location.search);
  carryOver();
  const kept = address.get("edit") ? Kept.find("layout", address.get("edit")) : !address.has("from") && (await latestFree());
  if (kept) return kept;
  if (address.get("edit")) notify("This browser does not have that layout. If you have its file, choose “Open”.");
  const start = help.starts.find(({ name }) => name === address.get("from")) ?? help.starts[0];
  const usesList = catalog.packs.some(({ name, takes_data }) => name === start.name && takes_data);
  const files = withAdded([], await filesOf(start));
  return newLayout(start === help.starts[0] ? "My layout" : start.title, { text: start.text, files, usesList });
}

// `go` opens another address.
export async function openEditor(catalog, view, go) {
  help ??= await (await fetch("editor.json")).json();
  const layout = await layoutToOpen(catalog);
  if (!view.aborted) new Editor(layout, view, go);
}

class Editor {
  #layout;
  #view;
  #go;
  #text;
  #settings;
  #pupils;
  #lists;
  #preview;

  constructor(layout, view, go) {
    [this.#layout, this.#view, this.#go] = [layout, view, go];
    showStudio("Make your own", "Your layouts are kept in this browser.");
    $("studio").classList.add("editing");
    $("editor").hidden = false;
    $("fonts").hidden = $("reading").hidden = true;
    const refresh = () => this.#refresh();
    this.#text = new Text(layout.text, () => this.#save({ text: this.#text.value }));
    this.#settings = new Settings(() => this.#save({ settings: `${this.#settings.current()}` }));
    this.#pupils = new Pupils("editor", false, refresh);
    this.#lists = new Lists({ onChange: refresh, onFonts: (chosen) => this.#add(chosen) });
    this.#preview = new Preview(this.#settings, () => this.#order(), view, { playsAtOnce: true });
    this.#markProblems();
    this.#offerLayouts();
    this.#offerStarts();
    offerBlocks(help.blocks, this.#text);
    this.#settings.control("size").prepend(new Option("As the layout says", "", true, true));
    this.#settings.fill([...new URLSearchParams(layout.settings), ...new URLSearchParams(location.search)]);
    $("use-list").checked = Boolean(layout.usesList);
    $("use-list").onchange = () => this.#save({ usesList: $("use-list").checked });
    onChosen($("add-files"), (chosen) => this.#add(chosen));
    onDropped((files, target) => ($("class").contains(target) ? this.#pupils.add(files) : $("list").contains(target) ? this.#lists.add(files) : this.#add(files)));
    this.#show();
    this.#refresh(0);
  }

  // A layout that nobody has changed is not kept.
  #save(fields) {
    this.#layout.save({ settings: `${this.#settings.current()}`, ...fields });
    this.#show();
    this.#refresh();
  }

  #refresh(pause = TYPING_PAUSE) {
    this.#settings.showWhatApplies({ hasNames: this.#pupils.isUsed });
    this.#preview.refresh(pause);
  }

  #show() {
    const layout = this.#layout;
    const all = [...(layout.isStored ? [] : [layout]), ...Kept.all("layout")];
    $("layouts").replaceChildren(...all.map(({ name, id }) => new Option(name || "No name", id, false, id === layout.id)));
    if ($("layout-name").value !== layout.name) $("layout-name").value = layout.name;
    $("save-layout").textContent = layout.files.length ? "Download zip" : "Download YAML";
    $("delete-layout").hidden = !layout.isStored;
    $("list-place").hidden = !layout.usesList;
    const [files, kinds] = [layout.files.map((key) => ({ key, name: nameIn(key) })), help.blocks.map(({ kind }) => kind)];
    showChips($("files"), files, (file) => this.#setFiles(layout.files.filter((key) => key !== file.key)), (file) => insertFile(this.#text, file, kinds));
    this.#settings.offerLanguages(files.flatMap(({ name }) => name.match(/\.([a-z]{2,3}(?:[-_]\w+)*)\.po$/i)?.[1] ?? []));
    if (!layout.isStored) return;
    hold(layout, this.#view);
    if (location.search !== `?edit=${layout.id}`) setAddress({ search: `?edit=${layout.id}` });
  }

  async #order() {
    const layout = this.#layout;
    const own = { name: yamlName(layout), blob: new Blob([this.#text.value]) };
    const [kept, list] = [await recallAll(layout.files), layout.usesList ? await this.#lists.order() : { files: [] }];
    const files = [...new Map([...list.files, ...kept, own].map((file) => [file.name, file])).values()];
    const fonts = kept.filter(isFont).map(({ name }) => name);
    return withPupils({ ...list, layout: own.name, settings: this.#settings.forOrder(), usual_paper: usualPaper(), fonts, files }, this.#pupils);
  }

  // A problem in an included file is marked on the line that brings it in.
  #markProblems() {
    const lineOf = (problem) => [problem, ...(problem.via ?? [])].find(({ file }) => file === yamlName(this.#layout))?.line;
    this.#preview.onProblems = (problems) => this.#text.mark(new Map(problems.map((each) => [lineOf(each), each]).reverse()));
    this.#preview.linkFor = (problem) => (lineOf(problem) ? button(`Line ${lineOf(problem)}`, () => this.#text.goToLine(lineOf(problem))) : null);
  }

  #offerLayouts() {
    $("layout-name").oninput = () => this.#save({ name: $("layout-name").value });
    $("layouts").onchange = () => this.#go(`?edit=${$("layouts").value}`);
    $("new-layout").onclick = () => this.#go("?edit&from=starter");
    $("save-layout").onclick = () => this.#told(downloadLayout({ ...this.#layout, settings: this.#settings.current() }));
    onChosen($("open"), ([file]) => this.#open(file));
    $("delete-layout").onclick = () => {
      if (!confirm(`Delete the layout “${this.#layout.name}” and its files from this browser?`)) return;
      this.#layout.remove();
      this.#go("?edit");
    };
  }

  #offerStarts() {
    const group = (label, isPack) =>
      make("optgroup", { label }, ...help.starts.filter((each) => each.is_pack === isPack).map(({ title, name }) => new Option(title, name)));
    $("start").append(group("Examples", false), group("Packs", true));
    $("start").onchange = async () => {
      const [start, before] = [help.starts.find(({ name }) => name === $("start").value), this.#text.value];
      const replaceAll = (text) => {
        this.#settings.forgetSections();
        this.#text.replace(0, this.#text.value.length, text);
        this.#text.goToLine(1, false);
      };
      $("start").value = "";
      replaceAll(start.text);
      const onclick = () => {
        replaceAll(before);
        $("undo-start").hidden = true;
      };
      Object.assign($("undo-start"), { hidden: false, onclick });
      const missing = Object.entries(start.files).filter(([name]) => !this.#layout.files.map(nameIn).includes(name));
      if (missing.length) this.#setFiles(withAdded(this.#layout.files, await filesOf({ files: Object.fromEntries(missing) })));
    };
  }

  // A layout among them is opened as a new one, so the one at hand is never lost.
  async #add(chosen) {
    const main = await layoutAmong(chosen, this.#text.value);
    if (main) return this.#open(main, chosen.filter((file) => file !== main));
    const added = await keepAll(chosen);
    this.#setFiles(withAdded(this.#layout.files, added));
  }

  #open(file, others) {
    const opening = openedLayout(file, others).then((layout) => {
      layout.save();
      return this.#go(`?edit=${layout.id}`);
    });
    return this.#told(opening);
  }

  #setFiles(files) {
    const before = this.#layout.files;
    this.#save({ files });
    this.#layout.release(before);
  }

  #told(task) {
    return task.then(() => notify(""), (error) => notify(`Problem: ${error.message}; ${error.problems?.[0].hint ?? "try again"}.`));
  }
}
