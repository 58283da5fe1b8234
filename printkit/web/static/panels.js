// What is shown above the pages: problems, the table as it was read, and the playtest.

import { $, counted, make } from "./dom.js";

// A hint that names a flag should name the form's control instead.
function inWordsOfTheForm(hint) {
  return hint.replace(/with --font FILE.*/, "in the editor: add the file, and name it under 'fonts'")
    .replace("put the picture beside the table", "add the picture's file")
    .replace(" (--duplex fold)", "")
    .replace(/'printkit new FILE'.*/, "choose one under “Start from”")
    .replace(/add --set ([\w-]+)=(\S+)/, (whole, name, value) => {
    const label = $("settings").elements[`set.${name}`]?.labels[0].firstChild.textContent;
    return label ? `set “${label}” to ${value}` : whole;
  });
}

export function showProblems(problems, linkFor) {
  const item = (problem) => {
    const hint = make("small", {}, inWordsOfTheForm(problem.hint));
    const outward = (problem.via ?? []).map(({ file, line, note }) => `${file}, line ${line}: ${note}.`);
    const places = outward.length ? [make("small", {}, [`In ${problem.file}, line ${problem.line}.`, ...outward].join(" "))] : [];
    const label = problem.severity === "error" ? "Problem: " : "Note: ";
    return make("li", { className: problem.severity }, linkFor(problem) ?? label, problem.message, ...places, hint);
  };
  $("problems").replaceChildren(...problems.map(item));
}

export function showTable(table) {
  $("read").hidden = !table;
  if (!table) return;
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, { dir: "auto" }, cell)));
  const names = table.rows[0].map((_, index) => table.names[index] || `Column ${index + 1}`);
  const more = table.count > table.rows.length ? `, of which these are the first ${table.rows.length}` : "";
  $("read").replaceChildren(
    make("h2", {}, "How your list was read"),
    make("p", {}, `${counted(table.count, "row")}${more}.`),
    make("table", {}, row("th", names), ...table.rows.map((cells) => row("td", cells))),
  );
}

// `pending` is the promise of a playtest, or false if there is no game.
export async function showPlaytest(pending, signal) {
  $("playtest").hidden = !pending;
  if (!pending) return;
  const show = (...parts) => signal.aborted || $("playtest").replaceChildren(make("h2", {}, "Playtest"), ...parts);
  show(make("p", {}, "Playing…"));
  try {
    show(...inWords(await pending));
  } catch (error) {
    show(make("p", {}, error.message));
  }
}

function inWords({ players, rolls, minutes, wins, unit, bars, tie, stuck, claimed, claims, first_claim }) {
  const percent = (share) => `${Math.round(share * 100)}%`;
  const about = (length) => counted(Math.max(1, Math.round(length)), "minute");
  const sentences = [
    `With ${players} players, a game takes ${Math.round(rolls.mean)} ${unit} on average: about ${about(minutes.mean)}.`,
    `Nine in ten end within ${about(minutes.p90)}.`,
    tie === undefined ? `Chances to win, in order of play: ${wins.map(percent).join(", ")}.` : `Chance of a tie: ${percent(tie)}.`,
    stuck ? `${percent(stuck)} of games never end.` : "",
    claims ? `A game has ${claims.mean.toFixed(1)} claims, which win ${counted(Math.round(claimed.mean), "tile")} in all.` : "",
    first_claim?.mean ? `The first comes at turn ${Math.round(first_claim.mean)}.` : "",
  ];
  const tallest = Math.max(...bars.map(([, share]) => share));
  const chart = make("div", { className: "bars", role: "img", ariaLabel: "How often games are short and long" });
  for (const [length, share] of bars) {
    const bar = chart.appendChild(make("div", { title: `From ${length} ${unit}: ${percent(share)}` }));
    bar.style.height = percent(share / tallest);
  }
  return [make("p", {}, sentences.join(" ")), chart];
}
