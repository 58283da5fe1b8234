// Keeps lists, layouts and choices in the browser. Each is written at once, so closing a tab loses nothing.

import { notify } from "./dom.js";
import { discard, freshId, keepAgain } from "./files.js";

export const CHANGED_ELSEWHERE = "It has been changed in another tab, so it was not deleted.";
const PREFIX = "printkit/";
// For a browser that refuses to store them.
const unstored = new Map();

export function noted(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

// With null, it is forgotten. Returns whether the browser has it now.
export function note(name, value) {
  try {
    unstored.delete(name);
    value === null ? localStorage.removeItem(name) : localStorage.setItem(name, value);
    return true;
  } catch {
    if (value !== null) unstored.set(name, value);
    notify("This browser cannot keep your work, or has no room left. Download what you want to keep.");
    return false;
  }
}

function names() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unstored.keys()])];
  } catch {
    return [...unstored.keys()];
  }
}

// One list, layout, class or set of fonts. Its `files` are the keys of kept files.
export class Kept {
  #kind;
  // What this tab last read or wrote.
  #stored = null;

  constructor(kind, fields = {}) {
    this.#kind = kind;
    Object.assign(this, { id: freshId(), text: "", files: [] }, fields);
  }

  static find(kind, id) {
    const stored = noted(`${PREFIX}${kind}/${id}`);
    const found = stored && new Kept(kind, JSON.parse(stored));
    if (found) found.#stored = stored;
    return found;
  }

  // For a kind that there is only one of.
  static only(kind) {
    return Kept.find(kind, "only") ?? new Kept(kind, { id: "only" });
  }

  // The latest first.
  static all(kind) {
    const start = `${PREFIX}${kind}/`;
    const found = names()
      .filter((name) => name.startsWith(start))
      .map((name) => Kept.find(kind, name.slice(start.length)));
    return found.sort((one, other) => other.changed - one.changed);
  }

  get isStored() {
    return this.#stored !== null;
  }

  get #name() {
    return `${PREFIX}${this.#kind}/${this.id}`;
  }

  // Whether another tab has changed or deleted it since this tab last looked.
  get isStale() {
    return noted(this.#name) !== this.#stored;
  }

  // If another tab has changed it meanwhile, this tab's goes on as a copy, and both are kept.
  save(fields = {}) {
    if (this.isStale) this.files.forEach(keepAgain);
    if (this.isStale && noted(this.#name) && this.id !== "only") {
      this.id = freshId();
      if (this.name) this.name += " (copy)";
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

  // Deletes those of the files that nothing else has.
  release(keys) {
    const others = ["list", "layout", "class", "fonts"].flatMap((kind) => Kept.all(kind)).flatMap(({ files }) => files);
    keys.filter((key) => !others.includes(key)).forEach(discard);
  }
}
