"""Offers the tiles and the walls as symbols, such as `:tree:` and `:wall-4:`."""

from functools import partial

from printkit.activities.wall_off.rules.walls import WALLS
from printkit.activities.wall_off.tile_art import BUILT_IN, tile
from printkit.core.frame import Frame, Shape
from printkit.core.geometry import dots, line
from printkit.core.paint import INK
from printkit.draw.symbols import Symbol


def _wall(roll: int, size: float) -> Frame:
    junctions = WALLS[roll]
    unit, dot = size * 0.7, size * 0.27
    top = (size - unit * max(point.imag for point in junctions)) / 2
    points = [complex(dot / 2, top) + point * unit for point in junctions]
    shapes = (Shape(line(*points), weight=size * 0.085), Shape(dots(points, dot / 2), INK, None))
    return Frame(max(point.real for point in points) + dot / 2, size, shapes)


SYMBOLS = {
    **{f"wall-{roll}": Symbol(f"symbol-wall-{roll}", partial(_wall, roll), is_word=True) for roll in WALLS},
    **{kind: Symbol(f"symbol-{kind}", partial(BUILT_IN[kind].cached, tile), is_word=True) for kind in BUILT_IN},
}
