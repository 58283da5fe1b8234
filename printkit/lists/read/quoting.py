"""Splits text at a single character, by the rules of CSV."""

import csv
import re
from collections.abc import Iterator

from printkit.core.problems import Place, mistake
from printkit.lists.table import MOST_COLUMNS, MOST_ROWS, SPARE_ROWS, Row, cleaned, too_large

SAMPLE_LENGTH = 200_000
# A tab is seldom part of a text and a comma often, so they are in the order of their claim.
DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ","}
# Where there is one column, quotes still count.
NO_SEPARATOR = "\0"
# A cell that starts with a quote. The group is one that is wholly in quotes, and does not swallow other rows' tabs.
OPENS_WITH_QUOTE = re.compile(
    r'(?<![^\t\n]) *(?:("[^"\t]*(?:""[^"\t]*)*"|"[^"\n]*(?:""[^"\n]*)*") *(?![^\t\n])|"[^\t\n]*)'
)


def csv_reader(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    # StringIO would copy the text at four bytes a character.
    lines = (line[0] for line in re.finditer(r".*\n|.+", text))
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def quoted_rows(text: str, separator: str, name: str, lines_before: int) -> list[Row]:
    """Splits the text by the rules of CSV, and returns the rows that are not empty."""
    longest = max(text[:SAMPLE_LENGTH].split("\n"), key=len)
    if len(longest) > 20_000 and longest.count(separator) > 20_000:
        raise too_large(name)
    rows = []
    line, number = 1 + lines_before, 0
    try:
        for number, cells in enumerate(csv_reader(_mended(text, separator), separator), 1):
            if (whole := "".join(cells)).strip():
                rows.append(Row(cleaned(cells[:MOST_COLUMNS]), number, Place(name, line)))
                if any(cells[MOST_COLUMNS:]) or len(rows) > MOST_ROWS + SPARE_ROWS:
                    raise too_large(name)
            line += 1 + whole.count("\n")
    except csv.Error as error:
        hint = 'put the whole cell in quotes, and double each quote within it: "say ""hello"""'
        message = f"row {number + 1} has a stray quote or an endless cell ({error})"
        raise mistake(message, Place(name, line), hint) from None
    return rows


def _mended(text: str, separator: str) -> str:
    if separator == "\t" and '"' in text:
        # Quizlet and word processors know nothing of quoting, so any other quote is part of the text.
        return OPENS_WITH_QUOTE.sub(lambda cell: cell[1] or '"{}"'.format(cell[0].replace('"', '""')), text)
    if separator not in (NO_SEPARATOR, " ") and '" ' in text:
        # People type a space after a closing quote.
        return re.sub(f'(?<![",;\t\n])" +(?={re.escape(separator)}|\n|$)', '"', text)
    return text
