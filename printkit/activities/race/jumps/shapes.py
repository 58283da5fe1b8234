"""Draws ladders and slides along a center line (the spine).

Each stays within the radii below, which the search for its path keeps clear of text.
"""

from printkit.activities.race.jumps.curves import Spine, directions_along, evenly_spaced, length_of
from printkit.core.frame import Shape
from printkit.core.geometry import CLOSE, Path, arc, line, moved, rectangle
from printkit.core.paint import LINE, NAMED, THIN_LINE, rgb

WOOD_COLOR = rgb("#e6bd86")
# A ladder and a slide reach this far to either side of the spine, as shares of the jump's width.
LADDER_RADIUS = 0.5
SLIDE_RADIUS = 0.29
# Both reach this far around each end of the spine, as a share of the jump's width.
END_RADIUS = 0.64
# Rails and rungs are this thick, as a share of the ladder's width.
BAR_THICKNESS = 0.17
# The rails reach this far past the first and the last rung, as a share of the ladder's width.
RAIL_OVERHANG = 0.32


def ladder(spine: Spine, width: float) -> list[Shape]:
    thickness, half_width = width * BAR_THICKNESS, width * LADDER_RADIUS
    # Only every fourth point gets a rung. The points between give the spine's direction at each rung more exactly, so
    # that the rung meets a bent rail at a right angle.
    points = evenly_spaced(spine, 4 * max(1, round(length_of(spine) / width / 0.8)))
    rung = rectangle(-thickness / 2, thickness / 2 - half_width, thickness, width - thickness)
    rungs = [
        moved(rung, at, direction) for at, direction in list(zip(points, directions_along(points), strict=True))[::4]
    ]
    directions = directions_along(spine)
    rails = []
    for side in (-1j, 1j):
        middle = [
            at + side * direction * (half_width - thickness / 2)
            for at, direction in zip(spine, directions, strict=True)
        ]
        rail = [
            middle[0] - directions[0] * width * RAIL_OVERHANG,
            *middle,
            middle[-1] + directions[-1] * width * RAIL_OVERHANG,
        ]
        rails.append(
            _band(
                rail,
                [directions[0], *directions, directions[-1]],
                thickness / 2,
                _round_cap(rail[-1], directions[-1], thickness / 2),
            )
        )
    return [
        Shape(tuple(step for part in parts for step in part), WOOD_COLOR, weight=THIN_LINE) for parts in (rungs, rails)
    ]


def slide(spine: Spine, width: float) -> list[Shape]:
    """Draws a slide as a band with a rounded start, and an arrowhead that covers the end of the spine."""
    radius, end = width * END_RADIUS, spine[-1]
    body = list(spine)
    while len(body) > 2 and abs(body[-2] - end) < radius * 0.8:
        del body[-2]
    direction = (end - body[-2]) / abs(end - body[-2])
    body[-1] = end - direction * min(radius / 2, abs(end - body[-2]) / 2)
    head = line(0, *(body[-1] + direction * radius * corner for corner in (-0.85j, 1.5, 0.85j)))[1:]
    return [Shape(_band(body, directions_along(body), width * SLIDE_RADIUS, head), NAMED["purple"], weight=LINE)]


def strip(spine: Spine, width: float) -> Path:
    """Returns the outline of a band along the spine, with round ends."""
    directions = directions_along(spine)
    return _band(spine, directions, width / 2, _round_cap(spine[-1], directions[-1], width / 2))


def _band(spine: Spine, directions: Spine, half_width: float, tip: Path) -> Path:
    """Returns the outline of a slide or of a ladder's rail.

    The outline runs up the left side of the spine, along `tip`, back down the right side, and around a rounded start.
    """
    out = [at - 1j * direction * half_width for at, direction in zip(spine, directions, strict=True)]
    back = [at + 1j * direction * half_width for at, direction in zip(spine, directions, strict=True)][::-1]
    return (
        *line(out[0]),
        *_curve_through(out, directions),
        *tip,
        ("l", (back[0],)),
        *_curve_through(back, [-direction for direction in reversed(directions)]),
        *_round_cap(spine[0], -directions[0], half_width),
        CLOSE,
    )


def _curve_through(points: Spine, directions: Spine) -> Path:
    """Returns the steps of a smooth curve from the first point through the others, in the given directions."""
    steps = []
    for start, leaving, end, arriving in zip(points, directions, points[1:], directions[1:], strict=False):
        handle = abs(end - start) / 3
        steps.append(("c", (start + leaving * handle, end - arriving * handle, end)))
    return tuple(steps)


def _round_cap(at: complex, direction: complex, radius: float) -> Path:
    return moved(arc(0, radius, -90, 180)[1:], at, direction)
