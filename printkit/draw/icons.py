"""Draws the icons for special squares and for teams, on a square of 100 units. All are clear without color."""

from collections.abc import Callable
from functools import partial

from printkit.core.frame import Frame, Shape
from printkit.core.geometry import (
    Path,
    arc,
    circle,
    dots,
    line,
    moved,
    polygon,
    rectangle,
    rounded,
    sketch,
    unit_vector,
)
from printkit.core.paint import INK, LINE, PAPER

MIDDLE = 50 + 50j
PAWN = sketch("M 22,94 C 22,78 38,72 41,46 C 22,36 30,6 50,6 C 70,6 78,36 59,46 C 62,72 78,78 78,94 Z")


def _solid(path: Path) -> Shape:
    return Shape(path, INK, weight=3)


def _hourglass() -> list[Shape]:
    glass = sketch("M 27,12 C 27,38 44,42 45,50 C 44,58 27,62 27,88 L 73,88 C 73,62 56,58 55,50 C 56,42 73,38 73,12 Z")
    sand = sketch("M 38,30 L 62,30 50,44 Z M 35,83 L 50,66 65,83 Z")
    return [Shape(glass, PAPER, weight=5), _solid(sand), Shape(sketch("M 20,10 L 80,10 M 20,90 L 80,90"), weight=9)]


def _tumbling_die() -> list[Shape]:
    tilt = unit_vector(15)
    pips = (MIDDLE + tilt * 18 * pip for pip in (0, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j))
    return [Shape(moved(rectangle(-36, -36, 72, 72, 15), MIDDLE, tilt), PAPER, weight=5), _solid(dots(pips, 5))]


def _lifebuoy() -> list[Shape]:
    bands = [
        (
            *arc(MIDDLE, 44, start, 40),
            *line(0, MIDDLE + 21 * unit_vector(start + 40))[1:],
            *arc(MIDDLE, 21, start + 40, -40)[1:],
        )
        for start in range(25, 360, 90)
    ]
    ring = (*circle(MIDDLE, 44), *arc(MIDDLE, 21, 0, -360))
    return [Shape(ring, PAPER, weight=5), *map(_solid, bands)]


def _disc(strokes: str, solid: str = "") -> list[Shape]:
    return [Shape(circle(MIDDLE, 46), PAPER, weight=5), Shape(sketch(strokes), weight=8), _solid(sketch(solid))]


def _flag() -> list[Shape]:
    checks = [rectangle(22 + 17 * x, 10 + 16 * y, 17, 16) for x in range(4) for y in range(3) if (x + y) % 2 == 0]
    cloth = Shape(rectangle(22, 10, 68, 48), PAPER, weight=4)
    return [cloth, Shape(sum(checks, ()), INK, None), Shape(sketch("M 20,8 L 20,94"), weight=7)]


def _swap() -> list[Shape]:
    heads = sketch("M 68,14 L 92,30 68,46 Z M 32,54 L 8,70 32,86 Z")
    return [Shape(sketch("M 14,30 L 70,30 M 30,70 L 86,70"), weight=9), _solid(heads)]


def _star() -> Path:
    return polygon(*(50 + 54j + (20 if point % 2 else 47) * unit_vector(36 * point - 90) for point in range(10)))


def _team_mark(path: Path) -> list[Shape]:
    return [_solid(path)]


TEAM_MARKS = {
    "star": _star(),
    "heart": sketch("M 50,90 C -24,40 26,-10 50,30 C 74,-10 124,40 50,90 Z"),
    "moon": sketch("M 58,8 C -6,8 -6,92 56,92 C 68,92 80,86 87,76 C 40,82 28,28 58,8 Z"),
    "triangle": rounded([50 + 8j, 96 + 88j, 4 + 88j], 8),
    "square": rectangle(14, 14, 72, 72, 6),
    "circle": circle(MIDDLE, 40),
    "bolt": sketch("M 62,4 L 18,57 45,57 36,96 82,40 54,40 Z"),
    "plus": sketch("M 37,8 L 63,8 63,37 92,37 92,63 63,63 63,92 37,92 37,63 8,63 8,37 37,37 Z"),
    "diamond": rounded([50 + 2j, 84 + 50j, 50 + 98j, 16 + 50j], 5),
    "drop": sketch("M 50,5 C 60,30 80,44 80,64 C 80,104 20,104 20,64 C 20,44 40,30 50,5 Z"),
}
ICONS: dict[str, Callable[[], list[Shape]]] = {
    "miss-turn": _hourglass,
    "roll-again": _tumbling_die,
    "wait-for-rescue": _lifebuoy,
    "restart": partial(_disc, "M 38,39 L 56,39 C 79,39 79,70 56,70 L 40,70", "M 42,24 L 21,39 42,54 Z"),
    "repeat-move": partial(_disc, "M 22,41 L 41,62 M 41,41 L 22,62 M 53,39 C 56,24 82,28 73,46 L 54,68 76,68"),
    "flag": _flag,
    "swap": _swap,
    "pawn": lambda: [Shape(PAWN, PAPER, weight=5)],
    **{name: partial(_team_mark, path) for name, path in TEAM_MARKS.items()},
}


def icon(name: str, size: float) -> Frame:
    """Draws an icon at a size in mm. Its thin outlines stop growing at twice the usual weight of a line."""
    shapes = [
        shape._replace(
            path=moved(shape.path, times=size / 100),
            weight=shape.weight * size / 100 if shape.weight > 5 else min(shape.weight * size / 100, 2 * LINE),
        )
        for shape in ICONS[name]()
        if shape.path
    ]
    return Frame(size, size, tuple(shapes))
