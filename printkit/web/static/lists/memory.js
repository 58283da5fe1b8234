// Remembers a game's settings, seed included. Those for a list are stored in that list, and so are deleted with it.

import { note, noted } from "../kept.js";

// These suit one list or one job, so the next list does not start with them. The paper and the language have
// memories of their own.
const NOT_CARRIED = ["seed", "only", "facts", "size", "language", "poster", "set.title", "set.take", "set.pictures"];

/** @param {URLSearchParams} settings @param {(name: string) => boolean} isLeftOut */
export const leaving = (settings, isLeftOut) => new URLSearchParams([...settings].filter(([name]) => !isLeftOut(name)));

/** @param {string} pack @param {string} slot */
const keyOf = (pack, slot) => `printkit/game/${pack}/${slot}`;
/** @param {string | null | undefined} query */
const settingsIn = (query) => (typeof query === "string" ? new URLSearchParams(query) : null);

/**
 * Returns the settings that a game last had with these sums, whatever the list was.
 * @param {string} pack
 * @param {string} facts
 */
export const lastWithFacts = (pack, facts) => settingsIn(noted(keyOf(pack, `facts/${facts}`)));

export class GameMemory {
  #pack;
  #lists;

  /** @param {string} pack @param {import("./lists.js").Lists | null} lists */
  constructor(pack, lists) {
    this.#pack = pack;
    this.#lists = lists;
  }

  // Returns the settings that the game last had with the list at hand, or with none.
  last() {
    return settingsIn(this.#lists?.fileName ? this.#lists.games[this.#pack] : noted(keyOf(this.#pack, "no-list")));
  }

  // Returns what a list starts with when it first meets this game.
  carried() {
    return new URLSearchParams(noted(keyOf(this.#pack, "carried")) ?? "");
  }

  /**
   * @param {URLSearchParams} settings They must have no private ones.
   * @param {boolean} isOfList It is false for sums that she did not put in place of this list or the sample, as from the gallery.
   */
  keep(settings, isOfList) {
    const [pack, lists, facts] = [this.#pack, this.#lists, settings.get("facts")];
    note(keyOf(pack, "carried"), `${leaving(settings, (name) => NOT_CARRIED.includes(name))}`);
    if (facts) note(keyOf(pack, `facts/${facts}`), `${settings}`);
    if (!isOfList) return;
    if (lists?.fileName) lists.remember({ games: { ...lists.games, [pack]: `${settings}` } });
    else note(keyOf(pack, "no-list"), `${settings}`);
  }
}
