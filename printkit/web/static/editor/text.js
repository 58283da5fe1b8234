// Runs the box with the layout's text. A copy of the text lies behind it, and has the line numbers of its wrapped lines.

import { $, make } from "../dom.js";

export class Text {
  #box = $("layout");
  /** @type {Map<number | undefined, Problem>} */
  #marks = new Map();
  #hasBeenUsed = false;

  /** @param {string} value @param {() => void} onChange */
  constructor(value, onChange) {
    this.#box.value = value;
    this.#box.oninput = () => {
      this.#mirror();
      onChange();
    };
    this.#box.onkeydown = (event) => this.#keepIndent(event);
    this.#box.onfocus = () => (this.#hasBeenUsed = true);
    this.#mirror();
  }

  get value() {
    return this.#box.value;
  }

  // Until the user has been in the box, the caret counts as being at the end.
  get caret() {
    return this.#hasBeenUsed ? this.#box.selectionEnd : this.value.length;
  }

  /**
   * Replaces a range as if the text were typed, so that it can be undone. Setting the value could not be.
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  replace(start, end, text) {
    this.#box.focus();
    this.#box.setSelectionRange(start, end);
    if (document.execCommand("insertText", false, text)) return;
    this.#box.setRangeText(text, start, end, "end");
    this.#box.dispatchEvent(new Event("input"));
  }

  /** @param {Map<number | undefined, Problem>} marks The problem of each line that has one. */
  mark(marks) {
    this.#marks = marks;
    this.#mirror();
  }

  /** @param {number} number */
  goToLine(number, isSelected = true) {
    const lines = this.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((total, line) => total + line.length + 1, 0);
    this.#box.focus({ preventScroll: true });
    this.#box.setSelectionRange(start, start + (isSelected ? (lines[number - 1]?.length ?? 0) : 0));
    $("gutter").children[number - 1]?.scrollIntoView({ block: "nearest" });
  }

  #mirror() {
    const lines = this.value.split("\n");
    if (lines.length !== $("gutter").children.length) this.#marks = new Map();
    $("gutter").replaceChildren(
      ...lines.map((line, at) => make("div", { className: this.#marks.get(at + 1)?.severity ?? "" }, line)),
    );
  }

  /**
   * Enter keeps the indent. Tab is left alone, so that the keyboard can leave the editor.
   * @param {KeyboardEvent} event
   */
  #keepIndent(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = this.value.slice(0, this.#box.selectionStart).split("\n").pop() ?? "";
    event.preventDefault();
    this.replace(this.#box.selectionStart, this.#box.selectionEnd, `\n${line.replace(/[^ ].*/s, "")}`);
  }
}
