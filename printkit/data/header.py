"""Decides which row, if any, names the columns."""

import re
from collections.abc import Collection
from itertools import takewhile

from printkit.core.problems import Place, counted, mistake, quoted
from printkit.data.table import MOST_ROWS, SPARE_ROWS, Reading, Row, Table, too_large, without_empty_columns
from printkit.spec.placeholders import fold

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
TITLE = re.compile(r"\b(?:week|unit|lesson|chapter|list|grade|class) \d+\b|^spellings$|^(?:name|date|class):")
DEFINITION = re.compile(r"(?:an?|to) ")
ROW_NUMBER_HEADING = re.compile(r"no\.?|nr\.?|#|№|id")
BULLET = re.compile(r"\d+\)|\d+\.|[•·▪◦\uf0b7]")
NUMBER = re.compile(r"[-+$€£]?\d[\d.,/: -]*%?")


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
        if skipped := titles + below[: index or 0]:
            message = (
                f"{counted(len(skipped), 'row')} at the top, from {quoted(skipped[0].filled[0])}, will not be printed"
            )
            reading.problems.warn(
                message, skipped[0].place, f"to print every row, {reading.how_to_set('header', 'no')}"
            )
        rows = without_empty_columns(below[index or 0 :])
        table = Table([], rows) if index is None else Table(rows[0].cells, rows[1:])
        if may_guess and not wanted and table.rows and _is_numbered(table):
            hint = f"to print it, {reading.how_to_set('header', 'no')}"
            reading.problems.warn("the first column only numbers the rows, and is left out", table.rows[0].place, hint)
            table = Table(table.names[1:], [row._replace(cells=row.cells[1:]) for row in table.rows])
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
    # Titles have a single cell, so the first row with more is the one to judge.
    first = next((index for index, row in enumerate(top) if len(row.filled) > 1), 0)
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
    index = next((at for at in (first, *later) if may_guess and _has_headings(rows[at])), None)
    if reading.header == "yes":
        return first if index is None else index
    if index is None and may_guess and width > 1 and _heads_numbers(rows[first], rows[first + 1 : first + SPARE_ROWS]):
        index = first
    if index is not None:
        message = f"row {rows[index].number}, {quoted(', '.join(rows[index].filled))}, is taken as the header"
        reading.problems.warn(message, rows[index].place, f"to print it too, {reading.how_to_set('header', 'no')}")
    elif may_guess and (width > 1 or (len(rows) > 2 and rows[1].number > rows[0].number + 1)):
        message = f"row {rows[first].number}, {quoted(', '.join(rows[first].filled))}, is printed like the others"
        reading.problems.warn(message, rows[first].place, f"if it is a header, {reading.how_to_set('header', 'yes')}")
    return index


def _plain(cell: str) -> str:
    return fold(cell.replace("_", " ").strip(":*"))


def _titles(rows: list[Row], wanted: Collection[str]) -> list[Row]:
    """Rows at the top such as "Week 3", unless the list itself has the like."""

    def is_title(row: Row) -> bool:
        return bool(TITLE.search(fold(row.filled[0]))) and set(map(fold, row.cells)).isdisjoint(wanted)

    titles = list(takewhile(is_title, rows[:2]))
    rest = rows[len(titles) : SPARE_ROWS]
    return titles if rest and not any(map(is_title, rest)) else []


def _has_headings(row: Row) -> bool:
    cells = [_plain(cell) for cell in row.filled if not ROW_NUMBER_HEADING.fullmatch(_plain(cell))]
    if not cells or any(len(cell.split()) > 4 or NUMBER.fullmatch(cell) or DEFINITION.match(cell) for cell in cells):
        return False
    if SURE_HEADINGS.fullmatch(cells[0]) and len(cells[-1].split()) <= 3:
        return True
    return (
        len(cells) > 1
        and sum(bool(SURE_HEADINGS.fullmatch(cell) or WEAK_HEADINGS.search(cell)) for cell in cells) > len(cells) / 2
    )


def _heads_numbers(row: Row, below: list[Row]) -> bool:
    """Words above a column of numbers."""
    if any(char.isnumeric() for cell in row.cells for char in cell):
        return False
    columns = [
        [each.cells[index] for each in below if each.cells[index]] for index, cell in enumerate(row.cells) if cell
    ]
    return any(len(column) > 1 and all(map(NUMBER.fullmatch, column)) for column in columns)


def _is_numbered(table: Table) -> bool:
    if table.width < 2:
        return False
    if table.names and ROW_NUMBER_HEADING.fullmatch(_plain(table.names[0])):
        return all(row.cells[0].rstrip(".").isdigit() for row in table.rows)
    return all(BULLET.fullmatch(row.cells[0]) for row in table.rows)
