// The teacher's class. Its names are kept in this browser, and never enter an address.

import { $, onChosen, showChips } from "./dom.js";
import { keep, nameIn, recall } from "./files.js";
import { Kept, note, noted } from "./kept.js";

export class Pupils {
  #kept = Kept.only("class");
  #choice;
  #onChange;

  // Whether names are wanted is remembered for each `game`, since some are played by a whole table.
  constructor(game, isUsual, onChange) {
    [this.#choice, this.#onChange] = [`printkit/named/${game}`, onChange];
    $("pupils").value = this.#kept.text;
    $("named").checked = (noted(this.#choice) ?? `${isUsual}`) === "true";
    $("pupils").oninput = () => this.#change({ text: $("pupils").value });
    $("named").onchange = () => this.#change({}, $("named").checked);
    $("delete-class").onclick = () => confirm("Delete your class from this browser?") && this.#change({ text: "", files: [] });
    onChosen($("class-file"), (chosen) => this.add(chosen));
    this.#show();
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
    if (this.isUsed) return key ? recall(key) : { name: "class.txt", blob: new Blob([this.#kept.text]) };
  }

  #change(fields, isNamed = true) {
    const before = this.#kept.files;
    this.#kept = Kept.only("class");
    this.#kept.save(fields);
    this.#kept.release(before);
    note(this.#choice, `${($("named").checked = isNamed)}`);
    if ($("pupils").value !== this.#kept.text) $("pupils").value = this.#kept.text;
    this.#show();
    this.#onChange();
  }

  #show() {
    const files = this.#kept.files.map((key) => ({ key, name: nameIn(key) }));
    $("pupils").disabled = files.length > 0;
    $("class-note").textContent = files.length
      ? `Your class is the file “${files[0].name}”. To paste names, remove that file with its ×.`
      : "The names stay on this computer.";
    $("class-state").textContent = this.isUsed ? "names are printed" : this.#exists ? "not used here" : "";
    $("delete-class").hidden = $("named").labels[0].hidden = !this.#exists;
    showChips($("class-files"), files, () => this.#change({ files: [] }));
  }
}
