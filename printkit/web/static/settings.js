// The form's settings. Each control with a name is one, and only what differs from its default is passed on.

import { capitalized, labelled } from "./controls.js";
import { $, make } from "./dom.js";
import { note, noted } from "./kept.js";

/** @typedef {import("./controls.js").Control} Control */

// It comes before the name of one of the layout's own options.
export const OPTION_PREFIX = "set.";
const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "DO", "SV", "NI", "PR", "BZ"];
// What a school has in its printer. Any other paper is chosen for one job, and might not suit the next.
const EVERYDAY_PAPERS = ["a4", "letter", "legal"];
// In an address, these are no settings.
const VIEW = ["pack", "edit", "from"];

export function usualPaper() {
  if (EVERYDAY_PAPERS.includes(noted("paper"))) return noted("paper");
  return LETTER_REGIONS.includes(new Intl.Locale(navigator.language).maximize().region) ? "letter" : "a4";
}

// A private setting tells of the pupils. It goes to the engine, but never into an address or a stored layout.
/** @param {Control} control */
const isPrivate = (control) => "private" in control.dataset;
/** @param {Control} control */
export const usualValue = (control) =>
  control.options ? ([...control.options].find((each) => each.defaultSelected)?.value ?? "") : control.defaultValue;
/** @param {Control} control */
const isChanged = (control) =>
  control.type === "checkbox"
    ? control.checked !== control.defaultChecked
    : control.value !== usualValue(control) && Boolean(control.value || control.type !== "number");

/**
 * Writes a value as a query string has it. A menu that lacks the value gains it.
 * @param {Control} control
 * @param {string} value
 */
export function write(control, value) {
  if (control instanceof HTMLSelectElement) {
    if (![...control.options].some((each) => each.value === value)) control.add(new Option(value));
    control.value = value;
  } else if (control.type === "checkbox") control.checked = value === "true";
  else control.value = value;
}

/** @param {Control[]} controls */
function queryOf(controls) {
  /** @param {Control} control */
  const valueOf = (control) =>
    control.type === "checkbox" && control.name !== "with" ? control.checked : control.value;
  return new URLSearchParams(controls.filter(isChanged).map((control) => [control.name, `${valueOf(control)}`]));
}

export class Settings {
  #form = $("studio");
  // The last build, and what the view has told of its names, its list and its pack.
  /** @type {{ built?: Built, hasNames?: boolean, takesFacts?: boolean, listFile?: string }} */
  #known = {};

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.#form.onsubmit = (event) => event.preventDefault();
    this.#form.oninput = ({ target }) => {
      if (!target.name) return;
      if (target.name === "size" && EVERYDAY_PAPERS.includes(target.value)) note("paper", target.value);
      this.showWhatApplies();
      onChange();
    };
  }

  /** @returns {Control[]} */
  get #controls() {
    return [...this.#form.elements].filter((control) => control.name);
  }

  /** @param {string} name */
  control(name) {
    return this.#controls.find((control) => control.name === name);
  }

  // A control whose text is no number, which would otherwise count as empty.
  get unreadable() {
    return this.#controls.find((control) => control.validity.badInput);
  }

  // A control that does nothing for this build is hidden, unless it holds a choice that could be undone.
  showWhatApplies(news = {}) {
    const { built, hasNames, takesFacts, listFile = "" } = Object.assign(this.#known, news);
    const value = (name) => this.control(name).value;
    const hasBacks = Boolean(built?.how_to_print) && !this.control("booklet").checked;
    const isWorkbook = /\.(xlsx|ods)$/i.test(listFile);
    const isDocument = /\.docx$/i.test(listFile);
    const applies = {
      seed: built?.random,
      only: built?.sections.length > 1,
      duplex: built?.how_to_print,
      "back-offset": built?.how_to_print,
      "reverse-backs": value("duplex") === "manual",
      poster: !hasBacks && !this.control("booklet").checked,
      booklet: !hasBacks && !value("poster"),
      copies: !hasNames,
      facts: takesFacts,
      "set.blanks": !built?.table || built.table.rows[0].length > 1,
      "set.sheet": isWorkbook || isDocument,
      "set.separator": !isWorkbook,
      "set.row-separator": !isWorkbook,
      "set.encoding": !isWorkbook && !isDocument && listFile !== "list.txt",
    };
    this.control("reverse-backs").checked &&= applies["reverse-backs"];
    for (const [name, doesApply] of Object.entries(applies)) {
      const control = this.control(name);
      if (control) control.labels[0].hidden = !doesApply && !isChanged(control);
    }
    for (const control of this.#controls.filter(isPrivate)) control.labels[0].hidden = !hasNames;
    // With names, each pupil gets a card, whatever this says.
    if (this.control("set.cards")) this.control("set.cards").labels[0].hidden = hasNames;
    if (built) this.control("seed").placeholder = built.seed;
    $("copies-note").hidden = !(value("copies") > 1);
    $("copies-note").textContent = built?.random
      ? `Each copy differs: it has its own ${built.random}. For copies that are alike, leave this at 1 and ask your printer for more.`
      : "The copies are alike, but for their numbers.";
  }

  /**
   * Offers a layout's sections. What is chosen stays, even if its section is gone, so that the choice can be undone.
   * @param {{ name: string, optional: boolean }[]} all
   */
  offer(all) {
    const only = this.control("only");
    const chosen = only.value;
    const names = [...new Set([...all.map(({ name }) => name), chosen])].filter(Boolean);
    only.replaceChildren(only.options[0], ...names.map((name) => new Option(`Only “${name}”`, name)));
    only.value = chosen;
    const sections = all.filter(({ name, optional }) => optional && !name.includes("/")).map(({ name }) => name);
    const boxes = this.#controls.filter(({ name }) => name === "with");
    for (const box of boxes) if (!box.checked && !sections.includes(box.value)) box.labels[0].remove();
    for (const value of sections.filter((name) => !boxes.some((box) => box.value === name))) {
      $("options").append(labelled(`Add “${value}”`, "", make("input", { type: "checkbox", name: "with", value })));
    }
    $("options").hidden = !$("options").elements.length;
  }

  /** @param {string[]} codes */
  offerLanguages(codes) {
    const language = this.control("language");
    for (const code of codes)
      if (![...language.options].some(({ value }) => value === code)) language.add(new Option(code));
  }

  // What was chosen for one layout would not suit another.
  forgetLayout() {
    for (const { labels } of this.#controls.filter(({ name }) => name === "with" || name.startsWith("set.")))
      labels[0].remove();
    this.control("only").value = this.control("facts").value = "";
  }

  /** @param {Iterable<[string, string]>} settings The names and values of an address or of a stored layout. */
  fill(settings) {
    for (const [name, value] of settings) {
      if (VIEW.includes(name)) continue;
      let control = this.#controls.find((each) => each.name === name && (name !== "with" || each.value === value));
      if (control && isPrivate(control)) continue;
      if (!control) {
        // The engine may know it or refuse it. Emptying its field takes it away.
        control = make("input", name === "with" ? { name, value, type: "checkbox" } : { name });
        const label = name === "with" ? `Add “${value}”` : capitalized(name.replace(/^set\./, ""));
        $(/^(with$|set\.)/.test(name) ? "options" : "more-options").append(labelled(label, "", control));
      }
      write(control, name === "with" ? "true" : value);
      if (isChanged(control) && $("more").contains(control) && name !== "seed") $("more").open = true;
    }
    $("options").hidden = !$("options").elements.length;
    this.showWhatApplies();
  }

  /** @param {string} name @param {string | number} value */
  set(name, value) {
    write(this.control(name), String(value));
    this.showWhatApplies();
    this.onChange();
  }

  /** @param {string} name */
  reset(name) {
    write(this.control(name), usualValue(this.control(name)));
  }

  /** @param {string} name */
  remove(name) {
    this.control(name)?.labels[0].remove();
    $("options").hidden = !$("options").elements.length;
  }

  // Returns the settings that an address or a stored layout may hold.
  current() {
    return queryOf(this.#controls.filter((control) => !isPrivate(control)));
  }

  // Returns the settings for the engine, with the private ones if the class is used.
  forOrder() {
    const settings = queryOf(this.#controls.filter((control) => this.#known.hasNames || !isPrivate(control)));
    if (settings.has("poster")) settings.set("poster-boards", "true");
    return `${settings}`;
  }
}
