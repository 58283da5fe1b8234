"""Defines a fact, which is all that the generators and their checkers share."""

from typing import NamedTuple


class Fact(NamedTuple):
    """Holds a clue and its answer as they are printed, in the build's language."""

    # If the clue is drawn, these are its words, marked as that figure.
    clue: str
    answer: str
