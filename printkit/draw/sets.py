"""Things of one set share one type size, and only outliers are smaller."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import TypeVar

from printkit.core.frame import SHARE_BEFORE, Frame
from printkit.core.geometry import Size
from printkit.draw.pen import Pen
from printkit.text.lines import Lines
from printkit.text.style import Style

T = TypeVar("T")
ONE_OUTLIER_IN = 4
# An outlier needs clearly smaller type than the next in size, or far smaller type than most.
CLEARLY_SMALLER, FAR_SMALLER = 0.8, 0.6


def shared_size(sizes: Sequence[float]) -> float:
    """`sizes` are the largest at which each member fits."""
    ordered = sorted(sizes)
    # Leave out as many as could be outliers, and then take them back in for as long as they are close.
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
    return draw(learn_sizes(draw, pen))


def fitted_in_set(text: str, style: Style, room: Size, pen: Pen, set_name: Hashable) -> Frame:
    """As large as the room allows, up to the size of its set, or else of the style."""
    lines = pen.typesetter.fitted_lines(text, in_set_size(style, pen, set_name), *room)
    note_size(lines, pen, set_name)
    return lines.frame(lines.width, SHARE_BEFORE["center"])


def in_set_size(style: Style, pen: Pen, set_name: Hashable) -> Style:
    size = pen.set_sizes.get(set_name, style.size)
    return _resized(style, size) if size < style.size else style


@lru_cache(maxsize=64)
def _resized(style: Style, size: float) -> Style:
    return style._replace(size=size)


def note_size(lines: Lines, pen: Pen, set_name: Hashable) -> None:
    if pen.tried_sizes is not None and lines.measured.text.strip():
        pen.tried_sizes.setdefault(set_name, []).append(lines.style.size)
