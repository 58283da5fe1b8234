"""Finds the rows that are no entries: titles at the top, the header, and headings within the list."""

import re
from itertools import takewhile

from printkit.core.problems import counted, quoted
from printkit.lists.guesses.numbering import has_row_numbers
from printkit.lists.headings import (
    LIST_NAME,
    has_headings,
    has_words_above_numbers,
    heads_pictures,
    is_surely_header,
    likely_heads_pictures,
    may_be_header,
)
from printkit.lists.table import SPARE_ROWS, Reading, Row, Table, rows_have, rows_without, without_empty_columns
from printkit.spec.placeholders import fold

COURSE_UNIT = r"week|unit|lesson|chapter|woche|lektion|semaine|leçon|unité|semana|lección|unidad"
TITLE = re.compile(rf"\b(?:{COURSE_UNIT}|list|grade|class) \d+\b|^spelling(?:s| list)$|^(?:name|date|class):")
MOST_TITLES = 4
# This matches a Markdown heading, or a comment that starts with //.
HEADING_MARK = re.compile(r"#{1,6} \S|// ?\w")


def without_title(table: Table, reading: Reading) -> Table:
    rows = table.rows

    def is_title(row: Row) -> bool:
        return bool(TITLE.search(fold(row.filled[0]))) and not _has_only_list_names(row)

    titles = list(takewhile(is_title, rows[:MOST_TITLES]))
    # A row with a single cell above numbered rows can only be a title.
    if len(rows) > 3 and len(rows[0].filled) == 1 and len(rows[1].filled) > 2:
        below, with_first = (Table([], without_empty_columns(rows[start:SPARE_ROWS])) for start in (1, 0))
        titles = rows[:1] if has_row_numbers(below) and not has_row_numbers(with_first) else titles
    rest = rows[len(titles) :]
    # If more than two rows look like "Class 1", or such rows also come further down, they are the list's entries.
    are_entries = sum(":" not in row.filled[0] for row in titles) > 2 or any(map(is_title, rest[:SPARE_ROWS]))
    if not titles or not rest or are_entries:
        return table
    warn_of_rows_above(titles, reading)
    return Table([], without_empty_columns(rest))


def warn_of_rows_above(rows: list[Row], reading: Reading) -> None:
    if rows:
        message = f"{counted(len(rows), 'row')} at the top, from {quoted(rows[0].filled[0])}, will not be printed"
        reading.problems.warn(message, rows[0].place, "to print every row, " + reading.how_to_set("header", "no"))


def with_header(table: Table, reading: Reading) -> Table:
    """Finds the row that is the header, if any, and warns where the guess is unsure."""
    rows, first = table.rows, first_full_row(table.rows)
    # A TXT file with one column seldom has a header, so a first line such as "word" is taken as an entry.
    is_plain = table.width == 1 and rows[0].place.file.lower().endswith(".txt")
    found = [] if is_plain else [index for index in header_candidates(rows) if has_headings(rows[index])]
    below = rows[first + 1 : first + SPARE_ROWS]
    if (
        reading.header == "yes"
        or _has_only_list_names(rows[first])
        or heads_pictures(rows[first], below)
        or likely_heads_pictures(rows[first])
        or (table.width > 1 and has_words_above_numbers(rows[first], below))
    ):
        found.append(first)
    index = (*found, first)[0]
    row, below = rows[index], rows[index + 1 : index + SPARE_ROWS]
    named = f"row {row.number}, {quoted(', '.join(row.filled))},"
    if not found:
        if may_be_header(row, below):
            hint = "if it is a header, " + reading.how_to_set("header", "yes")
            reading.problems.warn(f"{named} is printed like the others", row.place, hint)
        return table
    if reading.header == "auto" and not (_has_only_list_names(row) or is_surely_header(row, below)):
        hint = "to print it too, " + reading.how_to_set("header", "no")
        reading.problems.warn(f"{named} is taken as the header", row.place, hint)
    return with_header_at(index, rows, reading)


def with_header_at(index: int, rows: list[Row], reading: Reading) -> Table:
    """Makes a table whose header is the row at `index`, and warns that the rows above it are left out."""
    warn_of_rows_above(rows[:index], reading)
    header, *below = without_empty_columns(rows[index:])
    # A list that is put together from several tables repeats its header.
    return Table(header.cells, [row for row in below if row.cells != header.cells or not row.cells[1:]])


def first_full_row(rows: list[Row]) -> int:
    """Returns the index of the first row with several filled cells, or else 0. The rows above it may be titles."""
    return next((index for index, row in enumerate(rows[:SPARE_ROWS]) if len(row.filled) > 1), 0)


def header_candidates(rows: list[Row]) -> list[int]:
    """Returns the indexes of the rows that may be the header.

    The first candidate is the first row with several filled cells. One of the next two rows is a candidate too if it
    follows an empty row, a phrase above a single column, or a row that groups the columns.
    """
    first = first_full_row(rows)
    return [first] + [
        index
        for index in range(first + 1, min(first + 3, len(rows) - 1))
        if rows[index].number > rows[index - 1].number + 1
        or (len(rows[0].cells) == 1 and " " in rows[0].cells[0])
        or (index == first + 1 and _has_only_list_names(rows[first]))
        or (index == first + 1 and len(set(rows[first].filled)) < len(set(rows[index].filled)))
    ]


def _has_only_list_names(row: Row) -> bool:
    """Says whether the row has several cells that each name a list, such as "Week 1" and "Week 2"."""
    return len(row.filled) > 1 and all(LIST_NAME.fullmatch(fold(cell)) for cell in row.filled)


def without_heading_rows(table: Table, reading: Reading) -> Table:
    """Leaves out rows that look like headings, unless there are so many that they must be entries."""

    def is_heading(text: str) -> bool:
        return text.endswith(":") or bool(HEADING_MARK.match(text) or re.match(rf"(?i)(?:{COURSE_UNIT}) \d", text))

    headings = [row for row in table.rows if len(row.filled) == 1 and is_heading(row.cells[0])]
    if not 0 < len(headings) <= len(table.rows) / 3:
        return table
    warn_of_headings(headings, reading)
    return table._replace(rows=rows_without(table.rows, headings))


def warn_of_headings(rows: list[Row], reading: Reading) -> None:
    message = f"{rows_have(rows)} what looks like a heading, and it is left out: {quoted(rows[0].filled[0])}"
    reading.problems.warn(message, rows[0].place, "to print every row, " + reading.how_to_set("header", "no"))
