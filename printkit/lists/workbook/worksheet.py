"""Holds one sheet's cells, whichever kind of file it came from. Rows and columns count from 0."""

from typing import NamedTuple

from printkit.lists.table import MOST_COLUMNS, MOST_ROWS, SPARE_ROWS
from printkit.lists.workbook.shown_cell import ShownCell

MOST_CELLS = 2_000_000
# A sheet may have this many rows, which allows for an empty row after each filled one.
TALLEST = 2 * MOST_ROWS + SPARE_ROWS


class TooLarge(Exception):
    pass


class MergedCells(NamedTuple):
    rows: range
    columns: range


class Worksheet:
    def __init__(self) -> None:
        # This has only the cells that are not empty, by row and then by column.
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
            self.grow_to(row + 1, column + 1)
        self.rows.setdefault(row, {})[column] = cell

    def grow_to(self, height: int, width: int) -> None:
        self.height, self.width = max(self.height, height), max(self.width, width)
        if height > TALLEST or width > MOST_COLUMNS or self.height * self.width > MOST_CELLS:
            raise TooLarge


def cell_name(row: int, column: int) -> str:
    """Returns a cell's name in a spreadsheet, such as B3."""
    letters, number = "", column + 1
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"
