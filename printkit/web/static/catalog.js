// Loads the descriptions of the packs and the settings, and the page's own words, all in the page's language.

import { wantedLanguage } from "./languages.js";
import { useWords } from "./words.js";

export async function loadCatalog() {
  const code = wantedLanguage();
  /** @type {Catalog} */
  const catalog = await (await fetch(`catalog.${code}.json`)).json();
  useWords(code, catalog.words ?? {});
  return catalog;
}
