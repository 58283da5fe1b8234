"""Draws the small named pictures that a text shows for `:name:`, and that the `figure` block prints."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from printkit.core.frame import Frame, Shape, figure
from printkit.core.geometry import circle, dots, moved, rectangle, sketch
from printkit.core.paint import INK, LINE, NAMED, PAPER
from printkit.core.words import Words
from printkit.draw.icons import ICONS, icon

# The positions of the pips on each face of a die, as steps from the center.
PIPS = {
    1: (0,),
    2: (1 - 1j, -1 + 1j),
    3: (1 - 1j, 0, -1 + 1j),
    4: (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j),
    5: (-1 - 1j, 1 - 1j, 0, -1 + 1j, 1 + 1j),
    6: (-1 - 1j, 1 - 1j, -1, 1, -1 + 1j, 1 + 1j),
}


class Symbol(NamedTuple):
    # What a screen reader says.
    alt: str
    # This function draws the symbol at a given height.
    draw: Callable[[float], Frame]
    # Whether `alt` is a key in a `WORDS` table, to be translated, and not the text itself.
    is_word: bool = False

    def in_words(self, words: Words) -> "Symbol":
        """Returns the symbol with its alternative text in the language of `words`."""
        return _with_alt(self, words.say(self.alt)) if self.is_word else self

    def drawn(self, height: float) -> Frame:
        return _stamp(self, height)


class UncachedSymbol(Symbol):
    """A symbol that a layout defines is kept out of the shared cache, which would hold the build's files in memory."""

    def drawn(self, height: float) -> Frame:
        return figure(self.draw(height), self.alt)


@lru_cache(maxsize=512)
def _with_alt(symbol: Symbol, alt: str) -> Symbol:
    """Returns the symbol with another `alt`. It is cached, so that a text with the symbol is measured only once."""
    return Symbol(alt, symbol.draw)


@lru_cache(maxsize=512)
def _stamp(symbol: Symbol, height: float) -> Frame:
    return figure(symbol.draw(height)._replace(stamp=True), symbol.alt)


def outline_weight(size: float) -> float:
    return min(LINE, size * 0.06)


def pips(count: int, size: float) -> Frame:
    centers = [(0.5 + 0.5j + pip * 0.245) * size for pip in PIPS[count]]
    return Frame(size, size, (Shape(dots(centers, size * 0.092), INK, None),))


def _die(count: int, size: float) -> Frame:
    weight = outline_weight(size)
    face = Shape(rectangle(weight / 2, weight / 2, size - weight, size - weight, size * 0.2), PAPER, weight=weight)
    return Frame(size, size, (face, *pips(count, size).items))


def _badge(drawing: str, color: str, size: float) -> Frame:
    weight = outline_weight(size)
    disc = Shape(circle((0.5 + 0.5j) * size, (size - weight) / 2), NAMED[color], weight=weight)
    return Frame(size, size, (disc, Shape(moved(sketch(drawing), times=size / 100), weight=size * 0.11)))


# An activity keeps its own symbols in its symbols.py.
GENERAL_SYMBOLS = {
    **{f"die-{count}": Symbol(f"symbol-die-{count}", partial(_die, count), is_word=True) for count in PIPS},
    **{name: Symbol(f"symbol-{name}", partial(icon, name), is_word=True) for name in ICONS},
    "tick": Symbol("symbol-tick", partial(_badge, "M 28,52 L 44,68 72,34", "green"), is_word=True),
    "cross": Symbol("symbol-cross", partial(_badge, "M 33,33 L 67,67 M 67,33 L 33,67", "red"), is_word=True),
}
