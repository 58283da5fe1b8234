"""Makes a board livelier. The more small rectangles on a board are legal areas, the more claims a game has.

Tiles are changed one or two at a time, within one area of the answer key, so the key stays valid. A change is kept if
it adds legal rectangles and the board still passes every check.

A seed must always give the same boards, so no change here may alter which random numbers are drawn, or their order.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.check import failures
from printkit.activities.wall_off.rules.code import code_of
from printkit.activities.wall_off.rules.puzzle import Puzzle
from printkit.activities.wall_off.rules.tile_set import WALL_OFF, TileSet
from printkit.core.rng import Stream

# This many changes are tried for each tile of a built-in board. More would break up the regions of trees and farms.
TRIES_PER_TILE = 1
# Boards of a layout's own tile set are livelier to start with, so the same gain takes more tries.
TRIES_PER_TILE_OF_OWN_SET = 5


class _Rectangle(NamedTuple):
    """Describes one size of rectangle, so that it can be tested in all its places on the board at once.

    A place is the bit of the rectangle's top left tile, and `places` is the mask of all places where the rectangle
    fits.
    """

    places: int
    # These are bit offsets from a place: to the rectangle's tiles, to the tiles just right of its vertical sides, and
    # to the tiles just below its horizontal sides.
    tiles: list[int]
    vertical_sides: list[int]
    horizontal_sides: list[int]
    # Each legal rectangle of this size adds this much to the liveliness.
    weight: int


def lively_puzzle(make_ordinary_puzzle: Callable[[Stream], Puzzle], stream: Stream) -> Puzzle:
    puzzle = make_ordinary_puzzle(stream)
    board, areas = puzzle.board, puzzle.areas
    assert areas
    tiles_of_area: dict[int, list[int]] = {}
    for index, number in enumerate(areas):
        tiles_of_area.setdefault(number, []).append(index)
    score = liveliness(board)
    for _ in range(len(board.tiles) * (TRIES_PER_TILE if board.tile_set == WALL_OFF else TRIES_PER_TILE_OF_OWN_SET)):
        index = stream.below(len(board.tiles))
        changed = board._replace(tiles=_changed(board.tiles, index, tiles_of_area[areas[index]], stream))
        if (new_score := liveliness(changed)) > score and not failures(changed, areas):
            board, score = changed, new_score
    return puzzle._replace(board=board, code=code_of(board))


def _changed(tiles: bytes, index: int, area: list[int], stream: Stream) -> bytes:
    """Returns the tiles after the one at `index` has taken the kind of another tile in its area.

    Half of the time the two tiles swap kinds. They always swap if the area would otherwise lose a kind.
    """
    others = [other for other in area if tiles[other] != tiles[index]]
    other, changed = stream.choice(others), bytearray(tiles)
    changed[index] = tiles[other]
    if len(others) == len(area) - 1 or stream.below(2):
        changed[other] = tiles[index]
    return bytes(changed)


def liveliness(board: Board) -> int:
    """Counts the small rectangles that are legal areas and split no lake.

    Those with the shortest border count double.
    """
    tile_set, stride = board.tile_set, board.columns + 1
    # A spare bit ends each row, so that a shift never wraps to the next.
    rows = (board.tiles[start : start + board.columns] for start in range(0, len(board.tiles), board.columns))
    backwards = b"\xff".join(rows)[::-1]
    of_kind = [int(backwards.translate(_binary_digit_table(kind)), 2) for kind in range(len(tile_set.names))]
    joined_left = sum(of_kind[kind] & of_kind[kind] << 1 for kind in tile_set.joining)
    joined_up = sum(of_kind[kind] & of_kind[kind] << stride for kind in tile_set.joining)
    total = 0
    for shape in _rectangles(board.columns, board.rows, tile_set.kinds_per_area):
        splitting = _places_that_hit(joined_left, shape.vertical_sides) | _places_that_hit(
            joined_up, shape.horizontal_sides
        )
        total += shape.weight * (_legal_places(shape, of_kind, tile_set) & ~splitting).bit_count()
    return total


def _legal_places(shape: _Rectangle, of_kind: list[int], tile_set: TileSet) -> int:
    wanted, with_home = tile_set.kinds_per_area, 0
    # Item n has the places whose rectangle holds at least n kinds.
    at_least = [shape.places] + [0] * (wanted + 1)
    for kind, tiles in enumerate(of_kind):
        holding = _places_that_hit(tiles, shape.tiles)
        for count in range(min(kind, wanted), -1, -1):
            at_least[count + 1] |= at_least[count] & holding
        if kind in tile_set.homes:
            with_home |= holding
    return at_least[wanted] & ~at_least[wanted + 1] & with_home


def _places_that_hit(tiles: int, offsets: list[int]) -> int:
    """Returns the mask of the places from which any of the offsets leads to any of the tiles."""
    places = 0
    for offset in offsets:
        places |= tiles >> offset
    return places


@lru_cache(maxsize=16)
def _binary_digit_table(kind: int) -> bytes:
    """Returns a table for `bytes.translate` that turns tiles of this kind into "1" and all others into "0"."""
    return bytes(b"01"[value == kind] for value in range(256))


@lru_cache(maxsize=16)
def _rectangles(columns: int, rows: int, kinds: int) -> list[_Rectangle]:
    """Returns the rectangles of at least `kinds` tiles whose border is the shortest possible or the next shortest."""
    stride, shortest = columns + 1, math.ceil(2 * math.sqrt(kinds))
    return [
        _Rectangle(
            sum(1 << y * stride + x for y in range(rows - tall + 1) for x in range(columns - wide + 1)),
            [y * stride + x for y in range(tall) for x in range(wide)],
            [y * stride + x for y in range(tall) for x in (0, wide)],
            [y * stride + x for y in (0, tall) for x in range(wide)],
            2 if wide + tall == shortest else 1,
        )
        for wide in range(1, shortest + 1)
        for tall in range(1, shortest + 2 - wide)
        if wide * tall >= kinds
    ]
