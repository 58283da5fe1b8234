"""Indexes the prepared blocks of one copy, so that a block can show or playtest the content of another.

Blocks that do so, such as `answers`, `move` and `playtest`, set `reads_others`, and are prepared last. In a section
that `--only` leaves out, a block is prepared only if such a block searches for its class.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any, Generic, Protocol, TypeVar

B = TypeVar("B")
B_co = TypeVar("B_co", covariant=True)
C = TypeVar("C")
C_co = TypeVar("C_co", covariant=True)
# A position is a path of indexes: a section, its repeat, a block, and within that a card, a side or another block.
# Positions sort in reading order.
Position = tuple[int, ...]
BY_POSITION = attrgetter("position")


class _Prepares(Protocol[C_co]):
    def prepare(self, build: Any) -> C_co: ...


@dataclass(frozen=True, slots=True)
class Found(Generic[B_co]):
    """An entry of the directory has a block, its content, and its position in the layout."""

    position: Position
    block: B_co
    _content: Any
    is_printed: bool

    @property
    def content(self: "Found[_Prepares[C]]") -> C:
        """The content has the type that the block's `prepare` returns."""
        content: C = self._content
        return content


@dataclass(frozen=True)
class Directory:
    """A directory finds blocks by their class. A section's rank is its index among all the build's sections."""

    # This function prepares and adds the blocks of a class that are not in the directory yet. Its arguments are the
    # class, whether to take the printed or the unprinted sections, and the ranks of the sections to search.
    prepare_missing: Callable[[type, bool, Collection[int]], None]
    # This function returns the ranks of the sections in which to look for blocks of a class.
    sections_to_search: Callable[[type], Collection[int]]
    # The number of the copy, and the name on it.
    copy: int
    pupil: str
    # The label of the copy's group or version, if the class has any.
    group: str | None = None
    _entries: dict[Position, Found[Any]] = field(default_factory=dict)
    _by_class: dict[tuple[object, type, bool], list[Found[Any]]] = field(default_factory=dict)
    _waiting: dict[Position, Callable[[], None]] = field(default_factory=dict)

    def searching(self, sections: Callable[[type], Collection[int]]) -> "Directory":
        """Returns a view of the same entries that searches other sections, such as those of another layout."""
        return replace(self, sections_to_search=sections)

    def add(self, found: Found[Any]) -> None:
        self._entries[found.position] = found

    def discard(self, rank: int) -> None:
        """Forgets the blocks of a section that is left out."""
        for each in (self._entries, self._waiting):
            for position in [position for position in each if position[0] == rank]:
                del each[position]

    def clear(self) -> None:
        for each in (self._entries, self._by_class, self._waiting):
            each.clear()

    def at(self, position: Position) -> Found[Any] | None:
        return self._entries.get(position)

    def printed(self, kind: type) -> list[Found[Any]]:
        """Returns the blocks of a class that have been prepared for printing, in all sections."""
        return [each for each in self._entries.values() if each.is_printed and isinstance(each.block, kind)]

    def when_complete(self, position: Position, task: Callable[[], None]) -> None:
        """Stores a task for `complete` to run. It replaces any earlier task at the same position."""
        self._waiting[position] = task

    @property
    def ranks_with_tasks(self) -> set[int]:
        """These are the ranks of the sections with a task that runs after all blocks are prepared."""
        return {position[0] for position in self._waiting}

    @property
    def search_results(self) -> list[list[Found[Any]]]:
        """These are the results of all searches since `complete` last began, in this directory and in its views."""
        return list(self._by_class.values())

    def complete(self) -> None:
        """Runs the tasks that waited for all blocks to be prepared."""
        self._by_class.clear()
        for task in list(self._waiting.values()):
            task()

    def find(self, kind: type[B]) -> list[Found[B]]:
        """Returns the printed blocks of a class, or if there are none, those that `--only` leaves out."""
        return self._entries_of_class(kind, is_printed=True) or self._entries_of_class(kind, is_printed=False)

    def nearest(self, kind: type[B], to: Position) -> Found[B] | None:
        """Returns the block of a class that is closest to the position `to`, whether it is printed or not.

        If two are equally close, the order of the first such pair of blocks decides between them.
        """
        around = [
            found
            for is_printed in (True, False)
            for found in _on_both_sides(self._entries_of_class(kind, is_printed), to)
        ]
        if not around:
            return None
        closest = min(_distance(found.position, to) for found in around)
        tied = sorted((found for found in around if _distance(found.position, to) == closest), key=BY_POSITION)
        return tied[-1] if len(tied) > 1 and self._precedes_its_partner(kind, to, tied[0].position) else tied[0]

    def _precedes_its_partner(self, kind: type, position: Position, neighbor: Position) -> bool:
        """Says whether the block at `position` belongs with the block of class `kind` after it, not the one before.

        It does if its own class appears before `kind` in the container that it shares with `neighbor`.
        """
        shared = position[: _shared_depth(position, neighbor)]

        def first_of(wanted: type) -> Position:
            lists: list[list[Found[Any]]] = [self._entries_of_class(wanted, is_printed) for is_printed in (True, False)]
            return min(each[at].position for each in lists if (at := _insertion_index(each, shared)) < len(each))

        return first_of(type(self._entries[position].block)) < first_of(kind)

    def _entries_of_class(self, kind: type[B], is_printed: bool) -> list[Found[B]]:
        if (key := (self.sections_to_search, kind, is_printed)) not in self._by_class:
            ranks = self.sections_to_search(kind)
            self.prepare_missing(kind, is_printed, ranks)
            of_kind = (each for each in self._entries.values() if isinstance(each.block, kind))
            wanted = (each for each in of_kind if each.is_printed == is_printed and each.position[0] in ranks)
            self._by_class[key] = sorted(wanted, key=BY_POSITION)
        return self._by_class[key]


def _insertion_index(listed: Sequence[Found[B]], position: Position) -> int:
    return bisect_left(listed, position, key=BY_POSITION)


def _on_both_sides(listed: Sequence[Found[B]], position: Position) -> Sequence[Found[B]]:
    """Returns the last entry before a position and the first at or after it, where they exist."""
    index = _insertion_index(listed, position)
    return listed[max(0, index - 1) : index + 1]


def _shared_depth(one: Position, other: Position) -> int:
    """Returns how many leading indexes two different positions have in common."""
    return next(depth for depth, (mine, its) in enumerate(zip(one, other, strict=False)) if mine != its)


def _distance(one: Position, other: Position) -> tuple[int, int]:
    """Returns a sort key for nearness. A deeper shared container is nearer, and then a smaller difference of index."""
    depth = _shared_depth(one, other)
    return -depth, abs(one[depth] - other[depth])
