"""Draws things to count, in frames of two rows of five."""

import math
from functools import cache

from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import circle, line, polygon, rectangle, sketch, total_length, unit_vector
from printkit.core.paint import INK, NAMED, PAPER
from printkit.pictures.figures.figure import FigureDrawing

CELL, GAP, MARGIN = 20.0, 5.0, 1.0
ACROSS, DOWN = 5, 2
# More ten frames than this stand in two columns.
MOST_IN_ONE_COLUMN = 3
# A thing is drawn in a square of 100, with lines of this weight.
THING_SIDE, WEIGHT = 100, 5.5
THING_SCALE = 0.84 * CELL / THING_SIDE
# In mm, by the number of columns. Many things are counted by their full frames, and so may be smaller.
LEAST_CELLS = {1: 4.0, 2: 3.0}


def things_to_count(thing: str, count: int, most: int) -> FigureDrawing:
    """Draws `count` things in the room that `most` would take, so that all things of a set print at one size."""
    frames, most_frames = (math.ceil(number / (ACROSS * DOWN)) for number in (count, max(count, most)))
    columns = 1 if most_frames <= MOST_IN_ONE_COLUMN else 2
    whole = _extent(most_frames, columns) + 2 * complex(MARGIN, MARGIN)
    start = (whole - _extent(frames, columns)) / 2
    corners = [
        start + complex(index % columns * (ACROSS * CELL + GAP), index // columns * (DOWN * CELL + GAP))
        for index in range(frames)
    ]
    inset = (CELL - THING_SIDE * THING_SCALE) / 2 * (1 + 1j)
    places = [at + inset + complex(x, y) * CELL for at in corners for y in range(DOWN) for x in range(ACROSS)]

    def drawn(has_color: bool) -> Frame:
        grids = (Placed(_ten_frame(), at.real, at.imag) for at in corners)
        things = (Placed(_thing(thing, has_color), at.real, at.imag, THING_SCALE) for at in places[:count])
        return Frame(whole.real, whole.imag, (*grids, *things), stamp=True)

    return FigureDrawing(drawn(True), drawn(False), whole.real * LEAST_CELLS[columns] / CELL)


def _extent(frames: int, columns: int) -> complex:
    """Returns the width and the height that so many ten frames take."""
    across, down = min(frames, columns), math.ceil(frames / columns)
    return complex(total_length(across, ACROSS * CELL, GAP), total_length(down, DOWN * CELL, GAP))


@cache
def _ten_frame() -> Frame:
    width, height = ACROSS * CELL, DOWN * CELL
    walls = [line(x * CELL, complex(x * CELL, height)) for x in range(1, ACROSS)]
    walls.append(line(CELL * 1j, complex(width, CELL)))
    border = rectangle(0, 0, width, height, 2.5)
    shapes = Shape(border, PAPER, None), Shape(sum(walls, ()), weight=0.6), Shape(border, weight=1.2)
    return Frame(width, height, shapes, stamp=True)


@cache
def _thing(name: str, has_color: bool) -> Frame:
    def part(path: str, color: str = "") -> Shape:
        return Shape(sketch(path), NAMED[color if has_color else "gray"] if color else None, weight=WEIGHT)

    apple = "M 50,32 C 22,14 0,40 12,68 C 22,94 38,96 50,90 C 62,96 78,94 88,68 C 100,40 78,14 50,32 Z"
    fish = "M 4,50 C 18,14 54,14 72,42 L 95,24 95,76 72,58 C 54,86 18,86 4,50 Z"
    star = polygon(*(50 + 54j + (23 if point % 2 else 48) * unit_vector(36 * point - 90) for point in range(10)))
    tulip = "M 20,10 L 37,26 50,6 63,26 80,10 C 88,50 72,66 50,66 C 28,66 12,50 20,10 Z"
    shapes = {
        "apple": [part(apple, "red"), part("M 50,32 C 49,20 53,12 61,6")],
        "star": [part("", "yellow")._replace(path=star)],
        "fish": [part(fish, "blue"), Shape(circle(27 + 45j, 5), INK, None)],
        "heart": [part("M 50,92 C -30,40 24,-14 50,28 C 76,-14 130,40 50,92 Z", "pink")],
        "flower": [part("M 50,66 L 50,96 M 50,94 L 30,78 M 50,94 L 70,78"), part(tulip, "purple")],
        "leaf": [part("M 20,80 C 0,34 40,8 92,8 C 92,60 66,100 20,80 Z", "green"), part("M 7,93 L 62,38")],
    }
    return Frame(THING_SIDE, THING_SIDE, tuple(shapes[name]), stamp=True)
