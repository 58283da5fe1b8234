// Shows the picture of each row of a list, and lets the teacher choose another by search.

import { $, button, make } from "./dom.js";
import { ask, problemsOf } from "./engine.js";
import { problemInWords } from "./problems.js";
import { say } from "./words.js";

// In ms.
const TYPING_PAUSE = 150;
/** @type {Map<string, string>} The address of each picture that has been shown, by its name. */
const addresses = new Map();

/** @param {string} name @param {Record<string, string>} drawings */
function image(name, drawings) {
  if (!addresses.has(name))
    addresses.set(name, URL.createObjectURL(new Blob([drawings[name]], { type: "image/svg+xml" })));
  return make("img", { src: addresses.get(name), alt: "" });
}

/**
 * Returns a list as tab-separated text, as a spreadsheet would copy it.
 * @param {string[][]} rows
 */
function asText(rows) {
  /** @param {string} cell */
  const quoted = (cell) => (/^"|[\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((cells) => `${cells.map(quoted).join("\t")}\n`).join("");
}

/**
 * Returns the button that shows a row's picture.
 * @param {RowPictures} pictures
 * @param {number} index The row's index, not counting the headings.
 * @param {AbortSignal} signal It is aborted once the rows may no longer be those of the list.
 * @param {(before: string, after: string) => void} rewrite Takes the list's text without and with her choice.
 */
export function pictureButton(pictures, index, signal, rewrite) {
  const { cells, column, drawings } = pictures;
  const [name, row] = [pictures.names[index], cells[index + 1]];
  const word = row[pictures.word];
  /** @param {string} choice */
  const choose = (choice) =>
    rewrite(
      asText(cells),
      asText(cells.map((each) => (each === row ? row.map((cell, at) => (at === column ? choice : cell)) : each))),
    );
  const made = button("", () => signal.aborted || openPicker(word, pictures.language, choose), {
    className: "picture",
    ariaLabel: name ? say("Picture for {word}: {name}", { word, name }) : say("Picture for {word}: none", { word }),
    ariaHasPopup: "dialog",
  });
  made.append(Object.hasOwn(drawings, name) ? image(name, drawings) : name || say("Choose…"));
  return made;
}

/**
 * @param {string} word
 * @param {string} language
 * @param {(cell: string) => void} choose Takes what is to stand in the Picture column.
 */
function openPicker(word, language, choose) {
  let running = new AbortController();
  /** @param {string} cell */
  const pick = (cell) => {
    $("picker").close();
    choose(cell);
  };

  /** @param {AbortSignal} signal */
  async function search(signal) {
    const order = { files: [], search: $("picture-search").value, settings: `set.pictures=${language}` };
    try {
      const { offers, drawings } = await ask("pictures", order, signal);
      const buttons = offers.map(({ name, word, cell }) =>
        make("button", { type: "button", onclick: () => pick(cell) }, image(name, drawings), word),
      );
      $("offers").replaceChildren(...buttons);
      $("picker-note").textContent = offers.length
        ? ""
        : say("No picture was found. Try another word, or type an emoji.");
    } catch (error) {
      if (!signal.aborted) $("picker-note").replaceChildren(problemInWords(problemsOf(error)[0]));
    }
  }

  $("picture-search").oninput = () => {
    running.abort();
    const { signal } = (running = new AbortController());
    setTimeout(() => signal.aborted || search(signal), TYPING_PAUSE);
  };
  $("no-picture").onclick = () => pick("none");
  $("usual-picture").onclick = () => pick("");
  $("close-picker").onclick = () => $("picker").close();
  $("picker").onclose = () => running.abort();
  $("picker-title").textContent = say("A picture for “{word}”", { word });
  $("picker-note").textContent = say("Searching…");
  $("offers").replaceChildren();
  $("picture-search").value = word;
  $("picker").showModal();
  $("picture-search").select();
  search(running.signal);
}
