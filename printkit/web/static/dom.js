// Small helpers for the page. Text only ever enters it as text nodes.

import { say } from "./words.js";

/**
 * Returns the element with this id, which must be in the view at hand.
 * @template {keyof ElementsById} Id
 * @param {Id} id
 */
export const $ = (id) => /** @type {ElementsById[Id]} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Returns the label that holds a control. Every control of the page has one.
 * @param {Control} control
 */
export const labelOf = (control) => /** @type {HTMLLabelElement} */ (control.closest("label"));

/** @param {string} text @param {() => unknown} onclick @param {Partial<HTMLButtonElement>} properties */
export const button = (text, onclick, properties = {}) =>
  make("button", { type: "button", onclick, ...properties }, text);

/**
 * Shows a notice that is not about one build. It stays until the view changes.
 * @param {(string | Node)[]} parts
 */
export function notify(...parts) {
  $("notice").replaceChildren(...parts);
  $("notice").hidden = !$("notice").textContent;
}

/**
 * Returns a title without the signs that some computer forbids in a file's name.
 * @param {string} title
 */
export function fileName(title) {
  return (
    title
      .replace(/[\p{C}\\/:*?"<>|]+/gu, " ")
      .replace(/\s+/g, " ")
      .replace(/^[-. ]+/, "")
      .trim()
      .slice(0, 80) || "printkit"
  );
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Lists files, each with a cross that removes it. With `insert`, its name is a button too.
 * @template {{ name: string }} Listed
 * @param {HTMLElement} list
 * @param {Listed[]} files
 * @param {(file: Listed) => void} remove
 * @param {(file: Listed) => void} [insert]
 */
export function showChips(list, files, remove, insert) {
  /** @param {Listed} file */
  const chip = (file) => {
    const name = insert
      ? button(file.name, () => insert(file), { title: say("Insert it") })
      : make("span", {}, file.name);
    return make(
      "li",
      {},
      name,
      button("×", () => remove(file), { ariaLabel: say("Remove {name}", { name: file.name }) }),
    );
  };
  list.replaceChildren(...files.map(chip));
}

/** @param {HTMLInputElement} input @param {(files: File[]) => unknown} take */
export function onChosen(input, take) {
  input.onchange = () => {
    take([...(input.files ?? [])]);
    input.value = "";
  };
}

/**
 * Lets files be dropped anywhere on the page.
 * @param {(files: File[], target: Node) => unknown} take
 */
export function onDropped(take) {
  /** @type {(isOver: boolean) => (event: DragEvent) => void} */
  const dropping = (isOver) => (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", isOver);
    if (event.type === "drop") take([...event.dataTransfer.files], /** @type {Node} */ (event.target));
  };
  Object.assign(document, { ondragover: dropping(true), ondragleave: dropping(false), ondrop: dropping(false) });
}

/** @param {unknown} error */
export const isSecurityError = (error) => error instanceof DOMException && error.name === "SecurityError";

/**
 * Changes the address without adding to the history. Safari refuses if this is done too often, and the address lags.
 * @param {{ search?: string, hash?: string, state?: object }} parts
 */
export function setAddress({ search = location.search, hash = location.hash, state = {} }) {
  try {
    history.replaceState({ ...history.state, ...state }, "", `${location.pathname}${search}${hash}`);
  } catch (error) {
    if (!isSecurityError(error)) throw error;
  }
}
