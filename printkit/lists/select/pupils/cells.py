"""Reads the cells of a class list.

The guesses for word lists are not used, since they could turn a private note into a name that is printed.
"""

import re
from pathlib import Path

from printkit.core.files import Files
from printkit.core.problems import Problems, mistake
from printkit.lists.read.contents import rows_or_text
from printkit.lists.read.decoding import HOW_TO_SAVE_CLASS
from printkit.lists.read.quoting import NO_SEPARATOR, quoted_rows
from printkit.lists.read.typed import is_markdown_table, markdown_rows, pieces
from printkit.lists.select.pupils.headings import heading_kind
from printkit.lists.table import LARGEST_FILE, MOST_ROWS, Reading, Row, cleaned, without_empty_columns

# The header is looked for in this many rows at the top, since titles may stand above it.
MOST_ROWS_ABOVE = 10
# A list of one row holds several pupils only if it has this many names between commas, or this many cells. With fewer,
# it may be one pupil with notes.
FEWEST_NAMES_ON_A_LINE, FEWEST_CELLS = 3, 6


def class_rows(path: Path, files: Files, language: str, problems: Problems) -> list[Row]:
    """Returns the rows that are not empty. Hints about settings are replaced, since a class list has no settings."""
    found = Problems()
    reading = Reading("no", "auto", "", found, language=language, is_class_list=True)
    rows = _rows(files.read(path, LARGEST_FILE), str(path), reading)
    for warning in found.warnings:
        problems.add(warning._replace(hint=HOW_TO_SAVE_CLASS))
    return without_empty_columns([row for row in rows if row.filled])


def _rows(content: bytes, name: str, reading: Reading) -> list[Row]:
    if not isinstance(text := rows_or_text(content, name, reading), str):
        return text
    if is_markdown_table(text):
        return markdown_rows(text, name)
    if separator := _separator(text):
        _check_widths(rows := quoted_rows(text, separator, name, 0), separator)
    else:
        is_quoted = re.search(r'^".*"$', text, re.MULTILINE)
        rows = quoted_rows(text, NO_SEPARATOR, name, 0) if is_quoted else pieces(text, "line", name)
    return _row_for_each_name(rows[0]) if len(rows) == 1 else rows


def _separator(text: str) -> str:
    """Returns the character between a class list's columns, or "" if the list has one column.

    A comma with a space after it may be part of a name, as in "Ross, Ben", so it counts only between headings.
    """
    lines = re.sub('"([^"]*)"', lambda cell: re.sub("[\t;,\n]", " ", cell[1]), text[:50_000]).split("\n")
    for separator in "\t;,":
        for line in lines[:MOST_ROWS_ABOVE]:
            if separator in line.strip(" ") and any(map(heading_kind, line[:1000].split(separator))):
                return separator
    line_counts = {char: sum(bool(re.search(f"{char}(?!(?<=[,;]) )", line)) for line in lines) for char in "\t;,"}
    return max(line_counts, key=line_counts.__getitem__) if any(line_counts.values()) else ""


def _check_widths(rows: list[Row], separator: str) -> None:
    """Refuses a row with too many cells, since a stray separator may push a note into the column of the names."""
    header = next((row for row in rows[:MOST_ROWS_ABOVE] if any(map(heading_kind, row.cells[1:]))), None)
    if header and (row := next((row for row in rows if any(row.cells[len(header.cells) :])), None)):
        sign = "a tab" if separator == "\t" else f"a '{separator}'"
        message = f"row {row.number} has more cells than there are headings, so its name may be in another column"
        raise mistake(message, row.place, f"give every column a heading, and put a cell with {sign} between quotes")


def _row_for_each_name(row: Row) -> list[Row]:
    """Gives each name a row if the names stand side by side, as in "Ada, Ben, Chloé". Any other row stays whole."""
    names = (
        row.filled
        if row.cells[1:]
        else cleaned(re.split(r"[,;](?![^()]{0,99}\))", row.cells[0].rstrip(",;. "), maxsplit=MOST_ROWS))
    )
    have_same_case = len({(name[:1].islower(), name.isupper()) for name in names}) == 1
    # A full name followed by single words is one pupil with notes.
    is_one_pupil = " " in names[0] and not any(" " in name for name in names[1:])
    fewest = FEWEST_CELLS if row.cells[1:] else FEWEST_NAMES_ON_A_LINE
    if len(names) < fewest or not have_same_case or is_one_pupil or any(map(heading_kind, names[:MOST_ROWS_ABOVE])):
        return [row]
    return [row._replace(cells=[name]) for name in names]
