// Loads the HTML of the page's parts. An element with `data-include="NAME"` is replaced with the file NAME.html.

import { make } from "./dom.js";
import { translate } from "./words.js";

const NAMES = /** @type {const} */ (["backup/backup", "gallery", "lists/list", "printouts/printouts", "studio"]);
/** @type {Record<string, DocumentFragment>} */
const templates = {};

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(`static/${name}.html`);
  if (!response.ok) throw new Error(`${name}.html is missing`);
  const { content } = make("template", { innerHTML: await response.text() });
  const places = [...content.querySelectorAll("[data-include]")];
  await Promise.all(
    places.map(async (place) => place.replaceWith(await fetched(`${place.getAttribute("data-include")}`))),
  );
  return content;
}

export const loadTemplates = () => Promise.all(NAMES.map(async (name) => (templates[name] = await fetched(name))));
export const translateTemplates = () => [document.body, ...Object.values(templates)].forEach(translate);

/** @param {(typeof NAMES)[number]} name */
export const templateOf = (name) => templates[name];
/** @param {(typeof NAMES)[number]} name */
export const copyOf = (name) => templates[name].cloneNode(true);
