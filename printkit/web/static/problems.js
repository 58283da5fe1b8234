// Shows errors and notes. A hint names its settings as data, and here they become controls' labels and buttons.

import { PASTED_CLASS } from "./classes/pupils.js";
import { readable } from "./controls.js";
import { $, button, labelOf, make } from "./dom.js";
import { PASTED } from "./lists/lists.js";
import { namesSection, OPTION_PREFIX } from "./values.js";
import { language, say } from "./words.js";

// The engine's messages are in English, and so are the words that this file puts into them.

/** @type {Record<string, string>} */
let sectionLabels = {};

/**
 * Tells what the pack at hand calls its sections.
 * @param {Pack} pack
 */
export function useLabelsOf(pack) {
  sectionLabels = pack.section_labels;
}

/** @param {string} name */
const sectionInWords = (name) => `“${Object.hasOwn(sectionLabels, name) ? say(sectionLabels[name]) : readable(name)}”`;

/**
 * Finds the control of a setting in the view at hand.
 * @param {string} setting
 */
function controlFor(setting) {
  const name = CSS.escape(setting);
  /** @type {NodeListOf<Control>} */
  const found = $("studio").querySelectorAll(`[name=${name}], [data-setting~=${name}]`);
  return [...found].find((control) => !control.closest("#editor[hidden]"));
}

/**
 * Returns the first words of a label or a summary, without the notes that follow them.
 * @param {Node} node
 * @returns {string}
 */
const titleOf = (node) => (node.firstChild ? titleOf(node.firstChild) : `“${node.textContent?.trim()}”`);
/** @param {Control} control */
const nameOf = (control) => (control.dataset.label ? `“${control.dataset.label}”` : titleOf(labelOf(control)));

/**
 * Returns the menu's option for a value. A hint gives a column's number, while a picker may hold its heading.
 * @param {Control} control
 * @param {string} value
 * @returns {{ value: string, text: string }}
 */
function choiceOf(control, value) {
  const options = control instanceof HTMLSelectElement ? [...control.options] : [];
  const columns = $("columns").contains(control)
    ? options.filter((each) => !["auto", "none"].includes(each.value))
    : [];
  return columns[Number(value) - 1] ?? options.find((each) => each.value === value) ?? { value, text: value };
}

/** @param {string} setting */
function settingInWords(setting) {
  const control = controlFor(setting);
  if (!control) return `the setting '${setting}'`;
  const summary = control.closest("details")?.querySelector("summary");
  return summary ? `${nameOf(control)} under ${titleOf(summary)}` : nameOf(control);
}

/** @param {Change} change */
function changeInWords([setting, value]) {
  if (namesSection(setting) && value)
    return `${setting === "with" ? "add" : "leave out"} ${$("editor").hidden ? sectionInWords(value) : `“${value}”`}`;
  const control = controlFor(setting);
  if (!control && $("editor").hidden) return "change the game in the editor";
  if (!control) {
    const typed = value === null ? "that you want" : /^\w[\w.-]*$/.test(value) ? value : JSON.stringify(value);
    return `in the editor, give the option '${setting.replace(OPTION_PREFIX, "")}' the default ${typed}`;
  }
  if (value === null) return `fill in ${nameOf(control)}`;
  if (setting === "facts" && !value) return `turn off ${nameOf(control)}`;
  if (value === control.dataset.emptyMeans) return `empty the box ${nameOf(control)}`;
  if (control.type === "checkbox") return `${value === "true" ? "tick" : "untick"} ${nameOf(control)}`;
  return value ? `set ${nameOf(control)} to “${choiceOf(control, value).text}”` : `empty the box ${nameOf(control)}`;
}

/**
 * Replaces each set of variants with the one for the view at hand.
 * @param {Part[]} parts
 * @returns {PlainPart[]}
 */
function forThisView(parts) {
  return parts.flatMap((part) => {
    if (typeof part === "string" || !("variants" in part)) return [part];
    const { with_pasted_class, in_editor, page, command_line } = part.variants;
    const special = (!$("pupils").disabled && with_pasted_class) || (!$("editor").hidden && in_editor);
    return forThisView(special || page || command_line);
  });
}

/**
 * In the editor, the names are those that she has written.
 * @param {NamePart} part
 */
function nameInWords(part) {
  if (!$("editor").hidden) return part.text;
  if ("section" in part) return sectionInWords(part.section);
  const control = controlFor(OPTION_PREFIX + part.option);
  return control ? nameOf(control) : `“${readable(part.option)}”`;
}

/** @param {PlainPart} part */
function partInWords(part) {
  if (typeof part === "string") return part;
  if ("text" in part) return nameInWords(part);
  return "setting" in part ? settingInWords(part.setting) : part.changes.map(changeInWords).join(" and ");
}

/** @param {Problem} problem */
const languageOf = (problem) => problem.language ?? "en";
/**
 * Returns a problem's message. Where a layout may say "auto", the form's box is left empty.
 * @param {Problem} problem
 */
const messageOf = (problem) =>
  forThisView(problem.message_parts ?? [problem.message]).map((part) =>
    typeof part === "string" && $("editor").hidden ? part.replace(", or auto, not ", ", or empty, not ") : part,
  );
/** @param {Problem} problem */
const hintOf = (problem) => forThisView(problem.hint_parts ?? [problem.hint]);

/**
 * Returns a problem's message and hint as one line, for a place that has no room for buttons.
 * @param {Problem} problem
 */
export function problemInWords(problem) {
  const texts = [messageOf(problem), hintOf(problem)].map((parts) => parts.map(partInWords).join(""));
  return make("span", { lang: languageOf(problem) }, texts.filter(Boolean).join("; "));
}

/**
 * Returns a part's words, and after them a button if the form can make all the changes that it advises.
 * @param {PlainPart} part
 * @param {(setting: string, value: string) => void} set
 */
function withButton(part, set) {
  const words = partInWords(part);
  if (typeof part === "string" || !("changes" in part)) return [words];
  const steps = part.changes.flatMap(([setting, value]) => {
    const control = controlFor(setting);
    return control && value !== null ? [() => set(setting, choiceOf(control, value).value)] : [];
  });
  if (steps.length < part.changes.length) return [words];
  return [words, " ", button(say("Do that"), () => steps.forEach((step) => step()), { lang: language })];
}

/** @param {Problem} problem */
function placeOf({ file, line, via = [] }) {
  if (!file) return [];
  if (line && file === PASTED) return [say("In your list, line {line}.", { line })];
  if (line && file === PASTED_CLASS) return [say("In your class, line {line}.", { line })];
  const here = say("In {file}, line {line}.", { file, line: line ?? 0 });
  if ($("editor").hidden) return line && !file.endsWith("(pack)") && !file.endsWith(".yaml") ? [here] : [];
  const outward = via.map((step) => make("span", { lang: "en" }, ` ${step.file}, line ${step.line}: ${step.note}.`));
  return outward.length || (line && !/\.ya?ml$/.test(file)) ? [here, ...outward] : [];
}

/**
 * Opens the folded part of the form that has a control to which a hint sends the user.
 * @param {PlainPart} part
 */
function unfoldControl(part) {
  if (typeof part === "string") return;
  const setting = "setting" in part ? part.setting : "option" in part && OPTION_PREFIX + part.option;
  const folded = setting && controlFor(setting)?.closest("details");
  if (folded) folded.open = true;
}

/**
 * @param {Problem[]} problems
 * @param {(problem: Problem) => HTMLElement | null} linkFor May give a button that goes to the problem's line.
 * @param {(setting: string, value: string) => void} set Changes a setting.
 */
export function showProblems(problems, linkFor, set) {
  /** @param {PlainPart[]} parts */
  const shown = (parts) => parts.flatMap((part) => withButton(part, set));
  /** @param {Problem} problem */
  const item = (problem) =>
    make(
      "li",
      { className: problem.severity },
      linkFor(problem) ?? (problem.severity === "error" ? `${say("Problem:")} ` : `${say("Note:")} `),
      make("span", { lang: languageOf(problem) }, ...shown(messageOf(problem))),
      make("small", {}, ...placeOf(problem)),
      make("small", { lang: languageOf(problem) }, ...shown(hintOf(problem))),
    );
  $("problems").replaceChildren(...problems.map(item));
  problems.flatMap((problem) => [...messageOf(problem), ...hintOf(problem)]).forEach(unfoldControl);
}
