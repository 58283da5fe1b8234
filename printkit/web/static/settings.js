// Reads and fills the form's settings. Each control with a name is one, and only what differs from its default is passed on.

import { showApplicable } from "./applicable.js";
import { labelled, readable } from "./controls.js";
import { $, labelOf, make } from "./dom.js";
import { FactMenus } from "./facts.js";
import { rememberPaper } from "./paper.js";
import { addSectionBox, offerSections } from "./sections.js";
import { controlsOf, isChanged, isSetting, namesSection, OPTION_PREFIX, queryOf, usualValue, write } from "./values.js";
import { say } from "./words.js";

/** @typedef {import("./applicable.js").Known} Known */

export class Settings {
  #form = $("studio");
  /** @type {Known} */
  #known = {};

  /** @param {() => void} onChange @param {OfferedTopic[]} topics */
  constructor(onChange, topics) {
    this.onChange = onChange;
    this.#form.onsubmit = (event) => event.preventDefault();
    this.#form.oninput = ({ target }) => {
      if (!isSetting(target)) return;
      if (target.name === "size") rememberPaper(target.value);
      this.showWhatApplies();
      onChange();
    };
    this.#offerFacts(topics);
  }

  /**
   * The setting `facts` is a hidden box, which its menus write and follow.
   * @param {OfferedTopic[]} topics
   */
  #offerFacts(topics) {
    const box = this.control("facts");
    const words = { label: say("Maths topic"), none: say("None") };
    /** @param {string} text */
    const chosen = (text) => {
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const menus = new FactMenus($("fact-menus"), topics, chosen, words);
    box.dataset.label = words.label;
    box.addEventListener("written", () => menus.show(box.value));
    menus.show("");
  }

  get #controls() {
    return controlsOf(this.#form);
  }

  /** @param {string} name */
  #find(name) {
    return this.#controls.find((control) => control.name === name);
  }

  /** @param {string} name The name of a setting that the form is sure to have. */
  control(name) {
    const control = this.#find(name);
    if (!control) throw new Error(`the form has no setting '${name}'`);
    return control;
  }

  /** @param {"only" | "language"} name */
  #menu(name) {
    return /** @type {HTMLSelectElement} */ (this.control(name));
  }

  get pictures() {
    return this.#find("set.pictures")?.value ?? "none";
  }

  // Finds a control whose text is no number, which would otherwise count as empty.
  get unreadable() {
    return this.#controls.find((control) => control.validity.badInput);
  }

  /** @param {Known} news */
  showWhatApplies(news = {}) {
    showApplicable(this.#form, Object.assign(this.#known, news));
  }

  /** @param {Section[]} sections */
  offer(sections) {
    offerSections(sections, this.#menu("only"));
    $("options").hidden = !$("options").elements.length;
    $("without").hidden = !this.#find("without");
  }

  /** @param {string[]} codes */
  offerLanguages(codes) {
    const language = this.#menu("language");
    for (const code of codes)
      if (![...language.options].some(({ value }) => value === code)) language.add(new Option(code));
  }

  /** @param {Iterable<[string, string]>} settings The names and values of an address or of a stored layout. */
  fill(settings) {
    for (const [name, value] of settings) {
      let control = this.#controls.find((each) => each.name === name && (!namesSection(name) || each.value === value));
      if (namesSection(name)) control ??= addSectionBox(name, value);
      if (!control && name.startsWith(OPTION_PREFIX)) {
        // The engine may know this option or refuse it. Emptying its field takes it away.
        control = make("input", { name });
        $("options").append(labelled(readable(name.slice(OPTION_PREFIX.length)), "", control));
      }
      // An address also names the view, and other sites add their own parameters to a link.
      if (!control) continue;
      write(control, namesSection(name) ? "true" : value);
      if (name === "without") Object.assign($("without"), { hidden: false, open: true });
      if (isChanged(control) && $("more").contains(control) && name !== "seed") $("more").open = true;
    }
    $("options").hidden = !$("options").elements.length;
    this.showWhatApplies();
  }

  /** @param {string} name @param {string | number} value */
  set(name, value) {
    if (namesSection(name)) this.fill([[name, `${value}`]]);
    else write(this.control(name), `${value}`);
    this.showWhatApplies();
    this.onChange();
  }

  /** @param {string} name */
  reset(name) {
    write(this.control(name), usualValue(this.control(name)));
  }

  // Gives the settings their defaults again. The paper has none.
  resetAll() {
    for (const control of this.#controls.filter((each) => each.name !== "size")) {
      const isBox = control instanceof HTMLInputElement && control.type === "checkbox";
      write(control, isBox ? `${control.defaultChecked}` : usualValue(control));
    }
  }

  /** @param {string} name */
  has(name) {
    return Boolean(this.#find(name));
  }

  /** @param {string} name */
  remove(name) {
    const control = this.#find(name);
    if (control) labelOf(control).remove();
    $("options").hidden = !$("options").elements.length;
  }

  // Returns the settings that an address or a stored layout may hold.
  current() {
    return queryOf(this.#controls);
  }

  // Returns the settings for the engine. The class adds its own.
  forOrder() {
    const settings = this.current();
    if (settings.has("poster")) settings.set("poster-boards", "true");
    return `${settings}`;
  }
}
