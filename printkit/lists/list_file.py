"""Reads a file into a table by the rules in guesses/rules.py.

No block influences the reading, so all activities see the same table.
"""

import re
from typing import NamedTuple

from printkit.core.problems import Problem, Problems
from printkit.core.shifts import revealed
from printkit.lists.guesses.rules import LINE_RULES, SPLIT_RULES, TABLE_RULES
from printkit.lists.read.contents import rows_or_text
from printkit.lists.read.damage import warn_of_damaged_cells
from printkit.lists.read.formulas import with_formulas_hidden, with_formulas_revealed
from printkit.lists.read.typed import ListText
from printkit.lists.table import Reading, Row, Table, without_empty_columns


class ListFile(NamedTuple):
    table: Table
    # These warnings say what was guessed in making `table`. They are reported only if `table` is used, and not `rows`.
    warnings: list[Problem]
    # These are all the rows, with any title, header and row numbers. A layout may ask for a column that `table` lacks.
    rows: list[Row]


def read_list_file(content: bytes, name: str, reading: Reading) -> ListFile:
    if isinstance(contents := rows_or_text(content, name, reading), str):
        if contents.startswith(("#", '"#')) and (notes := _anki_notes(contents, name, reading)):
            return notes
        hidden = with_formulas_hidden(contents)
        rows = _split(ListText(hidden, name, reading))
        warn_of_damaged_cells(contents, rows, reading.problems)
        file = _guessed(rows, reading)
        return file if hidden == contents else _revealed(file)
    return _guessed(contents, reading)


def _guessed(rows: list[Row], reading: Reading) -> ListFile:
    rows, guess_warnings = without_empty_columns([row for row in rows if row.filled]), Problems()
    table = Table([], rows)
    # `header: no` asks for every row, so only the first rule applies. The others leave out rows or parts of them.
    for rule in TABLE_RULES[:1] if reading.header == "no" else TABLE_RULES:
        if table.rows:
            table = rule.guess(table, reading._replace(problems=guess_warnings))
    return ListFile(table, guess_warnings.warnings, rows)


def _revealed(file: ListFile) -> ListFile:
    table = file.table._replace(
        names=list(map(revealed, file.table.names)), rows=with_formulas_revealed(file.table.rows)
    )
    return ListFile(table, file.warnings, with_formulas_revealed(file.rows))


def _split(text: ListText) -> list[Row]:
    """Tidies the text's lines, and splits the text into rows and cells by the first rule that applies."""
    if text.is_typed:
        # Word processors also end lines with these characters.
        text = text._replace(content=re.sub("[\v\f\u2028\u2029]", "\n", text.content))
    for line_rule in LINE_RULES:
        text = text._replace(content=line_rule.guess(text))
    return next(rows for rule in SPLIT_RULES if (rows := rule.guess(text)) is not None)


def _anki_notes(text: str, name: str, reading: Reading) -> ListFile | None:
    """Reads an Anki export, or returns None for any other text. An export states its format, so nothing is guessed."""
    from printkit.lists.read.anki import has_settings, read_anki

    if not has_settings(text):
        return None
    rows, has_header = read_anki(text, name, reading)
    warn_of_damaged_cells(text, rows := without_empty_columns(rows), reading.problems)
    table = Table(rows[0].cells, rows[1:]) if rows and (has_header or reading.header == "yes") else Table([], rows)
    return ListFile(table, [], rows)
