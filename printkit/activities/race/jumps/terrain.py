"""Holds a board while its jumps are being placed: its squares, its text, and the jumps that are placed so far."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from printkit.activities.race import art
from printkit.activities.race.jumps.curves import Spine, length_of
from printkit.activities.race.jumps.obstacles import Arrangement, Choices, NumberedArrangement, Obstacles
from printkit.activities.race.jumps.shapes import END_RADIUS
from printkit.activities.race.route import Square
from printkit.core.geometry import Box
from printkit.core.paint import LINE

# The space that jumps cover is recorded on a grid, with this many cells across the smallest square.
CELLS_PER_SQUARE = 10
# These are the costs of running for one square's length along another jump, and over a square where another jump ends.
ALONG_JUMP_COST, OVER_END_COST = 6.0, 3.0


class TrackMap(NamedTuple):
    """Holds everything that the paths of the jumps depend on, so that a plan can be cached by it."""

    # Each square is paired with its number.
    squares: tuple[tuple[int, Square], ...]
    # This is the side of the smallest square.
    side: float
    # These are the possible arrangements of each square's text, in order, and then of what else jumps avoid.
    groups: tuple[Choices, ...]
    jumps: tuple[tuple[int, int], ...]
    # This is the full width of a jump. A jump that lacks room is drawn narrower.
    width: float
    # Jumps stay between the top left of the board and this point.
    far_corner: complex


class Terrain:
    def __init__(self, board: TrackMap) -> None:
        self.side = board.side
        # Text keeps at least this distance from the middle of the line that outlines a jump.
        self.clearance = LINE / 2 + min(1.0, board.side * 0.035)
        self.squares: Mapping[int, Square] = dict(board.squares)
        self.lanes = {number: square.lane for number, square in board.squares}
        self.obstacles = Obstacles(board.groups, board.width * END_RADIUS + 2 * self.clearance + board.side / 16)
        self._group_of = {number: group for group, (number, _) in enumerate(board.squares)}
        self._right, self._bottom = board.far_corner.real, board.far_corner.imag
        self._unit = board.side / CELLS_PER_SQUARE
        self._covered: set[tuple[float, float]] = set()
        ends = {square for jump in board.jumps for square in jump}
        # Along a path there is room to keep off such a square altogether.
        reach = board.side * (0.75 if self.squares[1].is_on_path else 0.35)
        self._end_square_at = {cell: end for end in ends for cell in self._cells(self.lanes[end].middle, reach)}

    def is_on_board(self, at: complex, radius: float) -> bool:
        """Says whether a jump whose spine passes through `at` stays on the board. `radius` includes the clearance."""
        inset = radius - self.clearance
        return inset <= at.real <= self._right - inset and inset <= at.imag <= self._bottom - inset

    def is_covered(self, at: complex) -> bool:
        return (at.real // self._unit, at.imag // self._unit) in self._covered

    def can_end(self, number: int, at: complex, radius: float) -> bool:
        """Says whether a jump's end at `at` lies wholly within the square with this number, and on no other jump."""
        square = self.squares[number]
        box, offset = square.box, at - square.box.middle
        corner = complex(math.copysign(1, offset.real), math.copysign(1, offset.imag))
        rounding = max(radius, art.radii(square, self.side)[art.CORNERS.index(corner)])
        beyond = (abs(offset.real) - box.width / 2 + rounding, abs(offset.imag) - box.height / 2 + rounding)
        return math.hypot(*(max(0, each) for each in beyond)) <= rounding - radius + 1e-6 and not self.is_covered(at)

    def crowding(self, spine: Spine, source: int, target: int) -> float:
        """Returns the cost of running along other jumps, or over the squares where they end."""
        cells = [(at.real // self._unit, at.imag // self._unit) for at in spine]
        along = sum(cell in self._covered for cell in cells)
        over = sum(self._end_square_at.get(cell, source) not in (source, target) for cell in cells)
        return (ALONG_JUMP_COST * along + OVER_END_COST * over) * length_of(spine) / len(spine) / self.side

    def in_the_way(self, source: int, target: int, moves_numbers: bool) -> tuple[set[int], set[int]]:
        """Returns the boxes that a winding path must avoid, and the boxes that it should avoid if it can.

        If `moves_numbers` is set, small boxes such as a square's number count among the second.
        """
        current = [options[0] for options in self.obstacles.options]
        for square, other in ((source, target), (target, source)):
            current[self._group_of[square]] = self._making_room(square, self.lanes[other].middle)
        taken = {box for option in current for box in option.boxes}
        fixed: set[int] = set()
        for option, options in zip(current, self.obstacles.options, strict=True):
            # A group whose last arrangement has no boxes, such as an arrow, can be left out, so it never blocks a path.
            if options[-1].boxes:
                is_free = moves_numbers and len(options) > 1
                fixed.update(box for box in option.boxes if not (is_free and self._is_small(box)))
        return fixed, taken - fixed

    def add_jump(self, spine: Spine, width: float, touched: set[int]) -> None:
        """Adds a jump, and moves text out of its way. Later jumps may cross this jump, but not its ends."""
        self.obstacles.vacate(touched)
        for at in spine:
            self._covered.update(self._cells(at, width * 1.05))
        for at in (spine[0], spine[-1]):
            half = width * 0.52
            self.obstacles.add((Arrangement(0, (Box(at.real - half, at.imag - half, 2 * half, 2 * half),)),))

    def _making_room(self, number: int, toward: complex) -> NumberedArrangement:
        """Returns the square's arrangement that keeps farthest from the side where a jump comes in."""
        middle, boxes = self.lanes[number].middle, self.obstacles.boxes
        direction = (toward - middle) / abs(toward - middle)

        def forwardness(option: NumberedArrangement) -> float:
            own: Sequence[Box] = [boxes[box] for box in sorted(option.boxes)]
            moment = sum(((box.middle - middle) / direction).real * box.width * box.height for box in own)
            return moment / self.side**3 + option.cost * 0.004

        return min(self.obstacles.options[self._group_of[number]], key=forwardness)

    def _is_small(self, number: int) -> bool:
        box = self.obstacles.boxes[number]
        return box.width * box.height < 0.085 * self.side**2

    def _cells(self, at: complex, radius: float) -> list[tuple[float, float]]:
        unit = self._unit
        columns, rows = (
            range(int((mid - radius) // unit), int((mid + radius) // unit) + 1) for mid in (at.real, at.imag)
        )
        return [(x, y) for x, y in product(columns, rows) if abs(complex(x + 0.5, y + 0.5) * unit - at) <= radius]
