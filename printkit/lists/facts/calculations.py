"""Holds what the generators of the four operations share."""

from printkit.core.words import Words
from printkit.lists.facts.fact import Fact

# A range with more facts than this is sampled.
MOST_LISTED = 500
# Pupils write a number of four digits with no mark for its thousands.
SMALLEST_GROUPED = 10_000


def calculation(one: int, sign: str, other: int, answer: int, words: Words) -> Fact:
    first, second, result = (
        str(each) if each < SMALLEST_GROUPED else words.number(each) for each in (one, other, answer)
    )
    return Fact(f"{first} {sign} {second}", result)
