// Shows the status line, with the progress bar and the button beside it, and words what a finished build is like.

import { $ } from "./dom.js";
import { say, sayCounted } from "./words.js";

/**
 * Shows a status, and beside it a button if there is an `action`.
 * @param {string} status
 * @param {string} action
 * @param {(() => void) | null} onclick
 */
export function showStatus(status, action = "", onclick = null) {
  if ($("status").textContent !== status) $("status").textContent = status;
  $("progress").hidden = true;
  Object.assign($("stop"), { textContent: action, onclick, hidden: !action });
}

/**
 * @param {number} share From 0 to 1, where 0 means that it is not known.
 * @param {() => void} stop
 */
export function showProgress(share, stop) {
  showStatus(say("Working…"), say("Stop"), stop);
  $("progress").hidden = false;
  share ? ($("progress").value = share) : $("progress").removeAttribute("value");
}

/** @param {Built} built */
export function showSummary({ pages, sheets, two_sides, random }) {
  const sentences = [
    sayCounted("{count} page.", "{count} pages.", pages.length),
    howToPrint(two_sides),
    sayCounted("It takes {count} sheet of paper.", "It takes {count} sheets of paper.", sheets),
  ];
  showStatus(sentences.join(" "));
  Object.assign($("shuffle"), { textContent: shuffleLabel(random), hidden: !random });
}

/** @param {TwoSides | null} sides */
export const howToPrint = (sides) =>
  [...printingSteps(sides), ...(sides?.is_booklet ? [say("Then fold the stack and staple it.")] : [])].join(" ");

/** @param {TwoSides | null} sides */
function printingSteps(sides) {
  if (!sides) return [say("Choose actual size.")];
  if (sides.edge === "long") return [say("Choose actual size, and print on both sides, flipping on the long edge.")];
  if (sides.edge === "short") return [say("Choose actual size, and print on both sides, flipping on the short edge.")];
  const [first, again, last] = sides.by_hand.map(([from, to]) => ({
    count: to - from + 1,
    values: { pages: from < to ? `${from}-${to}` : from },
  }));
  return [
    say("Choose actual size."),
    sayCounted("Print page {pages} on one side.", "Print pages {pages} on one side.", first.count, first.values),
    sayCounted("Put page {pages} back in.", "Put pages {pages} back in.", again.count, again.values),
    sayCounted("Then print page {pages}.", "Then print pages {pages}.", last.count, last.values),
  ];
}

/** @param {string} random What another seed would change. */
function shuffleLabel(random) {
  /** @type {Record<string, string>} */
  const labels = {
    boards: say("New boards"),
    cards: say("New cards"),
    facts: say("New facts"),
    lists: say("New lists"),
    puzzles: say("New puzzles"),
  };
  return labels[random] ?? say("Shuffle");
}
