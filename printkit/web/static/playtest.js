// Shows how long a game takes, and whether it is fair.

import { $, counted, make } from "./dom.js";
import { ask, problemsOf } from "./engine.js";
import { problemInWords } from "./problems.js";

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
    show(make("p", {}, "Playing…"));
    try {
      const played = await ask(
        "playtest",
        { ...this.#order, players: Math.round($("players").valueAsNumber) || null },
        signal,
      );
      $("players").placeholder = `${played.players}`;
      show(...inWords(played));
    } catch (error) {
      if (!signal.aborted) show(make("p", {}, problemInWords(problemsOf(error)[0])));
    }
  }
}

/** @param {Played} played */
function inWords({ players, rolls, minutes, wins, unit, bars, has_seats, stuck, highlights }) {
  /** @param {number} share */
  const percent = (share) => `${Math.round(share * 100)}%`;
  /** @param {number} length */
  const about = (length) => counted(Math.max(1, Math.round(length)), "minute");
  const sentences = [
    `With ${counted(players, "player")}, a game takes ${Math.round(rolls.mean)} ${unit} on average: about ${about(minutes.mean)}.`,
    `Nine in ten end within ${about(minutes.p90)}.`,
    has_seats ? `Chances to win, in order of play: ${wins.map(percent).join(", ")}.` : "",
    stuck ? `${percent(stuck)} of games never end.` : "",
    ...highlights,
  ];
  const tallest = Math.max(...bars.map(([, share]) => share));
  const chart = make("div", { className: "bars", role: "img", ariaLabel: "How often games are short and long" });
  for (const [length, share] of bars) {
    const bar = chart.appendChild(make("div", { title: `From ${length} ${unit}: ${percent(share)}` }));
    bar.style.height = percent(share / tallest);
  }
  return [make("p", {}, sentences.join(" ")), chart];
}
