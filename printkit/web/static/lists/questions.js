// Asks before an address or a file takes the place of one of the teacher's lists.

import { askWith } from "../question.js";
import { language, say } from "../words.js";
import { nameOf, suggestedName, tablesOf, wordsIn } from "./contents.js";

/** @typedef {import("../kept.js").Kept} Kept */

const MOST_WORDS_SHOWN = 6;

/** @param {Kept} list @param {Kept} other */
function wordsOnlyIn(list, other) {
  const others = wordsIn(other.text);
  const words = [...wordsIn(list.text)].filter((word) => !others.has(word));
  if (words.length > MOST_WORDS_SHOWN) words.splice(MOST_WORDS_SHOWN, Infinity, "…");
  return new Intl.ListFormat(language, { style: "narrow" }).format(words);
}

/** @param {Kept} guest @param {Kept} version */
function differences(guest, version) {
  const [name, theirs, hers] = [nameOf(version), wordsOnlyIn(guest, version), wordsOnlyIn(version, guest)];
  return [
    say("This link has another version of your list “{name}”.", { name }),
    theirs && say("Only the link has: {words}", { words: theirs }),
    hers && say("Only your list has: {words}", { words: hers }),
  ];
}

/**
 * Asks what to do with an address's list that is not among hers.
 * @param {Kept} guest
 * @param {Kept | undefined} own The list that she could use in its place.
 * @param {{ isVersion: boolean, isLost: boolean }} known Whether her own is another version of it, and whether this
 *   browser lacks its file.
 */
export function askAboutGuest(guest, own, { isVersion, isLost }) {
  const hers = own ? say("Use my list “{name}”", { name: nameOf(own) }) : say("Start a new list");
  const title = say("Which list do you want?");
  if (isLost) {
    const file = tablesOf(guest)[0].name;
    const why = isVersion
      ? say("This link was made with another version of the file “{file}”, so its pages may differ now.", { file })
      : say("This link was made with the file “{file}”, which this browser does not have.", { file });
    return askWith(title, [why], { own: hers, file: say("Choose the file") });
  }
  const unknown = [
    say("This link has a list that is not among yours. You may have deleted it, or it may be someone else's."),
    say("It begins with: {words}", { words: suggestedName(guest) }),
  ];
  return askWith(title, own && isVersion ? differences(guest, own) : unknown, {
    own: hers,
    once: say("Use the link's list just this once"),
    keep: say("Add the link's list to my lists"),
  });
}

/**
 * Asks whether a file is a mended one or another of the same name. Enter alone destroys nothing.
 * @param {string} file
 * @param {Kept} list The list that came from a file of that name.
 */
export function askAboutFile(file, list) {
  const name = nameOf(list);
  const lines = [
    say("Your list “{name}” also came from a file named “{file}”.", { name, file }),
    say("If you have corrected that file, update the list. It keeps its name, its columns and its games' settings."),
  ];
  return askWith(say("Is this a new list?"), lines, {
    both: say("Keep both lists"),
    update: say("Update “{name}”", { name }),
    cancel: say("Cancel"),
  });
}
