"""Small pictures by name, for `:name:` in text and for the `figure` block."""

from collections.abc import Callable
from functools import lru_cache, partial

from printkit.art.icons import ICONS, icon
from printkit.art.tiles import PICTURES, tile
from printkit.core.frame import Frame, Shape, figure
from printkit.core.geometry import circle, dots, line, moved, rectangle, sketch
from printkit.core.paint import INK, LINE, NAMED, PAPER

PIPS = {
    1: (0,),
    2: (1 - 1j, -1 + 1j),
    3: (1 - 1j, 0, -1 + 1j),
    4: (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j),
    5: (-1 - 1j, 1 - 1j, 0, -1 + 1j, 1 + 1j),
    6: (-1 - 1j, 1 - 1j, -1, 1, -1 + 1j, 1 + 1j),
}
# What each roll builds in Wall Off!, as the junctions that it passes.
WALLS: dict[int, tuple[str, tuple[complex, ...]]] = {
    1: ("one line", (0, 1)),
    2: ("two lines, straight", (0, 1, 2)),
    3: ("three lines, straight", (0, 1, 2, 3)),
    4: ("a corner of one line and one line", (0, 1j, 1 + 1j)),
    5: ("an L of one line and two lines", (0, 1j, 1 + 1j, 2 + 1j)),
    6: ("a U of one line, two lines and one line", (0, 1j, 1 + 1j, 2 + 1j, 2)),
}
TILE_NAMES = {"brick": "brick house", "wood": "wood house"}


def outline_weight(size: float) -> float:
    return min(LINE, size * 0.06)


def pips(count: int, size: float) -> Frame:
    centers = [(0.5 + 0.5j + pip * 0.245) * size for pip in PIPS[count]]
    return Frame(size, size, (Shape(dots(centers, size * 0.092), INK, None),))


def _die(count: int, size: float) -> Frame:
    weight = outline_weight(size)
    face = Shape(rectangle(weight / 2, weight / 2, size - weight, size - weight, size * 0.2), PAPER, weight=weight)
    return Frame(size, size, (face, *pips(count, size).items))


def _wall(roll: int, size: float) -> Frame:
    junctions = WALLS[roll][1]
    unit, dot = size * 0.7, size * 0.27
    top = (size - unit * max(point.imag for point in junctions)) / 2
    points = [complex(dot / 2, top) + point * unit for point in junctions]
    shapes = (Shape(line(*points), weight=size * 0.085), Shape(dots(points, dot / 2), INK, None))
    return Frame(max(point.real for point in points) + dot / 2, size, shapes)


def _badge(drawing: str, color: str, size: float) -> Frame:
    weight = outline_weight(size)
    disc = Shape(circle((0.5 + 0.5j) * size, (size - weight) / 2), NAMED[color], weight=weight)
    return Frame(size, size, (disc, Shape(moved(sketch(drawing), times=size / 100), weight=size * 0.11)))


# By name: what a screen reader says, and how to draw it at a given height.
SYMBOLS: dict[str, tuple[str, Callable[[float], Frame]]] = {
    **{f"die-{count}": (f"die showing {count}", partial(_die, count)) for count in PIPS},
    **{f"wall-{roll}": (f"wall: {words}", partial(_wall, roll)) for roll, (words, _) in WALLS.items()},
    **{kind: (TILE_NAMES.get(kind, kind), partial(tile, kind)) for kind in PICTURES},
    **{name: (name.replace("-", " "), partial(icon, name)) for name in ICONS},
    "tick": ("yes", partial(_badge, "M 28,52 L 44,68 72,34", "green")),
    "cross": ("no", partial(_badge, "M 33,33 L 67,67 M 67,33 L 33,67", "red")),
}


@lru_cache(maxsize=512)
def symbol(name: str, height: float) -> Frame:
    alt, draw = SYMBOLS[name]
    return figure(draw(height)._replace(stamp=True), alt)
