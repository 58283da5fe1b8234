"""Draws the six tiles of Wall Off!, each on a square of 100 units and with a silhouette unlike the others."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from printkit.activities.wall_off.rules.tile_set import KINDS
from printkit.core.frame import Frame, Shape
from printkit.core.geometry import Path, circle, line, moved, rectangle, sketch
from printkit.core.paint import LINE, PAPER, THIN_LINE, Paint, rgb
from printkit.core.words import Words

EDGE_COLOR = rgb("#4a4a4a")
CORNER_RADIUS_SHARE = 0.13
# A translation catalog lists the names of a layout's own tiles under this gettext context.
TILE_CONTEXT = "tile"
# A tile's ground is its background color.
GROUNDS = {
    "brick": rgb("#fde3dc"),
    "wood": rgb("#f9ead2"),
    "grass": rgb("#ebf6cf"),
    "water": rgb("#c4e4fa"),
    "farm": rgb("#fef3bd"),
    "tree": rgb("#d3eed6"),
}
# These line weights are relative. `at_size` multiplies them by a weight that suits the tile's size.
OUTLINE_WEIGHT, DETAIL_WEIGHT = 1.0, 0.6


def _brick_house() -> list[Shape]:
    courses: Path = ()
    for row, y in enumerate((43, 51.6, 60.2, 68.8, 77.4)):
        courses += line(complex(20, y), complex(80, y)) if row else ()
        for x in (35, 50, 65) if row % 2 else (27.5, 42.5, 57.5, 72.5):
            courses += line(complex(x, y), complex(x, y + 8.6))
    return [
        Shape(rectangle(61, 12, 11, 14), rgb("#f6ab96"), weight=OUTLINE_WEIGHT),
        Shape(rectangle(20, 43, 60, 43), rgb("#f6ab96"), weight=OUTLINE_WEIGHT),
        Shape(courses, weight=DETAIL_WEIGHT),
        Shape(sketch("M 13,43 L 24,23 76,23 87,43 Z"), rgb("#e4e4ea"), weight=OUTLINE_WEIGHT),
        Shape(rectangle(42.5, 60.2, 15, 25.8), PAPER, weight=OUTLINE_WEIGHT),
    ]


def _wood_house() -> list[Shape]:
    log, cut_end = rgb("#e6bd86"), rgb("#fff6e2")
    levels = (60.5, 70.7, 80.9)
    return [
        Shape(sketch("M 20,56 L 50,20 80,56 Z"), log, weight=DETAIL_WEIGHT),
        Shape(sketch("M 40,33 L 40,55 M 50,22 L 50,55 M 60,33 L 60,55"), weight=DETAIL_WEIGHT),
        *(Shape(rectangle(23, y - 5.1, 54, 10.2), log, weight=DETAIL_WEIGHT * 1.3) for y in levels),
        *(Shape(circle(complex(x, y), 5.1), cut_end, weight=OUTLINE_WEIGHT) for x in (23, 77) for y in levels),
        Shape(sketch("M 42,86 L 42,71 C 42,60 58,60 58,71 L 58,86 Z"), PAPER, weight=OUTLINE_WEIGHT),
        Shape(sketch("M 50,10 L 90,53 83,59 50,23 17,59 10,53 Z"), rgb("#d6a569"), weight=OUTLINE_WEIGHT),
    ]


def _grass() -> list[Shape]:
    tuft = sketch(
        "M -10,0 C -11,-7 -14,-13 -19,-18 C -12,-16 -8,-12 -6,-8 C -6,-15 -8,-21 -10,-26"
        " C -4,-22 -1,-16 0,-10 C 1,-18 3,-25 8,-30 C 7,-22 6,-15 6,-8"
        " C 9,-13 13,-16 19,-18 C 14,-13 11,-7 10,0 Z"
    )
    places = ((50 + 45j, 1.05), (28 + 84j, 0.95), (72 + 84j, 0.95))
    return [Shape(moved(tuft, at, scale), rgb("#b4dd7c"), weight=OUTLINE_WEIGHT) for at, scale in places]


def _water() -> list[Shape]:
    wave = sketch("M 0,0 C 4,9 16,9 20,0 C 24,9 36,9 40,0 C 44,9 56,9 60,0")
    return [Shape(moved(wave[:3], 30 + 25j) + moved(wave, 20 + 46j) + moved(wave[:3], 30 + 67j), weight=OUTLINE_WEIGHT)]


def _farm() -> list[Shape]:
    body, tire = rgb("#fbbd6b"), rgb("#d9d9d9")
    return [
        Shape(sketch("M 71,48 L 71,33 C 71,30 73,28 76,28"), weight=OUTLINE_WEIGHT * 1.6),
        Shape(sketch("M 22,70 L 25,22 51,22 56,47 81,49 C 85,49 87,52 87,55 L 87,70 Z"), body, weight=OUTLINE_WEIGHT),
        Shape(sketch("M 31,28 L 46,28 49.5,45 30,45 Z"), PAPER, weight=DETAIL_WEIGHT),
        Shape(rectangle(20, 17, 36, 5.5, 2.7), PAPER, weight=OUTLINE_WEIGHT),
        Shape(circle(32 + 67j, 19), tire, weight=OUTLINE_WEIGHT),
        Shape(circle(32 + 67j, 9), PAPER, weight=OUTLINE_WEIGHT),
        Shape(circle(75 + 74.5j, 11.5), tire, weight=OUTLINE_WEIGHT),
        Shape(circle(75 + 74.5j, 4.5), PAPER, weight=OUTLINE_WEIGHT),
    ]


def _tree() -> list[Shape]:
    crown = sketch(
        "M 34,62 C 19,66 10,49 21,40 C 15,28 26,17 36,21 C 40,8 60,8 64,21"
        " C 74,17 85,28 79,40 C 90,49 81,66 66,62 C 59,69 41,69 34,62 Z"
    )
    trunk = sketch("M 44,60 C 45,72 44,81 39,88 L 61,88 C 56,81 55,72 56,60 Z")
    leaves = sketch("M 33,44 C 35,49 41,49 43,45 M 48,29 C 50,34 56,34 58,30 M 56,49 C 58,54 64,54 66,50")
    return [
        Shape(trunk, rgb("#d6ae7c"), weight=OUTLINE_WEIGHT),
        Shape(crown, rgb("#8fd09a"), weight=OUTLINE_WEIGHT),
        Shape(leaves, weight=DETAIL_WEIGHT),
    ]


PICTURES: dict[str, Callable[[], list[Shape]]] = {
    "brick": _brick_house,
    "wood": _wood_house,
    "grass": _grass,
    "water": _water,
    "farm": _farm,
    "tree": _tree,
}


class TileLook:
    """A look says how one kind of tile is drawn, and caches the frames that are made with it."""

    def __init__(self, ground: Paint, draw: Callable[[float], Frame]) -> None:
        """Takes the background color, and a function that draws the picture alone for a tile of a given size.

        The two are kept apart so that the tiles of a lake can share one background.
        """
        self.ground, self.draw = ground, draw
        # `cached(function, *arguments)` remembers `function(look, *arguments)` for as long as this look exists.
        self.cached: Callable[..., Any] = lru_cache(4096)(lambda function, *arguments: function(self, *arguments))


def at_size(shapes: list[Shape], size: float) -> Frame:
    # Small pictures get finer lines, or they would clog.
    """Scales shapes that were drawn on a square of 100 units to a tile of `size` mm."""
    weight = min(0.07 + size * 0.0135, max(LINE, size * 0.012))
    sized = (shape._replace(path=moved(shape.path, times=size / 100), weight=shape.weight * weight) for shape in shapes)
    return Frame(size, size, tuple(sized), stamp=True)


def ground(look: TileLook, outline: Path, size: float) -> Shape:
    """Draws the background of a tile or a lake. `size` is the side of one tile."""
    return Shape(outline, look.ground, EDGE_COLOR, min(THIN_LINE, 0.06 + size * 0.012))


def picture(look: TileLook, size: float) -> Frame:
    return look.draw(size)


def tile(look: TileLook, size: float) -> Frame:
    square = ground(look, rectangle(0, 0, size, size, size * CORNER_RADIUS_SHARE), size)
    return Frame(size, size, (square, *look.cached(picture, size).items), stamp=True)


def alt_of(name: str, words: Words) -> str:
    """Returns what a screen reader says for one of a layout's own tiles."""
    return words.translated_name(TILE_CONTEXT, name) or name.replace("-", " ").replace("_", " ")


def _built_in(kind: str, size: float) -> Frame:
    return at_size(PICTURES[kind](), size)


BUILT_IN = {kind: TileLook(GROUNDS[kind], partial(_built_in, kind)) for kind in KINDS}
# A set has one look for each kind of tile, in the order of its names.
Looks = tuple[TileLook, ...]
BUILT_IN_LOOKS: Looks = tuple(BUILT_IN.values())
