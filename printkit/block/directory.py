"""The prepared content of one copy of a layout, for the blocks that show or play another block's."""

import copy
from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

B = TypeVar("B")
# From the outside in: a section, its repeat, a block, and within that a card, a side or another block.
# Positions sort in reading order.
Position = tuple[int, ...]
# Gives the ranks of the sections in which to look for blocks of a class.
Reach = Callable[[type], Collection[int]]


class Found(NamedTuple, Generic[B]):
    position: Position
    block: B
    content: Any
    is_printed: bool


class Directory:
    def __init__(self, prepare_missing: Callable[[type, bool, Collection[int]], None], reach: Reach) -> None:
        """`prepare_missing(kind, is_printed, ranks)` adds the blocks of a class that were not prepared for printing."""
        self._prepare_missing, self._reach = prepare_missing, reach
        self._entries: dict[Position, Found[Any]] = {}
        self._by_class: dict[tuple[Reach, type, bool], list[Found[Any]]] = {}
        self._waiting: dict[Position, Callable[[], None]] = {}

    def with_reach(self, reach: Reach) -> "Directory":
        """The same entries, as they are seen from the sections of another layout."""
        view = copy.copy(self)
        view._reach = reach
        return view

    def add(self, found: Found[Any]) -> None:
        self._entries[found.position] = found

    def discard(self, rank: int) -> None:
        """Forgets the blocks of a section that is left out."""
        for each in (self._entries, self._waiting):
            for position in [position for position in each if position[0] == rank]:
                del each[position]

    def at(self, position: Position) -> Found[Any] | None:
        return self._entries.get(position)

    def when_complete(self, position: Position, task: Callable[[], None]) -> None:
        self._waiting[position] = task

    @property
    def ranks_that_wait(self) -> set[int]:
        return {position[0] for position in self._waiting}

    def complete(self) -> None:
        """Runs what waited for all blocks to be prepared."""
        self._by_class.clear()
        for task in list(self._waiting.values()):
            task()

    def find(self, kind: type[B]) -> list[Found[B]]:
        """The printed blocks of a class. If there are none, those that `--only` leaves out."""
        return self._listed(kind, is_printed=True) or self._listed(kind, is_printed=False)

    def nearest(self, kind: type[B], to: Position) -> Found[B] | None:
        """The block of a class that stands closest to a position, whether it is printed or not."""
        around = [found for is_printed in (True, False) for found in _on_both_sides(self._listed(kind, is_printed), to)]
        if not around:
            return None
        closest = min(_distance(found.position, to) for found in around)
        tied = sorted(found for found in around if _distance(found.position, to) == closest)
        return tied[-1] if len(tied) > 1 and self._comes_first(kind, to, tied[0].position) else tied[0]

    def _comes_first(self, kind: type, position: Position, neighbor: Position) -> bool:
        """Whether blocks like the one at `position` stand before their partners here, as the first of them shows."""
        shared = position[: _shared_depth(position, neighbor)]

        def first_of(wanted: type) -> Position:
            lists: list[list[Found[Any]]] = [self._listed(wanted, is_printed) for is_printed in (True, False)]
            return min(each[at].position for each in lists if (at := _index(each, shared)) < len(each))

        return first_of(type(self._entries[position].block)) < first_of(kind)

    def _listed(self, kind: type[B], is_printed: bool) -> list[Found[B]]:
        if (key := (self._reach, kind, is_printed)) not in self._by_class:
            ranks = self._reach(kind)
            self._prepare_missing(kind, is_printed, ranks)
            self._by_class[key] = sorted(
                each
                for each in self._entries.values()
                if each.is_printed == is_printed and isinstance(each.block, kind) and each.position[0] in ranks
            )
        return self._by_class[key]


def _index(listed: Sequence[Found[B]], position: Position) -> int:
    return bisect_left(listed, position, key=lambda found: found.position)


def _on_both_sides(listed: Sequence[Found[B]], position: Position) -> Sequence[Found[B]]:
    index = _index(listed, position)
    return listed[max(0, index - 1) : index + 1]


def _shared_depth(one: Position, other: Position) -> int:
    return next(depth for depth, (mine, its) in enumerate(zip(one, other, strict=False)) if mine != its)


def _distance(one: Position, other: Position) -> tuple[int, int]:
    """Being in the same row, on the same card or in the same section counts first, and then the steps between."""
    depth = _shared_depth(one, other)
    return -depth, abs(one[depth] - other[depth])
