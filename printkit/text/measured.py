"""Defines a measured paragraph. Its widths are in ems, so they hold for any type size and any line width."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from printkit.core.face import Face
from printkit.core.frame import Cluster, Drawing, Frame

# SYMBOL stands in the text for an inline symbol, which is SYMBOL_HEIGHT ems tall.
SYMBOL, SYMBOL_HEIGHT = "\ufffc", 1.15
# An emoji takes EMOJI_WIDTH ems of its line, and its picture is a square of EMOJI_SIDE ems in the middle of that.
EMOJI_WIDTH, EMOJI_SIDE = 1.27, 1.13
# The baseline lies this many ems below the middle of a line, which centers capitals and digits.
BASELINE = 0.35
# The widest hyphen of the bundled fonts is this many ems wide.
HYPHEN_WIDTH = 0.45
# Superscripts and subscripts have this share of the type size.
SHIFTED_SCALE = 0.7


class Run(NamedTuple):
    """A run is the characters from `start` to `end`, which are typeset in one face or drawn as one symbol."""

    start: int
    end: int
    face_or_symbol: Face | Frame
    # This is the level from the bidirectional algorithm, which is odd where the text runs from right to left.
    level: int = 0
    # For each character of a shaped run, this has the cluster of glyphs that starts there, or else None.
    clusters: Sequence[Cluster | None] = ()
    # A superscript stands this many ems above the baseline. The rise of a subscript is negative.
    rise: float = 0
    # A run that is one emoji prints as this picture.
    picture: Drawing | None = None


class Measured(NamedTuple):
    """Holds a paragraph's runs and the position of each character, from which it can be broken at any width."""

    text: str
    runs: list[Run]
    # These are the distances from the text's start to each character, and lastly to the text's end.
    edges: list[float]
    # Scripts without spaces may break at these positions.
    unspaced_breaks: Container[int] = ()
    # This factor widens the leading for scripts with tall letters.
    leading_factor: float = 1
    # Each character has a 1 here if its paragraph is right-to-left. A line break in the text starts a new paragraph.
    base_levels: Sequence[int] = ()
    # Soft hyphens stood at these positions. A line that ends at one shows a hyphen.
    hyphens: Container[int] = ()
    # Superscripts and subscripts have this share of the type size.
    shifted_scale: float = SHIFTED_SCALE

    @property
    def is_right_to_left(self) -> bool:
        """Says whether the text's first line is read from right to left."""
        return self.is_right_to_left_at(0)

    def is_right_to_left_at(self, at: int) -> bool:
        return at < len(self.base_levels) and self.base_levels[at] == 1

    def width_of(self, start: int, end: int) -> float:
        """Returns the width of a line in ems, with its hyphen and without the spaces at its end."""
        if end in self.hyphens:
            return self.edges[end] - self.edges[start] + HYPHEN_WIDTH
        return self.edges[start + len(self.text[start:end].rstrip(" \n"))] - self.edges[start]


def symbol_width(symbol: Frame) -> float:
    return symbol.width / symbol.height * SYMBOL_HEIGHT
