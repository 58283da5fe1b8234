"""Knows the outlines that a card can have. A hexagon is regular, and has a corner at the top."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from printkit.core.geometry import Path, Size, circle, polygon, rectangle, unit_vector

CardShape = Literal["rectangle", "circle", "hexagon"]
# A hexagon is this many times as long from corner to corner as from side to side.
HEXAGON_RATIO = 2 / math.sqrt(3)
# A hexagon's content takes this share of its width, which leaves a rectangle that is a little wider than tall.
HEXAGON_ROOM = 0.8


class Contour(NamedTuple):
    """A contour is the edge of a card, in a box of this size whose top left corner is the origin."""

    shape: CardShape
    size: Size

    @classmethod
    def of(cls, shape: CardShape, size: Size) -> "Contour":
        """Returns the contour for a stated size. That of a circle or a hexagon follows from the width alone."""
        heights = {"rectangle": size.height, "circle": size.width, "hexagon": size.width * HEXAGON_RATIO}
        return cls(shape, Size(size.width, heights[shape]))

    @property
    def middle(self) -> complex:
        return complex(*self.size) / 2

    def reach(self, bleed: float) -> float:
        """Returns how far a bleed goes past the top of the box. It goes further at a corner than at a side."""
        return bleed * HEXAGON_RATIO if self.shape == "hexagon" else bleed

    def size_with(self, bleed: float) -> Size:
        return Size(self.size.width + 2 * bleed, self.size.height + 2 * self.reach(bleed))

    def path(self, bleed: float = 0) -> Path:
        """Returns the edge, moved outwards by `bleed`, or inwards if that is negative."""
        return _path(self, bleed)

    def hexagon_corners(self, bleed: float = 0) -> list[complex]:
        """Returns the corners clockwise from the top."""
        radius = self.size_with(bleed).height / 2
        return [self.middle + radius * unit_vector(60 * index - 90) for index in range(6)]

    def room(self, padding: float) -> Size:
        """Returns the size of the rectangle in the middle that keeps `padding` away from the edge."""
        width, height = self.size_with(-padding)
        if self.shape == "circle":
            return Size(width / math.sqrt(2), height / math.sqrt(2))
        if self.shape == "hexagon":
            return Size(width * HEXAGON_ROOM, height * (1 - HEXAGON_ROOM / 2))
        return Size(width, height)

    def beyond(self, point: complex) -> float:
        """Returns how far a point lies outside the edge. The distance is negative for a point inside."""
        offset = point - self.middle
        x, y = abs(offset.real), abs(offset.imag)
        if self.shape == "rectangle":
            return max(x - self.size.width / 2, y - self.size.height / 2)
        return (abs(offset) if self.shape == "circle" else max(x, x / 2 + y / HEXAGON_RATIO)) - self.size.width / 2


@lru_cache(maxsize=64)
def _path(contour: Contour, bleed: float) -> Path:
    if contour.shape == "circle":
        return circle(contour.middle, contour.size.width / 2 + bleed)
    if contour.shape == "hexagon":
        return polygon(*contour.hexagon_corners(bleed))
    return rectangle(-bleed, -bleed, *contour.size_with(bleed))
