"""What a block offers so that `answers` can print its key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.frame import Frame
from printkit.core.geometry import Size
from printkit.draw.pen import Pen
from printkit.spec.fields import field


@dataclass(frozen=True)
class HasKey(Block):
    name: str = field("", "What the answer pages call it. Default: its number.", is_text=True)

    def prepare(self, build: Build) -> Any:
        raise NotImplementedError

    def solved(self, content: Any) -> Sequence[Any]:
        """What there is a key for: the content, or each part of it if a list makes several puzzles."""
        return [content]

    def mark(self, content: Any, part: Any) -> str:
        """The mark that the key of one solved part prints, as its puzzle does. It is empty if any key would fit."""
        return ""

    def key(self, content: Any, room: Size, pen: Pen) -> Frame:
        """Its solution. It is at most as wide as the room, and its picture should be no taller."""
        raise NotImplementedError

    def key_title(self, number: int, pen: Pen) -> str:
        """For a block with no name. `number` counts the blocks with a key."""
        return pen.say("puzzle", number=number)

    def least_key_width(self, content: Any, pen: Pen) -> float:
        return 0

    def key_facts(self, content: Any) -> Mapping[str, object]:
        """What the manifest says of the key."""
        return {}
