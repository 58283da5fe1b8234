"""Moves the frames that bleed (run to the edge of the paper) so that they cover their whole card or page.

A block does not know its own position, so it draws such a frame at the size of the pen's `Surface` and sets the frame's
`bleeds`. Once the card or page is put together, the frame is moved to the top left corner.
"""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

from printkit.block.base import Block, Content
from printkit.core.frame import Item, Placed


@dataclass(frozen=True)
class MayBleed(Block[Content]):
    """A block whose frames may bleed derives from this. Only its cards and pages are searched, which saves time."""


def with_bleeds_placed(items: Sequence[Placed], bleed: float) -> tuple[Placed, ...]:
    """Moves each frame that bleeds to the top left corner of its card or page, and outwards by `bleed`."""
    corner = complex(-bleed, -bleed)
    beneath: list[Placed] = []

    def moved(item: Placed, origin: complex, factor: complex) -> Placed:
        """Moves the bleeding frames within an item. A point p of the item's parent lands on `origin + factor * p`."""
        frame = item.frame
        # A clipped frame, such as a box's face, is a surface of its own, whose bleeding frames are in place already.
        if frame.stamp or frame.is_likeness or frame.clip:
            return item
        if frame.bleeds == "in order":
            at = (corner - origin) / factor
            item = Placed(frame, at.real, at.imag, 1 / abs(factor), -math.degrees(cmath.phase(factor)))
        elif frame.bleeds == "beneath":
            index = len(beneath)
            beneath.insert(index, moved(Placed(frame._replace(bleeds=""), -bleed, -bleed), 0, 1))
            return Placed(frame._replace(items=()))
        origin, factor = origin + factor * complex(item.x, item.y), factor * item.factor
        inner: list[Item] = [moved(each, origin, factor) if type(each) is Placed else each for each in frame.items]
        is_same = all(new is old for new, old in zip(inner, frame.items, strict=True))
        return item if is_same else item._replace(frame=frame._replace(items=tuple(inner)))

    above = [moved(item, 0, 1) for item in items]
    return (*beneath, *above)
