// Says what a kept list holds, what it is called, and which other list it is a version of.

import { isPicture, nameIn } from "../files.js";
import { language, say } from "../words.js";

/** @typedef {import("../kept.js").Kept} Kept */

const WORDS_IN_NAME = 3;
const LONGEST_NAME = 40;
const HEADING = /^(words?|terms?|front|questions?|palabras?|mots?|wort|wörter)$/i;

/** @param {string[]} keys */
export const withNames = (keys) => keys.map((key) => ({ key, name: nameIn(key) }));
/** @param {Kept} list */
export const tablesOf = (list) => withNames(list.files).filter((file) => !isPicture(file));
/** @param {Kept} list */
export const picturesOf = (list) => list.files.filter((key) => isPicture({ name: key }));
/** @param {Kept} list */
export const isEmpty = (list) => !list.text.trim() && !list.files.length;
/** @param {Kept} one @param {Kept} other */
export const areAlike = (one, other) => one.text === other.text && `${one.files}` === `${other.files}`;
/** @param {string} text */
export const wordsIn = (text) => new Set(text.match(/[\p{L}\p{M}\p{N}\p{So}]+/gu));

/**
 * Returns the name that a list has until the teacher gives it one: that of its file, or its first words.
 * @param {Kept} list
 */
export function suggestedName(list) {
  const [table] = tablesOf(list);
  if (table) return table.name.replace(/(.)\.\w+$/, "$1");
  const words = list.text
    .trim()
    .split("\n", 20)
    .map((line) => line.replace(/^\s*(\d+[.)]\s|\d+\t(?=\p{L})|[-•*]\s)/u, ""))
    .map((line) => line.split(/[\t,;:]\s|\t|[,;](?!\d)| [-–=] /)[0].trim())
    .filter((word, index) => word && (index > 0 || !HEADING.test(word)));
  const name = [...words.slice(0, WORDS_IN_NAME).join(", ")];
  if (name.length > LONGEST_NAME) return `${name.slice(0, LONGEST_NAME).join("").trim()}…`;
  return name.join("") || say("A new list");
}

/** @param {Kept} list */
export const nameOf = (list) => list.name.trim() || suggestedName(list);

/**
 * Returns a list's name, with the time of its last use if another has the same name.
 * @param {Kept} list
 * @param {Kept[]} all
 */
export function nameAmong(list, all) {
  const name = nameOf(list);
  if (!list.changed || !all.some((other) => other.id !== list.id && nameOf(other) === name)) return name;
  return `${name} (${new Date(list.changed).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })})`;
}

/**
 * Finds the list that is most likely another version of this one. It has a file of the same name, or most of its words.
 * @param {Kept} list
 * @param {Kept[]} all
 */
export function versionAmong(list, all) {
  const [table] = tablesOf(list);
  if (table) return all.find((each) => tablesOf(each)[0]?.key === table.key) ?? fromFileNamed(table.name, all);
  const words = wordsIn(list.text);
  const shares = all.map((each) => {
    const others = wordsIn(each.text);
    return [...others].filter((word) => words.has(word)).length / Math.max(words.size, others.size, 1);
  });
  const best = Math.max(...shares);
  return best >= 0.5 ? all[shares.indexOf(best)] : undefined;
}

/** @param {string} name @param {Kept[]} all */
export const fromFileNamed = (name, all) => all.find((list) => tablesOf(list)[0]?.name === name);
