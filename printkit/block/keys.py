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

    # This draws the key. The frame must be no wider than the room, and its picture should be no taller.
    draw: Callable[[Size, Pen], Frame]
    # What the manifest says of the key.
    facts: Mapping[str, object] = {}
    # The puzzle prints the same mark. The mark is empty if all copies of the puzzle have the same key.
    mark: str = ""
    # Without a title, the key is called by its number.
    title: str = ""
    # This gives the least width at which the key can be read.
    least_width: Callable[[Pen], float] = lambda pen: 0


@dataclass(frozen=True)
class HasKey(Block[Content]):
    """An `answers` block prints the keys of all blocks that derive from this."""

    name: str = field("", "What the answer pages call it. Default: its number.", is_text=True)

    def keys(self, content: Content) -> Sequence[AnswerKey]:
        """Returns a key for each of the block's puzzles."""
        raise NotImplementedError

    def numbered_title(self, number: int, pen: Pen) -> str:
        """Returns what a key with no name or title is called. `number` counts the blocks that have keys."""
        return pen.say("puzzle", number=number)
