// Keeps a teacher's own fonts, for letters that the bundled ones lack. They serve every pack.

import { $, onChosen, showChips } from "./dom.js";
import { keepAll, nameIn, recallAll, withAdded } from "./files.js";
import { Kept } from "./kept.js";

/** @param {File[]} chosen */
export async function keepFonts(chosen) {
  const added = await keepAll(chosen);
  const kept = Kept.only("fonts");
  kept.save({ files: withAdded(kept.files, added) });
}

export class Fonts {
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    onChosen($("font-file"), (chosen) => this.add(chosen));
    this.#show();
  }

  /** @param {File[]} chosen */
  async add(chosen) {
    await keepFonts(chosen);
    $("more").open = true;
    this.#show();
    this.#onChange();
  }

  files() {
    return recallAll(Kept.only("fonts").files);
  }

  #show() {
    const kept = Kept.only("fonts");
    showChips(
      $("font-files"),
      kept.files.map((key) => ({ key, name: nameIn(key) })),
      ({ key }) => {
        kept.save({ files: kept.files.filter((each) => each !== key) });
        kept.release([key]);
        this.#show();
        this.#onChange();
      },
    );
  }
}
