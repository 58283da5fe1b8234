"""Holds a square's face, which is its number, sign and words, and the places to which each can move for a jump."""

from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from printkit.activities.race.jumps.obstacles import Arrangement, Choices
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, Record
from printkit.core.geometry import Box

# The boxes of two pieces may overlap by this many mm without their ink touching.
BLANK_RIM = 0.3


class Movable(NamedTuple):
    """Holds one piece of a face (a number, a sign or some words), with the places where the piece may stand."""

    frame: Frame
    # These are the possible positions of the piece's top left corner on the board, each with a cost. The first is the
    # usual position.
    spots: Sequence[tuple[complex, float]]

    def box_at(self, corner: complex) -> Box:
        return Box(corner.real, corner.imag, self.frame.width, self.frame.height)


class SquareFace(NamedTuple):
    box: Box
    pieces: Sequence[Movable]
    record: Record | None
    # This is true if the square says where its ladder or slide leads.
    names_target: bool

    @property
    def usual(self) -> Arrangement:
        return Arrangement(0, tuple(piece.box_at(piece.spots[0][0]) for piece in self.pieces))

    def choices(self, gap: float) -> Choices:
        """Returns every arrangement of the pieces that keeps this gap between them, the cheapest first."""
        places = [[(piece.box_at(corner), cost) for corner, cost in piece.spots] for piece in self.pieces]
        every = (Arrangement(sum(cost for _, cost in each), tuple(box for box, _ in each)) for each in product(*places))
        apart = (each for each in every if not any(is_near(*pair, gap) for pair in combinations(each.boxes, 2)))
        return (self.usual, *sorted(each for each in apart if each.cost))

    def check_room(self, number: int) -> None:
        """Raises Overflow if the pieces stick out of the square or overlap each other, as large type may."""
        boxes, own = self.usual.boxes, self.box
        beyond = (
            max(own.x - x, own.y - y, x + w - own.x - own.width, y + h - own.y - own.height) for x, y, w, h in boxes
        )
        excess = max(beyond, default=0)
        if excess > 0 or any(is_near(*pair, -BLANK_RIM) for pair in combinations(boxes, 2)):
            raise Overflow(f"what is on square {number}", max(excess, BLANK_RIM), "large")

    def placed(self, arrangement: Arrangement) -> Placed:
        x, y, width, height = self.box
        pairs = zip(self.pieces, arrangement.boxes, strict=True)
        items = tuple(Placed(piece.frame, box.x - x, box.y - y) for piece, box in pairs)
        return Placed(Frame(width, height, items, record=self.record), x, y)


def is_near(one: Box, other: Box, gap: float) -> bool:
    return (
        one.x < other.x + other.width + gap
        and other.x < one.x + one.width + gap
        and one.y < other.y + other.height + gap
        and other.y < one.y + one.height + gap
    )
