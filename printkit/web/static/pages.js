// The pictures of a build's pages. Each is drawn when it comes into view.

import { $, make } from "./dom.js";
import { forget, pagePicture } from "./engine.js";

const PAGES_AT_ONCE = 24;
// In pixels for each mm.
const SCALE = 4;

export class Pages {
  #built;
  #onLost;
  #watcher = new IntersectionObserver((seen) => {
    for (const { target } of seen.filter(({ isIntersecting }) => isIntersecting)) this.#draw(target, this.#built);
  });

  // `onLost` is called if a page cannot be drawn, as when the server has forgotten the build.
  constructor(onLost) {
    this.#onLost = onLost;
    $("more-pages").onclick = () => this.#addMore();
  }

  // The old pages stay until the first new one can take their place.
  async show(built, signal) {
    const first = this.#page(built, 0);
    await this.#draw(first, built);
    if (signal.aborted) return forget(built);
    this.clear();
    this.#built = built;
    $("pages").replaceChildren(first);
    $("pages").classList.remove("stale");
    this.#addMore();
  }

  clear() {
    this.#watcher.disconnect();
    if (this.#built) forget(this.#built);
  }

  #page(built, index) {
    const [width, height] = built.pages[index].map((length) => Math.round(length * SCALE));
    const picture = make("img", { alt: `Page ${index + 1}`, width, height });
    picture.style.aspectRatio = `${width} / ${height}`;
    picture.dataset.index = index;
    return picture;
  }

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
    const shown = $("pages").children.length;
    const end = Math.min(this.#built.pages.length, shown + PAGES_AT_ONCE);
    for (let index = shown; index < end; index++)
      this.#watcher.observe($("pages").appendChild(this.#page(this.#built, index)));
    $("more-pages").hidden = end === this.#built.pages.length;
  }
}
