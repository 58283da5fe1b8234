"""Warns of rows and cells that will print, but hardly as they were meant to."""

import re

from printkit.core.problems import Problems, quoted
from printkit.lists.table import Reading, Row, Table, rows_named

# What people put between a word and its meaning.
UNSPLIT = re.compile(r"\S(?:[ \xa0]{2,}|\t| [-–—=|→] |=|-{2,}|->|: )\s?\S")
IN_A_SUM = re.compile(r"\d[\W_]+\d|\d[\W_]*= ?[?_□]")
# In any of the spreadsheet's languages: #NAME?, #DIV/0!, #¡VALOR!, #N/A. The last is a column that was too narrow.
SPREADSHEET_ERROR = re.compile(r"#[¡¿]?[^\W\d_][\w/ ]{1,14}[!?]|#(?:N/[ADB]|NV|Н/Д)|Err:5\d\d|#{5,}")
LOST_LETTERS = re.compile(r"^\?{2,}(?: \?+)*$|[^\W\d_]\?+[a-z]{1,20}(?![\w=])|\ufffd")
MARKUP = re.compile(r"<br ?/?>|</(?:div|span)>|&(?:nbsp|amp|quot);|\[sound:|<img src|\{\{c\d+::")


def warn_of_damaged_cells(text: str, rows: list[Row], problems: Problems) -> None:
    """What went wrong before the text file was saved. The checks of the whole text spare a sound file the search."""
    if "#" in text or "Err:" in text:
        errors = [(row, cell) for row in rows for cell in row.cells if _is_error(cell)]
        hint = "mend the cell in the spreadsheet; put ' before a text that starts with =, + or -"
        _warn_of_cells("a spreadsheet's error", errors, hint, problems)
    if "?" in text or "\ufffd" in text:
        lost = [(row, cell) for row in rows for cell in row.cells if LOST_LETTERS.search(cell)]
        hint = "if letters were lost when the list was saved, save it again as 'CSV UTF-8' or XLSX"
        _warn_of_cells("question marks in place of letters", lost, hint, problems)
    if any(sign in text for sign in "<&[{"):
        marked = [(row, cell) for row in rows for cell in row.cells if MARKUP.search(cell)]
        hint = "if the list is from Anki, make '#html:true' its first line"
        _warn_of_cells("markup that prints as it is typed", marked, hint, problems)


def _is_error(cell: str) -> bool:
    return bool(SPREADSHEET_ERROR.fullmatch(cell)) and (cell.startswith("Err") or cell == cell.upper())


def _warn_of_cells(what: str, found: list[tuple[Row, str]], hint: str, problems: Problems) -> None:
    if found:
        rows = [row for row, _ in found]
        problems.warn(f"{_have(rows)} {what}, such as {quoted(found[0][1])}", rows[0].place, hint)


def warn_of_odd_rows(table: Table, first: int, second: int | None, missing: str, reading: Reading) -> None:
    """Rows that differ from the others in the two columns that are used. `missing` is what the second one is."""
    warn, rows = reading.problems.warn, table.rows
    if second is None:
        unsplit = [row for row in rows if UNSPLIT.search(row.cells[first])] if table.width == 1 else []
        # Where most rows are so, it is what the list is like, or it was said when the lines were split.
        unsplit = [row for row in unsplit if not IN_A_SUM.search(row.cells[first])]
        if unsplit and len(unsplit) <= len(rows) / 2 and reading.separator == "auto":
            hint = f"put a tab between the parts; if it is one entry, {reading.how_to_set('separator', 'none')}"
            _warn_of_unsplit(unsplit, first, hint, reading)
        return
    if len(rows) > 2 and all(re.match(r"\d+[.)] [^\W\d]", row.cells[second]) for row in rows[:-1]):
        message = f"the {missing}s are numbered, such as {quoted(rows[0].cells[second])}"
        warn(message, rows[0].place, "if this is one list in two columns, put each entry on a line of its own")
    lone = [row for row in rows if row.cells[first] and not row.cells[second]]
    if len(lone) > len(rows) * 2 / 3 and (full := [row for row in rows if row.cells[second]]):
        message = f"only {_have(full)} a {missing}, such as {quoted(full[0].cells[second])}"
        hint = f"give the others one too; if each line is one entry, {reading.how_to_set('separator', 'none')}"
        warn(message, full[0].place, hint)
        return
    empty: list[Row] = []
    unsplit = []
    for row in lone:
        is_unsplit = len(row.filled) == 1 and (UNSPLIT.search(row.cells[first]) or re.search("[,;]", row.cells[first]))
        (unsplit if is_unsplit else empty).append(row)
    if unsplit:
        _warn_of_unsplit(unsplit, first, "divide it as the other rows are divided", reading)
    if empty:
        message = f"{_have(empty)} no {missing}: {quoted(empty[0].cells[first])}"
        hint = "fill it in; delete a heading, and join a line that goes on from the row above to that row"
        warn(message, empty[0].place, hint)


def _warn_of_unsplit(rows: list[Row], column: int, hint: str, reading: Reading) -> None:
    message = f"{_have(rows)} two parts that are not split into columns: {quoted(rows[0].cells[column])}"
    reading.problems.warn(message, rows[0].place, hint)


def warn_of_headings_within(table: Table, reading: Reading) -> None:
    """In a single column, a row such as "Verbs:", "Week 2" or "## Food" among plain words."""
    headings = [
        row for row in table.rows if re.search(r":$|^(?:week|unit|lesson|chapter) \d+\b", row.cells[0], re.IGNORECASE)
    ]
    if len(headings) > len(table.rows) / 3 or headings == table.rows[:1]:
        headings = []
    in_markdown = [row for row in table.rows if re.match(r"#{1,6} \w", row.cells[0])]
    if len(in_markdown) < len(table.rows):
        headings = sorted(headings + in_markdown, key=lambda row: row.number)
    if headings:
        message = f"{_have(headings)} what looks like a heading, and it is printed: {quoted(headings[0].cells[0])}"
        reading.problems.warn(message, headings[0].place, "if it is no entry, delete it")


def _have(rows: list[Row]) -> str:
    return f"{rows_named(rows)} {'has' if len({row.number for row in rows}) == 1 else 'have'}"
