// Shows the pictures of a build's pages. Each is drawn when it comes into view.

import { $, make } from "./dom.js";
import { forget, pagePicture } from "./engine.js";

const PAGES_AT_ONCE = 24;
// In pixels for each mm.
const SCALE = 4;

export class Pages {
  /** @type {Built | undefined} */
  #built;
  #onLost;
  #watcher = new IntersectionObserver((seen) => {
    for (const { target, isIntersecting } of seen)
      if (isIntersecting && this.#built && target instanceof HTMLImageElement) this.#draw(target, this.#built);
  });

  /**
   * @param {(built: Built) => void} onLost Is called if a page cannot be drawn, as when the server has forgotten it.
   */
  constructor(onLost) {
    this.#onLost = onLost;
    $("more-pages").onclick = () => this.#addMore();
  }

  /**
   * Shows a build's pages. The old ones stay until the first new one can take their place.
   * @param {Built} built
   * @param {AbortSignal} signal
   */
  async show(built, signal) {
    const first = this.#page(built, 0);
    await this.#draw(first, built);
    if (signal.aborted) return void forget(built);
    this.clear();
    this.#built = built;
    $("pages").replaceChildren(first);
    $("pages").classList.remove("stale");
    this.#addMore();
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

  clear() {
    this.#watcher.disconnect();
    if (this.#built) forget(this.#built);
  }

  /** @param {Built} built @param {number} index */
  #page(built, index) {
    const [width, height] = built.pages[index].map((length) => Math.round(length * SCALE));
    const picture = make("img", { alt: `Page ${index + 1}`, width, height });
    picture.style.aspectRatio = `${width} / ${height}`;
    picture.dataset.index = `${index}`;
    return picture;
  }

  /** @param {HTMLImageElement} picture @param {Built} built */
  async #draw(picture, built) {
    this.#watcher.unobserve(picture);
    try {
      picture.src = await pagePicture(built, Number(picture.dataset.index));
      await picture.decode();
    } catch {
      if (picture.isConnected) this.#onLost(built);
    }
  }

  #addMore() {
    if (!this.#built) return;
    const shown = $("pages").children.length;
    const end = Math.min(this.#built.pages.length, shown + PAGES_AT_ONCE);
    for (let index = shown; index < end; index++)
      this.#watcher.observe($("pages").appendChild(this.#page(this.#built, index)));
    $("more-pages").hidden = end === this.#built.pages.length;
  }
}
