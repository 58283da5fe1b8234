"""Splits a word into its letters, one for each cell of a grid."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from printkit.core.shifts import unmarked
from printkit.text.graphemes import graphemes

# The letters of these scripts keep their shapes when they stand alone, and run from left to right.
SCRIPTS = ("LATIN", "CYRILLIC", "GREEK")
# Spaces, hyphens, apostrophes, other punctuation, symbols and stray accents get no cell.
SKIPPED_CATEGORIES = ("Z", "P", "C", "Lm", "S", "M")
DOTTED_I_LANGUAGES = ("tr", "az")
TURKISH_LETTER = re.compile("[ıİğĞ]")
# If Turkish letters occur only in capitalized names, a list is Turkish when at least one entry in this many has them.
ENTRIES_PER_TURKISH_NAME = 4
FINAL_SIGMA = re.compile(r"(?<=\w)[Σσ](?![\w'’])")
# In Greek, an accent on the first vowel of these pairs shows that the two are pronounced separately. Capitals have no
# accents, so the second vowel gets a dialytika (two dots) instead.
GREEK_VOWELS_APART = re.compile("(?<=[άέόύ])ι|(?<=[άέήό])υ", re.IGNORECASE)
DIALYTIKA = "\u0308"


@lru_cache(maxsize=2048)
def letters_of(text: str, in_capitals: bool, is_turkish: bool = False) -> tuple[str, ...]:
    text = unicodedata.normalize("NFC", unmarked(text))
    text = GREEK_VOWELS_APART.sub(rf"\g<0>{DIALYTIKA}", text) if in_capitals else FINAL_SIGMA.sub("ς", text)
    kept = (each for each in graphemes(text) if not unicodedata.category(each[0]).startswith(SKIPPED_CATEGORIES))
    has_dotted_i = is_turkish or bool(TURKISH_LETTER.search(text))
    return tuple(_with_case(each, in_capitals, has_dotted_i) for each in kept)


def are_turkish(words: Sequence[str], language: str) -> bool:
    """Says whether the words follow the Turkish rule that the capital of i is İ.

    A single name such as İzmir does not make an English list Turkish.
    """
    if language.partition("-")[0].lower() in DOTTED_I_LANGUAGES:
        return True
    with_turkish_letters = [word for word in words if TURKISH_LETTER.search(unicodedata.normalize("NFC", word))]
    are_many = len(with_turkish_letters) >= max(2, len(words) / ENTRIES_PER_TURKISH_NAME)
    return are_many or any(word[0].islower() or word.isupper() for word in with_turkish_letters)


def stands_alone(letter: str) -> bool:
    """Says whether the letter can be read in a cell of its own."""
    return letter.isdigit() or (letter[0].isalpha() and unicodedata.name(letter[0], "").startswith(SCRIPTS))


def _with_case(letter: str, in_capitals: bool, has_dotted_i: bool) -> str:
    """Returns a letter in upper or lower case.

    It stays one letter, so that a word fills as many cells in either case.
    """
    exceptions = {"ß": "ẞ"} if in_capitals else {"İ": "i"}
    if has_dotted_i:
        exceptions |= {"i": "İ"} if in_capitals else {"I": "ı"}
    visible = "".join(char for char in letter if unicodedata.category(char) != "Cf")
    if in_capitals and unicodedata.name(visible[0], "").startswith("GREEK"):
        # Greek capitals lose their accents.
        decomposed = unicodedata.normalize("NFD", visible)
        visible = decomposed[0] + DIALYTIKA * (DIALYTIKA in decomposed)
    changed = exceptions.get(visible) or unicodedata.normalize(
        "NFC", visible.upper() if in_capitals else visible.lower()
    )
    return changed if len(graphemes(changed)) == 1 else visible
