// The teacher's class. Its names are kept in this browser, and never enter an address.

import { $, onChosen, showChips } from "./dom.js";
import { keep, nameIn, recall } from "./files.js";
import { Kept } from "./kept.js";

export const PASTED_CLASS = "class.txt";

export class Pupils {
  #kept;
  #onChange;

  // `onChange` is told whether names are wanted, since that differs from game to game.
  constructor(isNamed, onChange, view) {
    this.#onChange = () => onChange($("named").checked);
    $("named").checked = isNamed;
    $("pupils").oninput = () => this.#change({ text: $("pupils").value });
    $("named").onchange = () => this.#show(true);
    $("delete-class").onclick = () =>
      confirm("Delete your class from this browser?") && this.#change({ text: "", files: [] });
    onChosen($("class-file"), (chosen) => this.add(chosen));
    // There is one class, so every tab follows it.
    addEventListener("storage", () => this.#kept.isStale && this.#show(true), { signal: view });
    this.#show(false);
    $("class").open = this.isUsed;
  }

  get #exists() {
    return Boolean(this.#kept.text.trim() || this.#kept.files.length);
  }

  get isUsed() {
    return this.#exists && $("named").checked;
  }

  async add([chosen]) {
    if (chosen) this.#change({ files: [(await keep(chosen)).key] });
  }

  async file() {
    const [key] = this.#kept.files;
    if (this.isUsed) return key ? recall(key) : { name: PASTED_CLASS, blob: new Blob([this.#kept.text]) };
  }

  #change(fields) {
    const kept = Kept.only("class");
    const before = kept.files;
    kept.save(fields);
    kept.release(before);
    $("named").checked = true;
    this.#show(true);
  }

  #show(hasChanged) {
    this.#kept = Kept.only("class");
    if ($("pupils").value !== this.#kept.text) $("pupils").value = this.#kept.text;
    const files = this.#kept.files.map((key) => ({ key, name: nameIn(key) }));
    $("pupils").disabled = files.length > 0;
    $("class-note").textContent = files.length
      ? `Your class is the file “${files[0].name}”. To paste names, remove that file with its ×.`
      : "The names stay on this computer.";
    $("class-state").textContent = this.isUsed ? "names are printed" : this.#exists ? "not used here" : "";
    $("delete-class").hidden = $("named").labels[0].hidden = !this.#exists;
    showChips($("class-files"), files, () => this.#change({ files: [] }));
    if (hasChanged) this.#onChange();
  }
}
