"""Ladders and slides along a spine. Each keeps within the radii named here, which the search holds clear."""

from printkit.activities.race.jumps.curves import Spine, evenly, headings, length_of
from printkit.core.frame import Shape
from printkit.core.geometry import CLOSE, Path, arc, line, moved, rectangle
from printkit.core.paint import LINE, NAMED, THIN_LINE, rgb

WOOD = rgb("#e6bd86")
# As shares of the width: how far each reaches from its spine, and from the ends of its spine.
LADDER_RADIUS, SLIDE_RADIUS, END_RADIUS = 0.5, 0.29, 0.64
BAR, OVERHANG = 0.17, 0.32


def ladder(spine: Spine, width: float) -> list[Shape]:
    bar, half = width * BAR, width * LADDER_RADIUS
    # Points to spare between the rungs, so that each stands square to a rail that bends.
    marks = evenly(spine, 4 * max(1, round(length_of(spine) / width / 0.8)))
    rung = rectangle(-bar / 2, bar / 2 - half, bar, width - bar)
    rungs = [moved(rung, at, way) for at, way in list(zip(marks, headings(marks), strict=True))[::4]]
    ways = headings(spine)
    rails = []
    for side in (-1j, 1j):
        middle = [at + side * way * (half - bar / 2) for at, way in zip(spine, ways, strict=True)]
        rail = [middle[0] - ways[0] * width * OVERHANG, *middle, middle[-1] + ways[-1] * width * OVERHANG]
        rails.append(_band(rail, [ways[0], *ways, ways[-1]], bar / 2, _cap(rail[-1], ways[-1], bar / 2)))
    return [Shape(tuple(step for part in parts for step in part), WOOD, weight=THIN_LINE) for parts in (rungs, rails)]


def slide(spine: Spine, width: float) -> list[Shape]:
    """Draws a chute from a round mouth to an arrowhead, which lies round the spine's end."""
    radius, end = width * END_RADIUS, spine[-1]
    body = list(spine)
    while len(body) > 2 and abs(body[-2] - end) < radius * 0.8:
        del body[-2]
    way = (end - body[-2]) / abs(end - body[-2])
    body[-1] = end - way * min(radius / 2, abs(end - body[-2]) / 2)
    head = line(0, *(body[-1] + way * radius * corner for corner in (-0.85j, 1.5, 0.85j)))[1:]
    return [Shape(_band(body, headings(body), width * SLIDE_RADIUS, head), NAMED["purple"], weight=LINE)]


def _band(spine: Spine, ways: Spine, half: float, tip: Path) -> Path:
    """Returns the outline of a slide, which runs out along its left side, round the tip, and back to a round start."""
    out = [at - 1j * way * half for at, way in zip(spine, ways, strict=True)]
    back = [at + 1j * way * half for at, way in zip(spine, ways, strict=True)][::-1]
    return (
        *line(out[0]),
        *_through(out, ways),
        *tip,
        ("l", (back[0],)),
        *_through(back, [-way for way in reversed(ways)]),
        *_cap(spine[0], -ways[0], half),
        CLOSE,
    )


def _through(points: Spine, ways: Spine) -> Path:
    """Returns the steps of a smooth curve that goes on from the first point through the others."""
    steps = []
    for start, leaving, end, arriving in zip(points, ways, points[1:], ways[1:], strict=False):
        handle = abs(end - start) / 3
        steps.append(("c", (start + leaving * handle, end - arriving * handle, end)))
    return tuple(steps)


def _cap(at: complex, way: complex, radius: float) -> Path:
    return moved(arc(0, radius, -90, 180)[1:], at, way)
