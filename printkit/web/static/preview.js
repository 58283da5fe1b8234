// Builds after each change, and shows the result. A newer build always cancels the one before.

import { showPupils } from "./classes/pupils.js";
import { $, make } from "./dom.js";
import { ask, mayPass, problemsOf, refusal, RETRY_PAUSE } from "./engine.js";
import { Pages } from "./pages.js";
import { Playtest } from "./playtest.js";
import { downloadAndKeep, printAndKeep } from "./printouts/keeping.js";
import { showProblems } from "./problems.js";
import { readList, showList } from "./read-list.js";
import { showProgress, showStatus, showSummary } from "./status.js";
import { say } from "./words.js";

// In ms.
const TYPING_PAUSE = 120;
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
  #share = 0;
  #pages = new Pages();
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
    this.#share = 0;
    this.#pages.dim();
    showStatus(say("Working…"));
    this.#timers = [
      setTimeout(() => this.#build(this.#running.signal), pause),
      setTimeout(() => this.#showProgress(this.#share), pause + SLOW),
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
    showStatus(say("Stopped."), say("Build again"), () => this.refresh(0));
  }

  /** @param {AbortSignal} signal */
  async #build(signal) {
    let order;
    const ended = new AbortController();
    signal.addEventListener("abort", () => ended.abort(), { signal: ended.signal });
    try {
      if (this.#settings.unreadable)
        throw refusal(say("a box that takes a number has something else in it"), say("type a number there"));
      order = await this.#order();
      // The build itself reports whatever is wrong.
      const early = order.names ? await ask("early_page", order, signal).catch(() => null) : null;
      // The page is drawn while the whole class set is being built.
      if (early && early.index !== null) this.#pages.showEarly(early, early.index, ended.signal);
      const built = await ask("build", order, signal, (share) => signal.aborted || this.#showProgress(share));
      ended.abort();
      // The address and the command must name the seed that was drawn.
      if (this.#settings.current().get("seed") === "random") return this.#settings.set("seed", built.seed);
      const { pictures } = this.#settings;
      const table = order.data && pictures !== "none" ? await readList(order, pictures, signal) : built.table;
      signal.throwIfAborted();
      showList(table, order, signal, this.onPicture);
      this.#show(built, order);
      await this.#pages.show(built, signal);
      if (!signal.aborted) this.#pages.reveal(this.pageToReveal(built));
    } catch (error) {
      ended.abort();
      if (!signal.aborted) await this.#fail(error, order, signal);
    }
  }

  /** @param {Built} built @param {Order} order */
  #show(built, order) {
    this.#timers.forEach(clearTimeout);
    this.#setBuilt(built);
    this.#builtFrom = order;
    showPupils(built.pupils);
    this.#tell(built.problems);
    this.#settings.offer(built.sections);
    this.#settings.showWhatApplies({ built });
    showSummary(built);
    $("command").replaceChildren(...built.command.split(/(?<= )/).map((word) => make("span", {}, word)));
    this.#playtest.follow(built.playable ? order : null);
  }

  /** @param {unknown} error @param {Order | undefined} order @param {AbortSignal} signal */
  async #fail(error, order, signal) {
    this.#timers.forEach(clearTimeout);
    const problems = problemsOf(error);
    this.#tell(problems);
    showPupils();
    this.#pages.dim();
    showStatus(say("Nothing to print until this is mended."));
    $("command").textContent = "";
    this.#playtest.follow(null);
    if (mayPass(error)) return void (this.#timers = [setTimeout(() => this.#build(signal), RETRY_PAUSE)]);
    const table = order?.data ? await readList(order, this.#settings.pictures, signal) : null;
    if (signal.aborted) return;
    showList(table, order, signal, this.onPicture);
    // Its hints can now name the columns.
    if (table) this.#tell(problems);
  }

  /** @param {Problem[]} problems */
  #tell(problems) {
    showProblems(problems, this.linkFor, (name, value) => this.#settings.set(name, value));
    this.onProblems(problems);
  }

  /** @param {number} share */
  #showProgress(share) {
    showProgress((this.#share = share), () => this.#stop());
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
