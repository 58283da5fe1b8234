// Makes the form's controls: those of printkit's settings, and those of a pack's own options.

import { $, make } from "./dom.js";
import { templateOf } from "./templates.js";

// Few teachers need these options, so they stand under “More settings”.
const FOLDED = [
  ...["per-puzzle", "per-page", "blanks", "letters", "card", "piece", "pick", "show", "color", "border"],
  "fractions",
];
/** @type {Record<string, string>} The label of each choice of the option `pictures`. */
const PICTURES = {
  none: "No",
  auto: "Yes",
  en: "English words",
  es: "Spanish words",
  fr: "French words",
  de: "German words",
};

/** @param {string} name */
export const capitalized = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

/**
 * @param {string} name
 * @param {string} help
 * @param {Control} control
 */
export function labelled(name, help, control) {
  return make("label", { className: "setting" }, make("span", {}, name, help ? make("small", {}, help) : ""), control);
}

/**
 * @param {string} name
 * @param {Values} values
 * @returns {Control}
 */
function controlFor(name, values) {
  const usual = String(values.default);
  if (values.kind === "switch") return make("input", { name, type: "checkbox", defaultChecked: usual === "true" });
  if (values.kind === "choice") {
    const options = values.choices.map(([value, label]) => new Option(label, value, value === usual, value === usual));
    return make("select", { name }, ...options);
  }
  const limits = {
    type: "number",
    min: `${values.min ?? ""}`,
    max: `${values.max ?? ""}`,
    step: values.kind === "number" ? "any" : "1",
  };
  return make("input", { name, defaultValue: usual, ...(values.kind === "text" ? {} : limits) });
}

/**
 * Puts the settings' controls into the form's template, so that every view has them.
 * @param {Setting[]} settings
 */
export function addSettingControls(settings) {
  const form = templateOf("studio");
  for (const setting of settings) {
    const control = controlFor(setting.name, setting);
    const place = /** @type {Element} */ (form.querySelector(`[data-controls="${setting.place}"]`));
    place.append(labelled(setting.label, setting.help, control));
    if (setting.placeholder) control.setAttribute("placeholder", setting.placeholder);
    if (setting.is_private) {
      control.dataset.private = "true";
      control.autocomplete = "off";
    }
    if (setting.examples.length) {
      const id = `${setting.name}-examples`;
      control.setAttribute("list", id);
      place.append(make("datalist", { id }, ...setting.examples.map((value) => make("option", { value }))));
    }
  }
  // A screen reader then says each language's name in that language.
  for (const option of form.querySelectorAll("[name=language] option")) {
    if (option instanceof HTMLOptionElement && option.value) option.lang = option.value;
  }
}

/**
 * @param {string} name
 * @param {boolean} mayBeNone
 */
function columnPicker(name, mayBeNone) {
  const choices = [new Option("Automatic", "auto", true, true), ...(mayBeNone ? [new Option("None", "none")] : [])];
  return make(
    "label",
    {},
    make("span", {}, `${capitalized(name)} column`),
    " ",
    make("select", { name: `set.${name}` }, ...choices),
  );
}

/**
 * Adds the controls of a pack's own options.
 * @param {Pack} pack
 * @param {string[]} reading The names of the options that say how a list is read. They stand beside its rows.
 */
export function addControls(pack, reading) {
  for (const [name, option] of Object.entries(pack.options)) {
    if (pack.columns.includes(name)) {
      $("columns").append(columnPicker(name, name === pack.columns[1]));
    } else if (name === "pictures" && option.choices.length) {
      const choices = option.choices.map((each) => /** @type {[string, string]} */ ([each, PICTURES[each] ?? each]));
      const control = controlFor(`set.${name}`, { ...option, choices });
      $("list-options").append(labelled("Pictures", "A picture for each word", control));
    } else {
      const place = reading.includes(name) ? "reading" : FOLDED.includes(name) ? "more-options" : "options";
      const control = controlFor(`set.${name}`, { ...option, choices: option.choices.map((each) => [each, each]) });
      $(place).append(labelled(capitalized(name), option.help, control));
    }
  }
}
