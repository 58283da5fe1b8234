"""Draws the pictures at the two ends of a maze, each on a square of 100 units.

Every part has a black outline, so that a picture survives a copier that loses its colors.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from printkit.core.frame import Frame, Shape
from printkit.core.geometry import Box, Path, arc, circle, dots, ellipse, moved, sketch, unit_vector
from printkit.core.paint import INK, NAMED, Paint

SIDE, WEIGHT = 100, 2.4


def _filled(path: Path, color: str) -> Shape:
    return Shape(path, NAMED[color], weight=WEIGHT)


def _lines(drawing: str) -> Shape:
    return Shape(sketch(drawing), weight=WEIGHT)


def _solid(path: Path, paint: Paint = INK) -> Shape:
    return Shape(path, paint, None)


def _oval(center: complex, length: float, width: float, angle: float = 0) -> Path:
    return moved(ellipse(Box(-length / 2, -width / 2, length, width)), center, unit_vector(angle))


def _mouse() -> list[Shape]:
    return [
        _lines("M 17,72 C 0,70 1,52 9,44 C 16,37 16,27 7,25"),
        _filled(circle(66 + 32j, 12), "gray"),
        _filled(sketch("M 22,80 C 6,66 18,38 44,38 C 66,38 80,50 92,64 C 86,76 72,80 60,80 Z"), "gray"),
        _filled(circle(50 + 35j, 16), "gray"),
        _filled(circle(50 + 35j, 9), "pink"),
        _filled(_oval(33 + 81j, 18, 8), "pink"),
        _filled(_oval(62 + 81j, 14, 8), "pink"),
        _solid(circle(72 + 57j, 3.2) + circle(93 + 63j, 4.6)),
        _lines("M 71,68 C 74,72 78,73 82,72 M 25,66 C 30,57 43,60 42,72"),
    ]


def _cheese() -> list[Shape]:
    holes = circle(27 + 62j, 7) + circle(52 + 69j, 5.5) + circle(74 + 57j, 8) + _oval(60 + 33j, 15, 7)
    return [
        _filled(sketch("M 6,48 L 62,17 C 78,19 90,28 94,41 Z"), "yellow"),
        _filled(sketch("M 6,48 L 94,41 94,78 6,86 6,74 C 14,73 14,61 6,61 Z"), "yellow"),
        _filled(holes, "orange"),
    ]


def _bee() -> list[Shape]:
    stripes = "M 28,43 C 23,54 23,70 28,81 L 37,84 C 32,72 32,52 37,40 Z"
    stripes += " M 47,39 C 42,52 42,72 47,85 L 56,84 C 51,72 51,52 56,40 Z"
    return [
        _filled(_oval(33 + 27j, 36, 21, 55), "blue"),
        _filled(_oval(52 + 24j, 36, 21, 100), "blue"),
        _solid(sketch("M 2,62 L 16,56 16,68 Z")),
        _filled(_oval(47 + 62j, 68, 46), "yellow"),
        _solid(sketch(stripes)),
        _lines("M 74,42 C 73,34 73,30 71,26 M 83,42 C 85,35 87,32 91,28"),
        _filled(circle(78 + 58j, 19), "yellow"),
        _solid(dots((71 + 25j, 92 + 27j, 73 + 54j, 86 + 54j), 3)),
        _lines("M 72,64 C 76,70 83,70 87,64"),
    ]


def _flower() -> list[Shape]:
    middle = 50 + 36j
    return [
        _lines("M 50,60 L 50,97"),
        _filled(sketch("M 50,93 C 36,95 24,88 20,76 C 34,73 47,79 50,93 Z"), "green"),
        _filled(sketch("M 50,93 C 64,95 76,88 80,76 C 66,73 53,79 50,93 Z"), "green"),
        *(_filled(_oval(middle + 20 * unit_vector(angle), 27, 22, angle), "pink") for angle in range(30, 390, 60)),
        _filled(circle(middle, 15), "yellow"),
        _solid(dots((45 + 33j, 55 + 33j), 2.2)),
        _lines("M 44,40 C 47,45 53,45 56,40"),
    ]


def _rabbit() -> list[Shape]:
    return [
        _filled(_oval(54 + 21j, 40, 14, 68), "brown"),
        _filled(_oval(72 + 20j, 38, 14, 98), "brown"),
        _solid(_oval(54 + 21j, 26, 6, 68) + _oval(72 + 20j, 25, 6, 98), NAMED["pink"]),
        _filled(circle(14 + 79j, 9), "white"),
        _filled(sketch("M 28,93 C 10,82 20,54 48,54 C 72,54 76,76 70,93 Z"), "brown"),
        _filled(_oval(41 + 92j, 28, 10), "brown"),
        _filled(_oval(71 + 92j, 17, 10), "brown"),
        _filled(_oval(68 + 50j, 44, 35, 8), "brown"),
        _solid(circle(73 + 46j, 3) + circle(89 + 51j, 3.4)),
        _lines("M 74,57 C 77,61 81,61 85,59 M 31,74 C 38,67 51,73 48,86"),
    ]


def _carrot() -> list[Shape]:
    top = 62 + 38j
    return [
        *(_filled(_oval(top + 19 * unit_vector(angle), 33, 13, angle), "green") for angle in (-88, -2, -45)),
        _filled(sketch("M 7,93 C 3,88 26,46 42,34 C 57,23 77,43 66,58 C 54,74 12,97 7,93 Z"), "orange"),
        _lines("M 35,42 L 44,50 M 22,61 L 29,67 M 52,70 L 45,62 M 32,83 L 27,78"),
    ]


def _rocket() -> list[Shape]:
    upright = [
        _filled(sketch("M 41,78 C 37,90 45,97 50,107 C 55,97 63,90 59,78 Z"), "yellow"),
        _filled(sketch("M 34,50 C 20,58 16,72 18,86 L 38,74 Z M 66,50 C 80,58 84,72 82,86 L 62,74 Z"), "red"),
        _filled(sketch("M 37,78 C 25,48 30,16 50,-4 C 70,16 75,48 63,78 Z"), "white"),
        _filled(sketch("M 35,19 C 38,11 43,3 50,-4 C 57,3 62,11 65,19 C 56,23 44,23 35,19 Z"), "red"),
        _filled(circle(50 + 41j, 10), "blue"),
        _lines("M 50,62 L 50,84"),
    ]
    middle, tilt = 50 + 50j, unit_vector(45)
    return [shape._replace(path=moved(shape.path, middle - middle * tilt, tilt)) for shape in upright]


def _planet() -> list[Shape]:
    middle = 50 + 50j
    # The ring's near half is drawn again, in front of the planet.
    outer, inner = "-49,0 C -49,25 49,25 49,0", "38,0 C 38,13 -38,13 -38,0"
    upright = [
        _filled(sketch(f"M {outer} C 49,-25 -49,-25 -49,0 Z M {inner} C -38,-13 38,-13 38,0 Z"), "yellow"),
        _filled(circle(-2j, 32), "purple"),
        _solid(sketch(f"M {outer} L {inner} Z"), NAMED["yellow"]),
        _lines(f"M {outer} M {inner}"),
        _solid(dots((-10 - 15j, 10 - 15j), 3.2)),
        Shape(arc(-10j, 10, 35, 110), weight=WEIGHT),
    ]
    star = sketch("M 15,5 L 18,13 26,16 18,19 15,27 12,19 4,16 12,13 Z")
    tilted = [shape._replace(path=moved(shape.path, middle, unit_vector(-16))) for shape in upright]
    return [*tilted, _filled(star, "yellow")]


class Story(NamedTuple):
    """A story is a pair of pictures: who sets out, and what waits at the finish."""

    # The story's instruction is in WORDS, under the key "maze-" plus this name.
    name: str
    start: Callable[[], list[Shape]]
    finish: Callable[[], list[Shape]]


STORIES = (
    Story("mouse", _mouse, _cheese),
    Story("bee", _bee, _flower),
    Story("rabbit", _rabbit, _carrot),
    Story("rocket", _rocket, _planet),
)


@cache
def picture(shapes: Callable[[], list[Shape]]) -> Frame:
    """Returns one of a story's pictures as a stamp, which the PDF stores only once however often it is drawn."""
    return Frame(SIDE, SIDE, tuple(shapes()), stamp=True)
