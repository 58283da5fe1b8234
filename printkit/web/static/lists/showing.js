// Shows the list at hand in the form, with the menu of all lists.

import { $, showChips } from "../dom.js";
import { Kept } from "../kept.js";
import { say } from "../words.js";
import { isEmpty, nameAmong, suggestedName, tablesOf, withNames } from "./contents.js";

/** @param {Kept} list */
function noteOn(list) {
  const [table] = tablesOf(list);
  if (table) return say("Your list is the file “{name}”. To paste one, remove that file with its ×.", table);
  return list.files.length && !list.text.trim() ? say("To use a picture, write its file's name in your list.") : "";
}

/**
 * @param {Kept} list
 * @param {(file: { key: string, name: string }) => void} remove
 */
export function showList(list, remove) {
  const all = [...(list.isStored ? [] : [list]), ...Kept.all("list")];
  const isFile = tablesOf(list).length > 0;
  $("lists").replaceChildren(
    ...all.map((each) => new Option(nameAmong(each, all), each.id, false, each.id === list.id)),
  );
  $("kept-lists").hidden = !all.some((each) => each.isStored);
  $("new-list").hidden = isEmpty(list);
  $("list-name-row").hidden = !list.isStored;
  $("guest").hidden = list.isStored || isEmpty(list);
  // Writing the same text again would move the cursor.
  if ($("list-name").value !== list.name) $("list-name").value = list.name;
  if ($("pasted").value !== list.text) $("pasted").value = list.text;
  $("list-name").placeholder = suggestedName(list);
  $("pasted").hidden = $("pasted-label").hidden = isFile;
  $("list-note").textContent = noteOn(list);
  $("list-note").hidden = !$("list-note").textContent;
  $("save-list").hidden = isFile || !list.text.trim();
  showChips($("list-files"), withNames(list.files), remove);
}
