"""Gives each entry a row of its own, in lists whose entries stand side by side on one line or in a grid."""

import re

from printkit.lists.headings import has_headings
from printkit.lists.table import MOST_ROWS, Reading, Row, Table, too_large_error

FEWEST_GRID_COLUMNS, MOST_WORDS_IN_A_CELL = 4, 4
# A list of one row needs this many cells to be read as entries. With fewer, it may be one card with its notes.
FEWEST_CELLS = 6
# A longer grid has enough rows for any game, and is read as columns.
MOST_GRID_ROWS = 7
FREE_SQUARE = re.compile(r"free(?: space| square)?!?", re.IGNORECASE)


def spread_if_sure(table: Table, reading: Reading) -> Table:
    """Gives each entry its own row if the table is a bingo card, or a single line of entries."""
    rows = table.rows
    if reading.header == "yes":
        return table
    for index, row in enumerate(rows[:3]):
        if [cell.upper() for cell in row.filled] == list("BINGO") and rows[index + 1 :]:
            if index:
                hint = "to print them, move them below it"
                reading.problems.warn("the rows above B, I, N, G, O are left out", rows[0].place, hint)
            return spread(rows[index + 1 :], reading)
    return spread(rows, reading) if is_line_of_entries(rows, reading) else table


def is_line_of_entries(rows: list[Row], reading: Reading) -> bool:
    """Says whether the list is a single row that holds many entries, as in "cat, dog, hen, pig"."""
    if len(rows) != 1 or len(rows[0].filled) in range(2, FEWEST_CELLS):
        return False
    text = rows[0].filled[0].rstrip("\"'”’")
    is_sentence = text.endswith(tuple(".!?。！？؟")) or re.search(r", (?:and|or) ", text)
    line = with_line_split(rows[0], reading)
    are_three_words = len(line.filled) == 3 and all(map(str.isalpha, line.filled))
    return not is_sentence and (are_three_words or is_grid([line]))


def is_grid(rows: list[Row]) -> bool:
    """Says whether each cell may be an entry of its own.

    A grid has at least four columns, or is 3 by 3. Other tables of three columns usually hold a word, its meaning and a
    note.
    """
    width = max(len(row.filled) for row in rows[:MOST_GRID_ROWS])
    return (
        len(rows) <= MOST_GRID_ROWS
        and (width >= FEWEST_GRID_COLUMNS or width == len(rows) == 3)
        and all(len(cell.split()) <= MOST_WORDS_IN_A_CELL for row in rows for cell in row.cells)
        and not any(has_headings(row) for row in rows[:2] if rows[1:] and len(row.filled) > 1)
    )


def with_line_split(row: Row, reading: Reading) -> Row:
    """Splits a row of one cell at its semicolons or commas, unless the user has set a separator."""
    if len(row.filled) > 1 or reading.separator != "auto":
        return row
    between = r";" if ";" in row.filled[0] else r"(?<!\d),|,(?!\d)|[、，،]"
    return row._replace(cells=[entry.strip() for entry in re.split(between, row.filled[0], maxsplit=MOST_ROWS)])


def spread(rows: list[Row], reading: Reading) -> Table:
    """Returns a table with a row for each entry, without the free square in the middle of a bingo card."""
    entries = every_cell([with_line_split(row, reading) for row in rows]).rows
    if len(rows) > 1 and FREE_SQUARE.fullmatch((center := entries[len(entries) // 2]).cells[0]):
        message = "the free square in the middle of the grid is not taken as an entry"
        reading.problems.warn(message, center.place, "bingo has a free center with its option 'free'")
        del entries[len(entries) // 2]
    return Table([], entries)


def every_cell(rows: list[Row]) -> Table:
    """Returns a table with a row for each filled cell."""
    if sum(len(row.filled) for row in rows) > MOST_ROWS:
        raise too_large_error(rows[0].place.file)
    return Table([], [row._replace(cells=[cell]) for row in rows for cell in row.filled])
