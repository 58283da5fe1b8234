"""Makes a board livelier. The more small rectangles on it are legal areas, the more claims a game has.

Tiles are changed one or two at a time, within the areas of the answer key, which so stays the key. A change is kept if
it adds such rectangles and the board still passes every check.

A seed must give the same boards for good, so no change here may alter what is drawn from the stream, or when.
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

# So many changes are tried for each tile. More would break up the woods and fields. Other sets' boards are livelier to
# start with, so the same gain takes longer.
TRIES, TRIES_FOR_OWN_SET = 1, 5


class _Rectangle(NamedTuple):
    """One size of rectangle is tested in all its places at once. A place is the bit of its top left tile."""

    places: int
    # These are offsets from a place: to its tiles, to those right of its upright sides, and to those below its others.
    tiles: list[int]
    upright: list[int]
    level: list[int]
    weight: int


def lively_puzzle(ordinary: Callable[[Stream], Puzzle], stream: Stream) -> Puzzle:
    puzzle = ordinary(stream)
    board, areas = puzzle.board, puzzle.areas
    assert areas
    tiles_of_area: dict[int, list[int]] = {}
    for index, number in enumerate(areas):
        tiles_of_area.setdefault(number, []).append(index)
    score = liveliness(board)
    for _ in range(len(board.tiles) * (TRIES if board.tile_set == WALL_OFF else TRIES_FOR_OWN_SET)):
        index = stream.below(len(board.tiles))
        changed = board._replace(tiles=_changed(board.tiles, index, tiles_of_area[areas[index]], stream))
        if (new_score := liveliness(changed)) > score and not failures(changed, areas):
            board, score = changed, new_score
    return puzzle._replace(board=board, code=code_of(board))


def _changed(tiles: bytes, index: int, area: list[int], stream: Stream) -> bytes:
    """Gives a tile the kind of another in its area. The two may swap, and must if a kind would otherwise vanish."""
    others = [other for other in area if tiles[other] != tiles[index]]
    other, changed = stream.choice(others), bytearray(tiles)
    changed[index] = tiles[other]
    if len(others) == len(area) - 1 or stream.below(2):
        changed[other] = tiles[index]
    return bytes(changed)


def liveliness(board: Board) -> int:
    """Counts the small rectangles that are legal areas and split no lake. The smallest count double."""
    tile_set, stride = board.tile_set, board.columns + 1
    # A spare bit ends each row, so that a shift never wraps to the next.
    rows = (board.tiles[start : start + board.columns] for start in range(0, len(board.tiles), board.columns))
    backwards = b"\xff".join(rows)[::-1]
    of_kind = [int(backwards.translate(_as_digits(kind)), 2) for kind in range(len(tile_set.names))]
    joined_left = sum(of_kind[kind] & of_kind[kind] << 1 for kind in tile_set.joining)
    joined_up = sum(of_kind[kind] & of_kind[kind] << stride for kind in tile_set.joining)
    total = 0
    for shape in _rectangles(board.columns, board.rows, tile_set.kinds_per_area):
        splitting = _places_that_hit(joined_left, shape.upright) | _places_that_hit(joined_up, shape.level)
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


def _places_that_hit(tiles: int, steps: list[int]) -> int:
    """Returns the places from which one of the steps leads to one of the tiles."""
    places = 0
    for step in steps:
        places |= tiles >> step
    return places


@lru_cache(maxsize=16)
def _as_digits(kind: int) -> bytes:
    return bytes(b"01"[value == kind] for value in range(256))


@lru_cache(maxsize=16)
def _rectangles(columns: int, rows: int, kinds: int) -> list[_Rectangle]:
    """Returns the rectangles with room for so many kinds whose border is the shortest or the next shortest."""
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
