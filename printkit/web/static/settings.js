// Reads and fills the form's settings. Each control with a name is one, and only what differs from its default is passed on.

import { capitalized, labelled } from "./controls.js";
import { $, labelOf, make } from "./dom.js";
import { note, noted } from "./kept.js";

// It comes before the name of one of the layout's own options.
export const OPTION_PREFIX = "set.";
const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "DO", "SV", "NI", "PR", "BZ"];
// What a school has in its printer. Any other paper is chosen for one job, and might not suit the next.
const EVERYDAY_PAPERS = ["a4", "letter", "legal"];
// In an address, these are no settings.
const VIEW = ["pack", "edit", "from"];
/** @type {Record<string, { verb: string, place: "options" | "without" }>} These settings have a box for each section. */
const SECTION_BOXES = { with: { verb: "Add", place: "options" }, without: { verb: "Leave out", place: "without" } };
/** @param {string} name */
const namesSection = (name) => Object.hasOwn(SECTION_BOXES, name);

export function usualPaper() {
  const last = noted("paper");
  if (last && EVERYDAY_PAPERS.includes(last)) return last;
  return LETTER_REGIONS.includes(new Intl.Locale(navigator.language).maximize().region ?? "") ? "letter" : "a4";
}

/**
 * @param {unknown} element
 * @returns {element is Control}
 */
const isSetting = (element) =>
  (element instanceof HTMLInputElement || element instanceof HTMLSelectElement) && element.name !== "";
/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" }}
 */
const isCheckbox = (control) => control.type === "checkbox";
/** @param {Control} control */
const isTicked = (control) => isCheckbox(control) && control.checked;
// A private setting tells of the pupils. It goes to the engine, but never into an address or a stored layout.
/** @param {Control} control */
const isPrivate = (control) => "private" in control.dataset;
/** @param {Control} control */
const usualValue = (control) =>
  control instanceof HTMLSelectElement
    ? ([...control.options].find((each) => each.defaultSelected)?.value ?? "")
    : control.defaultValue;
/** @param {Control} control */
const isChanged = (control) =>
  isCheckbox(control)
    ? control.checked !== control.defaultChecked
    : control.value !== usualValue(control) && Boolean(control.value || control.type !== "number");

/**
 * Writes a value as a query string has it. A menu that lacks the value gains it.
 * @param {Control} control
 * @param {string} value
 */
function write(control, value) {
  if (control instanceof HTMLSelectElement) {
    if (![...control.options].some((each) => each.value === value)) control.add(new Option(value));
    control.value = value;
  } else if (control.type === "checkbox") control.checked = value === "true";
  else control.value = value;
}

/** @param {Control[]} controls */
function queryOf(controls) {
  /** @param {Control} control */
  const valueOf = (control) => (isCheckbox(control) && !namesSection(control.name) ? control.checked : control.value);
  return new URLSearchParams(controls.filter(isChanged).map((control) => [control.name, `${valueOf(control)}`]));
}

/** @param {string} name A key of SECTION_BOXES. @param {string} section */
function addSectionBox(name, section) {
  const { verb, place } = SECTION_BOXES[name];
  const box = make("input", { type: "checkbox", name, value: section });
  $(place).append(labelled(`${verb} “${section}”`, "", box));
  return box;
}

/**
 * The last build, and what the view has told of its class, its list and its pack.
 * @typedef {{ built?: Built, hasNames?: boolean, takesFacts?: boolean, listFile?: string }} Known
 */

export class Settings {
  #form = $("studio");
  /** @type {Known} */
  #known = {};

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.#form.onsubmit = (event) => event.preventDefault();
    this.#form.oninput = ({ target }) => {
      if (!isSetting(target)) return;
      if (target.name === "size" && EVERYDAY_PAPERS.includes(target.value)) note("paper", target.value);
      this.showWhatApplies();
      onChange();
    };
  }

  get #controls() {
    return [...this.#form.elements].filter(isSetting);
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

  /**
   * Hides each control that does nothing for this build, unless it holds a choice that could be undone.
   * @param {Known} news
   */
  showWhatApplies(news = {}) {
    const { built, hasNames, takesFacts, listFile = "" } = Object.assign(this.#known, news);
    /** @param {string} name */
    const value = (name) => this.control(name).value;
    const isBooklet = isTicked(this.control("booklet"));
    const hasBacks = Boolean(built?.how_to_print) && !isBooklet;
    const isClassSet = hasNames || Number(value("copies")) > 1 || Number(value("versions")) > 1;
    const isHalved = Number(value("per-sheet")) > 1;
    const isWorkbook = /\.(xlsx|ods)$/i.test(listFile);
    const isDocument = /\.docx$/i.test(listFile);
    const applies = {
      seed: built?.random,
      only: built && built.sections.length > 1,
      duplex: built?.how_to_print || built?.one_sided || isHalved,
      "back-offset": built?.how_to_print,
      "reverse-backs": value("duplex") === "manual",
      poster: !hasBacks && !isBooklet && !isHalved,
      booklet: !hasBacks && !value("poster") && !isHalved,
      "per-sheet": !isBooklet && !value("poster"),
      copies: !hasNames,
      versions: built?.random && isClassSet,
      order: isClassSet && !isBooklet,
      facts: takesFacts,
      "set.blanks": !built?.table || built.table.rows[0].length > 1,
      "set.sheet": isWorkbook || isDocument,
      "set.separator": !isWorkbook,
      "set.row-separator": !isWorkbook,
      "set.encoding": !isWorkbook && !isDocument && listFile !== "list.txt",
    };
    if (!applies["reverse-backs"]) write(this.control("reverse-backs"), "false");
    for (const [name, doesApply] of Object.entries(applies)) {
      const control = this.#find(name);
      if (control) labelOf(control).hidden = !doesApply && !isChanged(control);
    }
    for (const control of this.#controls.filter(isPrivate)) labelOf(control).hidden = !hasNames;
    // With names, each pupil gets a card, whatever this says.
    const cards = this.#find("set.cards");
    if (cards) labelOf(cards).hidden = Boolean(hasNames);
    if (built) this.control("seed").setAttribute("placeholder", built.seed);
    $("copies-note").hidden = !(Number(value("copies")) > 1);
    $("copies-note").textContent = built?.random
      ? `Each copy differs: it has its own ${built.random}. For copies that are alike, leave this at 1 and ask your printer for more.`
      : "The copies are alike, but for their numbers.";
  }

  /**
   * Offers a layout's sections. What is chosen stays, even if its section is gone, so that the choice can be undone.
   * @param {Section[]} all
   */
  offer(all) {
    const only = this.#menu("only");
    const chosen = only.value;
    const names = [...new Set([...all.map(({ name }) => name), chosen])].filter(Boolean);
    only.replaceChildren(only.options[0], ...names.map((name) => new Option(`Only “${name}”`, name)));
    only.value = chosen;
    const extras = all.filter(({ name, optional }) => optional && !name.includes("/")).map(({ name }) => name);
    // A name such as "bingo/cards" is a part of "bingo", which is left out as a whole.
    const usual = new Set(all.filter(({ optional }) => !optional).map(({ name }) => name.split("/")[0]));
    this.#offerBoxes("with", extras);
    this.#offerBoxes("without", usual.size > 1 ? [...usual] : []);
    $("options").hidden = !$("options").elements.length;
    $("without").hidden = !this.#find("without");
  }

  /** @param {"with" | "without"} name @param {string[]} sections */
  #offerBoxes(name, sections) {
    const boxes = this.#controls.filter((control) => control.name === name);
    for (const box of boxes) if (!isTicked(box) && !sections.includes(box.value)) labelOf(box).remove();
    for (const section of sections) if (!boxes.some((box) => box.value === section)) addSectionBox(name, section);
  }

  /** @param {string[]} codes */
  offerLanguages(codes) {
    const language = this.#menu("language");
    for (const code of codes)
      if (![...language.options].some(({ value }) => value === code)) language.add(new Option(code));
  }

  // Drops what was chosen for one layout, since it would not suit another.
  forgetLayout() {
    for (const control of this.#controls.filter(({ name }) => namesSection(name) || name.startsWith("set.")))
      labelOf(control).remove();
    this.control("only").value = this.control("facts").value = "";
  }

  /** @param {Iterable<[string, string]>} settings The names and values of an address or of a stored layout. */
  fill(settings) {
    for (const [name, value] of settings) {
      if (VIEW.includes(name)) continue;
      let control = this.#controls.find((each) => each.name === name && (!namesSection(name) || each.value === value));
      if (control && isPrivate(control)) continue;
      if (namesSection(name)) control ??= addSectionBox(name, value);
      if (!control) {
        // The engine may know it or refuse it. Emptying its field takes it away.
        control = make("input", { name });
        const label = capitalized(name.replace(/^set\./, ""));
        $(name.startsWith(OPTION_PREFIX) ? "options" : "more-options").append(labelled(label, "", control));
      }
      write(control, namesSection(name) ? "true" : value);
      if (name === "without") Object.assign($("without"), { hidden: false, open: true });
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
    const control = this.#find(name);
    if (control) labelOf(control).remove();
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
