"""Finds the direction of each character, and puts the runs of a line in their order from left to right."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from unicodedata import bidirectional

# Text that has none of these bidirectional classes runs entirely from left to right.
RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}
# One character stands in for each common class, so that texts with the same pattern share a cached result.
STAND_INS = {"L": "a", "R": "\u05d0", "AL": "\u0627", "EN": "1", "WS": " ", "ON": "!", "CS": ",", "ES": "-", "ET": "%"}
STAND_INS |= {"NSM": "\u0300", "BN": "\u200d"}
# A phrase is a row of words in one direction, with the spaces and punctuation between them, or else any one character.
# All of a phrase gets one level, so the slow algorithm is given only each phrase's first character.
PHRASE = "|".join(f"{letter}[{letter} !,%\u0300\u200d-]*{letter}" for letter in "a\u05d0\u0627") + "|."


def levels_of(text: str) -> tuple[list[int], list[int]]:
    """Returns the level of each character, and the level of the paragraph that each is in.

    A level is even for left to right, and odd for right to left. Each line break starts a paragraph.
    """
    chars = set(text)
    if RIGHT_TO_LEFT.isdisjoint(map(bidirectional, chars)):
        return [0] * len(text), [0] * len(text)
    levels: list[int] = []
    base_levels: list[int] = []
    for paragraph in text.translate({ord(char): _stand_in(char) for char in chars}).split("\n"):
        phrases = re.findall(PHRASE, paragraph)
        phrase_levels, base = _cached_paragraph_levels("".join(phrase[0] for phrase in phrases))
        for phrase, level in zip(phrases, phrase_levels, strict=True):
            levels += [level] * len(phrase)
        levels.append(base)
        base_levels += [base] * (len(paragraph) + 1)
    # No line break follows the last paragraph.
    return levels[:-1], base_levels[:-1]


@cache
def _stand_in(char: str) -> str:
    from printkit.text.bidi import kind_of
    from printkit.text.bidi_sequence import BRACKETS

    return char if char in BRACKETS else STAND_INS.get(kind_of(char), char)


@lru_cache(maxsize=256)
def _cached_paragraph_levels(paragraph: str) -> tuple[list[int], int]:
    # The import waits until here, since this file is loaded for Latin text too.
    from printkit.text.bidi import paragraph_levels

    return paragraph_levels(paragraph)


def visual_order(levels: Sequence[int]) -> list[int]:
    """Returns the indexes of a line's runs from left to right, given their levels."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = reversed(order[start:end])
                start = end + 1
    return order
