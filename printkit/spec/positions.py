"""Parses lists of points, and distances that may be percentages of the available space."""

import re
from typing import Annotated, NamedTuple

from printkit.core.problems import Place, mistake
from printkit.spec.convert import Reader
from printkit.spec.fields import Syntax
from printkit.spec.placeholders import fill
from printkit.spec.source import Items, Node, Scalar
from printkit.spec.values import parse_length, parse_number

MOST_POINTS = 10_000


class Extent(NamedTuple):
    """Holds a distance, either in mm or as a share of the available space."""

    mm: float = 0
    share: float = 0

    def within(self, room: float) -> float:
        return self.mm + self.share * room


def parse_extent(text: str) -> Extent:
    sign, amount = (-1, text[1:]) if text[:1] in ("-", "−") else (1, text)
    if amount.endswith("%"):
        return Extent(share=sign * parse_number(amount[:-1].strip()) / 100)
    return Extent(mm=sign * parse_length(amount))


Distance = Annotated[Extent, Syntax("a length or a percentage", "25mm", parse_extent)]


class Points(NamedTuple):
    """Holds the numbers of `0,0 3,0` in order, as typed. Brackets and commas between them make no difference."""

    numbers: tuple[str, ...]
    place: Place

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Points":
        numbers = tuple(re.findall(r"[^\s,;()]+", _as_text(node, name, reader)))
        if len(numbers) > 2 * MOST_POINTS:
            raise mistake(f"'{name}' is past the limit of {MOST_POINTS:,} points", node.place, "use fewer")
        return cls(numbers, node.place)

    @property
    def pairs(self) -> list[tuple[str, str]]:
        if len(self.numbers) % 2:
            hint = 'write two numbers for each point, and put the points in quotes, as in "0,0 3,3"'
            raise mistake("the last point has only one number", self.place, hint)
        return list(zip(self.numbers[::2], self.numbers[1::2], strict=True))


def _as_text(node: Node, name: str, reader: Reader) -> str:
    if isinstance(node, Scalar):
        return fill(node, reader.scope)
    if isinstance(node, Items):
        return " ".join(_as_text(item, name, reader) for item in node.items)
    raise mistake(f"'{name}' must be points, not a mapping", node.place, 'write it like this: "0,0 3,0 3,3"')
