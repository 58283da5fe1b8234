"""Defines the floor of a maze, which is its cells with every wall still standing. Lengths are in cell widths."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from printkit.activities.maze.rules.walls import Wall
from printkit.core.geometry import Box, Path

# Two neighboring cells, with the lower number first.
Pair = tuple[int, int]


class End(NamedTuple):
    """An end is the start or the finish: a gap in the border, with a picture beyond it."""

    cell: int
    # The middle of the gap, and the unit vector along which the solution passes through it.
    gap: complex
    direction: complex
    picture: Box


@dataclass(frozen=True)
class Floor:
    # The number of cells. They are numbered from 0.
    cells: int
    # In `inner_walls` and `border`, a wall comes right after the wall that it continues, so that `joined` merges them.
    inner_walls: Mapping[Pair, Wall]
    border: Sequence[Wall]
    start: End
    finish: End
    # The bounding box of the walls. The start's picture may rise above it.
    box: Box
    # What the manifest says of the floor, so that a program can tell where each cell lies.
    facts: Mapping[str, object]

    @cached_property
    def neighbors(self) -> list[list[int]]:
        """Lists the neighbors of each cell. Each is repeated `chances` times, which weights a random choice."""
        found: list[list[int]] = [[] for _ in range(self.cells)]
        for one, other in sorted(self.inner_walls):
            found[one] += [other] * self.chances(one, other)
            found[other] += [one] * self.chances(one, other)
        return found

    def chances(self, one: int, other: int) -> int:
        """Says how likely a step between two neighbors is, compared with other steps."""
        return 1

    def line_through(self, path: Sequence[int]) -> Path:
        """Returns a line from the gap at the start to the gap at the finish, along the middle of these cells."""
        raise NotImplementedError


def pair_of(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)
