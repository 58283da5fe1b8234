// Shows the packs in three groups, by what the teacher has: a list, a maths topic, or nothing.

import { $, make, notify, onDropped } from "./dom.js";
import { FactMenus } from "./facts.js";
import { keepFonts } from "./fonts.js";
import { note, noted } from "./kept.js";
import { lastLanguage, usualLanguage } from "./languages.js";
import { Lists } from "./lists/lists.js";
import { lastWithFacts } from "./lists/memory.js";
import { copyOf } from "./templates.js";
import { language, say } from "./words.js";

// The gallery opens as she left it.
const [WAY, TOPIC] = ["printkit/gallery/way", "printkit/gallery/topic"];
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
  return make("li", {}, make("a", { href: address }, make("div", { className: "thumbnail" }, picture), words));
}

/**
 * Returns a card for each pack in a group.
 * @param {Pack[]} packs
 * @param {Way} way
 */
function cardsOf(packs, way) {
  return packs
    .filter((pack) => pack.thumbnails[way])
    .map(({ name, title, about, players, minutes, needs, thumbnails }) =>
      card(
        `?pack=${name}`,
        make("img", { loading: "lazy", src: `packs/${thumbnails[way]}.png`, alt: "" }),
        title,
        about,
        players && say("Players: {players}", { players }),
        minutes && say("Minutes: {minutes}", { minutes }),
        needs.length ? say("You need: {things}", { things: new Intl.ListFormat(language).format(needs) }) : "",
      ),
    );
}

/** @param {string} way */
function showWay(way) {
  for (const radio of $("ways").querySelectorAll("input")) radio.checked = radio.value === way;
  for (const group of $("gallery").querySelectorAll("section")) group.hidden = group.dataset.way !== way;
}

/** @param {string} way */
function chooseWay(way) {
  showWay(way);
  note(WAY, way);
}

/**
 * Links each game to these facts. An address with facts says all, so it also gets the settings that she last had for them.
 * @param {string} facts
 */
function linkToFacts(facts) {
  for (const link of $("maths-packs").querySelectorAll("a")) {
    const pack = new URLSearchParams(link.search).get("pack") ?? "";
    const last = lastWithFacts(pack, facts);
    const query = new URLSearchParams([["pack", pack], ...(last ?? [["facts", facts]])]);
    const code = last ? (last.get("language") ?? usualLanguage()) : lastLanguage();
    if (code) query.set("language", code);
    link.search = `${query}`;
  }
}

/** @param {OfferedTopic[]} topics */
function offerTopics(topics) {
  /** @param {string} facts */
  const chosen = (facts) => {
    linkToFacts(facts);
    note(TOPIC, facts);
  };
  const menus = new FactMenus($("topics"), topics, chosen, { label: say("Topic") });
  menus.show(noted(TOPIC) ?? "");
  linkToFacts(menus.text);
}

/** @param {File[]} chosen */
async function onFonts(chosen) {
  await keepFonts(chosen);
  notify(say("Your font is added. You will find it in every game, under “More settings”."));
}

/** @param {Catalog} catalog */
export function openGallery(catalog) {
  const { packs } = catalog;
  const own = card(
    "?edit",
    make("pre", { ariaHidden: "true", lang: "en" }, SAMPLE),
    say("Make your own"),
    say("Change a game or invent one, and see the pages as you type."),
  );
  document.title = "printkit";
  $("view").replaceChildren(copyOf("gallery"));
  $("list-packs").append(...cardsOf(packs, "list"));
  $("maths-packs").append(...cardsOf(packs, "maths"));
  $("ready-packs").append(...cardsOf(packs, "nothing"), own);
  offerTopics(catalog.topics);
  showWay(noted(WAY) ?? "list");
  for (const radio of $("ways").querySelectorAll("input")) radio.onchange = () => chooseWay(radio.value);
  $("site-only").hidden = !catalog.is_site;
  const lists = new Lists({ onFonts });
  onDropped((files) => {
    chooseWay("list");
    lists.add(files);
  });
}
