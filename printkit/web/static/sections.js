// Offers a layout's sections by their labels: as boxes that add one or leave one out, and as a menu that prints only one.

import { labelled, readable } from "./controls.js";
import { $, labelOf, make } from "./dom.js";
import { controlsOf, isTicked } from "./values.js";
import { say } from "./words.js";

/** @param {string} label Where two labels are alike, each has its game's title before it. */
const sayLabel = (label) =>
  label
    .split(" · ")
    .map((part) => say(part))
    .join(" · ");

/**
 * @param {string} setting "with" or "without"
 * @param {string} section
 * @param {string} label In English, as a build or the catalog has it.
 */
export function addSectionBox(setting, section, label = readable(section)) {
  const box = make("input", { type: "checkbox", name: setting, value: section });
  $(setting === "with" ? "options" : "without").append(labelled("", "", box));
  relabel(box, label);
  return box;
}

/** @param {Control} box @param {string} english */
function relabel(box, english) {
  const label = sayLabel(english);
  const text = box.name === "with" ? label : say("Leave out “{label}”", { label });
  labelOf(box).firstElementChild?.replaceChildren(text);
}

/** @param {string} setting @param {Map<string, string>} labels By the names of the sections. */
function offerBoxes(setting, labels) {
  const boxes = controlsOf().filter((control) => control.name === setting);
  for (const box of boxes) if (!isTicked(box) && !labels.has(box.value)) labelOf(box).remove();
  for (const [section, label] of labels) {
    const box = boxes.find(({ value }) => value === section);
    box ? relabel(box, label) : addSectionBox(setting, section, label);
  }
}

/**
 * What is chosen stays, even if its section is gone, so that the choice can be undone.
 * @param {Section[]} all
 * @param {HTMLSelectElement} only
 */
export function offerSections(all, only) {
  const chosen = only.value;
  // A name such as "bingo/cards" is a part of "bingo". The optional parts are that other layout's business.
  const offered = all.filter(({ name, optional }) => !(optional && name.includes("/")) || name === chosen);
  const choices = offered.map(({ name, label }) => new Option(sayLabel(label), name));
  if (chosen && !offered.some(({ name }) => name === chosen)) choices.push(new Option(readable(chosen), chosen));
  only.replaceChildren(only.options[0], ...choices);
  only.value = chosen;

  const extras = offered.filter(({ name, optional }) => optional && !name.includes("/"));
  offerBoxes("with", new Map(extras.map(({ name, label }) => [name, label])));
  /** @type {Map<string, string>} */
  const wholes = new Map();
  for (const { name, label } of offered.filter(({ optional }) => !optional)) {
    const [whole] = name.split("/");
    wholes.set(whole, wholes.has(whole) ? readable(whole) : label);
  }
  offerBoxes("without", wholes.size > 1 ? wholes : new Map());
}
