"""Draws what lies beneath the squares of a path: the background, and the road with its arrows."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from printkit.activities.race import art
from printkit.activities.race.jumps.shapes import strip
from printkit.activities.race.path.spacing import Way
from printkit.activities.race.route import Square
from printkit.core.frame import Item, Placed, Shape
from printkit.core.geometry import Box, Size, moved, rectangle, rounded
from printkit.core.paint import INK, LINE, PAPER, Paint, rgb
from printkit.draw.pictures import picture_filling
from printkit.pictures.finding import NamedPicture

ROAD_COLOR = rgb("#ead3a2")
# These are shares of a square's side: the road's width, the white rim that sets the track off from a background, and
# an arrow's length.
ROAD_WIDTH, RIM, ARROW_LENGTH = 0.62, 0.08, 0.165
BOARD_RADIUS = 4.0


class Road(NamedTuple):
    background: Sequence[Item]
    links: Sequence[Shape]
    arrows: Sequence[Shape]


def board_size(background: NamedPicture | Paint | None, room: Size) -> Size:
    """Returns the board's size. A picture is never cropped, so that the path's points mean the same on any paper."""
    if not isinstance(background, NamedPicture):
        return room
    picture = background.picture
    scale = min(room.width / picture.width, room.height / picture.height)
    return Size(picture.width * scale, picture.height * scale)


def road(way: Way, squares: Sequence[Square], size: Size, background: NamedPicture | Paint | None) -> Road:
    """Draws a link from each square to the next. Where the way crosses itself, the later link lies on top."""
    side, rim = way.side, RIM * way.side
    links = [_link(way, start, end) for start, end in pairwise(way.places)]
    items: list[Item] = []
    if background:
        edge = rectangle(LINE / 2, LINE / 2, size.width - LINE, size.height - LINE, BOARD_RADIUS)
        if isinstance(background, NamedPicture):
            items += [Placed(picture_filling(background, size, edge)), Shape(edge)]
        else:
            items.append(Shape(edge, background))
        items += [Shape(strip(link, ROAD_WIDTH * side + 2 * rim), PAPER, None) for link in links]
        for square in squares:
            wider = square._replace(box=Box(square.box.x - rim, square.box.y - rim, side + 2 * rim, side + 2 * rim))
            items.append(Shape(art.outline(wider, side + 3 * rim), PAPER, None))
    arrows = [arrow for start, end in pairwise(way.places) for arrow in _arrows(way, start, end)]
    return Road(items, [Shape(strip(link, ROAD_WIDTH * side), ROAD_COLOR) for link in links], arrows)


def _link(way: Way, start: float, end: float) -> list[complex]:
    count = math.ceil(round(3 * (end - start) / way.side, 6))
    points = (way.curve.at(start + (end - start) * index / count) for index in range(count + 1))
    return [point for point, _ in groupby(points)]


def _arrows(way: Way, start: float, end: float) -> list[Shape]:
    """Draws an arrow between two squares. A long link has one at each end, since its middle may be an underpass."""
    side, curve = way.side, way.curve
    places = [(start + end) / 2] if end - start < 2.4 * side else [start + side * 0.8, end - side * 0.8]
    # On a bend, a plain triangle seems to point three ways, so the arrow's tail is notched.
    head = rounded((-0.65 - 0.7j, 0.7, -0.65 + 0.7j, -0.25), 0.08)
    arrows = []
    for place in places:
        along = curve.at(place + side / 10) - curve.at(place - side / 10) or 1
        arrows.append(Shape(moved(head, curve.at(place), along / abs(along) * ARROW_LENGTH * side), INK, None))
    return arrows
