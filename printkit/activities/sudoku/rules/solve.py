"""Solves a sudoku as a person does, with no guess. The generator asks it about a thousand puzzles for each page.

A candidate is one number in one cell. All candidates are the bits of one integer, so that a few shifts look at every
row, column, box or cell at once. Bit `(number - 1) * side * side + cell` says that the cell may have the number.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from printkit.activities.sudoku.rules.levels import Cells, Grid, Technique


class Groups(NamedTuple):
    """Holds groups of candidates, such as the places of each number in each row.

    Every group is the same pattern of bits, shifted to start at the group's first member.
    """

    # How many bits each member of a group lies above the group's first member.
    offsets: tuple[int, ...]
    # The bits of the group whose first member is bit 0.
    pattern: int
    # A mask with the first member of each group.
    firsts: int

    def alone(self, candidates: int) -> int:
        """Returns the candidates that are the only ones left in their groups."""
        once = twice = 0
        for offset in self.offsets:
            member = candidates >> offset
            twice |= once & member
            once |= member
        return candidates & self.whole(self.firsts & ~twice)

    def occupied(self, candidates: int) -> int:
        """Returns the first member of each group that has any of the candidates."""
        found = 0
        for offset in self.offsets:
            found |= candidates >> offset
        return found & self.firsts

    def whole(self, firsts: int) -> int:
        """Returns all members of the groups that start at these bits. Multiplying copies the pattern to each."""
        return firsts * self.pattern

    def touched_by(self, candidates: int) -> int:
        """Returns all members of the groups that have any of the candidates."""
        return self.whole(self.occupied(candidates))

    def each(self) -> list[int]:
        """Returns a mask for each group, in the order of their first bits."""
        return [self.pattern << first for first in sorted(bits_of(self.firsts))]


class Solver:
    """Solves grids of one shape. Like candidates, givens and written numbers are passed as bit masks."""

    def __init__(self, grid: Grid) -> None:
        side, area = grid.side, grid.side**2
        self.side, self.area, self.everything = side, area, (1 << side * area) - 1
        # A plane is the run of bits for one number, with a bit for each cell. These are the first bits of the planes.
        planes = range(0, side * area, area)

        def rectangles(height: int, width: int) -> Groups:
            """Cuts the grid into rectangles, and returns the places of each number in each of them."""
            inside = [row * side + column for row in range(height) for column in range(width)]
            corners = [row * side + column for row in range(0, side, height) for column in range(0, side, width)]
            return _groups(inside, [plane + corner for plane in planes for corner in corners])

        self._cells = _groups(planes, range(area))
        self._rows, self._columns, self._boxes = rectangles(1, side), rectangles(side, 1), rectangles(*grid)
        # A part is the cells that a row, or a column, has in common with a box.
        self._row_parts, self._column_parts = rectangles(1, grid.box_columns), rectangles(grid.box_rows, 1)
        # For each cell, all of its candidates.
        self.in_cell = self._cells.each()
        # For each candidate, a mask of the candidates that are wrong if it is right.
        self._rivals = [0] * (side * area)
        for groups in (self._cells, self._rows, self._columns, self._boxes):
            for group in groups.each():
                for bit in bits_of(group):
                    self._rivals[bit] |= group & ~(1 << bit)

    def numbers_in(self, written: int) -> Cells:
        """Returns the number that is written in each cell, or 0."""
        numbers = {bit % self.area: bit // self.area + 1 for bit in bits_of(written)}
        return tuple(numbers.get(cell, 0) for cell in range(self.area))

    def after_writing(self, written: int, candidates: int) -> int:
        """Returns the candidates that are still open once these numbers are written."""
        ruled_out = written
        for bit in bits_of(written):
            ruled_out |= self._rivals[bit]
        return candidates & ~ruled_out

    def can_deduce(self, wanted: int, givens: int, hardest: Technique) -> bool:
        """Says whether techniques up to the hardest lead from the givens to all the wanted numbers."""
        written, candidates = givens, self.after_writing(givens, self.everything)
        # Each round takes at least one candidate away, which bounds the loop.
        while wanted & ~written:
            if singles := self.singles(written, candidates, hardest):
                written, candidates = written | singles, self.after_writing(singles, candidates)
            elif hardest == Technique.ELIMINATION and (
                wrong := self._wrong_by_locked_candidates(candidates) or self._wrong_by_naked_pairs(candidates)
            ):
                candidates &= ~wrong
            else:
                return False
        return True

    def singles(self, written: int, candidates: int, hardest: Technique) -> int:
        """Returns the candidates that techniques up to the hardest show to be right at once."""
        rows, columns, boxes = self._rows, self._columns, self._boxes
        if hardest >= Technique.ANY_SINGLE:
            by_place = rows.alone(candidates) | columns.alone(candidates) | boxes.alone(candidates)
            return by_place | self._cells.alone(candidates)
        empty = self._cells.touched_by(candidates)
        found = rows.alone(empty) | columns.alone(empty) | boxes.alone(empty)
        if hardest == Technique.SCANNING:
            for lines in (rows, columns):
                found |= boxes.alone(empty & ~lines.touched_by(written))
        elif hardest == Technique.CROSS_HATCHING:
            found |= boxes.alone(candidates)
        return found & candidates

    def _wrong_by_locked_candidates(self, candidates: int) -> int:
        """Returns the candidates that are wrong because their number must be where a certain line and box cross."""
        wrong = 0
        for lines, parts in ((self._rows, self._row_parts), (self._columns, self._column_parts)):
            occupied = parts.occupied(candidates)
            for one, other in ((lines, self._boxes), (self._boxes, lines)):
                locked = parts.whole(one.alone(occupied))
                wrong |= other.touched_by(locked) & ~locked
        return wrong & candidates

    def _wrong_by_naked_pairs(self, candidates: int) -> int:
        """Returns the candidates that are wrong because two cells of a row, column or box share their two numbers."""
        wrong = 0
        cells_with: dict[int, list[int]] = {}
        for cell, group in enumerate(self.in_cell):
            if (numbers := (group & candidates) >> cell).bit_count() == 2:
                for other in cells_with.setdefault(numbers, []):
                    for plane in bits_of(numbers):
                        if self._rivals[plane + cell] & (1 << (plane + other)):
                            wrong |= self._rivals[plane + cell] & self._rivals[plane + other]
                cells_with[numbers].append(cell)
        return wrong & candidates


@cache
def solver_for(grid: Grid) -> Solver:
    return Solver(grid)


def bits_of(mask: int) -> Iterator[int]:
    """Yields the position of each bit that is set, from the highest."""
    while mask:
        yield (bit := mask.bit_length() - 1)
        mask ^= 1 << bit


def _groups(offsets: Iterable[int], firsts: Iterable[int]) -> Groups:
    members = tuple(offsets)
    return Groups(members, sum(1 << offset for offset in members), sum(1 << first for first in firsts))
