// Offers the columns of a class list in menus. The engine reads the list, and the page never does.

import { $, labelOf } from "../dom.js";
import { say } from "../words.js";

/** @param {ClassColumn} column @param {number} index */
const titleOf = ({ heading, first }, index) => heading || say("Column {number}: {first}", { number: index + 1, first });

/**
 * @param {HTMLSelectElement} menu
 * @param {string} unchosen The label of the first option.
 * @param {ClassColumn[]} columns
 * @param {number | null | undefined} chosen
 */
function fill(menu, unchosen, columns, chosen) {
  const options = columns.map((column, index) => new Option(titleOf(column, index), `${index}`));
  if (typeof chosen === "number" && !columns[chosen]) options.push(new Option(say("A missing column"), `${chosen}`));
  menu.replaceChildren(new Option(unchosen, ""), ...options);
  menu.value = `${chosen ?? ""}`;
}

/**
 * @param {ClassColumns} read
 * @param {(fields: { columns?: string, groups?: string }) => void} choose Gets values for the engine's settings.
 */
export function showColumns(read, choose) {
  const { columns, names, group } = read;
  const [name, surname, groups] = [$("name-column"), $("surname-column"), $("group-column")];
  const headings = $("class-headings");
  fill(name, say("Automatic"), columns, names[0]);
  fill(surname, say("None"), columns, names[1]);
  fill(groups, say("None"), read.is_one_column ? [] : columns, group);
  headings.checked = read.has_headings;
  $("class-columns").hidden = false;
  labelOf(name).hidden = name.length <= 2 && !names.length;
  labelOf(surname).hidden = !names.length;
  labelOf(headings).hidden = !names.length || read.has_known_headings || read.is_one_column;
  labelOf(groups).hidden = groups.length === 1;

  /** @param {HTMLSelectElement} menu */
  function settingOf({ value }) {
    const column = value && columns[Number(value)];
    return !column ? "" : headings.checked ? column.as_heading : `${Number(value) + 1}`;
  }
  function chooseNames() {
    const chosen = name.value ? [name, surname].map(settingOf).filter(Boolean) : [];
    choose({ columns: chosen.join(","), groups: settingOf(groups) });
  }
  name.onchange = surname.onchange = headings.onchange = chooseNames;
  groups.onchange = () => choose({ groups: settingOf(groups) });
}
