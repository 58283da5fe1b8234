// Runs the controls that choose, name, start and delete a layout. Each layout gets a view of its own.

import { $, make } from "../dom.js";
import { Kept, tellChangedElsewhere } from "../kept.js";
import { say } from "../words.js";

/** @type {{ before?: string } | undefined} It tells the next view that “Start from” has led there, and from which layout. */
let starting;

export class Toolbar {
  #layout;
  #start = starting;

  /**
   * @param {Kept} layout
   * @param {Start[]} starts
   * @param {(address: string) => Promise<void>} go
   */
  constructor(layout, starts, go) {
    this.#layout = layout;
    starting = undefined;
    $("layouts").onchange = () => go(`?edit=${$("layouts").value}`);
    $("new-layout").onclick = () => go("?edit&from=starter");
    $("delete-layout").onclick = () => {
      if (!confirm(say("Delete the layout “{name}” and its files from this browser?", { name: layout.name }))) return;
      const isGone = layout.remove();
      go("?edit").then(() => isGone || tellChangedElsewhere());
    };
    for (const isPack of [false, true]) {
      const options = starts
        .filter((each) => each.is_pack === isPack)
        .map(({ title, name }) => new Option(say(title), name));
      $("start").append(make("optgroup", { label: isPack ? say("Packs") : say("Examples") }, ...options));
    }
    $("start").onchange = () => {
      starting = { before: layout.isStored ? layout.id : this.#start?.before };
      go(`?edit&from=${$("start").value}`);
    };
    $("undo-start").onclick = () => go(`?edit=${this.#start?.before}`);
    $("studio").onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key === "z" && (ctrlKey || metaKey) && !$("undo-start").hidden) $("undo-start").click();
    };
  }

  // Says whether “Start from” has made the layout, and not a pack's link, which brings its own settings.
  get hasStartedLayout() {
    return Boolean(this.#start);
  }

  /** @param {boolean} needsZip */
  show(needsZip) {
    const layout = this.#layout;
    const all = [...(layout.isStored ? [] : [layout]), ...Kept.all("layout")];
    $("layouts").replaceChildren(
      ...all.map(({ name, id }) => new Option(name || say("No name"), id, false, id === layout.id)),
    );
    if ($("layout-name").value !== layout.name) $("layout-name").value = layout.name;
    $("save-layout").textContent = needsZip ? say("Download zip") : say("Download YAML");
    $("delete-layout").hidden = !layout.isStored;
    $("undo-start").hidden = !this.#start?.before || layout.isStored;
  }
}
