// Makes the form's controls: those of printkit's settings, and those of a pack's own options.

import { $, make } from "./dom.js";
import { templateOf } from "./templates.js";
import { OPTION_PREFIX } from "./values.js";
import { say } from "./words.js";

/**
 * Makes a label from a name that has none.
 * @param {string} name
 */
export const readable = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_/]/g, " ");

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
  if (values.choices.length) {
    const options = values.choices.map(([value, label]) => new Option(label, value, value === usual, value === usual));
    return make("select", { name }, ...options);
  }
  if (usual === "auto") {
    const box = make("input", { name, placeholder: say("Automatic") });
    box.dataset.emptyMeans = usual;
    return box;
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
  }
  // A screen reader then says each language's name in that language.
  for (const option of form.querySelectorAll("[name=language] option")) {
    if (option instanceof HTMLOptionElement && option.value) option.lang = option.value;
  }
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} mayBeNone
 */
function columnPicker(name, label, mayBeNone) {
  const choices = [new Option(say("Automatic"), "auto", true, true)];
  if (mayBeNone) choices.push(new Option(say("None"), "none"));
  return make("label", {}, make("span", {}, label), " ", make("select", { name }, ...choices));
}

/**
 * Adds a last choice to a menu, and returns the box in which to type that choice's value.
 * @param {HTMLSelectElement} menu
 * @param {string} usual The value while the box is empty.
 */
function boxForOwnValue(menu, usual) {
  const own = menu.appendChild(new Option(say("Your own…"), usual));
  const box = make("input", { className: "own", hidden: true, ariaLabel: say("Your own value") });
  for (const event of ["input", "written"]) menu.addEventListener(event, () => (box.hidden = !own.selected));
  box.oninput = () => {
    own.value = box.value.trim() || usual;
    menu.dispatchEvent(new Event("input", { bubbles: true }));
  };
  return box;
}

/** @param {string} name @param {PackOption} option */
function optionControl(name, option) {
  const choices = option.labels.map(({ value, label }) => /** @type {[string, string]} */ ([value, label]));
  const control = controlFor(name, { ...option, choices });
  const row = labelled(option.label, option.help, control);
  if (control instanceof HTMLSelectElement && option.kind !== "choice") {
    row.append(boxForOwnValue(control, `${option.default}`));
  }
  return row;
}

/**
 * Adds the controls of a pack's own options.
 * @param {Pack} pack
 * @param {string[]} reading The names of the options that say how a list is read. They stand beside its rows.
 */
export function addControls(pack, reading) {
  for (const [name, option] of Object.entries(pack.options)) {
    const setting = OPTION_PREFIX + name;
    if (pack.columns.includes(name) || name === "picture-column") {
      if (pack.takes_data) $("columns").append(columnPicker(setting, option.label, name === pack.columns[1]));
      continue;
    }
    const usualPlace = option.advanced ? "more-options" : "options";
    const place = name === "pictures" ? "list-options" : reading.includes(name) ? "reading" : usualPlace;
    $(place).append(optionControl(setting, option));
  }
}
