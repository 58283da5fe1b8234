"""Works out where the points of a polygon or a line lie in its box."""

from collections.abc import Sequence
from contextlib import suppress

from printkit.core.geometry import TOLERANCE, Box, unit_vector
from printkit.core.problems import mistake, quoted
from printkit.spec.positions import Points, parse_extent
from printkit.spec.values import parse_number

MOST_CORNERS = 60


def corners_in(points: Points, box: Box) -> list[complex]:
    """Converts a shape's `points` to positions in a box.

    One number means a regular polygon with that many corners. Pairs of plain numbers are stretched to fill the box.
    Pairs of lengths or percentages are measured from the top left.
    """
    if len(points.numbers) == 1:
        return _regular_polygon(points, box)
    try:
        plain = [complex(parse_number(x), parse_number(y)) for x, y in points.pairs]
    except ValueError:
        return [_point_from_lengths(pair, points, box) for pair in points.pairs]
    return _stretched_to_box(plain, box, keeps_proportions=False) if plain else []


def height_needed(points: Points) -> float:
    """Returns how far down, in mm, the points that are written as lengths reach."""
    lowest = 0.0
    for y in points.numbers[1::2]:
        # A plain number needs no room, and a mistake is reported when the point is placed.
        with suppress(ValueError):
            lowest = max(lowest, parse_extent(y).mm)
    return lowest


def _regular_polygon(points: Points, box: Box) -> list[complex]:
    """Returns the corners of a regular polygon, one of which is at the top."""
    (count,) = points.numbers
    if count not in map(str, range(3, MOST_CORNERS + 1)):
        message = f"a regular polygon has 3 to {MOST_CORNERS} corners, not {quoted(count)}"
        raise mistake(message, points.place, 'give such a count, or the points themselves, as in "0,2 1,0 2,2"')
    corners = [unit_vector(360 * step / int(count) - 90) for step in range(int(count))]
    return _stretched_to_box(corners, box, keeps_proportions=True)


def _stretched_to_box(points: Sequence[complex], box: Box, keeps_proportions: bool) -> list[complex]:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    across, down = box.width / (max(xs) - min(xs) or 1), box.height / (max(ys) - min(ys) or 1)
    if keeps_proportions:
        across = down = min(across, down)
    return [box.middle + complex((point - middle).real * across, (point - middle).imag * down) for point in points]


def _point_from_lengths(pair: tuple[str, str], points: Points, box: Box) -> complex:
    """Places a point that is written in lengths or percentages of the shape's room.

    The box is smaller than the room by half the outline's weight, so a point on the room's edge moves into the box.
    """
    width, height, written = box.width + 2 * box.x, box.height + 2 * box.y, quoted(",".join(pair))
    place = points.place.narrowed_to(",".join(pair))
    try:
        x, y = parse_extent(pair[0]).within(width), parse_extent(pair[1]).within(height)
    except ValueError:
        hint = "give all points as plain numbers, or all as lengths and percentages, as in 10mm,50%"
        raise mistake(f"the point {written} cannot be read", place, hint) from None
    if not (-TOLERANCE <= x <= width + TOLERANCE and -TOLERANCE <= y <= height + TOLERANCE):
        message = f"the point {written} lies outside the shape's room of {width:.1f} x {height:.1f} mm"
        raise mistake(message, place, "move it, or give the shape more room")
    return complex(min(max(x, box.x), box.x + box.width), min(max(y, box.y), box.y + box.height))
