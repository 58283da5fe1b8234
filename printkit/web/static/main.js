// The address chooses the view: the gallery, `?pack=NAME` or `?edit`.

import { $, make } from "./dom.js";
import { openEditor } from "./editor.js";
import { openList } from "./list.js";
import { Preview } from "./preview.js";
import { Settings } from "./settings.js";

function card(address, picture, title, about, ...facts) {
  const lines = facts.filter(Boolean).map((fact) => make("p", { className: "facts" }, fact));
  const words = make("div", { className: "words" }, make("h2", {}, title), make("p", {}, about), ...lines);
  return make("li", {}, make("a", { href: address }, make("div", { className: "picture" }, picture), words));
}

function showGallery(packs) {
  // Games come before the packs that want a list.
  const cards = [...packs].reverse().sort((one, other) => one.takes_data - other.takes_data).map((pack) => {
    const facts = [pack.players && `Players: ${pack.players}`, pack.minutes && `Minutes: ${pack.minutes}`];
    const picture = make("img", { src: `/packs/${pack.name}.png`, alt: "" });
    const needs = pack.needs.length && `Fetch: ${pack.needs.join(", ")}`;
    return card(`/?pack=${pack.name}`, picture, pack.title, pack.about, facts.filter(Boolean).join(" · "), needs);
  });
  const sample = make("pre", { ariaHidden: true }, "- track:\n    squares: 30\n    shape: spiral\n    finish: exact\n    jumps: {4: 14}");
  cards.push(card("/?edit", sample, "Make your own", "Change a game or invent one, and see the pages as you type."));
  $("packs").replaceChildren(...cards);
  $("gallery").hidden = false;
}

function openStudio(title, about, pack) {
  document.title = `${title} · printkit`;
  $("title").textContent = title;
  $("about").textContent = about;
  $("studio").hidden = false;
  const settings = new Settings(pack);
  return new Preview(settings);
}

const catalog = await (await fetch("/api/catalog")).json();
const address = new URLSearchParams(location.search);
const pack = catalog.packs.find((each) => each.name === address.get("pack"));
if (pack) {
  const preview = openStudio(pack.title, pack.about, pack);
  const list = pack.takes_data ? await openList(() => preview.refresh()) : () => [];
  preview.start(() => [["pack", pack.name], ...list()]);
} else if (address.has("edit")) {
  const preview = openStudio("Make your own", "Your work is kept in this browser.", null);
  await openEditor(catalog.starts, preview);
} else {
  showGallery(catalog.packs);
}
