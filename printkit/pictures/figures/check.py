"""Reads a figure's answer from its shapes, as a pupil would. It knows nothing of how they were drawn."""

import cmath
import math
from collections.abc import Iterator
from itertools import combinations

from printkit.core.frame import Frame, Placed, Shape
from printkit.core.outlines import flattened
from printkit.core.paint import PAPER

# A hand may be off by this many degrees, and a part's area by this share.
ANGLE_TOLERANCE, AREA_TOLERANCE = 0.1, 0.001


class UnreadableFigure(Exception):
    """A figure shows no clear answer, which is a fault in printkit."""


def time_shown(clock: Frame) -> tuple[int, int]:
    """Returns the hour, from 1 to 12, and the minute that the hands point to."""
    center = complex(clock.width, clock.height) / 2
    # A hand is a shape with straight sides, and its tip is the corner that is farthest from the center.
    hands = [shape.path for shape in _shapes(clock) if all(verb != "c" for verb, _ in shape.path)]
    tips = sorted((max((at - center for _, points in hand for at in points), key=abs) for hand in hands), key=abs)
    if len(tips) != 2 or abs(tips[0]) > 0.75 * abs(tips[1]):
        raise UnreadableFigure("the clock needs one short hand and one long hand")
    short, long = (math.degrees(cmath.phase(tip * 1j)) for tip in tips)
    hour, minute = divmod(round(short * 2) % 720, 60)
    if abs(math.remainder(long - 6 * minute, 360)) > ANGLE_TOLERANCE:
        raise UnreadableFigure("the hands do not agree on the minute")
    return hour or 12, minute


def fraction_shown(shape: Frame) -> tuple[int, int]:
    """Returns the number of shaded parts, and the number of all parts."""
    parts = [(flattened(part.path), part.fill != PAPER) for part in _shapes(shape) if part.fill]
    areas = [abs(outline.area) for outline, _ in parts]
    if max(areas) > min(areas) * (1 + AREA_TOLERANCE):
        raise UnreadableFigure("the parts are not equal")
    hatched = [flattened(item.frame.clip) for item in shape.items if isinstance(item, Placed) and item.frame.clip]
    for outline, is_shaded in parts:
        middle = sum(outline.parts[0]) / len(outline.parts[0])
        if sum(other.contains(middle) for other, _ in parts) != 1:
            raise UnreadableFigure("the parts overlap")
        if any(area.contains(middle) for area in hatched) != is_shaded:
            raise UnreadableFigure("the hatching and the color are on different parts")
    return sum(is_shaded for _, is_shaded in parts), len(parts)


def number_shown(picture: Frame) -> int:
    """Returns the number of things, which are the colored frames within the picture."""
    placed = (item for item in picture.items if isinstance(item, Placed))
    things = [item for item in placed if any(shape.fill not in (None, PAPER) for shape in _shapes(item.frame))]
    side = max(thing.frame.width * thing.scale for thing in things)
    if not all(0 <= thing.x <= picture.width - side and 0 <= thing.y <= picture.height - side for thing in things):
        raise UnreadableFigure("a thing lies outside the picture")
    corners = [(thing.x, thing.y) for thing in things]
    if any(abs(x - other_x) < side > abs(y - other_y) for (x, y), (other_x, other_y) in combinations(corners, 2)):
        raise UnreadableFigure("one thing hides another")
    return len(things)


def _shapes(frame: Frame) -> Iterator[Shape]:
    return (item for item in frame.items if isinstance(item, Shape))
