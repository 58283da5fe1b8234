"""Finds the part of an entry that goes into a grid of letters, which is the entry without a teacher's notes."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from printkit.core.shifts import unmarked

ARTICLES = frozenset(
    {"the", "a", "an"}
    | {"el", "la", "los", "las", "un", "una", "unos", "unas"}
    | {"le", "les", "l'", "une", "des", "du", "de la", "de l'"}
    | {"der", "die", "das", "ein", "eine"}
    | {"il", "lo", "gli", "uno", "un'", "o", "os", "um", "uma", "het", "een"}
    | {"ο", "η", "το", "οι", "τα"}
)
# These articles are ordinary words in other languages, so each counts only on a sheet in its own language.
ARTICLES_BY_LANGUAGE = {"nl": {"de"}, "it": {"i"}, "pt": {"as"}, "sv": {"en", "ett"}, "da": {"en", "et"}}
# A comma next to one of these words is part of a phrase, as in "yes, please", and starts no ending.
POLITE_WORDS = frozenset(
    {"yes", "no", "please", "thanks", "thank you", "sí", "por favor", "gracias"}
    | {"oui", "non", "merci", "s'il vous plaît", "s'il te plaît", "ja", "nein", "bitte", "danke"}
)
# A grammatical ending, such as the "a" of "amigo/a", has at most this many characters.
LONGEST_ENDING = 3

OPENING, CLOSING = "([{", ")]}"
BRACKETS_WITHIN_A_WORD = re.compile(r"\w[(\[{]\w*[)\]}]\w")
# This matches a dictionary's abbreviation for the part of speech, as in "run v." and "chat nm".
PART_OF_SPEECH = re.compile(r"(?<=\w\w) (?:(?:n|v|vb|adj|adv|prep|m|f|pl)\.|n[mf](?:pl)?|ad[jv])$")
COMMA = re.compile(r";|(?<!\d),|,(?!\d)")
# The slash in a fraction or a unit, as in "1/2" and "km/h", does not separate two forms of a word.
FRACTION_OR_UNIT = re.compile(r"(?<!\S)(?:\d+|[b-df-hj-np-tv-xz]{1,3})/\w", re.IGNORECASE)
# Leaving this punctuation out of a grid changes the meaning, as in "R&B", "50%" and "2.5".
MEANINGFUL_MARK = re.compile(r"[&%‰@#§/]|(?<=\d)[.,:](?=\d)")
SYMBOL_CATEGORIES = ("Sm", "Sc", "So")

# A concern is a reason for the teacher to check the result. "sign" means that the entry has a symbol, which gets no
# cell in the grid. "note" means that the part that was removed as a note may belong to the word.
Concern = Literal["", "sign", "note"]


class GridForm(NamedTuple):
    # The text keeps its case, its spaces and its punctuation.
    text: str
    concern: Concern


# Each sheet of each pupil asks for the same entries.
@lru_cache(maxsize=1024)
def grid_form(entry: str, drops_article: bool = False, language: str = "en") -> GridForm:
    """Leaves out notes in brackets, endings after a comma, forms after a slash, and on request a leading article."""
    text, is_sure = " ".join(unmarked(entry).replace("’", "'").split()), True
    for rule in (_without_brackets, _without_endings, _without_other_forms):
        text, was_sure = rule(text)
        is_sure &= was_sure
    text = PART_OF_SPEECH.sub("", text)
    if drops_article:
        text = _without_article(text, language)
    has_sign = MEANINGFUL_MARK.search(text) or any(unicodedata.category(char) in SYMBOL_CATEGORIES for char in text)
    return GridForm(text, "sign" if has_sign else "" if is_sure else "note")


def _without_brackets(text: str) -> tuple[str, bool]:
    """Removes what stands in brackets, and says whether that is surely right.

    A bracket that is never closed reaches to the end. An entry that stands wholly in brackets stays.
    """
    rest, depth = "", 0
    for char in text:
        depth += char in OPENING
        if not depth:
            rest += char
        elif char in CLOSING:
            depth -= 1
    if not any(map(str.isalnum, rest)):
        return text, True
    return " ".join(rest.split()), not BRACKETS_WITHIN_A_WORD.search(text)


def _without_endings(text: str) -> tuple[str, bool]:
    """Removes what follows a comma, and says whether that is surely right.

    A question, an exclamation or a polite phrase stays whole.
    """
    first, *others = parts = [part.strip() for part in COMMA.split(text)]
    if not (first and others) or text.endswith(("?", "!")):
        return text, True
    if POLITE_WORDS.intersection(part.lower().rstrip(".") for part in parts):
        return text, True
    return first, _is_ending(others[0]) or _is_form_of(others[0], first)


def _without_other_forms(text: str) -> tuple[str, bool]:
    """Keeps the first of the alternatives that a slash separates, and says whether that is surely right.

    The alternatives may be single words, as in "el/la estudiante", or whole phrases, as in "le chien/la chienne".
    """
    words = (re.split(r" /|/ ", text)[0].strip() or text).split()
    kept: list[str] = []
    is_sure = True
    for index, word in enumerate(words):
        first, _, others = word.partition("/")
        if not (first and others) or FRACTION_OR_UNIT.match(word):
            kept.append(word)
            continue
        kept.append(first)
        other, following = others.partition("/")[0], len(words) - index - 1
        if first.lower() in ARTICLES:
            continue
        if not following:
            # Two short words may be one expression, as "and/or" is.
            is_sure &= not (len(first) <= LONGEST_ENDING and 1 < len(other) <= LONGEST_ENDING and other.isalpha())
        elif len(other) > 1 and (other.lower() in ARTICLES or other.lower() == words[0].lower()):
            break
        elif _is_ending(other):
            is_sure &= len(first) > LONGEST_ENDING
        else:
            return " ".join(kept), False
    return " ".join(kept), is_sure


def _is_ending(text: str) -> bool:
    """Says whether the text looks like a grammatical ending or label, such as "-e", "¨er", "a" or "m."."""
    return len(text) <= LONGEST_ENDING or not (text[0].isalnum() or text[0] in "¿¡")


def _is_form_of(other: str, phrase: str) -> bool:
    """Says whether the last words of the two texts start alike, as in "das Haus, die Häuser"."""
    return _first_two_letters(other.split()[-1]) == _first_two_letters(phrase.split()[-1])


def _first_two_letters(word: str) -> list[str]:
    return list(filter(str.isalpha, unicodedata.normalize("NFD", word.lower())))[:2]


def _without_article(text: str, language: str) -> str:
    articles = ARTICLES.union(ARTICLES_BY_LANGUAGE.get(language.partition("-")[0].lower(), ()))
    starts = (article if article.endswith("'") else f"{article} " for article in articles)
    rest = text[max((len(start) for start in starts if text.lower().startswith(start)), default=0) :].strip()
    return rest if any(map(str.isalpha, rest)) else text
