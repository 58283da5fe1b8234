"""A paragraph whose widths are known. They are in ems, so they hold at any size and in any room."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from printkit.core.face import Face
from printkit.core.frame import Cluster, Frame

# Stands in the text for an inline symbol, which is this many ems tall.
SYMBOL, SYMBOL_HEIGHT = "\ufffc", 1.15
# In ems: that of the widest hyphen in the bundled fonts.
HYPHEN_WIDTH = 0.45
# Raised and lowered text is this much smaller.
SHIFTED_SIZE = 0.7


class Run(NamedTuple):
    """The characters from `start` to `end`, in one face or as one symbol."""

    start: int
    end: int
    look: Face | Frame
    # Odd where the text runs from right to left.
    level: int = 0
    # If it is shaped: for each character, the cluster that starts there.
    clusters: Sequence[Cluster | None] = ()
    # In ems above the baseline, for raised and lowered text.
    rise: float = 0


class Measured(NamedTuple):
    text: str
    runs: list[Run]
    # Where each character starts, and last where the text ends.
    edges: list[float]
    # Where scripts without spaces may break.
    breaks: Container[int] = ()
    # Widens the leading, for scripts with tall letters.
    tallness: float = 1
    # For each character, 1 if it is in a line that is read from the right. A line break may change that.
    directions: Sequence[int] = ()
    # Where soft hyphens stood. A line that ends there shows a hyphen.
    hyphens: Container[int] = ()
    # Of raised and lowered text, as a share of the type's size.
    shifted_size: float = SHIFTED_SIZE

    @property
    def is_backward(self) -> bool:
        """Whether the paragraph starts from the right."""
        return self.is_backward_at(0)

    def is_backward_at(self, at: int) -> bool:
        return at < len(self.directions) and self.directions[at] == 1

    def width_of(self, start: int, end: int) -> float:
        """Of a line, with its hyphen and without the spaces at its end."""
        if end in self.hyphens:
            return self.edges[end] - self.edges[start] + HYPHEN_WIDTH
        return self.edges[start + len(self.text[start:end].rstrip(" \n"))] - self.edges[start]


def symbol_width(symbol: Frame) -> float:
    return symbol.width / symbol.height * SYMBOL_HEIGHT
