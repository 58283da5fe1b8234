"""What a block is given to lay itself out: its room, and a pen. It never learns the paper's name."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from printkit.core.frame import Frame
from printkit.core.problems import Problems
from printkit.core.words import Words
from printkit.draw.symbols import Symbol
from printkit.text.style import Style
from printkit.text.typesetter import Typesetter

# Told the steps done and the steps in all.
Progress = Callable[[int, int], None]


class Area(NamedTuple):
    """Free room. `next_height` is that of the pages to come, or None where a block cannot break."""

    width: float
    height: float = math.inf
    next_height: float | None = None


class Pen(NamedTuple):
    typesetter: Typesetter
    words: Words
    symbols: Mapping[str, Symbol]
    # For warnings. One that is given twice counts once.
    problems: Problems
    # Of the section's body text.
    style: Style = Style()
    # On a card, text is centered and no word is split: the card shrinks its content instead.
    on_card: bool = False
    progress: Progress | None = None

    def say(self, word: str, **values: object) -> str:
        return self.words.say(word, **values)

    def symbol(self, name: str, height: float) -> Frame:
        return self.symbols[name].drawn(height)
