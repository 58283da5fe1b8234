"""Reads a file into a table, by the rules alone. No block has a say in it, so every activity sees the same table."""

import re
from typing import NamedTuple

from printkit.core.problems import Problem, Problems
from printkit.lists.guesses.rules import LINE_RULES, SPLIT_RULES, TABLE_RULES
from printkit.lists.read.contents import rows_or_text
from printkit.lists.read.damage import warn_of_damaged_cells
from printkit.lists.read.typed import ListText
from printkit.lists.table import Reading, Row, Table, without_empty_columns


class ListFile(NamedTuple):
    table: Table
    # What was assumed in making the table. It counts only if the table is used, and not the rows.
    warnings: list[Problem]
    # With any title, header and row numbers, for a layout that names a column which the table lacks.
    rows: list[Row]


def read_list_file(content: bytes, name: str, reading: Reading) -> ListFile:
    if isinstance(found := rows_or_text(content, name, reading), str):
        if found.startswith(("#", '"#')) and (notes := _anki_notes(found, name, reading)):
            return notes
        rows = _split(ListText(found, name, reading))
        warn_of_damaged_cells(found, rows, reading.problems)
    else:
        rows = found
    rows, assumed = without_empty_columns([row for row in rows if row.filled]), Problems()
    table = Table([], rows)
    for rule in TABLE_RULES[:1] if reading.header == "no" else TABLE_RULES:
        if table.rows:
            table = rule.guess(table, reading._replace(problems=assumed))
    return ListFile(table, assumed.warnings, rows)


def _split(text: ListText) -> list[Row]:
    if text.is_typed:
        # Word processors have line breaks of their own.
        text = text._replace(content=re.sub("[\v\f\u2028\u2029]", "\n", text.content))
    for line_rule in LINE_RULES:
        text = text._replace(content=line_rule.guess(text))
    return next(rows for rule in SPLIT_RULES if (rows := rule.guess(text)) is not None)


def _anki_notes(text: str, name: str, reading: Reading) -> ListFile | None:
    """Reads the text if it is an export of Anki's. Such a file says how it is to be read, so nothing is guessed."""
    from printkit.lists.read.anki import has_settings, read_anki

    if not has_settings(text):
        return None
    rows, has_header = read_anki(text, name, reading)
    warn_of_damaged_cells(text, rows := without_empty_columns(rows), reading.problems)
    table = Table(rows[0].cells, rows[1:]) if rows and (has_header or reading.header == "yes") else Table([], rows)
    return ListFile(table, [], rows)
