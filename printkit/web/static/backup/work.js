// Gathers the work that this browser keeps, and merges the work from a file into it.

import { titleOf } from "../classes/keeping.js";
import { inStore, nameIn, recallAll } from "../files.js";
import { copyName, Kept, KINDS, note, noted, noteNames, PREFIX } from "../kept.js";
import { areAlike } from "../lists/contents.js";
import { storing } from "../printouts/keeping.js";
import { say } from "../words.js";
import { isOwnNote, kindOf, VERSIONS } from "./checks.js";
import { BackupError } from "./file.js";

/** @typedef {import("../kept.js").Kind} Kind */
/** @typedef {{ kind: Kind, kept: Kept }} Entry */
/** @typedef {Record<string, number[]>} Versions */

const MOST_VERSIONS = 50;

/** @param {Kind} kind @param {string} id */
const noteName = (kind, id) => `${PREFIX}${kind}/${id}`;
/** @param {string | null | undefined} json @returns {Versions} */
const versionsIn = (json) => JSON.parse(json ?? "{}");
/** @param {number[] | undefined} versions @param {number[]} more */
const joined = (versions = [], more) => [...new Set([...versions, ...more])].slice(-MOST_VERSIONS);
/**
 * Returns a hash of the content. The time would not do, since merely using a list saves it again.
 * @param {Kept} kept
 */
const versionOf = ({ text, files }) =>
  new TextEncoder().encode(`${files}\n${text}`).reduce((hash, byte) => Math.imul(hash ^ byte, 0x1000193) >>> 0, 1);
/** @param {Entry} entry */
export const hasNames = ({ kind, kept }) => kind === "class" || Boolean(kept.classId);
/** @returns {Entry[]} */
export const allEntries = () => KINDS.flatMap((kind) => Kept.all(kind).map((kept) => ({ kind, kept })));

/**
 * Returns the work to save, with the records in it and the names of any files that the browser has lost.
 * @param {boolean} withNames Whether to include the classes, and the printouts that have their names.
 */
export async function gathered(withNames) {
  await storing;
  const entries = allEntries().filter((entry) => withNames || !hasNames(entry));
  const choices = noteNames().filter((name) => isOwnNote(name) && !kindOf(name));
  const notes = new Map(choices.map((name) => [name, noted(name) ?? ""]));
  const known = versionsIn(noted(VERSIONS));
  /** @type {Versions} */
  const versions = {};
  for (const { kind, kept } of entries) {
    const name = noteName(kind, kept.id);
    notes.set(name, JSON.stringify(kept));
    if (kind !== "printout") versions[name] = joined(known[name], [versionOf(kept)]);
  }
  notes.set(VERSIONS, JSON.stringify(versions));
  note(VERSIONS, JSON.stringify({ ...known, ...versions }));
  const found = await recallAll([...new Set(entries.flatMap(({ kept }) => kept.files))]);
  const files = new Map(found.flatMap(({ key, blob }) => (blob ? [[key, blob]] : [])));
  return { work: { notes, files }, entries, lost: found.filter(({ blob }) => !blob).map(({ name }) => name) };
}

/** Decides what becomes of each record from a file. It writes nothing. */
class Merge {
  /** @type {Entry[]} These are to be stored. */
  restored = [];
  /** @type {Entry[]} This browser has a later version of these. */
  outdated = [];
  /** @type {Entry[]} These were changed in both places, so they stand beside this browser's versions. */
  forked = [];
  versions = versionsIn(noted(VERSIONS));
  #here = allEntries();
  /** @type {Map<string, string>} The id that each record of the file has here, by the name of its note. */
  #ids = new Map();

  /** @param {Map<string, string>} notes */
  constructor(notes) {
    const theirs = versionsIn(notes.get(VERSIONS));
    // KINDS has lists and classes before the layouts and printouts that refer to them.
    for (const kind of KINDS) {
      for (const [name, json] of [...notes].filter(([name]) => kindOf(name) === kind)) {
        const kept = new Kept(kind, JSON.parse(json));
        kept.list &&= this.#ids.get(noteName("list", kept.list)) ?? kept.list;
        kept.classId &&= this.#ids.get(noteName("class", kept.classId)) ?? kept.classId;
        if (kind === "fonts") this.#addFonts(kept);
        else if (kind !== "printout")
          this.#ids.set(name, this.#place(kind, kept, joined(theirs[name], [versionOf(kept)])));
        // A printout never changes.
        else if (!Kept.find(kind, kept.id)) this.restored.push({ kind, kept });
      }
    }
  }

  /** @param {Kept} theirs */
  #addFonts(theirs) {
    const own = Kept.only("fonts").files;
    const added = theirs.files.filter((key) => !own.map(nameIn).includes(nameIn(key)));
    if (added.length) this.restored.push({ kind: "fonts", kept: new Kept("fonts", { ...theirs, files: added }) });
  }

  /**
   * Finds a place for a record, and returns its id there. It replaces only a version that it was made from.
   * @param {Kind} kind
   * @param {Kept} kept
   * @param {number[]} history The versions that led to it.
   * @returns {string}
   */
  #place(kind, kept, history, isFork = false) {
    const others = this.#here.filter((each) => each.kind === kind).map((each) => each.kept);
    const own =
      others.find(({ id }) => id === kept.id) ??
      others.find((each) => each.changed === kept.changed && areAlike(each, kept));
    const name = noteName(kind, (own ?? kept).id);
    const known = this.versions[name] ?? [];
    const [isLater, isKnown] = [!own || kept.changed > own.changed, known.includes(versionOf(kept))];
    if (!own || (areAlike(own, kept) ? isLater : history.includes(versionOf(own)) && (isLater || !isKnown))) {
      // Its words were changed there, and after that its name or its settings here.
      if (own && !isLater) Object.assign(kept, { name: own.name, games: own.games, settings: own.settings });
      /** @param {Kept} each */
      const title = (each) => (kind === "class" ? titleOf(each) : each.name);
      while (title(kept) && others.some((each) => each !== own && title(each) === title(kept)))
        kept.name = copyName(title(kept));
      this.restored.push({ kind, kept });
      if (isFork) this.forked.push({ kind, kept });
    } else if (!areAlike(own, kept)) {
      if (!isKnown) {
        // The id comes from where the two parted, so that the same file never makes a second copy.
        kept.id += `-${history.find((version) => !known.includes(version))}`;
        return this.#place(kind, kept, history, true);
      }
      this.outdated.push({ kind, kept });
    }
    this.versions[name] = joined(known, history);
    return (own ?? kept).id;
  }
}

/**
 * Returns the remembered choices that this browser lacks.
 * @param {Map<string, string>} notes
 */
function missingChoices(notes) {
  return [...notes].filter(([name, value]) => {
    // A note such as "printkit/list" has the id of the one in use, and counts only if that exists.
    const isPointer = kindOf(`${name}/`) && !kindOf(name);
    if (isPointer) return notes.has(`${name}/${value}`) && noted(`${name}/${noted(name)}`) === null;
    return !kindOf(name) && noted(name) === null;
  });
}

/**
 * Stores all of the notes, or else none. Returns whether it did.
 * @param {Map<string, string>} notes
 */
function noteAll(notes) {
  const before = new Map([...notes.keys()].map((name) => [name, noted(name)]));
  if ([...notes].every(([name, value]) => note(name, value))) return true;
  // What was added goes first, to make room for what it replaced.
  for (const name of before.keys()) if (noted(name) !== before.get(name)) note(name, null);
  for (const [name, value] of before) if (noted(name) !== value) note(name, value);
  return false;
}

/**
 * Merges work into this browser's, and tells what became of it. If there is no room for all, nothing is changed.
 * @param {Work} work
 */
export async function restore({ notes, files }) {
  const noRoom = new BackupError(
    say("This browser has no room for all of this work, or may not keep any. Delete some printouts, and try again."),
  );
  const maybeUnused = allEntries().flatMap(({ kept }) => kept.files);
  try {
    for (const [key, blob] of files) {
      if (await inStore("readonly", (store) => store.count(key))) continue;
      const content = await blob.arrayBuffer();
      await inStore("readwrite", (store) => store.add(content, key));
      maybeUnused.push(key);
    }
    const merge = new Merge(notes);
    const changes = new Map([...missingChoices(notes), [VERSIONS, JSON.stringify(merge.versions)]]);
    for (const { kind, kept } of merge.restored) {
      const fields = kind === "fonts" ? { id: "only", files: [...Kept.only(kind).files, ...kept.files] } : {};
      changes.set(noteName(kind, fields.id ?? kept.id), JSON.stringify({ ...kept, ...fields }));
    }
    if (!noteAll(changes)) throw noRoom;
    return merge;
  } catch (error) {
    throw error instanceof DOMException ? noRoom : error;
  } finally {
    new Kept("list").release(maybeUnused);
  }
}
