// The controls for a pack's own options.

import { $, make } from "./dom.js";

// Few teachers need these.
const FOLDED = [
  "per-puzzle",
  "per-page",
  "blanks",
  "letters",
  "grid",
  "card",
  "piece",
  "pick",
  "show",
  "color",
  "border",
];

export const capitalized = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

export function labelled(name, help, control) {
  return make("label", { className: "setting" }, make("span", {}, name, help ? make("small", {}, help) : ""), control);
}

function controlFor(name, option) {
  const usual = String(option.default);
  if (option.kind === "switch") return make("input", { name, type: "checkbox", defaultChecked: usual === "true" });
  if (option.kind === "choice") {
    return make(
      "select",
      { name },
      ...option.choices.map((each) => new Option(each, each, each === usual, each === usual)),
    );
  }
  const limits = {
    type: "number",
    min: option.min ?? "",
    max: option.max ?? "",
    step: option.kind === "number" ? "any" : 1,
  };
  return make("input", { name, defaultValue: usual, ...(option.kind === "text" ? {} : limits) });
}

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

// `reading` are the names of the options that say how a list is read. They stand beside its rows.
export function addControls(pack, reading) {
  for (const [name, option] of Object.entries(pack.options)) {
    if (pack.columns.includes(name)) {
      $("columns").append(columnPicker(name, name === pack.columns[1]));
    } else {
      const place = reading.includes(name) ? "reading" : FOLDED.includes(name) ? "more-options" : "options";
      $(place).append(labelled(capitalized(name), option.help, controlFor(`set.${name}`, option)));
    }
  }
}
