// Errors and notes. The engine's hints name flags, and here they name the page's controls.

import { PASTED_CLASS } from "./class.js";
import { $, button, make } from "./dom.js";
import { PASTED } from "./list.js";

const SETTING = /add --set ([\w-]+)=('[^']*'|\S+?)(?=[,;)]?(?:\s|$))/g;

// A hint quotes a value for the shell.
const unquoted = (value) => value.replace(/^'(.*)'$/, "$1");
const controlFor = (option) => $("studio").elements[`set.${option}`];

// A hint counts the columns, and a picker names them.
function choiceOf(control, value) {
  const columns = $("columns").contains(control)
    ? [...control.options].filter((each) => !["auto", "none"].includes(each.value))
    : [];
  return columns[value - 1] ?? { value: unquoted(value), text: unquoted(value) };
}

const nameOf = (control) => control.labels[0].firstChild.firstChild.textContent;

export function inWordsOfThePage(text) {
  const isEditing = !$("editor").hidden;
  const addFiles = isEditing ? "“Add pictures or files”" : "“Choose or drop files”";
  const rewordings = [
    [/with --font FILE.*/, isEditing ? `with ${addFiles}` : "with “Add a font” under “More settings”"],
    [/put the picture beside .*|^add the file$/, `add the file with ${addFiles}`],
    [/was not sent with the layout/, "has not been added"],
    [/save the class list as XLSX.*/, (hint) => ($("pupils").disabled ? hint : "write one name on each line")],
    [/choose it, as in --name-columns .*/, "type its number in --name-columns"],
    [/--name-columns/g, "“Columns with the names” under “Your class”"],
    [/use --data FILE/, "tick “Use my list”"],
    [/--data is for .*/, "untick “Use my list”"],
    [/--facts is for .*/, "empty the box “Sums in place of a list”"],
    [/with --only/, "under “Pages” in “More settings”"],
    [/--duplex fold/, "set “Backs of cards” to “Fold and glue”"],
    [/such as --size a4/, "by setting “Paper” to A4"],
    [/leave out the copies or the names/, "set “Copies” to 1, or untick “A named copy for each pupil”"],
    [/leave out the names/, "untick “A named copy for each pupil”"],
    [
      /run 'printkit translate .*?, and fill in (.*?\.po).*/,
      `choose another “Language”${isEditing ? ", or add a translation named “$1”" : ""}`,
    ],
    [/'printkit new FILE'.*/, "choose one under “Start from”"],
    [/'printkit check' says/, "the notes above the pages say"],
    [/, or use the command line/, ""],
  ];
  const setting = (_, option, value) => {
    const control = controlFor(option);
    if (!control) return `in the editor, give the option '${option}' the default ${value}`;
    return control.type === "checkbox"
      ? `${value === "true" ? "tick" : "untick"} “${nameOf(control)}”`
      : `set “${nameOf(control)}” to “${choiceOf(control, value).text}”`;
  };
  return rewordings.reduce((worded, [flag, control]) => worded.replace(flag, control), text).replace(SETTING, setting);
}

function placeOf({ file, line, via = [] }) {
  const isOwn = (name) => name && !/^--|\(pack\)$/.test(name);
  const pasted = { [PASTED]: "your list", [PASTED_CLASS]: "your class" }[file];
  if (pasted && line) return `In ${pasted}, line ${line}.`;
  if ($("editor").hidden) return line && isOwn(file) && !file.endsWith(".yaml") ? `In ${file}, line ${line}.` : "";
  const outward = via.map((step) => `${step.file}, line ${step.line}: ${step.note}.`);
  return outward.length || (line && !/\.ya?ml$/.test(file)) ? [`In ${file}, line ${line}.`, ...outward].join(" ") : "";
}

const isOfFont = ({ message }) => $("editor").hidden && message.startsWith("cannot use the font");

// `linkFor` may give a button that goes to the problem's line. `set` changes a setting.
export function showProblems(problems, linkFor, set) {
  // A hint may offer several ways, and one way may take several settings.
  const way = (text) => {
    const settings = [...text.matchAll(SETTING)];
    const follow = () =>
      settings.forEach(([, option, value]) => set(`set.${option}`, choiceOf(controlFor(option), value).value));
    const canFollow = settings.length && settings.every(([, option]) => controlFor(option));
    return [inWordsOfThePage(text), " ", canFollow ? button("Do that", follow) : ""];
  };
  const item = (problem) => {
    const label = problem.severity === "error" ? "Problem: " : "Note: ";
    const ways = problem.hint.match(SETTING)
      ? problem.hint.split(/(?<=; )/).flatMap(way)
      : [inWordsOfThePage(problem.hint)];
    if (isOfFont(problem)) ways.push("; to remove it, use its × under “More settings”");
    const lines = [make("small", {}, placeOf(problem)), make("small", {}, ...ways)];
    return make(
      "li",
      { className: problem.severity },
      linkFor(problem) ?? label,
      inWordsOfThePage(problem.message),
      ...lines,
    );
  };
  $("problems").replaceChildren(...problems.map(item));
  if (problems.some((each) => isOfFont(each) || (each.hint.includes("--font") && $("editor").hidden)))
    $("more").open = true;
  if (problems.some(({ hint }) => hint.includes("--name-columns"))) $("class").open = true;
}
