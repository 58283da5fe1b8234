// Keeps a teacher's classes, and knows which one this tab uses. A class goes only when she deletes it.

import { setAddress } from "../dom.js";
import { nameIn } from "../files.js";
import { Kept, note, noted } from "../kept.js";
import { storing } from "../printouts/keeping.js";
import { askWith } from "../question.js";
import { say, sayCounted } from "../words.js";

const LAST_USED = "printkit/class";
/** @type {string | undefined} Each tab stays with its class, whichever class another tab turns to. */
let inThisTab;

/** @param {Kept} kept */
export const hasPupils = (kept) => Boolean(kept.text.trim() || kept.files.length);
/** @param {Kept} kept */
export const titleOf = (kept) => kept.name.trim() || say("My class");
/** @param {Kept} kept */
const printoutsOf = (kept) => Kept.all("printout").filter(({ classId }) => classId === kept.id);

/** Returns the classes by name. A printout with names always has one among them, by which it can be deleted. */
export function allClasses() {
  const found = Kept.all("class").filter((kept) => kept.name || hasPupils(kept));
  for (const { classId: id } of Kept.all("printout")) {
    if (id && !found.some((kept) => kept.id === id))
      found.push(Kept.find("class", id) ?? new Kept("class", { id, name: say("An earlier class") }));
  }
  return found.sort((one, other) => titleOf(one).localeCompare(titleOf(other), undefined, { numeric: true }));
}

/**
 * Returns the class with this id, or else an empty one. Another class never takes its place unasked.
 * @param {string} id
 */
export const classWithId = (id) => allClasses().find((kept) => kept.id === id) ?? new Kept("class");

// The one class of earlier releases has the id "only".
export const classInUse = () => classWithId(inThisTab ?? history.state?.classId ?? noted(LAST_USED) ?? "only");

/** @param {Kept} kept */
export function rememberInUse(kept) {
  if (!kept.isStored) return;
  inThisTab = kept.id;
  note(LAST_USED, kept.id);
  if (history.state?.classId !== kept.id) setAddress({ state: { classId: kept.id } });
}

/**
 * Returns a name that no class has yet.
 * @param {string} [wanted]
 */
export function freeName(wanted) {
  const taken = allClasses().map(titleOf);
  for (let number = 1; ; number++) {
    const name = !wanted ? say("Class {number}", { number }) : number > 1 ? `${wanted} ${number}` : wanted;
    if (!taken.includes(name)) return name;
  }
}

/**
 * Returns the class that a chosen file belongs to, which may be a new one, or null if she cancels.
 * @param {string} file
 * @param {Kept} current
 */
export async function classForFile(file, current) {
  if (!hasPupils(current)) return current;
  const namesake = [current, ...allClasses()].find(({ files }) => files.map(nameIn).includes(file));
  if (!namesake) return new Kept("class");
  const name = titleOf(namesake);
  const lines = [
    say("Your class “{name}” also came from a file named “{file}”.", { name, file }),
    say("If you have corrected that file, update the class. It keeps its name and its groups."),
  ];
  const answer = await askWith(say("Is this a new class?"), lines, {
    both: say("Keep both classes"),
    update: say("Update “{name}”", { name }),
    cancel: say("Cancel"),
  });
  return answer === "update" ? namesake : answer === "both" ? new Kept("class") : null;
}

/**
 * Returns the choices of columns that a change ends. In another list, a column's number might lead to notes about
 * the pupils. A heading means the same in the class's next file, and the build says so if that file lacks it.
 * @param {Kept} kept
 * @param {Partial<Kept>} change
 * @returns {Partial<Kept>}
 */
export function endedChoices(kept, { files, text = kept.text }) {
  const [before, after] = [kept.text, text].map((each) => each.split("\n").filter((line) => line.trim()));
  const isOtherText = text !== kept.text && !after.some((line) => before.includes(line));
  /** @param {string} choice */
  const ends = (choice = "") => isOtherText || (files && choice.split(",").some((column) => Number(column)));
  return { ...(ends(kept.columns) && { columns: "" }), ...(ends(kept.groups) && { groups: "" }) };
}

/**
 * Asks, and then deletes a class with all the printouts that have its names. Returns whether it did.
 * @param {Kept} kept
 */
export function deleteClass(kept) {
  const [name, count] = [titleOf(kept), printoutsOf(kept).length];
  const question = count
    ? sayCounted(
        "Delete the class “{name}” from this browser, with the {count} printout that has its names?",
        "Delete the class “{name}” from this browser, with the {count} printouts that have its names?",
        count,
        { name },
      )
    : say("Delete the class “{name}” from this browser?", { name });
  if (!confirm(question)) return false;
  // These are read again, since another tab may have written while the question was open.
  const printouts = printoutsOf(kept);
  for (const each of [...printouts, Kept.find("class", kept.id)]) each?.remove();
  // The files of the last printout may still be on their way into the store.
  storing.then(() => kept.release(printouts.flatMap(({ files }) => files)));
  return true;
}
