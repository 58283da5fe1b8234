// Inserts blocks and files where the engine says that they go, and has the preview show the page that they are on.

import { ask } from "../engine.js";
import { isPicture } from "../files.js";
import { attempt } from "./failures.js";

export class Inserter {
  #texts;
  #order;
  /** @type {number[]} What was on each page of the last build. */
  #contents = [];
  #hasInserted = false;

  /**
   * @param {import("./texts.js").Texts} texts
   * @param {import("../preview.js").Preview} preview
   * @param {() => Promise<Order>} order
   */
  constructor(texts, preview, order) {
    this.#texts = texts;
    this.#order = order;
    preview.pageToReveal = (built) => this.#changedPage(built);
  }

  /**
   * An `image` gets the layout's newest picture, if it has any.
   * @param {BlockHelp} block
   * @param {string[]} files The names of the layout's files.
   */
  insertBlock({ kind, snippet }, files) {
    if (kind !== "image") return this.#insert({ snippet });
    return this.insertFile(files.findLast((name) => isPicture({ name })) ?? "picture.png");
  }

  /** @param {string} name */
  insertFile(name) {
    return this.#insert({ inserted_file: name });
  }

  /** @param {EditorOrder} wanted */
  #insert(wanted) {
    return attempt(async () => {
      const { box, name } = this.#texts.showYaml(wanted.inserted_file);
      let edit, text;
      // She may type on while the engine works.
      while (text !== box.value) {
        text = box.value;
        const cursor = box.cursor;
        edit = await ask("insertion", { ...(await this.#order()), ...wanted, layout: name, cursor });
      }
      if (!edit || !box.element.isConnected) return;
      box.apply(edit);
      this.#hasInserted = true;
    });
  }

  /**
   * Returns the index of the first page that an insertion has changed, or -1.
   * @param {Built} built
   */
  #changedPage({ page_contents }) {
    const index = this.#hasInserted ? page_contents.findIndex((count, at) => count !== this.#contents[at]) : -1;
    [this.#contents, this.#hasInserted] = [page_contents, false];
    return index;
  }
}
