"""What a block is given to lay itself out: its room, and a pen. It never learns the paper's name."""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from printkit.core.frame import Frame
from printkit.core.geometry import Size
from printkit.core.page import CardCount
from printkit.core.paint import Paint
from printkit.core.problems import Problems
from printkit.core.words import Words
from printkit.draw.symbols import GENERAL_SYMBOLS, Symbol
from printkit.pictures.finding import NamedPicture
from printkit.text.style import CAPTION_SIZE, Style
from printkit.text.typesetter import Typesetter

# Told the steps done and the steps in all.
Progress = Callable[[int, int], None]


class Area(NamedTuple):
    """Free room. `next_height` is that of the pages to come, or None where a block cannot break."""

    width: float
    height: float = math.inf
    next_height: float | None = None


class Surface(NamedTuple):
    """The whole card or page, for what bleeds."""

    size: Size = Size(0, 0)
    bleed: float = 0
    # A card's. A layer may reach into it.
    padding: float = 0
    # Whether the blocks at hand are already within a layer.
    is_layered: bool = False


class LargePrint(NamedTuple):
    """What a pen remembers while it sets a section in large print."""

    # The section's sizes in ordinary print.
    style: Style
    caption_size: float
    # How many pages a deck takes. It is 0 if the cards fit no sheet.
    pages_for: Callable[[CardCount], int]
    # Whether a block of the section, such as a board, takes the room that is left.
    stretches: bool


class Pen(NamedTuple):
    typesetter: Typesetter
    words: Words
    symbols: Mapping[str, Symbol]
    # For warnings. One that is given twice counts once.
    problems: Problems
    # Of the section's body text.
    style: Style = Style()
    # Of tables, captions and legends.
    caption_size: float = CAPTION_SIZE
    # On a card, text is centered and no word is cut: the card shrinks its content instead.
    on_card: bool = False
    progress: Progress | None = None
    # The labels of the block at hand that are the names of pictures.
    pictures: Mapping[str, NamedPicture] = {}
    # See sets.py: the type size of each set, and on trial the sizes that its members could have.
    set_sizes: Mapping[Hashable, float] = {}
    tried_sizes: dict[Hashable, list[float]] | None = None
    surface: Surface = Surface()
    # Of headings.
    accent: Paint | None = None
    # In large print: how much larger than written a picture of a rule is drawn, where its room allows.
    growth: float = 1
    large_print: LargePrint | None = None

    @property
    def least_size(self) -> float:
        """In large print, no type is set smaller, and what then has no room raises Overflow. Otherwise it is 0."""
        return self.typesetter.least_size

    @property
    def for_small_print(self) -> "Pen":
        """For what no pupil reads, such as a board's code. It keeps its size in large print."""
        return self._replace(typesetter=self.typesetter.at_least(0)) if self.least_size else self

    def with_least_size(self, size: float, growth: float = 1) -> "Pen":
        """With 0, it is the pen of ordinary print."""
        typesetter, ordinary = self.typesetter.at_least(size), self.large_print or self
        style, caption_size = typesetter.raised(ordinary.style), max(ordinary.caption_size, size)
        return self._replace(typesetter=typesetter, style=style, caption_size=caption_size, growth=growth)

    def say(self, word: str, **values: object) -> str:
        return self.words.say(word, **values)

    def symbol(self, name: str, height: float) -> Frame:
        """For a block's own art, such as bingo's star, which a layout's tile of that name must not replace."""
        return (GENERAL_SYMBOLS.get(name) or self.symbols[name]).in_words(self.words).drawn(height)

    def named_symbol(self, name: str, height: float) -> Frame:
        """One that the layout asks for."""
        return self.symbols[name].in_words(self.words).drawn(height)
