"""Defines a paragraph whose widths are known. They are in ems, so they hold at any size and in any room."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from printkit.core.face import Face
from printkit.core.frame import Cluster, Frame

# SYMBOL stands in the text for an inline symbol, which is SYMBOL_HEIGHT ems tall.
SYMBOL, SYMBOL_HEIGHT = "\ufffc", 1.15
# The widest hyphen of the bundled fonts is so many ems wide.
HYPHEN_WIDTH = 0.45
# Raised and lowered text is this much smaller.
SHIFTED_SIZE = 0.7


class Run(NamedTuple):
    """A run is the characters from `start` to `end`, which are set in one face or drawn as one symbol."""

    start: int
    end: int
    look: Face | Frame
    # The level is odd where the text runs from right to left.
    level: int = 0
    # A shaped run has for each character the cluster that starts there, or None.
    clusters: Sequence[Cluster | None] = ()
    # Raised and lowered text stands so many ems above the baseline.
    rise: float = 0


class Measured(NamedTuple):
    """Holds a paragraph's runs and the position of each character, from which it can be broken at any width."""

    text: str
    runs: list[Run]
    # The edges say where each character starts, and the last one says where the text ends.
    edges: list[float]
    # Scripts without spaces may break at these positions.
    breaks: Container[int] = ()
    # This factor widens the leading for scripts with tall letters.
    tallness: float = 1
    # Each character has a 1 here if its line is read from the right. A line break may change that.
    directions: Sequence[int] = ()
    # Soft hyphens stood at these positions. A line that ends at one shows a hyphen.
    hyphens: Container[int] = ()
    # Raised and lowered text has this share of the type's size.
    shifted_size: float = SHIFTED_SIZE

    @property
    def is_backward(self) -> bool:
        """Says whether the paragraph starts from the right."""
        return self.is_backward_at(0)

    def is_backward_at(self, at: int) -> bool:
        return at < len(self.directions) and self.directions[at] == 1

    def width_of(self, start: int, end: int) -> float:
        """Returns the width of a line in ems, with its hyphen and without the spaces at its end."""
        if end in self.hyphens:
            return self.edges[end] - self.edges[start] + HYPHEN_WIDTH
        return self.edges[start + len(self.text[start:end].rstrip(" \n"))] - self.edges[start]


def symbol_width(symbol: Frame) -> float:
    return symbol.width / symbol.height * SYMBOL_HEIGHT
