// The teacher's class. Its names are kept in this browser, and never enter an address.

import { $, counted, labelOf, onChosen, showChips } from "./dom.js";
import { keep, nameIn, recall } from "./files.js";
import { Kept } from "./kept.js";

export const PASTED_CLASS = "class.txt";

// These settings name columns of the class list, so they are kept with it. Each is paired with its field in the store.
const COLUMN_SETTINGS = /** @type {const} */ ([
  ["name-columns", "columns"],
  ["group-by", "groups"],
]);

/** @param {string} setting */
const boxOf = (setting) => /** @type {HTMLInputElement} */ (document.querySelector(`[name=${setting}]`));
/** @param {string} text */
const firstLine = (text) => text.trim().split("\n", 1)[0];

/**
 * Shows the names as the engine has read them. The page itself never reads a class list.
 * @param {string[]} names
 */
export function showPupils(names = []) {
  $("class-count").textContent = names.length ? counted(names.length, "pupil") : "";
  $("class-names").textContent = `The names, as they are printed: ${names.join(", ")}`;
  $("class-names").hidden = !names.length;
  // A half-typed name makes the build fail, and the names must stay on offer while the user goes on typing.
  if (names.length || !boxOf("pupil").value) $("pupil-names").replaceChildren(...names.map((name) => new Option(name)));
}

export class Pupils {
  #kept;
  #onChange;

  /**
   * @param {boolean} isNamed
   * @param {(isNamed: boolean) => void} onChange Is told whether names are wanted, since that differs between games.
   * @param {AbortSignal} view It is aborted when the user goes elsewhere.
   */
  constructor(isNamed, onChange, view) {
    this.#onChange = () => onChange($("named").checked);
    $("named").checked = isNamed;
    $("pupils").oninput = () => this.#change({ text: $("pupils").value });
    for (const [setting, field] of COLUMN_SETTINGS) {
      boxOf(setting).oninput = (event) => {
        // The choice is kept with the class, so it is no change to the pack's or the layout's settings.
        event.stopPropagation();
        this.#change({ [field]: boxOf(setting).value });
      };
    }
    boxOf("pupil").setAttribute("list", "pupil-names");
    $("named").onchange = () => this.#show(true);
    $("delete-class").onclick = () =>
      confirm("Delete your class from this browser?") && this.#change({ text: "", files: [] });
    onChosen($("class-file"), (chosen) => this.add(chosen));
    // There is one class, so every tab follows it.
    addEventListener("storage", () => this.#kept.isStale && this.#show(true), { signal: view });
    this.#kept = Kept.only("class");
    this.#show(false);
    $("class").open = this.isUsed;
  }

  get #exists() {
    return Boolean(this.#kept.text.trim() || this.#kept.files.length);
  }

  get origin() {
    return { classId: this.#kept.id, className: this.#kept.name };
  }

  get isUsed() {
    return this.#exists && $("named").checked;
  }

  /** @param {File[]} files Only the first is taken. */
  async add([chosen]) {
    if (chosen) this.#change({ files: [(await keep(chosen, chosen.name)).key] });
  }

  /** @returns {Promise<OrderFile | null>} */
  async file() {
    if (!this.isUsed) return null;
    const [key] = this.#kept.files;
    return key ? recall(key) : { name: PASTED_CLASS, blob: new Blob([this.#kept.text]) };
  }

  /** @param {{ text?: string, files?: string[], columns?: string, groups?: string }} fields */
  #change(fields) {
    const kept = Kept.only("class");
    const before = kept.files;
    // In another list, the chosen columns might hold notes about the pupils.
    const isOtherList = "files" in fields || firstLine(fields.text ?? kept.text) !== firstLine(kept.text);
    kept.save(isOtherList ? { ...fields, columns: "", groups: "" } : fields);
    kept.release(before);
    $("named").checked = true;
    this.#show(true);
  }

  /** @param {boolean} hasChanged */
  #show(hasChanged) {
    this.#kept = Kept.only("class");
    if ($("pupils").value !== this.#kept.text) $("pupils").value = this.#kept.text;
    for (const [setting, field] of COLUMN_SETTINGS) {
      const columns = this.#kept[field] ?? "";
      if (boxOf(setting).value !== columns) boxOf(setting).value = columns;
    }
    const files = this.#kept.files.map((key) => ({ key, name: nameIn(key) }));
    $("pupils").disabled = files.length > 0;
    $("class-note").textContent = files.length
      ? `Your class is the file “${files[0].name}”. To paste names, remove that file with its ×.`
      : "The names stay on this computer.";
    $("class-state").textContent = this.#exists && !this.isUsed ? "not used here" : "";
    showPupils();
    $("delete-class").hidden = labelOf($("named")).hidden = !this.#exists;
    showChips($("class-files"), files, () => this.#change({ files: [] }));
    if (hasChanged) this.#onChange();
  }
}
