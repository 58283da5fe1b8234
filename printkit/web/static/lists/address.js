// Writes a list into an address and reads it back. A bookmark holds a pasted list after its #, or the keys of kept files.

import { Kept } from "../kept.js";
import { areAlike, isEmpty } from "./contents.js";

// A longer text would make a bookmark that browsers refuse. The list is still kept.
const LONGEST_TEXT = 200_000;

/**
 * Returns the # of a list's address. It leaves out the list's name, which may be a pupil's.
 * @param {Kept} list
 */
export function hashOf({ files, text }) {
  const saved = new URLSearchParams(files.map((key) => ["file", key]));
  if (text && text.length < LONGEST_TEXT) saved.set("list", text);
  return `${saved}` && `#${saved}`;
}

// Returns the list that the address holds, if any. It is not stored unless this browser already has it.
export function listInAddress() {
  // After Back or a reload, the list may have changed since the address was written.
  const visited = Kept.find("list", history.state?.list);
  if (visited) return visited;
  const saved = new URLSearchParams(location.hash.slice(1));
  const wanted = new Kept("list", { text: saved.get("list") ?? "", files: saved.getAll("file") });
  if (isEmpty(wanted)) return null;
  const found = Kept.all("list").find((list) => areAlike(list, wanted));
  // Sums take the place of the list, so there is nothing to ask about.
  return found ?? (new URLSearchParams(location.search).get("facts") ? null : wanted);
}
