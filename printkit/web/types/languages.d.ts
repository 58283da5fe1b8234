// These keys come from page_languages.py. catalog.CODE.json has them, and catalog.json does not.

interface Catalog {
  /** The translations of the page's own words, by their English. */
  words?: Record<string, string[]>;
}

interface Pack {
  /** What its option `title` prints by default, by the code of the sheets' language. */
  usual_titles?: Record<string, string>;
}
