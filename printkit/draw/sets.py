"""Gives the texts of one set, such as a board's labels, the same type size.

Only an outlier, a text that needs much smaller type than the rest, is smaller. To find the size, a block is drawn
twice. In the trial drawing, the pen records the size at which each text fits. Then the block is drawn with a pen that
knows each set's shared size.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import TypeVar

from printkit.core.frame import SHARE_BEFORE, Frame
from printkit.core.geometry import Size
from printkit.draw.pen import Pen
from printkit.text.lines import Lines
from printkit.text.style import Style

T = TypeVar("T")
# At most one text in this many is an outlier, though even a smaller set may have one.
ONE_OUTLIER_IN = 4
# A text is an outlier if its size is less than CLEARLY_SMALLER times the next larger size, or less than FAR_SMALLER
# times the size that most texts fit at.
CLEARLY_SMALLER, FAR_SMALLER = 0.8, 0.6


def shared_size(sizes: Sequence[float]) -> float:
    """Chooses a set's type size, given the largest size at which each of its texts fits."""
    ordered = sorted(sizes)
    # Start by treating as many texts as allowed as outliers. Then take back, from the largest down, each that is none.
    index = min(len(ordered) - 1, max(1, len(ordered) // ONE_OUTLIER_IN))
    floor = FAR_SMALLER * ordered[index]
    while index and ordered[index - 1] >= max(CLEARLY_SMALLER * ordered[index], floor):
        index -= 1
    return ordered[index]


def learn_sizes(draw: Callable[[Pen], object], pen: Pen) -> Pen:
    """Draws once on trial, and returns a pen that knows the size of each set that was drawn."""
    tried: dict[Hashable, list[float]] = {}
    draw(pen._replace(set_sizes={}, tried_sizes=tried))
    return pen._replace(set_sizes={name: shared_size(sizes) for name, sizes in tried.items()}, tried_sizes=None)


def in_shared_sizes(draw: Callable[[Pen], T], pen: Pen) -> T:
    """Draws twice: first on trial to learn the type size of each set, and then with those sizes."""
    return draw(learn_sizes(draw, pen))


def fitted_in_set(text: str, style: Style, room: Size, pen: Pen, set_name: Hashable) -> Frame:
    """Sets a text as large as its room allows, but no larger than its style or its set's shared size."""
    lines = pen.typesetter.fitted_lines(text, in_set_size(style, pen, set_name), *room)
    record_set_size(lines, pen, set_name)
    return lines.frame(lines.width, SHARE_BEFORE["center"])


def in_set_size(style: Style, pen: Pen, set_name: Hashable) -> Style:
    """Returns the style, reduced to the set's shared size if that is known and smaller."""
    size = pen.set_sizes.get(set_name, style.size)
    return _resized(style, size) if size < style.size else style


@lru_cache(maxsize=64)
def _resized(style: Style, size: float) -> Style:
    return style._replace(size=size)


def record_set_size(lines: Lines, pen: Pen, set_name: Hashable) -> None:
    """During a trial, records the type size at which one text of a set fitted."""
    if pen.tried_sizes is not None and lines.measured.text.strip():
        pen.tried_sizes.setdefault(set_name, []).append(lines.style.size)
