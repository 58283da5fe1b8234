"""Splits text at a single character, by the rules of CSV."""

import csv
import re
from collections.abc import Iterator

from printkit.core.problems import Place, mistake
from printkit.lists.table import MOST_COLUMNS, MOST_ROWS, SPARE_ROWS, Row, cleaned, too_large_error

SAMPLE_LENGTH = 200_000
# The order decides a tie between delimiters. A tab comes first, since it is seldom part of a text and a comma often is.
DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ","}
# No text has this character, so splitting at it gives one column and still applies CSV's quoting.
NO_SEPARATOR = "\0"
# This matches a tab-separated cell that starts with a quote. Group 1 is set if the cell is properly quoted: it ends
# with a quote, and does not hold both a tab and a line break, which would be other rows.
OPENS_WITH_QUOTE = re.compile(
    r'(?<![^\t\n]) *(?:("[^"\t]*(?:""[^"\t]*)*"|"[^"\n]*(?:""[^"\n]*)*") *(?![^\t\n])|"[^\t\n]*)'
)


def csv_reader(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    # StringIO would copy the text at four bytes a character.
    lines = (line[0] for line in re.finditer(r".*\n|.+", text))
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def quoted_rows(text: str, separator: str, name: str, lines_before: int) -> list[Row]:
    """Splits the text by the rules of CSV, and returns the rows that are not empty.

    `name` is the file's name, and `lines_before` counts the file's lines above the text. Both are for messages.
    """
    longest = max(text[:SAMPLE_LENGTH].split("\n"), key=len)
    if len(longest) > 20_000 and longest.count(separator) > 20_000:
        raise too_large_error(name)
    rows = []
    line, number = 1 + lines_before, 0
    try:
        for number, cells in enumerate(csv_reader(_with_valid_quoting(text, separator), separator), 1):
            if (whole := "".join(cells)).strip():
                rows.append(Row(cleaned(cells[:MOST_COLUMNS]), number, Place(name, line)))
                if any(cells[MOST_COLUMNS:]) or len(rows) > MOST_ROWS + SPARE_ROWS:
                    raise too_large_error(name)
            line += 1 + whole.count("\n")
    except csv.Error as error:
        hint = 'put the whole cell in quotes, and double each quote within it: "say ""hello"""'
        message = f"row {number + 1} has a stray quote or an endless cell ({error})"
        raise mistake(message, Place(name, line), hint) from None
    return rows


def _with_valid_quoting(text: str, separator: str) -> str:
    """Repairs two common kinds of quoting that Python's strict CSV reader would refuse."""
    if separator == "\t" and '"' in text:
        # Quizlet and word processors never quote cells, so a stray quote is escaped and kept as text.
        return OPENS_WITH_QUOTE.sub(lambda cell: cell[1] or '"{}"'.format(cell[0].replace('"', '""')), text)
    if separator not in (NO_SEPARATOR, " ") and '" ' in text:
        # People type a space after a closing quote, and CSV allows none.
        return re.sub(f'(?<![",;\t\n])" +(?={re.escape(separator)}|\n|$)', '"', text)
    return text
