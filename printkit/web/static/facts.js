// Shows the text of `--facts` as menus, with a row for each topic. A part that no menu can show is a box to type in.

import { labelled } from "./controls.js";
import { button, make } from "./dom.js";
import { say } from "./words.js";

// The values of the topic menu that are not the index of a topic.
const [NONE, TYPED] = ["none", "typed"];

/**
 * One topic's part of the text. It has a `topic` and a piece for each of its menus, or else one piece, as it was typed.
 * @typedef {{ topic?: OfferedTopic, pieces: string[] }} FactsRow
 */

/** @param {FactsRow} row */
const textOf = ({ topic, pieces }) => `${topic?.start ?? ""}${pieces.join("")}`.trim();
/** @param {OfferedTopic} topic */
const usualRow = (topic) => ({ topic, pieces: topic.menus.map((menu) => menu.default) });

/**
 * Returns the values that a text such as "2..5,10" ticks, or null if the menu lacks one of them.
 * @param {FactMenu} menu
 * @param {string} text
 */
function tickedBy(menu, text) {
  if (text === menu.default) return [];
  const values = menu.choices.map(([value]) => value);
  const ranges = text.split(",").map((part) => part.split("..").map((end) => values.indexOf(end)));
  if (ranges.some((ends) => ends.includes(-1) || ends.length > 2)) return null;
  return values.filter((_, at) => ranges.some((ends) => Math.min(...ends) <= at && at <= Math.max(...ends)));
}

/**
 * Returns the row in which a topic's menus give exactly this text, if there is one.
 * @param {OfferedTopic} topic
 * @param {string} text
 * @returns {FactsRow[]}
 */
function rowsFor(topic, text) {
  const patterns = topic.menus.map(({ is_multiple, choices }) =>
    is_multiple ? "([0-9,.]+)" : `(${choices.map(([value]) => value.replaceAll(".", "\\.")).join("|")})`,
  );
  const pieces = text.match(`^${topic.start}${patterns.join("")}$`)?.slice(1);
  return pieces && topic.menus.every((menu, at) => !menu.is_multiple || tickedBy(menu, pieces[at]))
    ? [{ topic, pieces }]
    : [];
}

/**
 * @param {string} text
 * @param {OfferedTopic[]} topics
 * @returns {FactsRow[]}
 */
function rowsIn(text, topics) {
  const starts = topics.map(({ start }) => start).join("|");
  const parts = text.trim().split(new RegExp(`\\s+(?=${starts})`));
  return parts.filter(Boolean).map((part) => topics.flatMap((topic) => rowsFor(topic, part))[0] ?? { pieces: [part] });
}

/**
 * Returns each topic in the words of its menus, such as "Times tables (2, 5)".
 * @param {string} text
 * @param {OfferedTopic[]} topics
 */
export const factsInWords = (text, topics) =>
  rowsIn(text, topics).map(({ topic, pieces }) => {
    if (!topic) return pieces[0];
    const chosen = topic.menus.flatMap((menu, at) => {
      const values = menu.is_multiple ? tickedBy(menu, pieces[at]) : [pieces[at]];
      return menu.choices.filter(([value]) => value && values?.includes(value)).map(([, label]) => label);
    });
    return chosen.length ? `${topic.label} (${chosen.join(", ")})` : topic.label;
  });

/**
 * @param {[string, string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function menuOf(choices, chosen, choose) {
  const options = choices.map(([value, label]) => new Option(label, value, false, value === chosen));
  const select = make("select", { onchange: () => choose(select.value) }, ...options);
  return select;
}

/**
 * @param {FactMenu} menu
 * @param {string} piece
 * @param {(piece: string) => void} choose
 */
function numbersToTick(menu, piece, choose) {
  const ticked = tickedBy(menu, piece) ?? [];
  const boxes = menu.choices.map(([value]) =>
    make("input", { type: "checkbox", value, checked: ticked.includes(value) }),
  );
  const onchange = () => choose(boxes.flatMap((box) => (box.checked ? box.value : [])).join(",") || menu.default);
  return make(
    "fieldset",
    { className: "numbers", onchange },
    make("legend", {}, menu.label, " ", make("small", {}, menu.help)),
    make("div", {}, ...boxes.map((box, at) => make("label", {}, box, menu.choices[at][1]))),
  );
}

export class FactMenus {
  /** @type {FactsRow[]} */
  #rows = [];
  #place;
  #topics;
  #onChange;
  #label;
  #none;

  /**
   * @param {HTMLElement} place
   * @param {OfferedTopic[]} topics
   * @param {(text: string) => void} onChange
   * @param {{ label: string, none?: string }} words For the first menu, and for its choice of no topic if it has that.
   */
  constructor(place, topics, onChange, { label, none }) {
    this.#place = place;
    this.#topics = topics;
    this.#onChange = onChange;
    this.#label = label;
    this.#none = none;
  }

  get text() {
    return this.#rows.map(textOf).filter(Boolean).join(" ");
  }

  /** @param {string} text Any text. Where a topic is needed, an empty one stands for the first. */
  show(text) {
    this.#rows = rowsIn(text, this.#topics);
    if (!this.#rows.length && !this.#none) this.#rows = [usualRow(this.#topics[0])];
    this.#draw();
  }

  /**
   * Replaces some rows, and leaves the keyboard on the topic menu in their place.
   * @param {number} at
   * @param {number} count
   * @param {FactsRow[]} rows
   */
  #replace(at, count, ...rows) {
    this.#rows.splice(at, count, ...rows);
    this.#draw();
    const shown = this.#place.querySelectorAll(".topic");
    shown[Math.min(at, shown.length - 1)].querySelector("select")?.focus();
    this.#onChange(this.text);
  }

  #draw() {
    const rows = this.#rows;
    const unused = this.#topics.find((topic) => !rows.some((row) => row.topic === topic)) ?? this.#topics[0];
    const add = button(say("Mix in another topic"), () => this.#replace(rows.length, 0, usualRow(unused)), {
      className: "link",
    });
    const shown = rows.map((row, at) => [this.#topicMenu(row, at), ...this.#details(row)]);
    const parts = rows.length ? shown : [[this.#topicMenu(undefined, 0)]];
    this.#place.replaceChildren(
      ...parts.map((each) => make("div", { className: "topic" }, ...each)),
      rows.length ? add : "",
    );
  }

  /** @param {FactsRow | undefined} row @param {number} at */
  #topicMenu(row, at) {
    /** @type {[string, string][]} */
    const choices = this.#topics.map(({ label }, index) => [`${index}`, label]);
    choices.push([TYPED, say("Typed by hand")]);
    const none = this.#rows.length > 1 ? say("Remove this topic") : this.#none;
    if (none) choices.unshift([NONE, none]);
    const chosen = !row ? NONE : row.topic ? `${this.#topics.indexOf(row.topic)}` : TYPED;
    const menu = menuOf(choices, chosen, (value) => {
      if (value === NONE) this.#replace(at, 1);
      else if (value === TYPED) this.#replace(at, 1, { pieces: [textOf(row ?? usualRow(this.#topics[0]))] });
      else this.#replace(at, 1, usualRow(this.#topics[Number(value)]));
    });
    return labelled(at ? say("Mixed with") : this.#label, "", menu);
  }

  /** @param {FactsRow} row */
  #details(row) {
    /** @type {(at: number) => (piece: string) => void} */
    const chooser = (at) => (piece) => {
      row.pieces[at] = piece;
      this.#onChange(this.text);
    };
    if (row.topic) {
      return row.topic.menus.map((menu, at) =>
        menu.is_multiple
          ? numbersToTick(menu, row.pieces[at], chooser(at))
          : labelled(menu.label, menu.help, menuOf(menu.choices, row.pieces[at], chooser(at))),
      );
    }
    const box = make("input", { value: row.pieces[0], autocapitalize: "off", oninput: () => chooser(0)(box.value) });
    return [labelled(say("Your facts"), say("Such as {example}", { example: "times:13..15" }), box)];
  }
}
