// Finds the form's controls, and reads and writes their values as a query string has them.

import { $ } from "./dom.js";

// It comes before the name of one of the layout's own options.
export const OPTION_PREFIX = "set.";

/**
 * @param {unknown} element
 * @returns {element is Control}
 */
export const isSetting = (element) =>
  (element instanceof HTMLInputElement || element instanceof HTMLSelectElement) && element.name !== "";
/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" }}
 */
const isCheckbox = (control) => control.type === "checkbox";
/** @param {Control} control */
export const isTicked = (control) => isCheckbox(control) && control.checked;
// These settings have a box for each section, whose value is the section's name.
/** @param {string} name */
export const namesSection = (name) => name === "with" || name === "without";

export const controlsOf = (form = $("studio")) => [...form.elements].filter(isSetting);

/** @param {Control} control */
export const usualValue = (control) =>
  control instanceof HTMLSelectElement
    ? ([...control.options].find((each) => each.defaultSelected)?.value ?? "")
    : control.defaultValue;
/** @param {Control} control */
export const isChanged = (control) =>
  isCheckbox(control)
    ? control.checked !== control.defaultChecked
    : control.value !== usualValue(control) && Boolean(control.value || control.type !== "number");

/**
 * Writes a value, and tells the control's listeners with the event "written". A menu that lacks the value gains it.
 * @param {Control} control
 * @param {string} value
 */
export function write(control, value) {
  if (control instanceof HTMLSelectElement) {
    if (![...control.options].some((each) => each.value === value)) control.add(new Option(value));
    control.value = value;
  } else if (control.type === "checkbox") control.checked = value === "true";
  else control.value = value === control.dataset.emptyMeans ? "" : value;
  control.dispatchEvent(new Event("written"));
}

/**
 * Returns the settings that differ from their defaults.
 * @param {Control[]} controls
 */
export function queryOf(controls) {
  /** @param {Control} control */
  const valueOf = (control) => (isCheckbox(control) && !namesSection(control.name) ? control.checked : control.value);
  return new URLSearchParams(controls.filter(isChanged).map((control) => [control.name, `${valueOf(control)}`]));
}
