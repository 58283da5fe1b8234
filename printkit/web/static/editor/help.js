// Offers the kinds of block, and shows the keys of the one that is chosen.

import { $, make } from "../dom.js";
import { say } from "../words.js";

/**
 * Shows what the help has between backticks as code.
 * @param {string} text
 */
const helpText = (text) => text.split("`").map((part, at) => (at % 2 ? make("code", {}, part) : part));
/** @param {string} text @param {string} href */
const manualLink = (text, href) => make("a", { href, target: "manual" }, text);

/**
 * @param {KeyHelp[]} keys
 * @returns {HTMLElement}
 */
function keyList(keys) {
  const rows = keys.flatMap(({ name, help, keys: within }) => [
    make("dt", {}, name),
    make("dd", {}, ...helpText(help), within.length ? keyList(within) : ""),
  ]);
  return make("dl", { lang: "en" }, ...rows);
}

/** @param {BlockHelp} block */
function showHelp({ about, keys, guide, reference }) {
  const links = [
    ...(guide ? [manualLink(say("More in the manual"), guide)] : []),
    manualLink(say("Its values and defaults"), reference),
  ];
  $("block-help").replaceChildren(
    make("p", { lang: "en" }, ...helpText(about)),
    make("p", { className: "links" }, ...links),
    keyList(keys),
  );
  $("block-help").scrollTop = 0;
  $("block-help").scrollIntoView({ block: "nearest" });
}

/** @param {BlockHelp[]} blocks @param {(block: BlockHelp) => void} insert */
export function offerBlocks(blocks, insert) {
  $("block").append(...blocks.map(({ kind }) => make("option", { lang: "en" }, kind)));
  $("block").onchange = () => {
    const block = blocks.find(({ kind }) => kind === $("block").value);
    $("insert").disabled = $("block-help").hidden = !block;
    if (!block) return;
    $("insert").onclick = () => insert(block);
    showHelp(block);
  };
}
