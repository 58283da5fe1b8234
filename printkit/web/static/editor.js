// The editor for a layout of one's own.

import { $, make, onFiles, saveFile, showChips } from "./dom.js";
import { keep, note, noted, recall } from "./store.js";

const NAME = "my-layout.yaml";
const text = $("layout");

// A problem in an included file is marked on the line that brings it in.
function ownLine(problem) {
  return [problem, ...(problem.via ?? [])].find(({ file }) => file === NAME)?.line;
}

// Of several layouts, the one to edit has sections, and no other names it in an `include` or a `from`.
async function layoutAmong(chosen) {
  const layouts = chosen.filter((file) => /\.ya?ml$/i.test(file.name));
  const texts = await Promise.all(layouts.map(textOf));
  const names = (source, file) => source.replace(/(^|\s)#.*/g, "").split(/[\n,:[\]{}"'/\\]|- /).some((word) => word.trim() === file.name);
  const hasOnlyParts = (source) => /^(parts|theme):/m.test(source) && !/^sections/m.test(source);
  return layouts.find((file, index) => !hasOnlyParts(texts[index]) && ![text.value, ...texts].some((each) => names(each, file)));
}

function markLines(problems) {
  const lines = text.value.split("\n").map((_, index) => {
    const problem = problems.find((each) => ownLine(each) === index + 1);
    return make("div", problem ? { className: problem.severity, title: problem.message } : {}, index + 1);
  });
  $("gutter").replaceChildren(...lines);
  $("gutter").scrollTop = text.scrollTop;
}

function goToLine(number) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((total, line) => total + line.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  text.scrollTop = (number - 4) * parseFloat(getComputedStyle(text).lineHeight);
}

// Enter keeps the indent. Tab is left alone, so that the keyboard can leave the editor.
function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  const line = text.value.slice(0, text.selectionStart).split("\n").pop();
  // Unlike setting the value, this can be undone.
  if (document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}`)) event.preventDefault();
}

// A layout is mostly UTF-8, but Windows may have saved it otherwise.
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export async function openEditor(starts, preview) {
  const keys = JSON.parse(noted("files") ?? "[]");
  let kept = (await Promise.all(keys.map(async (key) => ({ key, file: await recall(key) })))).filter(({ file }) => file);
  let untouched = noted("untouched");
  const files = () => kept.map(({ file }) => file);
  const layout = () => new File([text.value], NAME);
  const fetched = async (name) => (await fetch(`/api/starts/${name}`)).json();

  async function setFiles(added, removed = added) {
    const stored = await Promise.all(added.map(keep));
    kept = [...kept.filter(({ file }) => !removed.some((each) => each.name === file.name)), ...stored];
    showChips($("files"), files(), (file) => setFiles([], [file]));
    edited();
  }

  function edited() {
    note("layout", text.value);
    note("untouched", untouched);
    note("files", JSON.stringify(kept.map(({ key }) => key)));
    if (text.value.split("\n").length !== $("gutter").children.length) markLines([]);
    preview.refresh(350);
  }

  function replaceText(value) {
    const hasChanges = text.value && text.value !== untouched;
    if (hasChanges && !confirm("Replace your layout? Its changes will be lost unless you have downloaded it.")) return false;
    text.value = value;
    untouched = text.value;
    preview.settings.forgetSections();
    edited();
    return true;
  }

  $("studio").classList.add("editing");
  $("editor").hidden = false;
  $("start").append(...starts.map((name) => new Option(name)));
  $("start").onchange = async () => {
    const start = await fetched($("start").value || "starter");
    const missing = Object.entries(start.files).filter(([name]) => !files().some((file) => file.name === name));
    if (replaceText(start.text)) setFiles(missing.map(([name, content]) => new File([content], name)));
    else $("start").value = "";
  };
  $("save-layout").onclick = () => saveFile(layout());
  onFiles($("add-files"), async (chosen) => {
    const edit = await layoutAmong(chosen);
    if (edit) replaceText(await textOf(edit));
    setFiles(chosen.filter((file) => file !== edit));
  });
  Object.assign(text, { oninput: edited, onkeydown: keepIndent, onscroll: () => ($("gutter").scrollTop = text.scrollTop) });

  preview.playtests = true;
  preview.onProblems = markLines;
  preview.linkFor = (problem) => {
    const line = ownLine(problem);
    return line ? make("button", { type: "button", onclick: () => goToLine(line) }, `Line ${line}`) : null;
  };
  text.value = noted("layout") ?? "";
  if (!text.value) replaceText((await fetched("starter")).text);
  markLines([]);
  await setFiles([]);
  preview.start(() => [["layout", layout()], ...files().map((file) => ["files", file])]);
}
