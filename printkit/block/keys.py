"""Defines what a block offers so that `answers` can print its answer keys."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.block.base import Block, Content
from printkit.core.frame import Frame
from printkit.core.geometry import Size
from printkit.draw.pen import Pen
from printkit.spec.fields import field


class AnswerKey(NamedTuple):
    """An answer key is the solution of one puzzle."""

    # This function draws the key. Its frame must be no wider than the given size, and its picture should be no taller.
    draw: Callable[[Size, Pen], Frame]
    # The data that the manifest records for the key.
    facts: Mapping[str, object] = {}
    # A short code, such as "KM7XP", that is printed on both the puzzle and the key (see draw/marks.py). It is empty if
    # all copies of the puzzle have the same key.
    mark: str = ""
    # Without a title, the key is called by its number.
    title: str = ""
    # This function returns the least width at which the key is legible.
    least_width: Callable[[Pen], float] = lambda pen: 0
    # This is true of a picture, such as a grid, that may be drawn narrower than its column in order to save a page.
    may_shrink: bool = False


@dataclass(frozen=True)
class HasKey(Block[Content]):
    """An `answers` block prints the keys of all blocks that derive from this."""

    name: str = field("", "What the answer pages call it. Default: its number.", is_text=True)

    def keys(self, content: Content) -> Sequence[AnswerKey]:
        """Returns a key for each of the block's puzzles."""
        raise NotImplementedError

    def numbered_title(self, number: int, pen: Pen) -> str:
        """Returns the title of a key that has no name or title. `number` counts only the blocks that have keys."""
        return pen.say("puzzle", number=number)
