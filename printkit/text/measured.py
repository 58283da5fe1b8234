"""Defines a measured paragraph. Its widths are in ems, so they hold for any type size and any line width."""

from bisect import bisect_right
from collections.abc import Container, Sequence
from operator import attrgetter
from typing import NamedTuple, Protocol

from printkit.core.face import Face
from printkit.core.frame import Cluster, Drawing, Frame, Item
from printkit.core.paint import Paint

# SYMBOL stands in the text for a piece of maths, or for an inline symbol, which is SYMBOL_HEIGHT ems tall.
SYMBOL, SYMBOL_HEIGHT = "\ufffc", 1.15
# An emoji takes EMOJI_WIDTH ems of its line, and its picture is a square of EMOJI_SIDE ems in the middle of that.
EMOJI_WIDTH, EMOJI_SIDE = 1.27, 1.13
# The baseline lies this many ems below the middle of a line, which centers capitals and digits.
BASELINE = 0.35
# The widest hyphen of the bundled fonts is this many ems wide.
HYPHEN_WIDTH = 0.45
# Superscripts and subscripts have this share of the type size.
SHIFTED_SCALE = 0.7
END_OF = attrgetter("end")


class Maths(Protocol):
    """A stacked fraction or a formula reaches `above` and `below` the baseline. Its lengths are in ems."""

    @property
    def text(self) -> str: ...
    @property
    def width(self) -> float: ...
    @property
    def above(self) -> float: ...
    @property
    def below(self) -> float: ...

    def drawn(self, at: complex, size: float, paint: Paint) -> tuple[Item, ...]:
        """Draws the maths on a baseline that starts at a point."""


class Run(NamedTuple):
    """A run is the characters from `start` to `end`, which are typeset in one face or drawn as one symbol."""

    start: int
    end: int
    face_or_symbol: Face | Frame | Maths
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
    # If this is true, some lines may be taller than others.
    has_maths: bool = False

    @property
    def is_right_to_left(self) -> bool:
        """Says whether the text's first line is read from right to left."""
        return self.is_right_to_left_at(0)

    def is_right_to_left_at(self, at: int) -> bool:
        return at < len(self.base_levels) and self.base_levels[at] == 1

    def spoken(self, start: int, end: int) -> str:
        """Returns a part of the text as a screen reader gets it, with its symbols named and its maths written out."""
        text = self.text[start:end]
        if SYMBOL in text:
            for run in runs_between(self.runs, start, end):
                if not isinstance(drawn := run.face_or_symbol, Face):
                    text = text.replace(SYMBOL, f"[{drawn.alt}]" if isinstance(drawn, Frame) else drawn.text, 1)
        return text

    def width_of(self, start: int, end: int) -> float:
        """Returns the width of a line in ems, with its hyphen and without the spaces at its end."""
        if end in self.hyphens:
            return self.edges[end] - self.edges[start] + HYPHEN_WIDTH
        return self.edges[start + len(self.text[start:end].rstrip(" \n"))] - self.edges[start]


def symbol_width(symbol: Frame | Maths) -> float:
    return symbol.width / symbol.height * SYMBOL_HEIGHT if isinstance(symbol, Frame) else symbol.width


def runs_between(runs: list[Run], start: int, end: int) -> list[Run]:
    found = []
    for index in range(bisect_right(runs, start, key=END_OF), len(runs)):
        if runs[index].start >= end:
            break
        found.append(runs[index])
    return found
