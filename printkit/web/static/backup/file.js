// Writes and reads the file that holds all of a teacher's work.
//
// It is gzipped lines of JSON. The first line has `format`, `version`, the `notes` of localStorage and the keys of the
// `files`. Each further line is one of those files, as a string in base64.

import { say } from "../words.js";
import { isValidNote } from "./checks.js";

const FORMAT = "printkit-work";
const VERSION = 1;
const START = `{"format":"${FORMAT}",`;
// This counts the unpacked bytes. A browser's longest string is only a little longer.
const LARGEST_MB = 500;
const LARGEST = LARGEST_MB * 1_000_000;

/** Its message is for the teacher. */
export class BackupError extends Error {}

const wrongFile = () =>
  new BackupError(say("This is not a file of saved work. Choose the one whose name ends in “.printkit”."));
const damaged = () => new BackupError(say("This file is damaged or cut off. Copy it again, or save a new one."));
const tooLarge = () => new BackupError(say("This file holds more than the limit of {size} MB.", { size: LARGEST_MB }));

/** @param {Blob} blob @returns {Promise<string>} */
const base64Of = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** @param {string} base64 */
function blobOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes]);
}

/** @param {Work} work */
export async function packed({ notes, files }) {
  const head = { format: FORMAT, version: VERSION, notes: Object.fromEntries(notes), files: [...files.keys()] };
  const lines = [new Blob([JSON.stringify(head), "\n"])];
  const size = [...files.values()].reduce((total, blob) => total + 4 * Math.ceil(blob.size / 3) + 3, lines[0].size);
  if (size > LARGEST) {
    throw new BackupError(
      say("Your work is past the limit of {size} MB for one file. Delete some printouts first.", { size: LARGEST_MB }),
    );
  }
  for (const blob of files.values()) lines.push(new Blob(['"', await base64Of(blob), '"\n']));
  const stream = new Blob(lines).stream().pipeThrough(new CompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/octet-stream" } }).blob();
}

/**
 * Yields the value on each line.
 * @param {Blob} file
 * @returns {AsyncGenerator<unknown, void>}
 */
async function* valuesIn(file) {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const decoder = new TextDecoder();
  let [line, size] = ["", 0];
  for (let chunk; !(chunk = await reader.read()).done;) {
    const [rest, ...others] = decoder.decode(chunk.value, { stream: true }).split("\n");
    if (!size && !START.startsWith(rest.slice(0, START.length))) throw wrongFile();
    if ((size += chunk.value.length) > LARGEST) throw tooLarge();
    line += rest;
    for (const next of others) {
      yield JSON.parse(line);
      line = next;
    }
  }
  if (line) throw damaged();
}

/**
 * Reads the whole file and checks it, so that a bad one is refused before anything has changed.
 * @param {Blob} file
 * @returns {Promise<Work>}
 */
export async function unpacked(file) {
  if (file.size > LARGEST) throw tooLarge();
  try {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    if (first !== 0x1f || second !== 0x8b) throw wrongFile();
    return await workIn(valuesIn(file));
  } catch (error) {
    throw error instanceof BackupError ? error : damaged();
  }
}

/** @param {AsyncGenerator<unknown, void>} values */
async function workIn(values) {
  const head = Object((await values.next()).value);
  if (head.version > VERSION)
    throw new BackupError(say("This file was saved by a newer printkit. Restore it there, or update this one."));
  /** @type {Work} */
  const work = { notes: new Map(Object.entries(head.notes)), files: new Map() };
  if (head.version !== VERSION || ![...work.notes].every(([name, value]) => isValidNote(name, value))) throw damaged();
  for await (const base64 of values) {
    const key = head.files[work.files.size];
    if (typeof key !== "string" || typeof base64 !== "string" || work.files.has(key)) throw damaged();
    work.files.set(key, blobOf(base64));
  }
  if (work.files.size !== head.files.length) throw damaged();
  return work;
}
