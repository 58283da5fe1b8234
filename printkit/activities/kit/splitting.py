"""Splits a list that is too long for one puzzle or one key."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from printkit.block.base import BlockPart
from printkit.block.hints import how_to_set
from printkit.spec.fields import field
from printkit.spec.values import count_or_auto

T = TypeVar("T")
FEWEST_PER_PUZZLE, MOST_PER_PUZZLE = 3, 40
PerPuzzle = Annotated[int, count_or_auto(FEWEST_PER_PUZZLE, MOST_PER_PUZZLE, "12")]


@dataclass(frozen=True)
class ListSplit(BlockPart):
    per_puzzle: PerPuzzle = field(0, "The most entries in one puzzle. Default: `auto`, as many as suit a page.")

    def groups(self, items: Sequence[T], usual: int, fits: Callable[[Sequence[T]], bool]) -> list[Sequence[T]]:
        """Returns the items of each puzzle. Unless the layout sets another limit, a puzzle has at most `usual`."""
        return even_groups(items, self.per_puzzle or usual, fits)

    @property
    def hint(self) -> str:
        """Returns the hint for an error about a puzzle that does not fit its page."""
        fewer = max(FEWEST_PER_PUZZLE, (self.per_puzzle or 16) // 2)
        return "use larger paper, or for smaller puzzles, " + how_to_set(self, "per-puzzle", fewer)


def even_groups(items: Sequence[T], most: int, fits: Callable[[Sequence[T]], bool] = bool) -> list[Sequence[T]]:
    """Splits the items, in order, into the fewest groups of about equal length.

    Each group has at most `most` items and passes `fits`. As a last resort, each item is a group of its own.
    """
    for count in range(math.ceil(len(items) / most), len(items)):
        groups = [items[len(items) * at // count : len(items) * (at + 1) // count] for at in range(count)]
        if all(map(fits, groups)):
            return groups
    return [[item] for item in items]
