"""Lists every place where each wall of the die can be drawn on a grid.

Walls run between dots, which are the corners of the tiles. A line is the piece of a wall from one dot to the next.

Sets are bit masks. Dots and tiles are numbered row by row on a grid with a ring of outside tiles around the board, and
a tile has the number of the dot at its top left. A line has the number of the dot at its left or top end.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printkit.activities.wall_off.rules.walls import WALLS


class Placement(NamedTuple):
    """A placement is one wall in one place."""

    # A junction is the position of a dot as column + row * 1j, counted from 0 at the board's top left corner.
    junctions: tuple[complex, ...]
    dots: int
    # These are the wall's horizontal lines, and its vertical ones.
    across: int
    down: int
    # These are the tiles on either side of the wall.
    beside: int
    # Each stop is the number of a dot of the wall, and the shadow of the wall up to that dot. networks.py defines
    # shadows.
    stops: tuple[tuple[int, int], ...]


def members(mask: int) -> Iterator[int]:
    """Yields the index of each set bit of a mask, from the highest down."""
    while mask:
        number = mask.bit_length() - 1
        mask ^= 1 << number
        yield number


class Placements:
    """Holds all placements on one grid. A set of placements is a bit mask, so that one operation rules out many."""

    def __init__(self, columns: int, rows: int) -> None:
        self.stride = columns + 2
        self._grid = (1 << self.stride * (rows + 2)) - 1
        self._column = sum(1 << row * self.stride for row in range(rows + 2))
        self.all: list[Placement] = []
        # For each roll of the die, this gives the placements of that roll's wall.
        self.of_roll: dict[int, int] = {}
        # For each dot, these give the placements that touch it, that have the line to its right or below it, and that
        # pass straight through it.
        self.touching: defaultdict[int, int] = defaultdict(int)
        self._with_across: defaultdict[int, int] = defaultdict(int)
        self._with_down: defaultdict[int, int] = defaultdict(int)
        self._horizontal_through: defaultdict[int, int] = defaultdict(int)
        self._vertical_through: defaultdict[int, int] = defaultdict(int)
        for roll, shape in WALLS.items():
            first = len(self.all)
            for junctions in _in_all_places(shape, columns, rows):
                self._add(self.along(junctions))
            self.of_roll[roll] = (1 << len(self.all)) - (1 << first)
        # This caches `covering` for the lines of a wall, which come up again and again.
        self.overlapping = lru_cache(maxsize=4096)(self.covering)
        corners = (0, columns, complex(columns, rows), rows * 1j, 0)
        self.edge = self.along([dot for start, end in pairwise(corners) for dot in _steps(start, end)] + [0])

    def number(self, at: complex) -> int:
        """Returns the number of the dot or tile at column + row * 1j."""
        return int(at.imag + 1) * self.stride + int(at.real + 1)

    def spot(self, number: int) -> complex:
        """Returns the column + row * 1j of the dot or tile with this number."""
        row, column = divmod(number, self.stride)
        return complex(column - 1, row - 1)

    def along(self, junctions: Sequence[complex]) -> Placement:
        """Returns the placement of a wall that runs through the junctions."""
        numbers = [self.number(junction) for junction in junctions]
        across = down = shadow = 0
        stops = [(numbers[0], shadow)]
        for start, end in pairwise(numbers):
            first = min(start, end)
            if abs(start - end) == 1:
                across |= 1 << first
                shadow ^= self._column << first
            else:
                down |= 1 << first
            stops.append((end, shadow & self._grid))
        dots, beside = sum(1 << number for number in set(numbers)), across | across >> self.stride | down | down >> 1
        return Placement(tuple(junctions), dots, across, down, beside, tuple(stops))

    def covering(self, across: int, down: int) -> int:
        """Returns the placements that share a line with the horizontal lines `across` or the vertical lines `down`."""
        return _union(self._with_across, across) | _union(self._with_down, down)

    def crossing(self, across: int, down: int, dots: int) -> int:
        """Returns the placements that would cross the lines by passing straight through one of the dots."""
        horizontal, vertical = across & across << 1 & dots, down & down << self.stride & dots
        return (
            _union(self._vertical_through, horizontal) | _union(self._horizontal_through, vertical)
            if horizontal or vertical
            else 0
        )

    def _add(self, placement: Placement) -> None:
        bit, across, down = 1 << len(self.all), placement.across, placement.down
        self.all.append(placement)
        for table, dots in (
            (self.touching, placement.dots),
            (self._with_across, across),
            (self._with_down, down),
            (self._horizontal_through, across & across << 1),
            (self._vertical_through, down & down << self.stride),
        ):
            for dot in members(dots):
                table[dot] |= bit


@lru_cache(maxsize=4)
def placements_on(columns: int, rows: int) -> Placements:
    return Placements(columns, rows)


def _union(table: defaultdict[int, int], dots: int) -> int:
    """Returns the union of the table's masks for all the dots."""
    found = 0
    while dots:
        dot = dots.bit_length() - 1
        dots ^= 1 << dot
        found |= table[dot]
    return found


def _in_all_places(shape: Sequence[complex], columns: int, rows: int) -> Iterator[list[complex]]:
    """Yields the shape in every rotation, reflection and position. Orientations with the same lines count once."""
    orientations: dict[frozenset[complex], list[complex]] = {}
    for mirrored in (shape, [point.conjugate() for point in shape]):
        for turn in (1, 1j, -1, -1j):
            turned = _moved_to_origin(point * turn for point in mirrored)
            orientations.setdefault(frozenset(start + end for start, end in pairwise(turned)), turned)
    for orientation in orientations.values():
        for row in range(rows + 1 - int(max(point.imag for point in orientation))):
            for column in range(columns + 1 - int(max(point.real for point in orientation))):
                yield [point + complex(column, row) for point in orientation]


def _moved_to_origin(points: Iterable[complex]) -> list[complex]:
    listed = list(points)
    corner = complex(min(point.real for point in listed), min(point.imag for point in listed))
    return [point - corner for point in listed]


def _steps(start: complex, end: complex) -> list[complex]:
    """Returns the dots on the straight line from `start` to `end`, without `end`."""
    length = round(abs(end - start))
    return [start + (end - start) / length * step for step in range(length)]
