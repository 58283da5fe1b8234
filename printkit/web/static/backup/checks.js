// Checks the notes in a file of saved work. A record of the wrong shape would break the page at every visit.

import { Kept, KINDS, PREFIX } from "../kept.js";

/** This note lists, for each record, the hashes of its versions that have been in a file of saved work. */
export const VERSIONS = `${PREFIX}saved-versions`;
const LATEST_TIME = 8.64e15;

/** @typedef {(value: any) => boolean} Check */
/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isSwitch = (value) => typeof value === "boolean";
/** @type {Check} */
const isNumber = (value) => typeof value === "number" && value >= 0 && value <= LATEST_TIME;
/** @type {Check} */
const isObject = (value) => value?.constructor === Object;
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(check: Check) => Check} */
const tableOf = (check) => (value) => isObject(value) && Object.values(value).every(check);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(checks: Record<string, Check>) => Check} Other fields are let through. */
const having = (checks) => (value) =>
  isObject(value) && Object.entries(checks).every(([field, check]) => check(value[field]));
/** @type {(check: Check, ...fields: string[]) => Record<string, Check>} */
const each = (check, ...fields) => Object.fromEntries(fields.map((field) => [field, check]));

const isPrintout = having({
  ...each(isText, "title", "seed", "listName", "className"),
  ...each(isNumber, "time", "pages"),
  ...each(listOf(isText), "marks", "pupils"),
  sizes: listOf(isNumber),
  twoSides: (value) => !value || having({ edge: isText, by_hand: listOf(listOf(isNumber)) })(value),
  order: having(each(optional(isText), "pack", "layout", "data", "names", "settings")),
});
const isRecord = having({
  text: isText,
  files: listOf(isText),
  changed: isNumber,
  ...each(optional(isText), "name", "settings", "file", "start", "list", "columns", "groups", "classId"),
  ...each(optional(isSwitch), "usesList", "isNamed"),
  ...each(optional(tableOf(isText)), "reading", "games"),
});

/** @param {string} name */
export const isOwnNote = (name) => name.startsWith(PREFIX) || name === "paper";
/**
 * Returns the kind of the record that a note holds, if it holds one.
 * @param {string} name
 */
export const kindOf = (name) => KINDS.find((kind) => name.startsWith(`${PREFIX}${kind}/`));

/**
 * Throws if a note that should be JSON is not.
 * @param {string} name
 * @param {unknown} value
 */
export function isValidNote(name, value) {
  if (!isOwnNote(name) || typeof value !== "string") return false;
  if (name === VERSIONS) return tableOf(listOf(isNumber))(JSON.parse(value));
  const kind = kindOf(name);
  if (!kind) return true;
  const record = JSON.parse(value);
  return (
    isRecord(record) &&
    isText(record.id) &&
    name === `${PREFIX}${kind}/${record.id}` &&
    !Object.keys(record).some((field) => field in Kept.prototype) &&
    (kind !== "printout" || isPrintout(record.printout))
  );
}
