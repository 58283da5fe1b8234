"""Splits text that was typed or pasted, in which quotes are text like any other."""

import re
from collections.abc import Iterator
from itertools import islice

from printkit.core.problems import Place, mistake, quoted
from printkit.lists.read.dividers import likely_divider, pattern_of, sides_of
from printkit.lists.read.quoting import NO_SEPARATOR, quoted_rows
from printkit.lists.read.separators import guess_separator
from printkit.lists.table import MOST_ROWS, SPARE_ROWS, Reading, Row, cleaned, too_large

# A spreadsheet can export a million empty rows below the last word.
MOST_LINES = 1_100_000
LONGEST_ROW = 1_000_000


def is_typed(name: str) -> bool:
    """Whether the file was typed or pasted, and so follows no rules of CSV."""
    return not name.lower().endswith((".csv", ".tsv"))


def whole_lines(text: str, name: str) -> list[Row]:
    return pieces(text, "line", name) if is_typed(name) else quoted_rows(text, NO_SEPARATOR, name, 0)


def pieces(text: str, setting: str, name: str) -> list[Row]:
    """A row of one cell for each piece of the text."""

    def rows() -> Iterator[Row]:
        start, line = 0, 1
        ends = re.finditer(rf"{pattern_of(setting).pattern}|\Z", text)
        for number, end in enumerate(ends, 1):
            if number > MOST_LINES + 1:
                raise too_large(name)
            if end.start() - start > LONGEST_ROW:
                message = f"row {number} is past the limit of {LONGEST_ROW:,} characters"
                raise mistake(message, Place(name, line), "put each entry on a line of its own")
            if (piece := text[start : end.start()]).strip():
                yield Row(cleaned([piece]), number, Place(name, line))
            line += text.count("\n", start, end.end())
            start = end.end()

    found = list(islice(rows(), MOST_ROWS + SPARE_ROWS + 1))
    if len(found) > MOST_ROWS + SPARE_ROWS:
        raise too_large(name)
    return found


def divided(rows: list[Row], reading: Reading) -> list[Row]:
    setting = reading.separator
    if setting == "auto":
        texts = [row.cells[0] for row in rows]
        divider = likely_divider(texts)
        setting = guess_separator("\n".join(texts[:200]), is_list=True).word
        setting = divider.setting if divider and divider.is_sure and setting != "tab" else setting
    if setting == "none":
        return rows
    split = [row._replace(cells=cleaned(sides_of(row.cells[0], setting))) for row in rows]
    if rows and all(len(row.cells) == 1 for row in split):
        hint = f"check the separator, or {reading.how_to_set('separator', 'auto')}"
        reading.problems.warn(f"no row has the separator {quoted(setting)}", rows[0].place, hint)
    return [row for row in split if row.filled]


def paired(lines: list[Row]) -> list[Row]:
    pairs = (lines[start : start + 2] for start in range(0, len(lines), 2))
    return [pair[0]._replace(cells=[line.cells[0] for line in pair]) for pair in pairs]


def markdown_rows(text: str, name: str) -> list[Row]:
    lines = [row for row in pieces(text, "line", name) if row.cells[0].strip("|-: ")]
    return [row._replace(cells=[cell.strip(" *") for cell in row.cells[0].strip("|").split("|", 100)]) for row in lines]
