"""Where the squares of a track lie.

The route follows a lattice, in snaking rows or a spiral. If the lattice has places to spare, the
ends take one each and the straight stretches share out the rest, so no count leaves a gap.
"""

import math
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from printkit.core.geometry import Box, Size

TrackShape = Literal["rows", "spiral"]
# The gap between lanes, as a share of their pitch.
GAP_SHARE = 0.15
MOST_OBLONG = 1.35
LARGEST_PITCH = 80.0


class Square(NamedTuple):
    box: Box
    # The ways in which the route enters and leaves it, as unit steps; 0 at the ends.
    entering: complex
    leaving: complex
    # How far it reaches into the gap between lanes.
    reach: float = 0


def route(count: int, form: TrackShape, room: Size) -> tuple[list[Square], Size]:
    """The squares from the bottom left corner on, and the size that they cover."""

    def merit(columns: int) -> float:
        rows = math.ceil(count / columns)
        pitch, spare = _pitch(columns, rows, room), columns * rows - count
        return math.sqrt(pitch.width * pitch.height) * min(pitch) * (1 - 0.04 * min(spare, 3) - spare / count)

    routes = (
        _on_lattice(count, columns, form, room) for columns in sorted(range(count, 1, -1), key=merit, reverse=True)
    )
    # A lattice that is all turns cannot share out its spare places.
    return next((squares, size) for squares, size in routes if len(squares) == count)


def _on_lattice(count: int, columns: int, form: TrackShape, room: Size) -> tuple[list[Square], Size]:
    rows = math.ceil(count / columns)
    pitch = _pitch(columns, rows, room)
    gap = GAP_SHARE * min(pitch)
    places = _places(columns, rows, form)
    ways = [0j, *(after - before for before, after in pairwise(places)), 0j]
    squares = [
        Square(_box(place, *around, pitch, gap), *around, gap / 2)
        for place, around in zip(places, pairwise(ways), strict=True)
    ]
    return _thinned(squares, count), Size(columns * pitch.width - gap, rows * pitch.height - gap)


def _pitch(columns: int, rows: int, room: Size) -> Size:
    gap = GAP_SHARE * min(room.width / columns, room.height / rows, LARGEST_PITCH)
    wide, tall = (
        min((length + gap) / parts, LARGEST_PITCH) for length, parts in zip(room, (columns, rows), strict=True)
    )
    return Size(wide, tall).no_more_oblong_than(MOST_OBLONG)


def _places(columns: int, rows: int, form: TrackShape) -> list[complex]:
    if form == "rows":
        return [complex(columns - 1 - x if y % 2 else x, rows - 1 - y) for y in range(rows) for x in range(columns)]
    free = {complex(x, y) for x in range(columns) for y in range(rows)}
    places, way = [complex(0, rows - 1)], 1 + 0j
    while len(free) > 1:
        free.remove(places[-1])
        way *= 1 if places[-1] + way in free else -1j
        places.append(places[-1] + way)
    return places


def _box(place: complex, entering: complex, leaving: complex, pitch: Size, gap: float) -> Box:
    """It reaches over the gap, halfway, on the sides where the route passes."""
    left, right, top, bottom = (gap / 2 * (side in (-entering, leaving)) for side in (-1, 1, -1j, 1j))
    x, y = place.real * pitch.width - left, place.imag * pitch.height - top
    return Box(x, y, pitch.width - gap + left + right, pitch.height - gap + top + bottom)


def _thinned(squares: list[Square], count: int) -> list[Square]:
    if len(squares) > count and squares[-2].entering == squares[-2].leaving:
        squares[-2:] = _divided(squares[-2:], 1)
    if len(squares) > count and squares[1].entering == squares[1].leaving:
        squares[:2] = _divided(squares[:2], 1)
    # Turns and ends stand alone; the straight squares between them form a stretch.
    keys = (square.leaving if square.entering == square.leaving else -index - 2 for index, square in enumerate(squares))
    stretches = [
        [square for square, _ in run] for _, run in groupby(zip(squares, keys, strict=True), lambda pair: pair[1])
    ]
    kept = [len(stretch) for stretch in stretches]
    for _ in range(min(len(squares) - count, sum(kept) - len(kept))):
        kept[max(range(len(kept)), key=lambda index: (kept[index] - 1) / len(stretches[index]))] -= 1
    return [square for stretch, parts in zip(stretches, kept, strict=True) for square in _divided(stretch, parts)]


def _divided(stretch: list[Square], parts: int) -> list[Square]:
    """The same straight piece of the route, as so many squares."""
    if parts == len(stretch):
        return stretch
    first, last, way = stretch[0], stretch[-1], stretch[0].leaving
    x, y = min(first.box.x, last.box.x), min(first.box.y, last.box.y)
    width = max(first.box.x + first.box.width, last.box.x + last.box.width) - x
    height = max(first.box.y + first.box.height, last.box.y + last.box.height) - y
    if way.real:
        boxes = [Box(x + width * part / parts, y, width / parts, height) for part in range(parts)]
    else:
        boxes = [Box(x, y + height * part / parts, width, height / parts) for part in range(parts)]
    return [Square(box, first.entering, last.leaving) for box in boxes[:: int(way.real + way.imag)]]
