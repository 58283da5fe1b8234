"""One sheet's cells, whichever kind of file it came from. Rows and columns count from 0."""

import re
from typing import NamedTuple

from printkit.data.shown_cell import ShownCell
from printkit.data.table import MOST_COLUMNS, MOST_ROWS, SPARE_ROWS

MOST_CELLS = 2_000_000
CELL_NAME = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,7})")


class TooLarge(Exception):
    pass


class MergedCells(NamedTuple):
    rows: range
    columns: range


class Worksheet:
    def __init__(self) -> None:
        # Only the cells that hold something, by row and then by column.
        self.rows: dict[int, dict[int, ShownCell]] = {}
        self.hidden_rows: list[range] = []
        self.hidden_columns: list[range] = []
        self.merged: list[MergedCells] = []
        self.has_text_box = False
        self.height = self.width = 0

    def put(self, row: int, column: int, cell: ShownCell) -> None:
        if row < 0:
            raise ValueError("a row has no proper number")
        if row >= self.height or column >= self.width:
            self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
            is_too_tall = self.height > 2 * MOST_ROWS + SPARE_ROWS
            if is_too_tall or self.width > MOST_COLUMNS or self.height * self.width > MOST_CELLS:
                raise TooLarge
        self.rows.setdefault(row, {})[column] = cell


def cell_name(row: int, column: int) -> str:
    """Such as B3."""
    letters, number = "", column + 1
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


def cell_position(name: str) -> tuple[int, int] | None:
    """The row and the column."""
    if not (found := CELL_NAME.fullmatch(name.upper())):
        return None
    number = 0
    for letter in found[1]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, number - 1
