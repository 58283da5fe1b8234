// Builds after each change, and shows the result. A newer build always cancels the one before.

import { post, Refusal, refusal } from "./api.js";
import { $, counted, download, make } from "./dom.js";
import { showPlaytest, showProblems, showTable } from "./panels.js";

const TYPING_PAUSE = 120;
const PAGES_AT_ONCE = 24;

export class Preview {
  // The editor sets these, to mark the lines that have problems and to go to one.
  onProblems = () => {};
  linkFor = () => null;
  playtests = false;

  #running = new AbortController();
  #timer;
  #built;

  constructor(settings) {
    this.settings = settings;
    settings.onChange = () => this.refresh();
    $("shuffle").onclick = () => settings.set("seed", 100_000 + Math.floor(Math.random() * 900_000));
    $("download").onclick = () => this.#withPdf(() => download(this.#address(), this.#built.file));
    $("print").onclick = () => this.#withPdf(() => this.#print());
    $("more").onclick = () => this.#addPages();
  }

  // `fields` gives what to send: the pack's name or the layout, and the files.
  start(fields) {
    this.fields = fields;
    this.refresh(0);
  }

  refresh(pause = TYPING_PAUSE) {
    this.#running.abort();
    this.#running = new AbortController();
    this.#setReady(false);
    $("status").textContent = "Working…";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#build(this.#running.signal), pause);
  }

  async #build(signal) {
    const settings = this.settings.current();
    try {
      const built = await post("builds", settings, this.fields(), signal, (share) => {
        $("progress").hidden = false;
        share ? ($("progress").value = share) : $("progress").removeAttribute("value");
      });
      // The old pages stay until the first new one can take their place.
      const first = this.#page(built, 0);
      await first.decode();
      signal.throwIfAborted();
      // The address and the command must name the seed that was drawn.
      if (settings.get("seed") === "random") return this.settings.set("seed", built.seed);
      this.#show(built, first);
      if (this.playtests) showPlaytest(built.playable && post("playtests", settings, this.fields(), signal), signal);
    } catch (error) {
      if (signal.aborted) return;
      const lost = refusal("printkit does not answer", "start it again with: printkit serve");
      this.#tell((error instanceof Refusal ? error : lost).problems);
      $("status").textContent = "Nothing to print until this is mended.";
      $("command").textContent = "";
      for (const id of ["progress", "read", "playtest"]) $(id).hidden = true;
    }
  }

  #show(built, first) {
    this.#built = built;
    $("pages").replaceChildren(first);
    this.#addPages();
    this.#setReady(true);
    this.#tell(built.problems);
    showTable(built.tables[0]);
    this.settings.offer(built.sections);
    this.settings.showWhatApplies(built);
    $("status").textContent = `${counted(built.pages.length, "page")}. Choose actual size${built.how_to_print && `, and ${built.how_to_print}`}.`;
    $("command").replaceChildren(...built.command.split(/(?<= )/).map((word) => make("span", {}, word)));
    $("shuffle").textContent = `New ${built.random}`;
    $("shuffle").hidden = !built.random;
    $("progress").hidden = true;
  }

  #tell(problems) {
    showProblems(problems, this.linkFor);
    this.onProblems(problems);
  }

  #setReady(isReady) {
    $("print").disabled = $("download").disabled = !isReady;
    $("pages").classList.toggle("stale", !isReady);
    $("pages").ariaBusy = !isReady;
  }

  #page(built, index) {
    const [width, height] = built.pages[index].map((length) => Math.round(length * 4));
    const src = `/api/builds/${built.id}/${index + 1}.png`;
    return make("img", { loading: index ? "lazy" : "eager", alt: `Page ${index + 1}`, width, height, src });
  }

  #addPages() {
    const shown = $("pages").children.length;
    const end = Math.min(this.#built.pages.length, shown + PAGES_AT_ONCE);
    for (let index = shown; index < end; index++) $("pages").append(this.#page(this.#built, index));
    $("more").hidden = end === this.#built.pages.length;
  }

  // The server keeps only the latest builds, and none when it is started again.
  async #withPdf(act) {
    const answer = await fetch(this.#address(), { method: "HEAD" }).catch(() => null);
    if (!answer?.ok) {
      this.#setReady(false);
      await this.#build(this.#running.signal);
    }
    if (!$("print").disabled) act();
  }

  #address() {
    return `/api/builds/${this.#built.id}.pdf`;
  }

  // The PDF itself is printed. Where a frame cannot do that, it opens in a tab with a print button of its own.
  #print() {
    const openTab = () => open(this.#address());
    if (!navigator.pdfViewerEnabled || matchMedia("(pointer: coarse)").matches) return openTab();
    document.querySelector("iframe")?.remove();
    const frame = make("iframe", { src: this.#address(), title: "The PDF to print", tabIndex: -1 });
    frame.onload = () => {
      try {
        frame.contentWindow.print();
      } catch {
        openTab();
      }
    };
    document.body.append(frame);
  }
}
