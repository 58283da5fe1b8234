"""Writes and reads the code that spells out a board. A code that was ever printed must stay readable."""

import hashlib
import math
import re
from functools import lru_cache

from printkit.activities.wall_off.rules.board import LARGEST_SIDE, SMALLEST_SIDE, Board
from printkit.activities.wall_off.rules.tile_set import WALL_OFF, TileSet

# Codes are in Crockford's base 32, in which I and L read as 1, and O as 0.
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("ILO", "110")
AS_BASE_32 = str.maketrans(DIGITS, "0123456789ABCDEFGHIJKLMNOPQRSTUV")
CHECK_DIGITS = 4
# This is the largest prime with four digits in base 32. It catches every wrong digit and every swap of two neighbors.
CHECK_PRIME = 1_048_573
GROUP_LENGTH = 5
CODE = re.compile(r"\s*([0-9]{1,2})\s*[X×]\s*([0-9]{1,2})[-–\s](.*)", re.DOTALL)
# A code for a layout's own tile set has this letter after the size. The letter is no digit, and is followed by the
# set's mark, which is a short hash of the set.
OWN_SET_PREFIX, MARK_DIGITS = "U", 4
# Even the largest board with the most kinds of tile needs fewer digits than this.
MOST_DIGITS = 300


class OtherSet(ValueError):
    """The code has no typing mistake, but belongs to another tile set, which `mark` identifies."""

    def __init__(self, mark: str) -> None:
        super().__init__("it belongs to another tile set")
        self.mark = mark


@lru_cache(maxsize=64)
def mark_of(tile_set: TileSet) -> str:
    """Returns the digits that identify a tile set within a code, or "" for the built-in set.

    The digits depend only on the set's names and rules, so its pictures, colors, checks and order of tiles may change.
    """
    if tile_set == WALL_OFF:
        return ""
    kinds = enumerate(tile_set.names)
    tiles = sorted(f"{name} {kind in tile_set.homes:d} {kind in tile_set.joining:d}" for kind, name in kinds)
    described = "\n".join([tile_set.name, str(tile_set.kinds_per_area), *tiles])
    return _in_base_32(int.from_bytes(hashlib.sha256(described.encode()).digest()), MARK_DIGITS)


def code_of(board: Board) -> str:
    """Returns a board's code: its size, its set's mark, its tiles as one number, and check digits."""
    order, mark = _kind_of_digit(board.tile_set), mark_of(board.tile_set)
    number, base = 0, len(order)
    for digit in board.tiles.translate(bytes.maketrans(order, bytes(range(base)))):
        number = number * base + digit
    digits = mark + _in_base_32(number, _digits_needed(len(board.tiles), base))
    digits = (OWN_SET_PREFIX if mark else "") + digits + _check_digits(board.columns, board.rows, digits, mark)
    groups = [digits[start : start + GROUP_LENGTH] for start in range(0, len(digits), GROUP_LENGTH)]
    return "-".join([f"{board.columns}x{board.rows}", *groups])


def start_of(code: str) -> str:
    """Returns a code's size, any mark and two more groups of digits, which is enough to tell a build's boards apart."""
    groups = code.split("-")
    return "-".join(groups[: 4 if groups[1].startswith(OWN_SET_PREFIX) else 3])


@lru_cache(maxsize=1024)
def board_from(code: str, tile_set: TileSet = WALL_OFF) -> Board:
    """Returns the board that a code spells out, or raises a ValueError that says what is wrong with the code."""
    match = CODE.fullmatch(code.upper())
    if not match or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in match.groups()[:2]):
        raise ValueError("it must start with the board's size, such as 8x8-")
    columns, rows = int(match[1]), int(match[2])
    typed = re.sub(r"[-–\s]", "", match[3]).translate(LOOK_ALIKES)
    digits, check = typed.removeprefix(OWN_SET_PREFIX)[:-CHECK_DIGITS], typed[-CHECK_DIGITS:]
    mark = digits[:MARK_DIGITS] if typed.startswith(OWN_SET_PREFIX) else ""
    stray = (digits + check).strip(DIGITS)
    # The check digits need no set, so they tell another set's code from a mistyped one.
    is_valid = not stray and 0 < len(digits) < MOST_DIGITS and check == _check_digits(columns, rows, digits, mark)
    order, expected_mark = _kind_of_digit(tile_set), mark_of(tile_set)
    if is_valid and mark != expected_mark:
        raise OtherSet(mark)
    length = (GROUP_LENGTH if expected_mark else 0) + _digits_needed(columns * rows, len(order)) + CHECK_DIGITS
    if len(typed) != length:
        raise ValueError(f"it has {len(typed)} characters after the size, and should have {length}")
    if stray:
        raise ValueError(f"codes never contain '{stray[0]}'{' there' if expected_mark else ''}")
    number = _from_base_32(digits[len(mark) :])
    if not is_valid or number >= len(order) ** (columns * rows):
        raise ValueError("a character is wrong, or two are swapped")
    tiles, base = bytearray(columns * rows), len(order)
    for index in reversed(range(len(tiles))):
        number, tiles[index] = divmod(number, base)
    return Board(columns, rows, bytes(tiles).translate(bytes.maketrans(bytes(range(base)), order)), tile_set)


def _kind_of_digit(tile_set: TileSet) -> bytes:
    """Returns the kind of tile that each digit stands for."""
    kinds = range(len(tile_set.names))
    return bytes(kinds if tile_set == WALL_OFF else sorted(kinds, key=tile_set.names.__getitem__))


def _in_base_32(number: int, length: int) -> str:
    return "".join([DIGITS[number >> shift & 31] for shift in range(5 * length - 5, -1, -5)])


def _from_base_32(digits: str) -> int:
    return int(digits.translate(AS_BASE_32), 32)


def _digits_needed(tiles: int, kinds: int) -> int:
    largest: int = kinds**tiles - 1
    return math.ceil(largest.bit_length() / 5)


def _check_digits(columns: int, rows: int, digits: str, mark: str) -> str:
    """Returns the check digits. A mark adds 1 to them, so that a code that has lost its U is refused as mistyped."""
    number = ((_from_base_32(digits) * 32 + columns) * 32 + rows) << 5 * CHECK_DIGITS
    return _in_base_32((number + bool(mark)) % CHECK_PRIME, CHECK_DIGITS)
