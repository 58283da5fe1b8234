// Chooses the page's language, and the one that a game's sheets start in.

import { $ } from "./dom.js";
import { note, noted } from "./kept.js";
import { language } from "./words.js";

const CHOSEN = "printkit/page-language";
// Her choice for the sheets holds for one language of the page, so that switching the page switches them too.
const sheetsKey = () => `printkit/sheet-language/${language}`;
/** @type {string[]} The codes that the form offers for sheets, such as "es" and "es-MX". */
let sheetLanguages = [];

// Returns the one that she has chosen, or else the first of the browser's that the header's menu has.
export function wantedLanguage() {
  const offered = [...$("page-language").options].map(({ value }) => value);
  const wanted = [noted(CHOSEN) ?? "", ...navigator.languages.map((code) => code.split("-")[0].toLowerCase())];
  return wanted.find((code) => offered.includes(code)) ?? "en";
}

/**
 * Returns the setting `language` that goes with a language of the page. Packs are written in English, which needs none.
 * @param {string} code
 */
export function usualLanguage(code = language) {
  if (code === "en") return "";
  const regional = navigator.languages.find((each) => each.split("-")[0] === code) ?? code;
  return sheetLanguages.includes(regional) ? regional : code;
}

// Returns the language for a game that she has not had before.
export const lastLanguage = () => noted(sheetsKey()) ?? usualLanguage();
/** @param {string | null} code With null, her choice is forgotten. */
export const rememberLanguage = (code) => note(sheetsKey(), code);

/**
 * Runs the header's menu of languages.
 * @param {Setting[]} settings
 */
export function offerPageLanguages(settings) {
  sheetLanguages = settings.find(({ name }) => name === "language")?.choices.map(([code]) => code) ?? [];
  const menu = $("page-language");
  menu.value = language;
  menu.onchange = () => {
    if (!note(CHOSEN, menu.value)) return void (menu.value = language);
    const address = new URL(location.href);
    const [query, next] = [address.searchParams, usualLanguage(menu.value)];
    if (query.has("pack") && (query.get("language") ?? "") === usualLanguage()) {
      // An empty value still makes the address say all, so the language that the game last had does not come back.
      query.set("language", next);
      history.replaceState(null, "", address);
    }
    location.reload();
  };
}

/**
 * Keeps a pack's title box showing the title that the sheets will have, unless she has typed her own.
 * @param {Pack} pack
 * @param {import("./settings.js").Settings} settings
 */
export function followSheetLanguage(pack, settings) {
  const menu = /** @type {HTMLSelectElement} */ (settings.control("language"));
  // No language means the page's own when she comes back to a game, so she asks for English by name.
  menu.options[0].hidden = menu.options[0].disabled = language !== "en";
  menu.addEventListener("input", () => rememberLanguage(menu.value));
  if (!pack.options.title) return;
  const box = /** @type {HTMLInputElement} */ (settings.control("set.title"));
  const follow = () => {
    const isUsual = box.value === box.defaultValue;
    box.defaultValue = pack.usual_titles?.[menu.value.split("-")[0]] ?? `${pack.options.title.default}`;
    if (isUsual) box.value = box.defaultValue;
  };
  for (const event of ["input", "written"]) menu.addEventListener(event, follow);
}
