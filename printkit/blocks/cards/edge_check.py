"""Finds the layers that the edge of a round or hexagonal card would cut."""

from collections.abc import Iterator, Sequence

from printkit.core.card_shapes import Contour
from printkit.core.extents import ASCENT, DESCENT, length_of
from printkit.core.frame import Drawing, Frame, Image, Item, Placed, Shape, Text
from printkit.core.geometry import PT
from printkit.core.outlines import flattened
from printkit.core.problems import mistake

# In mm: a drawing may pass the edge by this much, since curves are measured roughly.
LEEWAY = 0.05


def check_within(contour: Contour, items: Sequence[Item], origin: complex = 0, factor: complex = 1) -> None:
    """Raises an error for a layer that leaves the card. A layer that bleeds may do so with all but its text."""
    for item in items:
        if type(item) is not Placed or item.frame.stamp or item.frame.is_likeness:
            continue
        frame, at, times = item.frame, origin + factor * complex(item.x, item.y), factor * item.factor
        check_within(contour, frame.items, at, times)
        if not frame.layer or _is_within(contour, frame, at, times):
            continue
        bleeds = bool(frame.bleeds)
        excess = max(map(contour.beyond, _points(frame, at, times, only_text=bleeds)), default=0)
        if excess > LEEWAY:
            what = "this layer's text" if bleeds else "this layer"
            hint = "move it towards the middle, or make it smaller"
            hint += "" if bleeds else "; for art that is cut to the shape, use 'bleed: true'"
            raise mistake(f"{what} leaves its {contour.shape} by {max(excess, 0.1):,.1f} mm", frame.layer, hint)


def _is_within(contour: Contour, frame: Frame, origin: complex, factor: complex) -> bool:
    return all(contour.beyond(origin + factor * at) <= LEEWAY for at in _corners(0, 0, frame.width, frame.height))


def _corners(left: float, top: float, right: float, bottom: float) -> list[complex]:
    return [complex(x, y) for x in (left, right) for y in (top, bottom)]


def _points(frame: Frame, origin: complex, factor: complex, only_text: bool) -> Iterator[complex]:
    """Yields points around all that a frame draws, so that a round picture is not taken for its square box."""
    if frame.clip and not only_text:
        yield from (origin + factor * point for part in flattened(frame.clip).parts for point in part)
        return
    for item in frame.items:
        points: list[complex] = []
        if type(item) is Placed:
            if not item.frame.bleeds:
                at = origin + factor * complex(item.x, item.y)
                yield from _points(item.frame, at, factor * item.factor, only_text)
        elif type(item) is Text:
            size = item.size * PT
            points = _corners(item.x, item.y - ASCENT * size, item.x + length_of(item), item.y + DESCENT * size)
        elif type(item) is Shape and item.path and not only_text:
            points = [point for part in flattened(item.path).parts for point in part]
        elif type(item) is Image and not only_text:
            if isinstance(item.picture, Drawing):
                drawing = item.picture.frame._replace(clip=())
                yield from _points(drawing, origin, factor * item.width / drawing.width, only_text)
            else:
                points = _corners(0, 0, item.width, item.height)
        yield from (origin + factor * point for point in points)
