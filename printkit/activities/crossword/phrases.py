"""Finds where the words of a phrase end, which a crossword shows in its grid and after the clue."""

import re
from itertools import pairwise
from typing import NamedTuple

from printkit.text.letters import letters_of

BETWEEN_WORDS = re.compile(r"([\s\-\u2010-\u2015]+)")


class Break(NamedTuple):
    # How many letters of the phrase stand before the break.
    after: int
    is_hyphen: bool


def breaks_in(phrase: str) -> list[Break]:
    first, *rest = BETWEEN_WORDS.split(phrase)
    count, between, breaks = len(letters_of(first, True)), "", []
    for gap, word in zip(rest[::2], rest[1::2], strict=True):
        between += gap
        if letters := letters_of(word, True):
            if count:
                breaks.append(Break(count, is_hyphen=" " not in between))
            count, between = count + len(letters), ""
    return breaks


def lengths_of(phrase: str) -> str:
    """Returns the lengths of a phrase's words, such as "3,5" for ice cream, "1-3" for x-ray, and "3" for cat."""
    breaks = breaks_in(phrase)
    ends = [0, *(each.after for each in breaks), len(letters_of(phrase, True))]
    separators = ["-" if each.is_hyphen else "," for each in breaks]
    return "".join(
        f"{end - start}{separator}" for (start, end), separator in zip(pairwise(ends), [*separators, ""], strict=True)
    )
