"""Checks that larger type does not run into its neighbors, since layers stay where their author put them."""

import math
from collections.abc import Sequence
from itertools import permutations

from printkit.core.drawing_errors import Overflow
from printkit.core.extents import box_around
from printkit.core.frame import Placed, smallest_type
from printkit.core.geometry import Box
from printkit.core.problems import Place

# In mm. The box of a line of text has about this much blank room, so a smaller overlap is ignored.
SLACK = 0.5


def check_crowding(ordinary: Sequence[Placed], large: Sequence[Placed], places: Sequence[Place]) -> None:
    """Raises an error if a layer's text, in large print, collides with another layer.

    Text that lay within another layer in ordinary print must still do so. Text that lay outside it, or partly outside,
    must not overlap it more than before. `ordinary`, `large` and `places` each have one item for each layer.
    """
    before, after = [_box(item) for item in ordinary], [_box(item) for item in large]
    shown = [index for index, item in enumerate(large) if item.frame.height and not item.frame.bleeds]
    has_type = {index: math.isfinite(smallest_type(large[index].frame)) for index in shown}
    for one, other in permutations(shown, 2):
        if has_type[one]:
            if _overhang(before[one], before[other]) <= SLACK:
                excess = _overhang(after[one], after[other])
            elif _overhang(before[other], before[one]) <= SLACK:
                continue
            else:
                excess = _overlap(after[one], after[other]) - _overlap(before[one], before[other])
            if excess > SLACK:
                raise Overflow("the type of a layer", excess, "large").at(places[one])


def _box(item: Placed) -> Box:
    return box_around(item.frame.width, item.frame.height, complex(item.x, item.y), item.factor)


def _overhang(inner: Box, outer: Box) -> float:
    """Returns how far the inner box sticks out of the outer one."""
    right, bottom = inner.x + inner.width - outer.x - outer.width, inner.y + inner.height - outer.y - outer.height
    return max(outer.x - inner.x, outer.y - inner.y, right, bottom)


def _overlap(one: Box, other: Box) -> float:
    """Returns how far two boxes would have to move to be apart."""
    across = min(one.x + one.width - other.x, other.x + other.width - one.x)
    down = min(one.y + one.height - other.y, other.y + other.height - one.y)
    return max(0, min(across, down))
