"""Decides which row, if any, names the columns."""

import re
from collections.abc import Collection
from itertools import takewhile

from printkit.core.problems import Place, counted, mistake, quoted
from printkit.lists.read.doubts import warn_of_headings_within
from printkit.lists.read.headings import has_headings, heads_numbers, is_surely_header, may_be_header
from printkit.lists.read.numbering import numbers_rows, without_numbering
from printkit.lists.table import MOST_ROWS, SPARE_ROWS, Reading, Row, Table, too_large, without_empty_columns
from printkit.spec.placeholders import fold

TITLE = re.compile(r"\b(?:week|unit|lesson|chapter|list|grade|class) \d+\b|^spellings$|^(?:name|date|class):")


def with_header(rows: list[Row], wanted: Collection[str], may_guess: bool, reading: Reading, place: Place) -> Table:
    """`wanted` are the columns that the layout names. Titles and headers are guessed only in users' files."""
    if reading.header == "no" or not rows:
        table = Table([], without_empty_columns(rows))
    else:
        titles = _titles(rows, wanted) if may_guess else []
        below = without_empty_columns(rows[len(titles) :])
        # In a plain list, a first word such as "word" is a word.
        is_plain = place.file.lower().endswith(".txt") and len(below[0].cells) == 1
        index = _header_index(below, wanted, may_guess and not is_plain, reading)
        if may_guess and not wanted and reading.header == "auto":
            _warn_if_unsure(below, index, reading)
        if skipped := titles + below[: index or 0]:
            message = (
                f"{counted(len(skipped), 'row')} at the top, from {quoted(skipped[0].filled[0])}, will not be printed"
            )
            reading.problems.warn(
                message, skipped[0].place, f"to print every row, {reading.how_to_set('header', 'no')}"
            )
        rows = without_empty_columns(below[index or 0 :])
        table = Table([], rows) if index is None else Table(rows[0].cells, rows[1:])
        if may_guess and not wanted and table.rows:
            table = without_numbering(table, reading)
            if table.width == 1:
                warn_of_headings_within(table, reading)
    if not table.rows:
        raise mistake("this table has no rows to print", place, "add a row for each card or entry")
    if len(table.rows) > MOST_ROWS:
        raise too_large(place.file)
    folded = [fold(name) for name in table.names]
    for name in wanted:
        if folded.count(name) > 1:
            raise mistake(f"two columns are named {quoted(name)}", rows[0].place, "rename one of them")
    return table


def _header_index(rows: list[Row], wanted: Collection[str], may_guess: bool, reading: Reading) -> int | None:
    top, width = rows[:SPARE_ROWS], len(rows[0].cells)
    first = _first_full_row(rows)
    # A header may also follow a gap, a phrase above a single column, or a row that groups the columns.
    later = [
        index
        for index in range(first + 1, min(first + 3, len(rows) - 1))
        if rows[index].number > rows[index - 1].number + 1
        or (width == 1 and " " in rows[0].cells[0])
        or (index == first + 1 and len(set(rows[first].filled)) < len(set(rows[index].filled)))
    ]
    if wanted:
        candidates = range(len(top)) if width > 1 else [0, *later]
        matches = {
            index: (len(set(map(fold, rows[index].cells)) & set(wanted)), len(rows[index].filled))
            for index in candidates
        }
        best = max(matches, key=matches.__getitem__)
        return best if matches[best][0] else first
    index = next((at for at in (first, *later) if may_guess and has_headings(rows[at])), None)
    if reading.header == "yes":
        return first if index is None else index
    if index is None and may_guess and width > 1 and heads_numbers(rows[first], rows[first + 1 : first + SPARE_ROWS]):
        return first
    return index


def _first_full_row(rows: list[Row]) -> int:
    """Titles have a single cell, so the first row with more is the one to judge."""
    return next((index for index, row in enumerate(rows[:SPARE_ROWS]) if len(row.filled) > 1), 0)


def _warn_if_unsure(rows: list[Row], header: int | None, reading: Reading) -> None:
    index = _first_full_row(rows) if header is None else header
    row, below = rows[index], rows[index + 1 : index + SPARE_ROWS]
    named = f"row {row.number}, {quoted(', '.join(row.filled))},"
    if header is None and may_be_header(row, below):
        hint = f"if it is a header, {reading.how_to_set('header', 'yes')}"
        reading.problems.warn(f"{named} is printed like the others", row.place, hint)
    elif header is not None and not is_surely_header(row, below):
        hint = f"to print it too, {reading.how_to_set('header', 'no')}"
        reading.problems.warn(f"{named} is taken as the header", row.place, hint)


def _titles(rows: list[Row], wanted: Collection[str]) -> list[Row]:
    """Rows at the top such as "Week 3", unless the list itself has the like."""

    def is_title(row: Row) -> bool:
        return bool(TITLE.search(fold(row.filled[0]))) and set(map(fold, row.cells)).isdisjoint(wanted)

    # Above numbered rows, a lone cell can be nothing else.
    if len(rows) > 3 and len(rows[0].filled) == 1 and len(rows[1].filled) > 2 and not wanted:
        top = Table([], without_empty_columns(rows[1:SPARE_ROWS]))
        if numbers_rows(top) and not numbers_rows(Table([], without_empty_columns(rows[:SPARE_ROWS]))):
            return rows[:1]
    titles = list(takewhile(is_title, rows[:2]))
    rest = rows[len(titles) : SPARE_ROWS]
    return titles if rest and not any(map(is_title, rest)) else []
