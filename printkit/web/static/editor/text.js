// Runs a box with a file's text. A copy of the text lies behind it, and has the line numbers of its wrapped lines.

import { make } from "../dom.js";

export class TextBox {
  #box;
  #gutter = make("div", { className: "gutter", ariaHidden: "true" });
  /** @type {string[]} The lines that the gutter has. */
  #lines = [];
  #hasBeenUsed = false;

  /** @param {string} label @param {string} value @param {(value: string) => void} onChange */
  constructor(label, value, onChange) {
    this.#box = make("textarea", { value, spellcheck: false, autocapitalize: "off" });
    this.#box.setAttribute("aria-label", label);
    this.#box.oninput = () => {
      this.#mirror();
      onChange(this.value);
    };
    this.#box.onkeydown = (event) => this.#keepIndent(event);
    this.#box.onfocus = () => (this.#hasBeenUsed = true);
    this.element = make("div", { className: "code" }, make("div", { className: "sheet" }, this.#gutter, this.#box));
    this.#mirror();
  }

  get value() {
    return this.#box.value;
  }

  // Counts the code points before the cursor, as Python does. There is no cursor until the user has been in the box.
  get cursor() {
    return this.#hasBeenUsed ? [...this.value.slice(0, this.#box.selectionEnd)].length : null;
  }

  /**
   * Makes an edit, and brings it into view.
   * @param {TextEdit} edit
   */
  apply({ start, end, text, cursor }) {
    /** @param {string} whole @param {number} count */
    const lengthOf = (whole, count) => [...whole].slice(0, count).join("").length;
    const from = lengthOf(this.value, start);
    this.#replace(from, lengthOf(this.value, end), text);
    const caret = from + lengthOf(text, cursor);
    this.#box.setSelectionRange(caret, caret);
    const row = this.#gutter.children[this.value.slice(0, caret).split("\n").length - 1];
    row.scrollIntoView({ block: "nearest" });
    row.animate({ backgroundColor: ["#fdeea0", "#fdeea0", "transparent"] }, 2500);
  }

  /** @param {Map<number, Problem["severity"]>} marks The severity of each line that has a problem. */
  mark(marks) {
    for (const row of this.#gutter.querySelectorAll("[class]")) row.removeAttribute("class");
    for (const [number, severity] of marks) this.#gutter.children[number - 1]?.classList.add(severity);
  }

  /** @param {number} number */
  selectLine(number) {
    const start = this.#lines.slice(0, number - 1).reduce((total, line) => total + line.length + 1, 0);
    this.#box.focus({ preventScroll: true });
    this.#box.setSelectionRange(start, start + (this.#lines[number - 1]?.length ?? 0));
    this.#gutter.children[number - 1]?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Replaces a range as if the text were typed, so that it can be undone. Setting the value could not be.
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  #replace(start, end, text) {
    this.#box.focus({ preventScroll: true });
    this.#box.setSelectionRange(start, end);
    if (document.execCommand("insertText", false, text)) return;
    this.#box.setRangeText(text, start, end, "end");
    this.#box.dispatchEvent(new Event("input"));
  }

  // Only the changed lines are made anew, so a problem's mark moves with its line, and a long list stays quick.
  #mirror() {
    const [before, lines] = [this.#lines, this.value.split("\n")];
    const most = Math.min(before.length, lines.length);
    let [head, tail] = [0, 0];
    while (head < most && before[head] === lines[head]) head++;
    while (head + tail < most && before.at(-1 - tail) === lines.at(-1 - tail)) tail++;
    const changed = document.createRange();
    changed.setStart(this.#gutter, head);
    changed.setEnd(this.#gutter, before.length - tail);
    changed.deleteContents();
    const rows = new DocumentFragment();
    for (const line of lines.slice(head, lines.length - tail)) rows.append(make("div", {}, line));
    changed.insertNode(rows);
    this.#lines = lines;
  }

  /**
   * Enter keeps the indent. Tab is left alone, so that the keyboard can leave the editor.
   * @param {KeyboardEvent} event
   */
  #keepIndent(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = this.value.slice(0, this.#box.selectionStart).split("\n").pop() ?? "";
    event.preventDefault();
    this.#replace(this.#box.selectionStart, this.#box.selectionEnd, `\n${line.replace(/[^ ].*/s, "")}`);
  }
}
