// Builds after each change, and shows the result. A newer build always cancels the one before.

import { showPupils } from "./class.js";
import { $, counted, make } from "./dom.js";
import { ask, problemsOf, Refusal, refusal } from "./engine.js";
import { Pages } from "./pages.js";
import { pictureButton } from "./picker.js";
import { Playtest } from "./playtest.js";
import { downloadAndKeep, printAndKeep } from "./printouts/keeping.js";
import { showProblems } from "./problems.js";
import { showRows } from "./rows.js";

// In ms.
const TYPING_PAUSE = 120;
const RETRY_PAUSE = 1500;
const SLOW = 700;

export class Preview {
  // The editor sets these two, to mark the lines that have problems and to go to one.
  /** @type {(problems: Problem[]) => void} */
  onProblems = () => {};
  /** @type {(problem: Problem) => HTMLElement | null} */
  linkFor = () => null;
  /** @type {(built: Built) => number} The editor sets this, to name the index of a page to scroll to, or -1. */
  pageToReveal = () => -1;
  /** @type {(before: string, after: string) => void} The studio sets this, to store a choice of picture in the list. */
  onPicture = () => {};

  #running = new AbortController();
  /** @type {number[]} */
  #timers = [];
  /** @type {Built | null} The latest build, but only while it matches the form. */
  #built = null;
  /** @type {Order} */
  #builtFrom = { files: [] };
  #builtAt = 0;
  #pages = new Pages((built) => this.#recover(built));
  #isRecovering = false;
  #settings;
  #playtest;
  #order;
  #view;

  /**
   * @param {import("./settings.js").Settings} settings
   * @param {() => Promise<Order>} order Returns what to build.
   * @param {AbortSignal} view It is aborted when the user goes elsewhere.
   * @param {{ playsAtOnce?: boolean }} options
   */
  constructor(settings, order, view, { playsAtOnce = false } = {}) {
    this.#settings = settings;
    this.#order = order;
    this.#view = view;
    this.#playtest = new Playtest(playsAtOnce);
    $("shuffle").onclick = () => settings.set("seed", 100_000 + Math.floor(Math.random() * 900_000));
    $("download").onclick = () => this.#built && downloadAndKeep(this.#built, this.#builtFrom);
    $("print").onclick = () => this.#built && printAndKeep(this.#built, this.#builtFrom);
    view.addEventListener("abort", () => {
      this.#cancel();
      this.#pages.clear();
    });
  }

  refresh(pause = TYPING_PAUSE) {
    if (this.#view.aborted) return;
    this.#cancel();
    this.#setBuilt(null);
    this.#isRecovering = false;
    $("pages").classList.add("stale");
    this.#say("Working…");
    this.#timers = [
      setTimeout(() => this.#build(this.#running.signal), pause),
      setTimeout(() => this.#showProgress(0), pause + SLOW),
    ];
  }

  #cancel() {
    this.#running.abort();
    this.#running = new AbortController();
    this.#timers.forEach(clearTimeout);
    this.#playtest.stop();
  }

  #stop() {
    this.#cancel();
    this.#say("Stopped.", "Build again", () => this.refresh(0));
  }

  /**
   * Builds again when a page cannot be drawn, but only once: a page that fails again would fail for ever.
   * @param {Built} built
   */
  #recover(built) {
    if (built !== this.#built || (this.#isRecovering && Date.now() - this.#builtAt < 10 * RETRY_PAUSE)) return;
    this.refresh(0);
    this.#isRecovering = true;
  }

  /** @param {AbortSignal} signal */
  async #build(signal) {
    let order;
    try {
      if (this.#settings.unreadable)
        throw refusal("a box that takes a number has something else in it", "type a number there");
      order = await this.#order();
      const built = await ask("build", order, signal, (share) => signal.aborted || this.#showProgress(share));
      // The address and the command must name the seed that was drawn.
      if (this.#settings.current().get("seed") === "random") return this.#settings.set("seed", built.seed);
      const table = order.data && this.#settings.pictures !== "none" ? await this.#table(order, signal) : built.table;
      signal.throwIfAborted();
      this.#showRows(table, order, signal);
      this.#show(built, order);
      await this.#pages.show(built, signal);
      if (!signal.aborted) this.#pages.reveal(this.pageToReveal(built));
    } catch (error) {
      if (!signal.aborted) await this.#fail(error, order, signal);
    }
  }

  /** @param {Built} built @param {Order} order */
  #show(built, order) {
    this.#timers.forEach(clearTimeout);
    this.#setBuilt(built);
    this.#builtFrom = order;
    this.#builtAt = Date.now();
    showPupils(built.pupils);
    this.#tell(built.problems);
    this.#settings.offer(built.sections);
    this.#settings.showWhatApplies({ built });
    const advice = `Choose actual size${built.how_to_print && `, and ${built.how_to_print}`}.`;
    this.#say(`${counted(built.pages.length, "page")}. ${advice} It takes ${counted(built.sheets, "sheet")} of paper.`);
    $("command").replaceChildren(...built.command.split(/(?<= )/).map((word) => make("span", {}, word)));
    $("shuffle").textContent = `New ${built.random}`;
    $("shuffle").hidden = !built.random;
    this.#playtest.follow(built.playable ? order : null);
  }

  /** @param {unknown} error @param {Order | undefined} order @param {AbortSignal} signal */
  async #fail(error, order, signal) {
    this.#timers.forEach(clearTimeout);
    const problems = problemsOf(error);
    this.#tell(problems);
    showPupils();
    this.#say("Nothing to print until this is mended.");
    $("command").textContent = "";
    this.#playtest.follow(null);
    if (error instanceof Refusal && error.mayPass)
      return void (this.#timers = [setTimeout(() => this.#build(signal), RETRY_PAUSE)]);
    const table = order?.data ? await this.#table(order, signal) : null;
    if (signal.aborted) return;
    this.#showRows(table, order, signal);
    // Its hints can now name the columns.
    if (table) this.#tell(problems);
  }

  /**
   * Has the list read apart from a build, with its pictures if they are on.
   * @param {Order} order
   * @param {AbortSignal} signal
   */
  #table(order, signal) {
    const settings = new URLSearchParams(order.settings);
    const [word, clue] = $("columns").querySelectorAll("select");
    const chosen = { pictures: this.#settings.pictures, word: word?.value, clue: clue?.value };
    for (const [name, value] of Object.entries(chosen)) if (value) settings.set(`set.${name}`, value);
    return ask("table", { ...order, settings: `${settings}` }, signal).catch(() => null);
  }

  /** @param {Table | null} table @param {Order | undefined} order @param {AbortSignal} signal */
  #showRows(table, order, signal) {
    showRows(table, $("columns").querySelectorAll("select"), Boolean(order?.data), (pictures, index) =>
      pictureButton(pictures, index, signal, this.onPicture),
    );
  }

  /** @param {Problem[]} problems */
  #tell(problems) {
    showProblems(problems, this.linkFor, (name, value) => this.#settings.set(name, value));
    this.onProblems(problems);
  }

  /** @param {number} share From 0 to 1, where 0 means that it is not known. */
  #showProgress(share) {
    this.#say("Working…", "Stop", () => this.#stop());
    $("progress").hidden = false;
    share ? ($("progress").value = share) : $("progress").removeAttribute("value");
  }

  /**
   * Shows a status, and beside it a button if there is an `action`.
   * @param {string} status
   * @param {string} action
   * @param {(() => void) | null} onclick
   */
  #say(status, action = "", onclick = null) {
    if ($("status").textContent !== status) $("status").textContent = status;
    $("progress").hidden = true;
    Object.assign($("stop"), { textContent: action, onclick, hidden: !action });
  }

  /**
   * Enables or disables the buttons. They stay in the order of the Tab key, so that it never skips them by surprise.
   * @param {Built | null} built
   */
  #setBuilt(built) {
    this.#built = built;
    for (const each of [$("print"), $("download")]) each.setAttribute("aria-disabled", `${!built}`);
    $("pages").setAttribute("aria-busy", `${!built}`);
  }
}
