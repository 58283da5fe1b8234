// Loads the descriptions of the packs and the settings, and the page's own words.

import { useWords } from "./words.js";

export async function loadCatalog() {
  /** @type {Catalog} */
  const catalog = await (await fetch("catalog.json")).json();
  useWords({});
  return catalog;
}
