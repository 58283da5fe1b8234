"""Knows the ways to write one word: in any letter case, with an article, in the plural, or without its accents."""

import re
import unicodedata

ARTICLES = {
    "en": re.compile("(?:an?|the) "),
    "es": re.compile("(?:el|l[ao]s?|un|un[ao]s?) "),
    "fr": re.compile("(?:de )?(?:la |l')|(?:les?|une?|des|du) "),
    "de": re.compile("(?:der|die|das|eine?) "),
}
SAME_SIGNS = str.maketrans({"œ": "oe", "\xad": ""} | dict.fromkeys("’‘ʼ´`", "'") | dict.fromkeys("-‐‑–", " "))
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# The letter ñ is missing on purpose, since it is no n with an accent.
ACCENTS = str.maketrans("áàâéèêëíîïóôúùûüç", "aaaeeeeiiioouuuuc")
# The first pattern that matches a word's end gives its regular plurals. German has no regular ones.
PLURAL_ENDINGS = {
    "en": (("(?<=[^aeiou])y", "ies"), ("(?<=[sxz])|(?<=[cs]h)", "es"), ("(?<=o)", "s es"), ("", "s")),
    "es": (("z", "ces"), ("(?<=[íú])", "s es"), ("(?<=[aeiouáéó])", "s"), ("(?<=[dlnrsjy])", "es"), ("", "s es")),
    "fr": (("(?<=[sxz])", ""), ("al", "aux als"), ("(?<=[aeo]u)", "x s"), ("", "s")),
    "de": (),
}
PLURAL_RULES = {
    language: [(re.compile(f"(?:{end})$"), endings.split()) for end, endings in rules]
    for language, rules in PLURAL_ENDINGS.items()
}


def plain_form(text: str, language: str) -> str:
    """Returns the text in lower case, with one spelling for all that can be typed in several ways."""
    text = " ".join(unicodedata.normalize("NFC", text).casefold().translate(SAME_SIGNS).split()).replace("' ", "'")
    return text.translate(UMLAUTS) if language == "de" else text


def without_article(plain: str, language: str) -> str:
    return plain[article.end() :] if (article := ARTICLES[language].match(plain)) else plain


def without_accents(plain: str) -> str:
    return plain.translate(ACCENTS)


def regular_plurals(plain: str, language: str) -> list[str]:
    """Returns the plurals that a word has if it is regular. Only in English does a phrase change at its end."""
    if language != "en" and " " in plain:
        return []
    if language == "es" and plain.endswith(("n", "s")):
        # The accent of the last syllable falls away, as in "ratón" and "ratones".
        plain = plain[:-2] + without_accents(plain[-2:])
    for end, endings in PLURAL_RULES[language]:
        if found := end.search(plain):
            return [plain[: found.start()] + ending for ending in endings]
    return []
