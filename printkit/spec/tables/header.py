"""Decides which row, if any, names the columns."""

import re
from collections.abc import Collection

from printkit.core.problems import Place, counted, mistake, quoted
from printkit.spec.placeholders import fold
from printkit.spec.tables.table import MOST_ROWS, SPARE_ROWS, Reading, Row, Table, too_large, without_empty_columns

# These head a column even alone. The weaker ones are also everyday words, and count only in company.
SURE_HEADINGS = re.compile(
    r"(?:(?:spelling|sight|key|new|my|our|english) ?)?(?:words?|terms?|vocab(?:ulary)?|entry|entries|items?)(?: list)?"
    r"|wort|wörter|begriff|vokabeln?|mots?|palabras?|palavras?|parola|woord|słowo|từ|слово|слова|λέξη|מילה|كلمة|الكلمة"
)
WEAK_HEADINGS = re.compile(
    r"\b(?:front|back|question|answer|clue|call|problem|prompt|solution|result|definition|meaning|means|translation"
    r"|description|example|sentence|notes?|picture|image|photo|emoji|copies|count|name|number|value|date|text|side|column"
    r"|country|capital|category|singular|plural|noun|verb|symbol|english|german|french|spanish|italian|polish|russian"
    r"|greek|arabic|hebrew|chinese|vietnamese|latin|deutsch|englisch|français|anglais|español|inglés|polski|frage|antwort"
    r"|bedeutung|übersetzung|définition|réponse|traduction|pregunta|respuesta|significado|definición|перевод|значение)s?\b"
)
NUMBER = re.compile(r"[-+$€£]?\d[\d.,/: -]*%?")


def with_header(rows: list[Row], wanted: Collection[str], may_guess: bool, reading: Reading, place: Place) -> Table:
    """`wanted` are the columns that the layout names."""
    rows = without_empty_columns(rows)
    index = _header_index(rows, wanted, may_guess, reading) if rows else None
    if index is not None:
        if index:
            message = f"{counted(index, 'row')} above the header, from {quoted(rows[0].filled[0])}, will not be printed"
            reading.problems.warn(message, rows[0].place, f"to print every row, {reading.how_to_set('header', 'no')}")
        rows = without_empty_columns(rows[index:])
    table = Table([], rows) if index is None else Table(rows[0].cells, rows[1:])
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
    if reading.header == "no":
        return None
    top, width = rows[:SPARE_ROWS], len(rows[0].cells)
    # Titles have a single cell, so the first row with more is the one to judge.
    first = next((index for index, row in enumerate(top) if len(row.filled) > 1), 0)
    if wanted:
        matches = [len(set(map(fold, row.cells)) & set(wanted)) + len(row.filled) / 10_000 for row in top]
        return matches.index(max(matches)) if max(matches) >= 1 else first
    if reading.header == "yes":
        return first
    if not may_guess:
        return None
    if width == 1:
        # A title stands apart, or is a phrase.
        titled = [
            index
            for index in (1, 2)
            if index < len(rows) and (rows[index].number > index + rows[0].number or " " in rows[0].cells[0])
        ]
        index = next((index for index in (0, *titled) if SURE_HEADINGS.fullmatch(_plain(rows[index].cells[0]))), None)
    else:
        # A row that groups the columns has fewer names than the header below it.
        is_grouping = first + 2 < len(rows) and len(set(rows[first].filled)) < len(set(rows[first + 1].filled))
        candidates = (first + 1, first) if is_grouping else (first,)
        index = next((at for at in candidates if _is_header(rows[at], rows[at + 1 : at + SPARE_ROWS])), None)
    if index is not None:
        message = f"row {rows[index].number}, {quoted(', '.join(rows[index].filled))}, is taken as the header"
        reading.problems.warn(message, rows[index].place, f"to print it too, {reading.how_to_set('header', 'no')}")
    elif width > 1:
        message = f"row {rows[first].number}, {quoted(', '.join(rows[first].filled))}, is printed like the others"
        reading.problems.warn(message, rows[first].place, f"if it is a header, {reading.how_to_set('header', 'yes')}")
    return index


def _plain(cell: str) -> str:
    return fold(cell.replace("_", " ").strip(":#*"))


def _is_header(row: Row, below: list[Row]) -> bool:
    cells = [_plain(cell) for cell in row.filled]
    if any(len(cell.split()) > 4 or NUMBER.fullmatch(cell) for cell in cells):
        return False
    known = [bool(SURE_HEADINGS.fullmatch(cell) or WEAK_HEADINGS.search(cell)) for cell in cells]
    if sum(known) > len(cells) / 2 or (SURE_HEADINGS.fullmatch(cells[0]) and len(cells[-1].split()) <= 2):
        return True
    # Words above a column of numbers.
    columns = [
        [each.cells[index] for each in below if each.cells[index]] for index, cell in enumerate(row.cells) if cell
    ]
    return any(len(column) > 1 and all(map(NUMBER.fullmatch, column)) for column in columns)
