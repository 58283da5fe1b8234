"""Splits text that was typed or pasted. Unlike in CSV, quotation marks have no special meaning in it."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from printkit.core.problems import Place, mistake
from printkit.lists.read.quoting import NO_SEPARATOR, quoted_rows
from printkit.lists.table import MOST_ROWS, SPARE_ROWS, Reading, Row, cleaned, too_large_error

# A spreadsheet can export a million empty rows below the last word.
MOST_LINES = 1_100_000
LONGEST_ROW = 1_000_000
SPACED_DASH = re.compile(r"\s[-–—]\s")
# This gives the regular expression for each name that `separator` and `row-separator` accept.
SEPARATOR_PATTERNS = {
    "dash": rf"{SPACED_DASH.pattern}|(?<=\w)[-–](?= \S)|(?<=[^\W\d])[–—](?=[^\W\d])",
    "colon": r":(?=\s)|：",
    "bar": r"\|",
    "equals": r"(?<![=<>])=(?![=>])",
    "spaces": r"(?<=[^\s.!?])[ \xa0\u3000]{2,}|(?<=\S)[ \xa0]{3,}|(?<=\S)\u3000",
    "space": " ",
    "comma": ",",
    "semicolon": ";",
    "tab": "\t",
    "line": "\n",
    "blank-line": r"\n[ \t]*\n",
    # People type any number of dots between a word and its meaning, so the whole run is one separator.
    "...": r"\.{3,}",
    "…": r"…[….]*",
}


class ListText(NamedTuple):
    """Holds a file's text, with its name and the user's settings."""

    content: str
    name: str
    reading: Reading

    @property
    def is_typed(self) -> bool:
        """Says whether the text was typed or pasted, and so follows no rules of CSV."""
        return not self.name.lower().endswith((".csv", ".tsv"))

    def lines(self) -> list[Row]:
        """Returns a row of one cell for each line that is not empty."""
        if self.is_typed:
            return pieces(self.content, "line", self.name)
        return quoted_rows(self.content, NO_SEPARATOR, self.name, 0)


def pattern_of(separator: str) -> re.Pattern[str]:
    """Returns the pattern for a separator, which is either a name such as `dash` or the characters themselves."""
    return re.compile(
        SEPARATOR_PATTERNS.get(separator) or re.escape(separator.replace("\\n", "\n").replace("\\t", "\t"))
    )


def sides_of(text: str, separator: str) -> list[str]:
    """Splits a text once, into a front and a back.

    A separator with spaces around it is preferred, so that `ice-cream - Eis` is not split at its hyphen.
    """
    if separator == "dash" and SPACED_DASH.search(text):
        return SPACED_DASH.split(text, 1)
    if f" {separator} " in text and separator not in SEPARATOR_PATTERNS:
        return text.split(f" {separator} ", 1)
    return pattern_of(separator).split(text, 1)


def split_once(rows: list[Row], separator: str) -> list[Row]:
    """Splits the first cell of each row into a front and a back, and drops the rows that are then empty."""
    split = (row._replace(cells=cleaned(sides_of(row.cells[0], separator))) for row in rows)
    return [row for row in split if row.filled]


def pieces(text: str, separator: str, name: str) -> list[Row]:
    """Splits the text at each separator, and returns a row of one cell for each piece that is not blank."""

    def rows() -> Iterator[Row]:
        start, line = 0, 1
        ends = re.finditer(rf"{pattern_of(separator).pattern}|\Z", text)
        for number, end in enumerate(ends, 1):
            if number > MOST_LINES + 1:
                raise too_large_error(name)
            if end.start() - start > LONGEST_ROW:
                message = f"row {number} is past the limit of {LONGEST_ROW:,} characters"
                raise mistake(message, Place(name, line), "put each entry on a line of its own")
            if (piece := text[start : end.start()]).strip():
                yield Row(cleaned([piece]), number, Place(name, line))
            line += text.count("\n", start, end.end())
            start = end.end()

    found = list(islice(rows(), MOST_ROWS + SPARE_ROWS + 1))
    if len(found) > MOST_ROWS + SPARE_ROWS:
        raise too_large_error(name)
    return found


def is_markdown_table(text: str) -> bool:
    return bool(re.search(r"^\|[ :]*---", text, re.MULTILINE))


def markdown_rows(text: str, name: str) -> list[Row]:
    lines = [row for row in pieces(text, "line", name) if row.cells[0].strip("|-: ")]
    return [row._replace(cells=[cell.strip(" *") for cell in row.cells[0].strip("|").split("|", 100)]) for row in lines]
