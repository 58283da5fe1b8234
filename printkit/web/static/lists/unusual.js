// Shows which of a game's settings are not the usual ones, with the way back to those, or to the ones she last had.

import { $, labelOf } from "../dom.js";
import { language, say } from "../words.js";

/** @param {Node} node @returns {string} */
const firstWords = (node) => (node.firstChild ? firstWords(node.firstChild) : (node.textContent ?? "").trim());

/** @param {string} name @param {string} value */
function labelFor(name, value) {
  /** @type {Control[]} */
  const controls = [...$("studio").querySelectorAll(`[name="${CSS.escape(name)}"]`)].map(
    (each) => /** @type {Control} */ (each),
  );
  // The boxes for sections share one name.
  const control = controls.find((each) => each.value === value) ?? controls[0];
  return control.closest("label") ? firstWords(labelOf(control)) : "";
}

/**
 * @param {URLSearchParams} unusual
 * @param {() => void} onUsual
 * @param {(() => void) | null} onEarlier It is null if there are no earlier settings to go back to.
 */
export function showUnusual(unusual, onUsual, onEarlier) {
  const labels = [...new Set([...unusual].map(([name, value]) => labelFor(name, value)))].filter(Boolean);
  const settings = new Intl.ListFormat(language, { style: "narrow" }).format(labels);
  const text = labels.length ? say("You have changed: {settings}", { settings }) : say("These are the usual settings.");
  const hadFocus = $("unusual").contains(document.activeElement);
  Object.assign($("unusual-text"), { textContent: text, title: text });
  Object.assign($("to-usual"), { hidden: !labels.length, onclick: onUsual });
  Object.assign($("to-earlier"), { hidden: !onEarlier, onclick: onEarlier });
  $("unusual").hidden = !labels.length && !onEarlier;
  if (hadFocus) $(onEarlier ? "to-earlier" : "to-usual").focus({ preventScroll: true });
}
