"""A board, and the code that spells it out."""

import math
import re
from typing import NamedTuple

from printkit.activities.wall_off.rules.tile_set import KINDS, WALL_OFF, TileSet

SMALLEST_SIDE, LARGEST_SIDE = 6, 20

# Crockford's base 32, in which I and L read as 1, and O as 0.
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("ILO", "110")
AS_BASE_32 = str.maketrans(DIGITS, "0123456789ABCDEFGHIJKLMNOPQRSTUV")
CHECK_DIGITS = 4
# The largest prime of four digits. It catches every wrong digit and every swap of two neighbors.
CHECK_PRIME = 1_048_573
GROUP = 5
CODE = re.compile(r"\s*([0-9]{1,2})\s*[X×]\s*([0-9]{1,2})[-–\s](.*)", re.DOTALL)

# For each tile, row by row, the number of its area.
Areas = tuple[int, ...]


class Board(NamedTuple):
    columns: int
    rows: int
    # Indexes into the set's names, row by row.
    tiles: bytes
    tile_set: TileSet = WALL_OFF

    def turns(self) -> list["Board"]:
        """The board in all eight ways that it can be turned and mirrored."""
        rows = [self.tiles[start : start + self.columns] for start in range(0, len(self.tiles), self.columns)]
        columns = [self.tiles[start :: self.columns] for start in range(self.columns)]
        return [
            Board(len(lines[0]), len(lines), tiles, self.tile_set)
            for lines in (rows, rows[::-1], columns, columns[::-1])
            for tiles in (b"".join(lines), b"".join(lines)[::-1])
        ]


def code_of(board: Board) -> str:
    """The size, the tiles as one number in base 6, and check digits. Printed codes must always read."""
    number = 0
    for tile in board.tiles:
        number = number * len(KINDS) + tile
    number = number * 32**CHECK_DIGITS + _check(board.columns, board.rows, number)
    length = _code_length(len(board.tiles))
    digits = "".join([DIGITS[number >> shift & 31] for shift in range(5 * length - 5, -1, -5)])
    groups = [digits[start : start + GROUP] for start in range(0, length, GROUP)]
    return "-".join([f"{board.columns}x{board.rows}", *groups])


def board_from(code: str) -> Board:
    """Raises ValueError, saying what is wrong with the code."""
    match = CODE.fullmatch(code.upper())
    if not match or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in match.groups()[:2]):
        raise ValueError("it must start with the board's size, such as 8x8-")
    columns, rows = int(match[1]), int(match[2])
    digits = re.sub(r"[-–\s]", "", match[3]).translate(LOOK_ALIKES)
    if len(digits) != (length := _code_length(columns * rows)):
        raise ValueError(f"it has {len(digits)} characters after the size, and should have {length}")
    if stray := digits.strip(DIGITS):
        raise ValueError(f"codes never contain '{stray[0]}'")
    number = int(digits.translate(AS_BASE_32), 32)
    number, check = divmod(number, 32**CHECK_DIGITS)
    if check != _check(columns, rows, number) or number >= len(KINDS) ** (columns * rows):
        raise ValueError("a character is wrong, or two are swapped")
    tiles = bytearray(columns * rows)
    for index in reversed(range(len(tiles))):
        number, tiles[index] = divmod(number, len(KINDS))
    return Board(columns, rows, bytes(tiles))


def _code_length(tiles: int) -> int:
    largest: int = len(KINDS) ** tiles - 1
    return math.ceil(largest.bit_length() / 5) + CHECK_DIGITS


def _check(columns: int, rows: int, number: int) -> int:
    return (((number * 32 + columns) * 32 + rows) << 5 * CHECK_DIGITS) % CHECK_PRIME
