// Keeps the settings from silently winning over the text. Those that win stand above it, and each ends when its line changes.

import { $, showChips } from "../dom.js";
import { ask } from "../engine.js";
import { yamlName } from "./layouts.js";

/** @param {string} setting */
const isOption = (setting) => setting.startsWith("set.");

export class Overrides {
  #element = $("overrides");
  #layout;
  #settings;
  #onChange;
  /** The text when it could last be read, and what it said, if the engine has been asked. */
  #text;
  /** @type {Record<string, string> | null} */
  #stated = null;

  /**
   * @param {import("../kept.js").Kept} layout
   * @param {import("../settings.js").Settings} settings
   * @param {() => void} onChange Is called when a setting has been taken away.
   */
  constructor(layout, settings, onChange) {
    this.#layout = layout;
    this.#settings = settings;
    this.#onChange = onChange;
    this.#text = layout.text;
  }

  // Takes away each setting whose value in the text has changed, and shows those that are left.
  async follow() {
    const text = this.#layout.text;
    if (!`${this.#settings.current()}`) {
      [this.#text, this.#stated] = [text, null];
      return this.#show({});
    }
    const before = this.#stated ?? (await this.#statedIn(this.#text));
    const now = text === this.#text ? before : await this.#statedIn(text);
    if (!now || text !== this.#layout.text || !this.#element.isConnected) return;
    [this.#text, this.#stated] = [text, now];
    this.#end([...this.#settings.current().keys()].filter((name) => before && before[name] !== now[name]));
    this.#show(now);
  }

  /**
   * Returns null if the text cannot be read, which its build will report.
   * @param {string} text
   */
  async #statedIn(text) {
    const name = yamlName(this.#layout);
    const answer = await ask("stated", { layout: name, files: [{ name, blob: new Blob([text]) }] }).catch(() => null);
    return answer?.values ?? null;
  }

  /** @param {string[]} names */
  #end(names) {
    for (const name of names) isOption(name) ? this.#settings.remove(name) : this.#settings.reset(name);
    if (names.length) this.#onChange();
  }

  /** @param {Record<string, string>} stated */
  #show(stated) {
    const winning = [...this.#settings.current()]
      .filter(([setting, value]) => setting in stated && stated[setting] !== value)
      .map(([setting, value]) => ({ setting, name: `${setting.replace("set.", "")}: ${value}` }));
    showChips($("overriding"), winning, ({ setting }) => this.#end([setting]));
    this.#element.hidden = !winning.length;
  }
}
