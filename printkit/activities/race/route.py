"""Works out where the squares of a track lie.

The route follows a grid (the lattice), in snaking rows or a spiral. A lane is one straight run of the route, and a gap
separates it from the next lane. If the lattice has more places than the track has squares, the first and the last
square each take up an extra place, and the straight stretches take up the rest, so that the track has no holes.
"""

import math
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from printkit.core.geometry import Box, Size, length_of_each

TrackShape = Literal["rows", "spiral"]
# The gap between lanes is this share of their pitch, which is the distance from one lane to the next.
GAP_SHARE = 0.15
MOST_ASPECT_RATIO = 1.35
LARGEST_PITCH = 80.0


class Square(NamedTuple):
    box: Box
    # These are the directions in which the route enters and leaves the square, as unit vectors. They are 0 where
    # it touches no other square: at the track's ends, and all along a path.
    entering: complex
    leaving: complex
    # This vector says how far the square reaches over the gap between lanes, to meet another turn.
    overhang: complex = 0
    is_on_path: bool = False

    @property
    def lane(self) -> Box:
        """Returns the square's box without its overhang, so that the box is in line with its neighbors."""
        box, across, down = self.box, self.overhang.real, self.overhang.imag
        return Box(box.x - min(across, 0), box.y - min(down, 0), box.width - abs(across), box.height - abs(down))

    @property
    def is_straight(self) -> bool:
        """A square is straight if it is neither a turn nor an end."""
        return self.entering == self.leaving


def route(count: int, shape: TrackShape, room: Size) -> tuple[list[Square], Size]:
    """Returns the squares of a track, starting at the bottom left, and the size that they cover."""

    def merit(columns: int) -> float:
        rows = math.ceil(count / columns)
        pitch, spare = _pitch(columns, rows, room), columns * rows - count
        return math.sqrt(pitch.width * pitch.height) * min(pitch) * (1 - 0.04 * min(spare, 3) - spare / count)

    routes = (
        _on_lattice(count, columns, shape, room) for columns in sorted(range(count, 1, -1), key=merit, reverse=True)
    )
    # Only straight stretches can take up spare places, so a lattice with too few of them is skipped.
    return next((squares, size) for squares, size in routes if len(squares) == count)


def _on_lattice(count: int, columns: int, shape: TrackShape, room: Size) -> tuple[list[Square], Size]:
    rows = math.ceil(count / columns)
    pitch = _pitch(columns, rows, room)
    gap = GAP_SHARE * min(pitch)
    size = Size(columns * pitch.width - gap, rows * pitch.height - gap)
    # Snaking rows have no vertical lanes, so their columns need no gaps.
    gaps = Size(0 if shape == "rows" else gap, gap)
    cell = Size(length_of_each(columns, size.width, gaps.width), length_of_each(rows, size.height, gaps.height))
    places = _places(columns, rows, shape)
    directions = [0j, *(after - before for before, after in pairwise(places)), 0j]
    corners = [(place.real * (cell.width + gaps.width), place.imag * (cell.height + gaps.height)) for place in places]
    squares = [
        Square(Box(*corner, *cell), *around) for corner, around in zip(corners, pairwise(directions), strict=True)
    ]
    return _reduced_to_count(_with_gaps_closed(squares, gaps), count), size


def _pitch(columns: int, rows: int, room: Size) -> Size:
    gap = GAP_SHARE * min(room.width / columns, room.height / rows, LARGEST_PITCH)
    wide, tall = (
        min((length + gap) / parts, LARGEST_PITCH) for length, parts in zip(room, (columns, rows), strict=True)
    )
    return Size(wide, tall).no_more_oblong_than(MOST_ASPECT_RATIO)


def _places(columns: int, rows: int, shape: TrackShape) -> list[complex]:
    """Returns the places of the lattice as column + row * 1j, in the order in which the route visits them."""
    if shape == "rows":
        return [complex(columns - 1 - x if y % 2 else x, rows - 1 - y) for y in range(rows) for x in range(columns)]
    free = {complex(x, y) for x in range(columns) for y in range(rows)}
    places, direction = [complex(0, rows - 1)], 1 + 0j
    while len(free) > 1:
        free.remove(places[-1])
        direction *= 1 if places[-1] + direction in free else -1j
        places.append(places[-1] + direction)
    return places


def _with_gaps_closed(squares: list[Square], gaps: Size) -> list[Square]:
    """Stretches the squares so that each touches the next along the route.

    Between a turn and a straight square, only the straight one stretches, so that the turn keeps its plain shape.
    """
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


def _reduced_to_count(squares: list[Square], count: int) -> list[Square]:
    """Divides the ends and the straight stretches into fewer, longer squares, until `count` are left if possible."""
    if len(squares) > count and squares[-2].is_straight:
        squares[-2:] = _divided(squares[-2:], 1)
    if len(squares) > count and squares[1].is_straight:
        squares[:2] = _divided(squares[:2], 1)
    # Each turn and each end gets a key of its own, so that only the straight squares between them are grouped.
    keys = (square.leaving if square.is_straight else -index - 2 for index, square in enumerate(squares))
    stretches = [
        [square for square, _ in run] for _, run in groupby(zip(squares, keys, strict=True), lambda pair: pair[1])
    ]
    kept = [len(stretch) for stretch in stretches]
    for _ in range(min(len(squares) - count, sum(kept) - len(kept))):
        kept[max(range(len(kept)), key=lambda index: (kept[index] - 1) / len(stretches[index]))] -= 1
    return [square for stretch, parts in zip(stretches, kept, strict=True) for square in _divided(stretch, parts)]


def _divided(stretch: list[Square], parts: int) -> list[Square]:
    """Divides a straight piece of the route anew, into `parts` equal squares."""
    if parts == len(stretch):
        return stretch
    first, last, direction = stretch[0], stretch[-1], stretch[0].leaving
    x, y = min(first.box.x, last.box.x), min(first.box.y, last.box.y)
    width = max(first.box.x + first.box.width, last.box.x + last.box.width) - x
    height = max(first.box.y + first.box.height, last.box.y + last.box.height) - y
    if direction.real:
        boxes = [Box(x + width * part / parts, y, width / parts, height) for part in range(parts)]
    else:
        boxes = [Box(x, y + height * part / parts, width, height / parts) for part in range(parts)]
    return [Square(box, first.entering, last.leaving) for box in boxes[:: int(direction.real + direction.imag)]]
