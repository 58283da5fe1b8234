// Shows how long a game takes, and whether it is fair.

import { $, make } from "./dom.js";
import { ask, mayPass, problemsOf, RETRY_PAUSE } from "./engine.js";
import { problemInWords } from "./problems.js";
import { language, say, sayCounted } from "./words.js";

export class Playtest {
  #running = new AbortController();
  /** @type {Order | null} */
  #order = null;
  #isWanted;

  /** @param {boolean} isWanted Whether it follows every build, as in the editor, or waits to be asked. */
  constructor(isWanted) {
    this.#isWanted = isWanted;
    $("players").oninput = () => this.#play();
    $("play").onclick = () => {
      this.#isWanted = true;
      this.follow(this.#order);
      $("playtest").scrollIntoView({ block: "start" });
      // The button has just been hidden.
      $("playtest").focus({ preventScroll: true });
    };
  }

  stop() {
    this.#running.abort();
    this.#order = null;
  }

  /** @param {Order | null} order The order of the latest build, or null if that has no game. */
  follow(order) {
    this.stop();
    this.#order = order;
    $("play").hidden = !order || this.#isWanted;
    $("playtest").hidden = !order || !this.#isWanted;
    if (this.#isWanted) this.#play();
  }

  async #play() {
    this.#running.abort();
    if (!this.#order) return;
    const { signal } = (this.#running = new AbortController());
    /** @param {HTMLElement[]} parts */
    const show = (...parts) => signal.aborted || $("played").replaceChildren(...parts);
    show(make("p", {}, say("Playing…")));
    try {
      const played = await ask(
        "playtest",
        { ...this.#order, players: Math.round($("players").valueAsNumber) || null },
        signal,
      );
      $("players").placeholder = `${played.players}`;
      show(...inWords(played));
    } catch (error) {
      if (signal.aborted) return;
      show(make("p", {}, problemInWords(problemsOf(error)[0])));
      if (mayPass(error)) setTimeout(() => signal.aborted || this.#play(), RETRY_PAUSE);
    }
  }
}

/** @param {number} share */
const percent = (share) => share.toLocaleString(language, { style: "percent" });
/** @param {number} minutes */
const whole = (minutes) => Math.max(1, Math.round(minutes));

/** @param {Played} played */
function inWords(played) {
  const { players, rolls, minutes, wins, unit, has_seats, stuck } = played;
  const values = { length: Math.round(rolls.mean) };
  const lengths = {
    rolls: sayCounted(
      "With {count} player, a game takes {length} rolls on average.",
      "With {count} players, a game takes {length} rolls on average.",
      players,
      values,
    ),
    turns: sayCounted(
      "With {count} player, a game takes {length} turns on average.",
      "With {count} players, a game takes {length} turns on average.",
      players,
      values,
    ),
    calls: sayCounted(
      "With {count} player, a game takes {length} calls on average.",
      "With {count} players, a game takes {length} calls on average.",
      players,
      values,
    ),
  };
  const sentences = [
    lengths[unit],
    sayCounted("That is about {count} minute.", "That is about {count} minutes.", whole(minutes.mean)),
    sayCounted("Nine in ten end within {count} minute.", "Nine in ten end within {count} minutes.", whole(minutes.p90)),
    has_seats && say("Chances to win, in order of play: {chances}.", { chances: wins.map(percent).join(", ") }),
    stuck && say("{share} of games never end.", { share: percent(stuck) }),
    ...played.highlights.map(({ text, value, is_share }) =>
      say(text, { value: is_share ? percent(value) : value.toLocaleString(language) }),
    ),
  ];
  return [make("p", {}, sentences.filter(Boolean).join(" ")), chart(played)];
}

/** @param {Played} played */
function chart({ bars, unit }) {
  const tallest = Math.max(...bars.map(([, share]) => share));
  const drawn = make("div", { className: "bars", role: "img", ariaLabel: say("How often games are short and long") });
  for (const [length, share] of bars) {
    const values = { length, share: percent(share) };
    const titles = {
      rolls: say("From {length} rolls: {share}", values),
      turns: say("From {length} turns: {share}", values),
      calls: say("From {length} calls: {share}", values),
    };
    drawn.appendChild(make("div", { title: titles[unit] })).style.height = `${(100 * share) / tallest}%`;
  }
  return drawn;
}
