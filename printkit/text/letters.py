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
LEFT_OUT = ("Z", "P", "C", "Lm", "S", "M")
DOTTED_I_LANGUAGES = ("tr", "az")
TURKISH_LETTER = re.compile("[ıİğĞ]")
# If only names have such letters, the list is Turkish when one entry in so many has.
ENTRIES_PER_TURKISH_NAME = 4
FINAL_SIGMA = re.compile(r"(?<=\w)[Σσ](?![\w'’])")
# An accent on the first of these vowels shows that they are said apart. Capitals show it with a dialytika.
GREEK_VOWELS_APART = re.compile("(?<=[άέόύ])ι|(?<=[άέήό])υ", re.IGNORECASE)
DIALYTIKA = "\u0308"


@lru_cache(maxsize=2048)
def letters_of(text: str, in_capitals: bool, is_turkish: bool = False) -> tuple[str, ...]:
    text = unicodedata.normalize("NFC", unmarked(text))
    text = GREEK_VOWELS_APART.sub(rf"\g<0>{DIALYTIKA}", text) if in_capitals else FINAL_SIGMA.sub("ς", text)
    kept = (each for each in graphemes(text) if not unicodedata.category(each[0]).startswith(LEFT_OUT))
    has_dotted_i = is_turkish or bool(TURKISH_LETTER.search(text))
    return tuple(_cased(each, in_capitals, has_dotted_i) for each in kept)


def are_turkish(words: Sequence[str], language: str) -> bool:
    """Tells whether the capital of i is İ in these words. A name such as İzmir in an English list does not decide."""
    if language.partition("-")[0].lower() in DOTTED_I_LANGUAGES:
        return True
    telling = [word for word in words if TURKISH_LETTER.search(unicodedata.normalize("NFC", word))]
    are_many = len(telling) >= max(2, len(words) / ENTRIES_PER_TURKISH_NAME)
    return are_many or any(word[0].islower() or word.isupper() for word in telling)


def stands_alone(letter: str) -> bool:
    """Tells whether the letter can be read in a cell of its own."""
    return letter.isdigit() or (letter[0].isalpha() and unicodedata.name(letter[0], "").startswith(SCRIPTS))


def _cased(letter: str, in_capitals: bool, has_dotted_i: bool) -> str:
    """Changes the case of a letter. It stays one letter, so that a word is as long in capitals."""
    exceptions = {"ß": "ẞ"} if in_capitals else {"İ": "i"}
    if has_dotted_i:
        exceptions |= {"i": "İ"} if in_capitals else {"I": "ı"}
    visible = "".join(char for char in letter if unicodedata.category(char) != "Cf")
    if in_capitals and unicodedata.name(visible[0], "").startswith("GREEK"):
        # Greek capitals lose their accents.
        apart = unicodedata.normalize("NFD", visible)
        visible = apart[0] + DIALYTIKA * (DIALYTIKA in apart)
    changed = exceptions.get(visible) or unicodedata.normalize(
        "NFC", visible.upper() if in_capitals else visible.lower()
    )
    return changed if len(graphemes(changed)) == 1 else visible
