"""Draws a board: its tiles, the gaps (channels) and guide dots between them, its lakes and its walls."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.activities.wall_off.rules.board import Areas, Board
from printkit.activities.wall_off.rules.survey import Survey
from printkit.activities.wall_off.tile_art import CORNER_RADIUS_SHARE, Looks, TileLook, ground, picture, tile
from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import Path, dots, polygon, rounded, total_length
from printkit.draw.theme import GuideDots

# A run is one to three tiles of the same kind side by side.
RUN_OF_ONE_KIND = re.compile(rb"(.)\1{0,2}")
USUAL_DOTS = GuideDots()
# A spot is a column and a row.
Spot = tuple[int, int]


class Spacing(NamedTuple):
    """Holds the side of a tile and the width of the channel between two tiles, in mm."""

    tile: float
    channel: float

    @property
    def pitch(self) -> float:
        return self.tile + self.channel

    def span(self, tiles: int) -> float:
        """Returns the length of a row of tiles, with a channel at both ends."""
        return tiles * self.pitch + self.channel

    def junction(self, at: complex) -> complex:
        """Returns the point on paper where two channels cross, given as column + row * 1j."""
        return at * self.pitch + (1 + 1j) * self.channel / 2


def landscape(board: Board, spacing: Spacing, looks: Looks, guide_dots: GuideDots = USUAL_DOTS) -> Frame:
    width, height = spacing.span(board.columns), spacing.span(board.rows)
    items = [Placed(_junctions(board.columns, board.rows, spacing, guide_dots))]
    joining = board.tile_set.joining
    for row, start in enumerate(range(0, len(board.tiles), board.columns)):
        for run in RUN_OF_ONE_KIND.finditer(board.tiles[start : start + board.columns]):
            if (kind := run[0][0]) not in joining:
                items.append(looks[kind].cached(_placed_run, run.span(), row, spacing))
    for kind, lakes in Survey(board).lakes_of.items():
        for lake in lakes:
            first = (lake & -lake).bit_length() - 1
            top, left = divmod(first, board.columns)
            frame = looks[kind].cached(_lake, lake >> first, left, board.columns, spacing)
            items.append(Placed(frame, 0, top * spacing.pitch))
    return Frame(width, height, tuple(items))


def walls(path: Path, spacing: Spacing) -> Shape:
    """Draws a path between junctions, as a player would with a marker."""
    on_paper = tuple((verb, tuple(map(spacing.junction, points))) for verb, points in path)
    return Shape(on_paper, weight=spacing.channel * 0.62)


def area_borders(board: Board, areas: Areas) -> Path:
    cells: defaultdict[int, list[Spot]] = defaultdict(list)
    for index, number in enumerate(areas):
        cells[number].append((index % board.columns, index // board.columns))
    return tuple(step for area in cells.values() for loop in _outlines(area) for step in polygon(*loop))


def _placed_run(look: TileLook, columns: tuple[int, int], row: int, spacing: Spacing) -> Placed:
    """Places a run of tiles in its row. The result is cached, so that a thousand boards share it."""
    first, end = columns
    return Placed(look.cached(_run, end - first, spacing), spacing.span(first), spacing.span(row))


def _run(look: TileLook, length: int, spacing: Spacing) -> Frame:
    """Draws a run of tiles as one reusable frame (a stamp), since placing stamps is most of the cost of a board."""
    one: Frame = look.cached(tile, spacing.tile)
    if length == 1:
        return one
    placed = tuple(Placed(one, index * spacing.pitch) for index in range(length))
    return Frame(total_length(length, spacing.tile, spacing.channel), spacing.tile, placed, stamp=True)


@lru_cache(maxsize=32)
def _junctions(columns: int, rows: int, spacing: Spacing, guide_dots: GuideDots) -> Frame:
    points = [spacing.junction(x) for x in range(columns + 1)]
    shape = Shape(dots(points, guide_dots.radius(spacing.channel)), guide_dots.paint, None)
    row = Frame(spacing.span(columns), spacing.channel, (shape,), stamp=True)
    placed = tuple(Placed(row, 0, y * spacing.pitch) for y in range(rows + 1))
    return Frame(spacing.span(columns), spacing.span(rows), placed, stamp=True)


def _lake(look: TileLook, tiles: int, first_column: int, columns: int, spacing: Spacing) -> Frame:
    """Draws a lake as if its first tile lay in the top row. `tiles` is the lake's bit mask, shifted to that tile."""
    places = [divmod(first_column + bit, columns) for bit in range(tiles.bit_length()) if tiles >> bit & 1]
    left = min(x for _, x in places)
    body = look.cached(_lake_shape, tuple((x - left, y) for y, x in places), spacing)
    return Frame(spacing.span(columns), body.height, (Placed(body, left * spacing.pitch),))


def _lake_shape(look: TileLook, cells: tuple[Spot, ...], spacing: Spacing) -> Frame:
    shore: Path = ()
    for loop in _outlines(cells):
        corners = [spacing.junction(corner) for corner in loop]
        shore += rounded(list(_inset(corners, spacing.channel / 2)), spacing.tile * CORNER_RADIUS_SHARE * 2)
    art = look.cached(picture, spacing.tile)
    placed = [Placed(art, spacing.span(x), spacing.span(y)) for x, y in cells]
    width, height = (spacing.span(max(cell[axis] for cell in cells) + 1) for axis in (0, 1))
    return Frame(width, height, (ground(look, shore, spacing.tile), *placed), stamp=True)


def _outlines(cells: Iterable[Spot]) -> Iterator[list[complex]]:
    """Yields the corners of each border of a patch of cells, in the order that keeps the patch on the right."""
    inside = dict.fromkeys(complex(x, y) for x, y in cells)
    sides = ((0, 1), (1, 1j), (1 + 1j, -1), (1j, -1j))
    edges = {
        (cell + start, direction): None
        for cell in inside
        for start, direction in sides
        if cell - direction * 1j not in inside
    }
    while edges:
        first = point, direction = next(iter(edges))
        corners = []
        while True:
            point += direction
            # Turning right first keeps apart cells that touch only at a corner.
            onward = next(turn for turn in (direction * 1j, direction, direction * -1j) if (point, turn) in edges)
            if onward != direction:
                corners.append(point)
            direction = onward
            del edges[point, direction]
            if (point, direction) == first:
                break
        yield corners


def _inset(corners: Sequence[complex], by: float) -> Iterator[complex]:
    """Yields the corners of a right-angled outline, with each side moved inward by the distance `by`."""
    for index, corner in enumerate(corners):
        arriving, leaving = corner - corners[index - 1], corners[(index + 1) % len(corners)] - corner
        yield corner + 1j * by * (arriving / abs(arriving) + leaving / abs(leaving))
