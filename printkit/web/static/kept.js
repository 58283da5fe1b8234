// Keeps lists, layouts and choices in the browser. Each is written at once, so closing a tab loses nothing.

import { notify } from "./dom.js";
import { discard, freshId, keepAgain } from "./files.js";
import { say } from "./words.js";

export const tellChangedElsewhere = () => notify(say("It has been changed in another tab, so it was not deleted."));
export const PREFIX = "printkit/";
/** @param {string} name */
export const copyName = (name) => say("{name} (copy)", { name });
/**
 * The notes that the browser has refused to store. They last until the tab is closed.
 * @type {Map<string, string>}
 */
const unstored = new Map();

/** @param {string} name */
export function noted(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * Stores a value, or with null forgets it. Returns whether the browser has done so.
 * @param {string} name
 * @param {string | null} value
 */
export function note(name, value) {
  try {
    unstored.delete(name);
    value === null ? localStorage.removeItem(name) : localStorage.setItem(name, value);
    return true;
  } catch {
    if (value !== null) unstored.set(name, value);
    notify(say("This browser cannot keep your work, or has no room left. Download what you want to keep."));
    return false;
  }
}

export function noteNames() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unstored.keys()])];
  } catch {
    return [...unstored.keys()];
  }
}

export const KINDS = /** @type {const} */ (["list", "layout", "class", "fonts", "printout"]);
/** @typedef {(typeof KINDS)[number]} Kind */

/** Holds one list, layout, class, printout or set of fonts. Its public fields are stored as JSON. */
export class Kept {
  id = freshId();
  text = "";
  /** @type {string[]} The keys of its kept files. */
  files = [];
  /** The time of its last saving, or 0. */
  changed = 0;
  name = "";

  // A list has these fields.
  /** @type {Record<string, string> | undefined} Its columns, header and so on. */
  reading;
  /** @type {Record<string, string> | undefined} The settings that each pack last had with it, as a query string. */
  games;

  // A class has these fields.
  /** @type {string | undefined} The columns with the names. */
  columns;
  /** @type {string | undefined} The column with the groups. */
  groups;

  // A printout has these fields.
  /** @type {string | undefined} The id of the class whose names it has. */
  classId;
  /** @type {Printout | undefined} */
  printout;

  // A layout has these fields.
  /** Its settings, as a query string. */
  settings = "";
  /** @type {string | undefined} The name of its YAML file. */
  file;
  /** @type {string | undefined} The pack or example that it was started from. */
  start;
  /** @type {string | undefined} The id of its list. */
  list;
  /** @type {boolean | undefined} */
  usesList;
  /** @type {boolean | undefined} Whether each pupil gets a named copy. */
  isNamed;

  #kind;
  /** @type {string | null} The JSON that this tab last read or wrote. */
  #stored = null;

  /** @param {Kind} kind @param {Partial<Kept>} fields */
  constructor(kind, fields = {}) {
    this.#kind = kind;
    Object.assign(this, fields);
  }

  /** @param {Kind} kind @param {string | null} id */
  static find(kind, id) {
    const stored = noted(`${PREFIX}${kind}/${id}`);
    if (!stored) return null;
    const found = new Kept(kind, JSON.parse(stored));
    found.#stored = stored;
    return found;
  }

  /**
   * Returns the set of fonts, of which there is only one.
   * @param {"fonts"} kind
   */
  static only(kind) {
    return Kept.find(kind, "only") ?? new Kept(kind, { id: "only" });
  }

  /**
   * Returns all of a kind, the latest first.
   * @param {Kind} kind
   */
  static all(kind) {
    const start = `${PREFIX}${kind}/`;
    const found = noteNames()
      .filter((name) => name.startsWith(start))
      // Another tab may delete one in the meantime.
      .flatMap((name) => Kept.find(kind, name.slice(start.length)) ?? []);
    return found.sort((one, other) => other.changed - one.changed);
  }

  get isStored() {
    return this.#stored !== null;
  }

  get #name() {
    return `${PREFIX}${this.#kind}/${this.id}`;
  }

  // Says whether another tab has changed or deleted it since this tab last looked.
  get isStale() {
    return noted(this.#name) !== this.#stored;
  }

  /**
   * Changes some fields and stores it. If another tab has changed it meanwhile, this tab's goes on as a copy.
   * @param {Partial<Kept>} fields
   */
  save(fields = {}) {
    if (this.isStale) this.files.forEach(keepAgain);
    if (this.isStale && noted(this.#name) && this.#kind !== "fonts") {
      this.id = freshId();
      if (this.name) this.name = copyName(this.name);
    }
    Object.assign(this, fields, { changed: Date.now() });
    return note(this.#name, (this.#stored = JSON.stringify(this)));
  }

  // Returns whether it is gone. What another tab has written meanwhile stays.
  remove() {
    const isNewer = this.isStale && noted(this.#name);
    if (!isNewer) note(this.#name, null);
    this.#stored = null;
    this.release(this.files);
    return !isNewer;
  }

  /**
   * Deletes those of the files that nothing else still has.
   * @param {string[]} keys
   */
  release(keys) {
    if (!keys.length) return;
    const others = KINDS.flatMap((kind) => Kept.all(kind)).flatMap(({ files }) => files);
    keys.filter((key) => !others.includes(key)).forEach(discard);
  }
}
