// Shows all packs: those that take a list, and the ready games.

import { $, make, notify, onDropped } from "./dom.js";
import { keepFonts } from "./fonts.js";
import { Lists } from "./list.js";
import { copyOf } from "./templates.js";

const SAMPLE = "- track:\n    squares: 30\n    shape: spiral\n    finish: exact\n    jumps: {4: 14}";

/**
 * @param {string} address
 * @param {HTMLElement} picture
 * @param {string} title
 * @param {string} about
 * @param {string[]} facts Empty ones are left out.
 */
function card(address, picture, title, about, ...facts) {
  const lines = facts.filter(Boolean).map((fact) => make("p", { className: "facts" }, fact));
  const words = make("div", { className: "words" }, make("h3", {}, title), make("p", {}, about), ...lines);
  return make("li", {}, make("a", { href: address }, make("div", { className: "picture" }, picture), words));
}

/** @param {Pack} pack */
function cardOf(pack) {
  const facts = [pack.players && `Players: ${pack.players}`, pack.minutes && `Minutes: ${pack.minutes}`];
  const picture = make("img", { src: `packs/${pack.name}.png`, alt: "" });
  const needs = pack.needs.length ? `Fetch: ${pack.needs.join(", ")}` : "";
  return card(`?pack=${pack.name}`, picture, pack.title, pack.about, ...facts, needs);
}

/** @param {File[]} chosen */
async function onFonts(chosen) {
  await keepFonts(chosen);
  notify("Your font is added. You will find it in every game, under “More settings”.");
}

/** @param {Catalog} catalog */
export function openGallery(catalog) {
  const { packs } = catalog;
  const own = card(
    "?edit",
    make("pre", { ariaHidden: "true" }, SAMPLE),
    "Make your own",
    "Change a game or invent one, and see the pages as you type.",
  );
  document.title = "printkit";
  $("view").replaceChildren(copyOf("gallery"));
  $("list-packs").append(...packs.filter((pack) => pack.takes_data).map(cardOf));
  $("ready-packs").append(...packs.filter((pack) => !pack.takes_data).map(cardOf), own);
  $("to-ready").onclick = () => {
    $("ready-packs").querySelector("a")?.focus({ preventScroll: true });
    $("ready-title").scrollIntoView();
  };
  $("site-only").hidden = !catalog.is_site;
  const lists = new Lists({ onFonts });
  onDropped((files) => lists.add(files));
}
