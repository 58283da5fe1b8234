// Shows the pictures of a build's pages. Each is drawn when it comes into view.

import { $, make } from "./dom.js";
import { forget, mayPass, pagePicture, RETRY_PAUSE } from "./engine.js";
import { Enlarged } from "./enlarged.js";
import { say } from "./words.js";

const PAGES_AT_ONCE = 24;
const DPI = 96;
// In pixels for each mm.
const SCALE = 4;

export class Pages {
  /** @type {Built | undefined} */
  #built;
  /** @type {Set<PagedPdf>} These have pages on show. */
  #pdfs = new Set();
  /** @type {string[]} */
  #addresses = [];
  /** @type {WeakMap<Element, { pdf: PagedPdf, index: number, picture: HTMLImageElement }>} */
  #sources = new WeakMap();
  #enlarged = new Enlarged();
  #watcher = new IntersectionObserver((seen) => {
    for (const { target, isIntersecting } of seen) if (isIntersecting) this.#draw(target);
  });

  constructor() {
    $("more-pages").onclick = () => this.#addMore();
  }

  /**
   * Shows a build's pages. The old ones stay until the first new one can take their place.
   * @param {Built} built
   * @param {AbortSignal} signal
   */
  async show(built, signal) {
    const oldAddresses = this.#addresses.length;
    const first = this.#page(built, 0, 0);
    await this.#draw(first);
    if (signal.aborted) return void forget(built);
    this.clear(oldAddresses);
    this.#pdfs.add((this.#built = built));
    $("pages").replaceChildren(first);
    this.#addMore();
    this.#enlarged.follow(built);
  }

  /**
   * Scrolls to a page, but only where the pages scroll apart from the form.
   * @param {number} index It is -1 for none.
   */
  reveal(index) {
    while ($("pages").children.length <= index && !$("more-pages").hidden) this.#addMore();
    if (getComputedStyle($("result")).overflowY === "visible") return;
    $("pages").children[index]?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows one page of a build that is still under way, in its place among the dimmed pages of the build before.
   * @param {EarlyPage} early
   * @param {number} position
   * @param {AbortSignal} signal
   */
  async showEarly(early, position, signal) {
    const page = this.#page(early, 0, position);
    await this.#draw(page);
    if (signal.aborted) return void forget(early);
    this.#pdfs.add(early);
    while ($("pages").children.length <= position) {
      const note = say("This page comes when the whole class is ready.");
      const awaited = $("pages").appendChild(make("p", { className: "awaited" }, note));
      awaited.style.aspectRatio = early.pages[0].join(" / ");
    }
    $("pages").children[position].replaceWith(page);
  }

  /** Dims the pages, which no longer match the form. */
  dim() {
    for (const page of $("pages").children) page.classList.add("stale");
    $("more-pages").hidden = true;
  }

  /** Frees the PDFs that are on show, and this many of the oldest pictures. */
  clear(addresses = this.#addresses.length) {
    this.#watcher.disconnect();
    this.#addresses.splice(0, addresses).forEach(URL.revokeObjectURL);
    this.#pdfs.forEach(forget);
    this.#pdfs.clear();
  }

  /** @param {PagedPdf} pdf @param {number} index Its index in `pdf`. @param {number} position That in the build. */
  #page(pdf, index, position) {
    const [width, height] = pdf.pages[index].map((length) => Math.round(length * SCALE));
    const picture = make("img", { alt: say("Page {number}", { number: position + 1 }), width, height });
    picture.style.aspectRatio = `${width} / ${height}`;
    const page = make("button", { type: "button", title: say("Enlarge this page") }, picture);
    page.onclick = (event) => this.#enlarged.open(pdf, index, position - index, event);
    this.#sources.set(page, { pdf, index, picture });
    return page;
  }

  /**
   * Draws a page. If that fails, only the picture is missing: the PDF itself can still be printed.
   * @param {Element} page
   */
  async #draw(page) {
    this.#watcher.unobserve(page);
    const source = this.#sources.get(page);
    if (!source) return;
    const { pdf, index, picture } = source;
    try {
      picture.src = URL.createObjectURL(await pagePicture(pdf, index, DPI));
      this.#addresses.push(picture.src);
      await picture.decode();
      page.querySelector("span")?.remove();
    } catch (error) {
      page.querySelector("span")?.remove();
      page.append(make("span", {}, say("This page cannot be shown just now. It is in the PDF all the same.")));
      if (mayPass(error)) setTimeout(() => page.isConnected && this.#watcher.observe(page), RETRY_PAUSE);
    }
  }

  #addMore() {
    if (!this.#built) return;
    const shown = $("pages").children.length;
    const end = Math.min(this.#built.pages.length, shown + PAGES_AT_ONCE);
    for (let index = shown; index < end; index++)
      this.#watcher.observe($("pages").appendChild(this.#page(this.#built, index, index)));
    $("more-pages").hidden = end === this.#built.pages.length;
  }
}
