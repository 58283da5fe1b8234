// Shows a list's rows as they were read, and the choice of its columns.

import { $, button, labelOf, make } from "./dom.js";
import { say, sayCounted } from "./words.js";

const ROWS_AT_ONCE = 500;

/** @param {Table} table */
const namesOf = (table) =>
  table.rows[0].map((_, index) => table.names[index] || say("Column {number}", { number: index + 1 }));

/**
 * @param {Table | null} table
 * @param {Iterable<HTMLSelectElement>} pickers The menus that choose a column.
 * @param {boolean} hasList
 * @param {(pictures: RowPictures, index: number) => HTMLElement} pictureFor
 */
export function showRows(table, pickers, hasList, pictureFor) {
  // After a picture is chosen, the teacher goes on from the same row.
  const { scrollTop, scrollLeft } = $("rows");
  const rowsBefore = [...$("rows").querySelectorAll("tbody tr")];
  const focused = rowsBefore.findIndex((each) => each.contains(document.activeElement));
  $("read").hidden = !table && !hasList;
  $("rows").replaceChildren();
  $("row-count").textContent = table
    ? sayCounted("{count} row.", "{count} rows.", table.rows.length)
    : say("It cannot be read this way.");
  // The choice of columns is not applied to a sample or to sums.
  $("columns").hidden = !hasList;
  for (const picker of pickers) offerColumns(picker, table ? namesOf(table) : [], table?.names ?? []);
  if (!table) return;
  const { pictures } = table;
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) =>
    make("tr", {}, ...cells.map((cell) => make(tag, { dir: "auto", ...(tag === "th" && { scope: "col" }) }, cell)));
  const body = make("tbody");
  const addRows = () => {
    const shown = body.children.length;
    for (const [index, cells] of table.rows.slice(shown, shown + ROWS_AT_ONCE).entries()) {
      const added = body.appendChild(row("td", cells));
      // Words that were typed on one line share its number.
      const number = table.numbers[shown + index];
      if (number !== table.numbers[shown + index - 1]) added.dataset.number = `${number}`;
      if (!pictures) continue;
      const cell = added.children[pictures.column] ?? added.appendChild(make("td"));
      cell.replaceChildren(pictureFor(pictures, shown + index));
    }
    more.hidden = body.children.length === table.rows.length;
  };
  const more = button(say("Show more rows"), addRows, { className: "small" });
  const names = namesOf(table);
  if (pictures && pictures.column >= names.length) names.push(say("Picture"));
  $("rows").append(make("table", {}, make("thead", {}, row("th", names)), body), more);
  do addRows();
  while (!more.hidden && body.children.length < rowsBefore.length);
  Object.assign($("rows"), { scrollTop, scrollLeft });
  body.children[focused]?.querySelector("button")?.focus({ preventScroll: true });
}

/**
 * Fills a picker. What is chosen stays, even if that column is gone, so that the choice can be undone.
 * @param {HTMLSelectElement} picker
 * @param {string[]} names What to call each column.
 * @param {string[]} headings The list's own headings, if it has any.
 */
function offerColumns(picker, names, headings) {
  const chosen = picker.value;
  const fixed = [...picker.options].filter(({ value }) => value === "auto" || value === "none");
  /** @param {string | undefined} heading */
  const isOnce = (heading) =>
    heading && headings.indexOf(heading) === headings.lastIndexOf(heading) && !/^\d+$/.test(heading);
  picker.replaceChildren(
    ...fixed,
    ...names.map((name, index) => new Option(name, isOnce(headings[index]) ? name : `${index + 1}`)),
  );
  if (![...picker.options].some(({ value }) => value === chosen)) picker.add(new Option(chosen));
  picker.value = chosen;
  labelOf(picker).hidden = names.length < 2 && chosen === "auto";
}
