"""Warns of cells in a text file that were already damaged when the file was saved."""

import re
from collections.abc import Callable

from printkit.core.problems import Problems, quoted
from printkit.lists.table import Row, rows_have

# This matches errors in any language, such as #NAME?, #DIV/0!, #¡VALOR! and #N/A, and the ##### of a too narrow column.
SPREADSHEET_ERROR = re.compile(r"#[¡¿]?[^\W\d_][\w/ ]{1,14}[!?]|#(?:N/[ADB]|NV|Н/Д)|Err:5\d\d|#{5,}")
LOST_LETTERS = re.compile(r"^\?{2,}(?: \?+)*$|[^\W\d_]\?+[a-z]{1,20}(?![\w=])|\ufffd")
MARKUP = re.compile(r"<br ?/?>|</(?:div|span)>|&(?:nbsp|amp|quot);|\[sound:|<img src|\{\{c\d+::")


def warn_of_damaged_cells(text: str, rows: list[Row], problems: Problems) -> None:
    """Warns of cells with a spreadsheet's error, with letters that an encoding lost, or with leftover markup.

    The whole text is checked for telltale characters first, so that the cells of a good file need no search.
    """

    def warn(what: str, is_damaged: Callable[[str], object], hint: str) -> None:
        if found := [(row, cell) for row in rows for cell in row.cells if is_damaged(cell)]:
            damaged = [row for row, _ in found]
            problems.warn(f"{rows_have(damaged)} {what}, such as {quoted(found[0][1])}", damaged[0].place, hint)

    if "#" in text or "Err:" in text:
        hint = "mend the cell in the spreadsheet; put ' before a text that starts with =, + or -"
        warn("a spreadsheet's error", _is_error, hint)
    if "?" in text or "\ufffd" in text:
        hint = "if letters were lost when the list was saved, save it again as 'CSV UTF-8' or XLSX"
        warn("question marks in place of letters", LOST_LETTERS.search, hint)
    if any(char in text for char in "<&[{"):
        hint = "if the list is from Anki, make '#html:true' its first line"
        warn("markup that prints as it is typed", MARKUP.search, hint)


def _is_error(cell: str) -> bool:
    return bool(SPREADSHEET_ERROR.fullmatch(cell)) and (cell.startswith("Err") or cell == cell.upper())
