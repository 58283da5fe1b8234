"""Defines a fact, which is all that the generators and their checkers share."""

from typing import NamedTuple

from printkit.pictures.finding import NamedPicture


class Fact(NamedTuple):
    """Holds a clue and its answer as they are printed, in the build's language."""

    # If the clue is drawn, these are its words, which no other drawing may have.
    clue: str
    answer: str
    picture: NamedPicture | None = None
