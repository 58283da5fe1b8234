// Inserts blocks and files into the layout, and shows a block's keys.

import { $, make } from "../dom.js";
import { isPicture } from "../files.js";

const indentOf = (line) => line.search(/\S/);
// In backticks, the help has what is typed.
const helpText = (text) => text.split("`").map((part, at) => (at % 2 ? make("code", {}, part) : part));

// After the section's block that the caret is in, or else after the one before it.
function insertBlock(text, snippet, kinds) {
  const lines = text.value.split("\n");
  const caretLine = text.value.slice(0, text.caret).split("\n").length - 1;
  const first = lines.findIndex((line) => /^sections\s*:/.test(line));
  const isBlock = (line, at) => at > first && [...kinds, "use"].includes(line.match(/^ *- +([\w-]+)(?::|\s*$)/)?.[1]);
  const blocks = lines.flatMap((line, at) => (isBlock(line, at) ? [{ at, indent: indentOf(line) }] : []));
  const indent = Math.min(...blocks.map((each) => each.indent));
  const outermost = blocks.filter((each) => each.indent === indent);
  const before = outermost.findLast(({ at }) => at <= caretLine) ?? outermost[0];
  if (!before) return text.replace(text.caret, text.caret, `\n${snippet}\n`);
  let end = lines.findIndex((line, at) => at > before.at && line.trim() && indentOf(line) <= indent);
  if (end < 0) end = lines.length;
  while (!lines[end - 1].trim()) end--;
  const offset = lines.slice(0, end).join("\n").length;
  text.replace(offset, offset, `\n${snippet}`.replaceAll("\n", `\n${" ".repeat(indent)}`));
  text.goToLine(end + 1, false);
}

// In quotes, since a name may have a # or a colon. A dollar sign would start a placeholder.
export function insertFile(text, file, kinds) {
  const name = JSON.stringify(file.name.replaceAll("$", "$$$$"));
  const wantsValue = /(?:[:,] +|\[ *|^ *- +)$/.test(text.value.slice(0, text.caret).split("\n").pop());
  if (!wantsValue && isPicture(file)) return insertBlock(text, `- image: {file: ${name}, size: 60mm}`, kinds);
  if (!wantsValue && /\.(csv|tsv|txt|xlsx|ods|docx)$/i.test(file.name))
    return insertBlock(text, `- table: {rows: {file: ${name}}}`, kinds);
  text.replace(text.caret, text.caret, name);
}

export function offerBlocks(blocks, text) {
  const chosen = () => blocks.find(({ kind }) => kind === $("block").value);
  $("block").append(...blocks.map(({ kind }) => new Option(kind)));
  $("insert").onclick = () =>
    insertBlock(
      text,
      chosen().snippet,
      blocks.map(({ kind }) => kind),
    );
  $("block").onchange = () => {
    const block = chosen();
    $("insert").disabled = $("block-help").hidden = !block;
    if (!block) return;
    const keys = Object.entries(block.keys).flatMap(([key, help]) => [
      make("dt", {}, key),
      make("dd", {}, ...helpText(help)),
    ]);
    $("block-help").replaceChildren(make("p", {}, ...helpText(block.about)), make("dl", {}, ...keys));
  };
}
