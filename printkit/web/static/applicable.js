// Hides each control that does nothing for this build, unless it holds a choice that could be undone.

import { $, labelOf } from "./dom.js";
import { controlsOf, isChanged, isTicked, write } from "./values.js";
import { say } from "./words.js";

// These choices of `duplex` only say where the backs of cards go.
const FOR_BACKS = ["manual", "fold"];

/**
 * The last build, and what the view has told of its class, its list and its pack.
 * @typedef {{ built?: Built, hasNames?: boolean, takesFacts?: boolean, listFile?: string }} Known
 */

/** @param {HTMLFormElement} form @param {Known} known */
export function showApplicable(form, { built, hasNames, takesFacts, listFile = "" }) {
  const controls = Object.fromEntries(controlsOf(form).map((control) => [control.name, control]));
  /** @param {string} name */
  const value = (name) => controls[name].value;
  const isBooklet = isTicked(controls.booklet);
  const hasBacks = Boolean(built?.has_backs) && !isBooklet;
  const hasCopies = Number(value("copies")) > 1;
  const isClassSet = hasNames || hasCopies || Number(value("versions")) > 1;
  const isHalved = Number(value("per-sheet")) > 1;
  const hasExtras = controlsOf(form).some((control) => control.name === "with" && isTicked(control));
  const takesList = Boolean($("list"));
  const hasFacts = Boolean(value("facts").trim());
  const isWorkbook = /\.(xlsx|ods)$/i.test(listFile);
  const isDocument = /\.docx$/i.test(listFile);
  const applies = {
    seed: built?.random,
    only: built && built.sections.length > 1,
    // With no backs, it still keeps another pupil's page or an added key off the back of a sheet.
    duplex: built?.has_backs || built?.one_sided || isHalved || isClassSet || hasExtras,
    "back-offset": built?.has_backs,
    "reverse-backs": value("duplex") === "manual",
    poster: !hasBacks && !isBooklet && !isHalved,
    booklet: !hasBacks && !value("poster") && !isHalved,
    "per-sheet": !isBooklet && !value("poster"),
    copies: !hasNames,
    versions: built?.random && isClassSet,
    order: isClassSet && !isBooklet,
    "set.pictures": !hasFacts,
    "set.take": takesList,
    "set.fractions": takesList && !hasFacts,
    "set.blanks": !hasFacts && (!built?.table || built.table.rows[0].length > 1),
    "set.sheet": isWorkbook || isDocument,
    "set.separator": !isWorkbook,
    "set.row-separator": !isWorkbook,
    "set.encoding": !isWorkbook && !isDocument && listFile !== "list.txt",
  };
  if (!applies["reverse-backs"]) write(controls["reverse-backs"], "false");
  for (const [name, doesApply] of Object.entries(applies)) {
    if (name in controls) labelOf(controls[name]).hidden = !doesApply && !isChanged(controls[name]);
  }
  // With names, each pupil gets a card, whatever this says.
  if ("set.cards" in controls) labelOf(controls["set.cards"]).hidden = Boolean(hasNames);
  const mayHaveBacks = !built || built.has_backs || built.one_sided || FOR_BACKS.includes(value("duplex"));
  for (const option of controls.duplex.querySelectorAll("option")) {
    option.hidden = option.disabled = !mayHaveBacks && FOR_BACKS.includes(option.value);
  }
  $("facts").hidden = !takesFacts && !hasFacts;
  form.classList.toggle("has-facts", hasFacts);
  if (built) controls.seed.setAttribute("placeholder", built.seed);
  $("copies-note").hidden = !hasCopies;
  $("copies-note").textContent = built?.random
    ? say("Each copy differs. For copies that are alike, leave this at 1 and ask your printer for more.")
    : say("The copies are alike, but for their numbers.");
}
