"""The letters of a word, one for each cell of a grid."""

import unicodedata
from functools import lru_cache

from printkit.core.shifts import unmarked
from printkit.text.graphemes import graphemes

# Their letters keep their shapes when they stand alone, and run from left to right.
SCRIPTS = ("LATIN", "CYRILLIC", "GREEK")
# Spaces, hyphens, apostrophes and other punctuation get no cell.
LEFT_OUT = ("Z", "P", "C", "Lm", "Sk")
DOTTED_I_LANGUAGES = ("tr", "az")


@lru_cache(maxsize=2048)
def letters_of(text: str, in_capitals: bool, language: str) -> tuple[str, ...]:
    clusters = graphemes(unicodedata.normalize("NFC", unmarked(text)))
    kept = (each for each in clusters if not unicodedata.category(each[0]).startswith(LEFT_OUT))
    has_dotted_i = language.partition("-")[0].lower() in DOTTED_I_LANGUAGES
    return tuple(_cased(each, in_capitals, has_dotted_i) for each in kept)


def stands_alone(letter: str) -> bool:
    """Whether it can be read in a cell of its own."""
    return letter.isdigit() or (letter[0].isalpha() and unicodedata.name(letter[0], "").startswith(SCRIPTS))


def _cased(letter: str, in_capitals: bool, has_dotted_i: bool) -> str:
    """It stays one letter, so that a word is as long in capitals."""
    exceptions = {"ß": "ẞ"} if in_capitals else {"İ": "i"}
    if has_dotted_i:
        exceptions |= {"i": "İ"} if in_capitals else {"I": "ı"}
    visible = "".join(char for char in letter if unicodedata.category(char) != "Cf")
    changed = exceptions.get(visible) or unicodedata.normalize(
        "NFC", visible.upper() if in_capitals else visible.lower()
    )
    return changed if len(graphemes(changed)) == 1 else visible
