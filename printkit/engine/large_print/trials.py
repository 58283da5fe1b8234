"""Draws things on trial: an attempt that fails is thrown away, together with its errors and warnings."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from printkit.core.drawing_errors import DrawingError
from printkit.core.frame import Frame, smallest_type
from printkit.core.geometry import TOLERANCE
from printkit.core.problems import LayoutError, Problems
from printkit.draw.pen import Pen

T = TypeVar("T")
NO_ROOM_ERRORS = (LayoutError, DrawingError)
# `grown_to_fit` multiplies the size by this factor for each attempt.
SIZE_STEP = 1.08
# `grown_to_fit` stops at this multiple of the first size.
MOST_GROWTH = 3.0


def drawn_on_trial(draw: Callable[[Pen], T], pen: Pen) -> tuple[T, Problems]:
    """Calls `draw`, and returns its result and its warnings, which are not added to the pen. Any error is raised."""
    found = Problems()
    result = draw(pen._replace(problems=found))
    found.raise_errors()
    return result, found


def smallest_type_on(frames: Sequence[Frame]) -> float:
    """Returns the smallest type size on the frames and on the backs of cards, in points."""
    backs = [frame.card.back for frame in frames if frame.card and frame.card.back]
    return min(map(smallest_type, (*frames, *backs)), default=math.inf)


def first_that_fits(attempts: Iterable[Callable[[Pen], T]], pen: Pen) -> T:
    """Returns the result of the first attempt that has room. If all fail, the last attempt's error is raised."""
    *earlier, last = attempts
    for draw in earlier:
        try:
            result, found = drawn_on_trial(draw, pen)
        except NO_ROOM_ERRORS:
            continue
        pen.problems.add_all(found)
        return result
    return last(pen)


def grown_to_fit(draw: Callable[[float, Pen], T], size: float, most: float, pen: Pen) -> T:
    """Draws at growing sizes, from `size` up to `most`, and returns the first drawing in which the words have room."""
    sizes, most = [size], min(most, size * MOST_GROWTH)
    while sizes[-1] < most - TOLERANCE:
        sizes.append(min(most, sizes[-1] * SIZE_STEP))
    return first_that_fits((partial(draw, each) for each in sizes), pen)
