// Shows the layout's text, or in its place one of its text files, and leads from a problem to its line in either.

import { $, button, make } from "../dom.js";
import { ask } from "../engine.js";
import { isPicture, keep, nameIn, recall } from "../files.js";
import { say } from "../words.js";
import { attempt } from "./failures.js";
import { filesOf, yamlName } from "./layouts.js";
import { TextBox } from "./text.js";

/** @param {string} name */
export const isYaml = (name) => /\.ya?ml$/i.test(name);
/** @param {string} name */
export const isTextList = (name) => /\.(csv|tsv|txt)$/i.test(name);
/** @param {string} name */
export const isText = (name) => isYaml(name) || isTextList(name) || /\.(po|svg)$/i.test(name);
/** @param {string} path */
const bareName = (path) => path.replace(/.*[\\/]/, "").toLowerCase();
// Excel reads a list as UTF-8 only if it starts with this, and the engine then ignores any other encoding that is named.
const UTF8_MARK = "\ufeff";

export class Texts {
  #layout;
  #layoutBox;
  #setFiles;
  /** @type {Map<string, TextBox>} The boxes of the files that have been opened, by their keys. */
  #boxes = new Map();
  /** The name of the file that is shown, or "" for the layout. */
  #shown = "";
  /** @type {Problem[]} */
  #problems = [];
  /** It resolves when all that has been typed in a file is stored. */
  stored = Promise.resolve();

  /**
   * @param {import("../kept.js").Kept} layout
   * @param {{ onText: (text: string) => void, onTyping: () => void, setFiles: (keys: string[]) => void }} editor
   */
  constructor(layout, { onText, onTyping, setFiles }) {
    this.#layout = layout;
    this.#setFiles = setFiles;
    this.onTyping = onTyping;
    this.#layoutBox = new TextBox(say("Layout"), layout.text, onText);
    $("text-boxes").append(this.#layoutBox.element);
    $("edited-file").onchange = () => this.open($("edited-file").value);
    $("back-to-layout").onclick = () => this.open("");
  }

  get shownFile() {
    return this.#shown;
  }

  /** @param {string} name */
  #keyOf(name) {
    return this.#layout.files.find((key) => nameIn(key) === name) ?? "";
  }

  /** @param {string} name */
  #boxOf(name) {
    return name ? this.#boxes.get(this.#keyOf(name)) : this.#layoutBox;
  }

  // Follows the layout's files. The box of one that has been removed or replaced is closed.
  update() {
    for (const [key, box] of this.#boxes) {
      if (this.#layout.files.includes(key)) continue;
      box.element.remove();
      this.#boxes.delete(key);
    }
    if (!this.#boxOf(this.#shown)) this.#shown = "";
    const names = this.#layout.files.map(nameIn).filter(isText);
    $("edited-file").replaceChildren(new Option(say("The layout"), ""), ...names.map((name) => new Option(name, name)));
    $("edited-file").value = this.#shown;
    // A click on its name opens any text file but a drawing, so only drawings need the menu from the start.
    $("file-bar").hidden = !this.#shown && !names.some((name) => isPicture({ name }));
    $("back-to-layout").hidden = !this.#shown;
    $("insert-edited").hidden = !this.#shown || /\.po$/i.test(this.#shown);
    for (const box of [this.#layoutBox, ...this.#boxes.values()]) box.element.hidden = box !== this.#boxOf(this.#shown);
  }

  /**
   * Shows a file, and selects a line of it if one is given.
   * @param {string} name It is "" for the layout.
   */
  async open(name, line = 0) {
    await attempt(async () => {
      if (!this.#boxOf(name)) await this.#addBox(name);
      this.#shown = name;
    });
    if (!this.#layoutBox.element.isConnected) return;
    this.update();
    this.#mark();
    if (line && this.#shown === name) this.#boxOf(name)?.selectLine(line);
    else if ($("edited-file") !== document.activeElement)
      ($("file-bar").hidden ? $("block") : $("edited-file")).focus();
  }

  /**
   * Shows the YAML to insert into: an included file if the cursor is in it, and else the layout.
   * @param {string} [inserted] The name of the file that is to be inserted.
   */
  showYaml(inserted) {
    const box = this.#boxOf(this.#shown);
    if (box && box.cursor !== null && isYaml(this.#shown) && this.#shown !== inserted)
      return { box, name: this.#shown };
    this.#shown = "";
    this.update();
    return { box: this.#layoutBox, name: yamlName(this.#layout) };
  }

  /** @param {string} name */
  async #addBox(name) {
    const [layout, original] = [this.#layout, await recall(this.#keyOf(name))];
    const order = { layout: yamlName(layout), settings: layout.settings, files: await filesOf(layout, { files: [] }) };
    const { text } = await ask("text", { ...order, opened_file: name });
    if (this.#boxOf(name)) return;
    let key = original.key;
    const store = async () => {
      // A file whose text is as it was keeps its bytes, with their encoding and their line ends.
      const typed = new Blob([isTextList(name) ? UTF8_MARK : "", box.value]);
      const [before, kept] = [key, await keep((box.value === text && original.blob) || typed, name)];
      if (!layout.files.includes(before)) return layout.release([kept.key]);
      this.#boxes.delete(before);
      this.#boxes.set((key = kept.key), box);
      this.#setFiles(layout.files.map((each) => (each === before ? key : each)));
    };
    const box = new TextBox(say("Text of {name}", { name }), text, () => {
      this.stored = this.stored.then(store);
      this.onTyping();
    });
    this.#boxes.set(key, box);
    this.#layoutBox.element.after(box.element);
  }

  /**
   * Returns the lines that a problem is on: its own, and in the layout the one that brings in its file or its part.
   * @param {Problem} problem
   */
  #placesOf(problem) {
    const own = yamlName(this.#layout);
    const inLayout = [problem, ...(problem.via ?? [])].find(({ file }) => file === own)?.line;
    // The engine finds a file by its name alone, if its folder is not known.
    const names = problem.file === own ? [] : this.#layout.files.map(nameIn).filter(isText);
    const name =
      names.find((each) => each === problem.file) ??
      names.find((each) => bareName(each) === bareName(problem.file ?? ""));
    return [
      ...(name && problem.line ? [{ name, line: problem.line }] : []),
      ...(inLayout ? [{ name: "", line: inLayout }] : []),
    ];
  }

  /** @param {Problem[]} problems */
  markProblems(problems) {
    this.#problems = problems;
    this.#mark();
  }

  #mark() {
    const places = this.#problems.flatMap((each) => this.#placesOf(each).map((place) => ({ ...each, ...place })));
    for (const name of ["", ...[...this.#boxes.keys()].map(nameIn)]) {
      const own = places.filter((place) => place.name === name).reverse();
      this.#boxOf(name)?.mark(new Map(own.map(({ line, severity }) => [line, severity])));
    }
  }

  /** @param {Problem} problem */
  linksTo(problem) {
    const buttons = this.#placesOf(problem).map(({ name, line }) =>
      button(name ? say("Open {name}", { name }) : say("Line {line}", { line }), () => this.open(name, line)),
    );
    return buttons.length ? make("span", {}, ...buttons) : null;
  }
}
