// Inserts blocks and files into the layout, and shows a block's keys.

import { $, make } from "../dom.js";
import { isPicture } from "../files.js";

/** @typedef {import("./text.js").Text} Text */

/** @param {string} line */
const indentOf = (line) => line.search(/\S/);
/**
 * Shows what the help has between backticks as code.
 * @param {string} text
 */
const helpText = (text) => text.split("`").map((part, at) => (at % 2 ? make("code", {}, part) : part));

/**
 * Inserts a block after the section's block that the caret is in, or else after the one before the caret.
 * @param {Text} text
 * @param {string} snippet
 * @param {string[]} kinds The names of all kinds of block.
 */
function insertBlock(text, snippet, kinds) {
  const lines = text.value.split("\n");
  const caretLine = text.value.slice(0, text.caret).split("\n").length - 1;
  const first = lines.findIndex((line) => /^sections\s*:/.test(line));
  /** @param {string} line @param {number} at */
  const isBlock = (line, at) =>
    at > first && [...kinds, "use"].includes(line.match(/^ *- +([\w-]+)(?::|\s*$)/)?.[1] ?? "");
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

/**
 * Inserts a file's name where a value is wanted, and elsewhere a block that prints the file.
 * @param {Text} text
 * @param {{ name: string }} file
 * @param {string[]} kinds
 */
export function insertFile(text, file, kinds) {
  // It is quoted, since a name may have a # or a colon. A single dollar sign would start a placeholder.
  const name = JSON.stringify(file.name.replaceAll("$", "$$$$"));
  const wantsValue = /(?:[:,] +|\[ *|^ *- +)$/.test(text.value.slice(0, text.caret).split("\n").pop() ?? "");
  if (!wantsValue && isPicture(file)) return insertBlock(text, `- image: {file: ${name}, size: 60mm}`, kinds);
  if (!wantsValue && /\.(csv|tsv|txt|xlsx|ods|docx)$/i.test(file.name))
    return insertBlock(text, `- table: {rows: {file: ${name}}}`, kinds);
  text.replace(text.caret, text.caret, name);
}

/** @param {BlockHelp[]} blocks @param {Text} text */
export function offerBlocks(blocks, text) {
  const chosen = () => blocks.find(({ kind }) => kind === $("block").value);
  const kinds = blocks.map(({ kind }) => kind);
  $("block").append(...kinds.map((kind) => new Option(kind)));
  $("insert").onclick = () => {
    const block = chosen();
    if (block) insertBlock(text, block.snippet, kinds);
  };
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
