// Shows one page over the whole window, large enough to read its smallest type.

import { $ } from "./dom.js";
import { pagePicture } from "./engine.js";
import { say } from "./words.js";

// These are for an ordinary screen and for a dense one.
const [DPI, DENSE_DPI] = [192, 288];
/** @type {Record<string, number>} */
const STEP_OF_KEY = { ArrowLeft: -1, ArrowRight: 1 };

export class Enlarged {
  /** @type {PagedPdf | undefined} */
  #pdf;
  #index = 0;
  // The build has this many pages before those of the PDF, which may be just its early page.
  #before = 0;
  #address = "";
  #dialog = $("enlarged");
  #picture = $("large-page");
  #desk = $("large-desk");

  constructor() {
    $("previous-page").onclick = () => this.#turn(-1);
    $("next-page").onclick = () => this.#turn(1);
    $("close-enlarged").onclick = () => this.#dialog.close();
    $("zoom").onclick = this.#picture.onclick = (event) =>
      this.#zoom(this.#dialog.classList.contains("whole"), this.#pointOf(event, this.#picture));
    this.#desk.onclick = (event) => event.target === this.#desk && this.#dialog.close();
    this.#dialog.onkeydown = (event) => {
      // Where the page is wider than the window, the arrow keys move it.
      const isMoving = event.target === this.#desk && this.#desk.scrollWidth > this.#desk.clientWidth;
      if (event.key in STEP_OF_KEY && !isMoving && !event.altKey) this.#turn(STEP_OF_KEY[event.key]);
    };
    this.#dialog.onclose = () => {
      const page = document.getElementById("pages")?.children[this.#before + this.#index];
      if (page instanceof HTMLElement) page.focus();
    };
  }

  /**
   * Opens a page, with the place that was clicked in the middle.
   * @param {PagedPdf} pdf
   * @param {number} index
   * @param {number} before
   * @param {MouseEvent} click
   */
  open(pdf, index, before, click) {
    const point = this.#pointOf(click, /** @type {Element} */ (click.currentTarget));
    this.#show(pdf, index, before);
    this.#dialog.showModal();
    this.#desk.focus();
    this.#zoom(true, point);
  }

  /**
   * Goes on to a newer build, if a page is open.
   * @param {Built} built
   */
  follow(built) {
    if (this.#dialog.open) this.#show(built, Math.min(this.#before + this.#index, built.pages.length - 1), 0);
  }

  /** @param {number} step */
  #turn(step) {
    if (!this.#pdf?.pages[this.#index + step]) return;
    this.#show(this.#pdf, this.#index + step, this.#before);
    this.#desk.scrollTo(0, 0);
  }

  /** @param {PagedPdf} pdf @param {number} index @param {number} before */
  async #show(pdf, index, before) {
    [this.#pdf, this.#index, this.#before] = [pdf, index, before];
    const [picture, title, number] = [this.#picture, $("large-title"), before + index + 1];
    title.textContent =
      pdf.pages.length > 1
        ? say("Page {number} of {total}", { number, total: pdf.pages.length })
        : say("Page {number}", { number });
    picture.alt = say("Enlarged page");
    $("previous-page").setAttribute("aria-disabled", `${index === 0}`);
    $("next-page").setAttribute("aria-disabled", `${index === pdf.pages.length - 1}`);
    const [width, height] = pdf.pages[index];
    picture.style.setProperty("--width", `${width}`);
    picture.style.setProperty("--height", `${height}`);
    // The small picture stands in until the sharp one is drawn.
    const small = $("pages").children[number - 1]?.querySelector("img")?.src;
    small ? (picture.src = small) : picture.removeAttribute("src");
    const sharp = await pagePicture(pdf, index, devicePixelRatio > 1 ? DENSE_DPI : DPI).catch(() => null);
    if (pdf !== this.#pdf || index !== this.#index) return;
    URL.revokeObjectURL(this.#address);
    if (sharp) picture.src = this.#address = URL.createObjectURL(sharp);
    else if (!small) picture.alt = say("This page cannot be shown just now. It is in the PDF all the same.");
  }

  /** @param {boolean} isClose @param {number[]} point In shares of the page's width and height. */
  #zoom(isClose, [x, y]) {
    this.#dialog.classList.toggle("whole", !isClose);
    $("zoom").textContent = isClose ? say("Zoom out") : say("Zoom in");
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.#desk;
    this.#desk.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
  }

  /**
   * Returns where a page was clicked, or its top left corner for a key or a click elsewhere.
   * @param {MouseEvent} click
   * @param {Element} page
   */
  #pointOf(click, page) {
    if (!click.detail || click.currentTarget !== page) return [0, 0];
    const { left, top, width, height } = page.getBoundingClientRect();
    return [(click.clientX - left) / width, (click.clientY - top) / height];
  }
}
