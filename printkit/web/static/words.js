// Says the page's words in the page's language. The English is the key to its translation in the catalogs.

const WORDED_ATTRIBUTES = ["aria-label", "placeholder", "title", "alt"];

export let language = "en";
/** @type {Map<string, string[]>} Each translation has one form, or a singular and a plural. */
let translations = new Map();

/** @param {string} code @param {Record<string, string[]>} words */
export function useWords(code, words) {
  language = code;
  translations = new Map(Object.entries(words));
  document.documentElement.lang = language;
}

/** @param {string} text @param {Record<string, string | number>} values */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (blank, name) => `${values[name] ?? blank}`);

/**
 * Returns a text in the page's language, with its `{blanks}` filled. It works only once the catalog has been loaded.
 * @param {string} english Write it out in the call, where tools/update_translations.py finds it.
 * @param {Record<string, string | number>} values
 */
export const say = (english, values = {}) => filled(translations.get(english)?.[0] ?? english, values);

/**
 * Works like `say`, for a text whose form depends on its `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, string | number>} values
 */
export function sayCounted(singular, plural, count, values = {}) {
  const [one, many] = translations.get(singular) ?? [singular, plural];
  const form = new Intl.PluralRules(language).select(count) === "one" ? one : many;
  return filled(form, { count: count.toLocaleString(language), ...values });
}

/**
 * Translates the texts that came from an HTML file.
 * @param {Node} node
 */
export function translate(node) {
  if (node instanceof Text) node.data = node.data.replace(/\S(.*\S)?/s, (text) => say(text.replace(/\s+/g, " ")));
  if (node instanceof Element) {
    if (node.getAttribute("translate") === "no") return;
    for (const each of node.attributes) if (WORDED_ATTRIBUTES.includes(each.name)) each.value = say(each.value);
  }
  node.childNodes.forEach(translate);
}
