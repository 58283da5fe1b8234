"""Works out where the squares of a track lie.

The route follows a lattice, in snaking rows or a spiral. If the lattice has places to spare, the
ends take one each and the straight stretches share out the rest, so no count leaves a gap.
"""

import math
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from printkit.core.geometry import Box, Size, length_of_each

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
    # Which way, and how far, it reaches over the gap between lanes to meet another turn.
    overhang: complex = 0

    @property
    def lane(self) -> Box:
        """Returns the square's box without the part that reaches over the gap, so that it is in line with its
        neighbors.
        """
        box, across, down = self.box, self.overhang.real, self.overhang.imag
        return Box(box.x - min(across, 0), box.y - min(down, 0), box.width - abs(across), box.height - abs(down))

    @property
    def is_straight(self) -> bool:
        """A square is straight if it is neither a turn nor an end."""
        return self.entering == self.leaving


def route(count: int, form: TrackShape, room: Size) -> tuple[list[Square], Size]:
    """Returns the squares of a track, starting at the bottom left, and the size that they cover."""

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
    size = Size(columns * pitch.width - gap, rows * pitch.height - gap)
    # No lane of snaking rows runs upright, so their columns need no gaps.
    gaps = Size(0 if form == "rows" else gap, gap)
    cell = Size(length_of_each(columns, size.width, gaps.width), length_of_each(rows, size.height, gaps.height))
    places = _places(columns, rows, form)
    ways = [0j, *(after - before for before, after in pairwise(places)), 0j]
    corners = [(place.real * (cell.width + gaps.width), place.imag * (cell.height + gaps.height)) for place in places]
    squares = [Square(Box(*corner, *cell), *around) for corner, around in zip(corners, pairwise(ways), strict=True)]
    return _thinned(_joined(squares, gaps), count), size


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


def _joined(squares: list[Square], gaps: Size) -> list[Square]:
    """Closes the gaps along the route. A turn leaves that to a straight neighbor, and so keeps a plain shape."""
    joined = list(squares)
    for index, (before, after) in enumerate(pairwise(squares)):
        gap = complex(before.leaving.real * gaps.width, before.leaving.imag * gaps.height)
        share = 0.5 if before.is_straight == after.is_straight else float(before.is_straight)
        joined[index] = _stretched(joined[index], gap * share)
        joined[index + 1] = _stretched(joined[index + 1], -gap * (1 - share))
    return joined


def _stretched(square: Square, by: complex) -> Square:
    x, y, width, height = square.box
    box = Box(x + min(by.real, 0), y + min(by.imag, 0), width + abs(by.real), height + abs(by.imag))
    return square._replace(box=box, overhang=0 if square.is_straight else square.overhang + by)


def _thinned(squares: list[Square], count: int) -> list[Square]:
    if len(squares) > count and squares[-2].is_straight:
        squares[-2:] = _divided(squares[-2:], 1)
    if len(squares) > count and squares[1].is_straight:
        squares[:2] = _divided(squares[:2], 1)
    # Turns and ends stand alone; the straight squares between them form a stretch.
    keys = (square.leaving if square.is_straight else -index - 2 for index, square in enumerate(squares))
    stretches = [
        [square for square, _ in run] for _, run in groupby(zip(squares, keys, strict=True), lambda pair: pair[1])
    ]
    kept = [len(stretch) for stretch in stretches]
    for _ in range(min(len(squares) - count, sum(kept) - len(kept))):
        kept[max(range(len(kept)), key=lambda index: (kept[index] - 1) / len(stretches[index]))] -= 1
    return [square for stretch, parts in zip(stretches, kept, strict=True) for square in _divided(stretch, parts)]


def _divided(stretch: list[Square], parts: int) -> list[Square]:
    """Divides a straight piece of the route anew, into that many squares."""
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
