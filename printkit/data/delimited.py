"""CSV, TSV and plain lists."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from printkit.core.problems import Place, mistake
from printkit.data.table import MOST_COLUMNS, MOST_ROWS, SPARE_ROWS, Reading, Row, cleaned, too_large

# The first wins a tie: a tab is seldom part of a text, and a comma often.
SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ","}
# These divide a typed line once. They are everyday punctuation too, so only the user can choose them.
DIVIDERS = {"dash": re.compile(r"\s+[-–—]\s+"), "colon": re.compile(r":\s+"), "bar": re.compile(r"\s*\|\s*")}
SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
LOOSE_QUOTE = re.compile(r'(?<![^\t\n])"[^"\t\n]+" *[^"\t\n ][^\t\n]*')
SAMPLE_ROWS, SAMPLE_LENGTH = 200, 200_000
# A spreadsheet can export a million empty rows below the last word.
MOST_LINES = 1_100_000
# Where there is one column, quotes still count.
NO_SEPARATOR = "\0"


def read_delimited(text: str, name: str, reading: Reading) -> list[Row]:
    """The rows that are not empty."""
    if "\0" in text:
        raise mistake(
            "this is not a table", Place(name), "save it as CSV, XLSX or ODS, or as text with an entry on each line"
        )
    if text.count("\n") > MOST_LINES:
        raise too_large(name)
    is_list = not name.lower().endswith((".csv", ".tsv"))
    declared = SEP_LINE.match(text)
    if declared:
        text = text[declared.end() :]
    if reading.separator != "auto":
        separator = SEPARATORS.get(reading.separator, NO_SEPARATOR)
    else:
        separator = declared[1] if declared else _likely_separator(text[:SAMPLE_LENGTH], is_list, name, reading)
    if separator == "\t":
        # Cells copied from a spreadsheet are in quotes only if they have a line break, and then wholly.
        text = LOOSE_QUOTE.sub(lambda cell: '"{}"'.format(cell[0].replace('"', '""')), text)
    rows = list(islice(_rows(text, separator, is_list, name, bool(declared)), MOST_ROWS + SPARE_ROWS + 1))
    if len(rows) > MOST_ROWS + SPARE_ROWS:
        raise too_large(name)
    if separator == NO_SEPARATOR:
        return _divided(rows, reading)
    if (
        is_list
        and len({len(row.cells) for row in rows}) > 1
        and all(row.cells[0] and len(row.filled) <= 2 for row in rows)
    ):
        # Lined up by eye, with as many tabs as it took.
        return [row._replace(cells=row.filled) for row in rows]
    _check_widths(rows, separator)
    return rows


def _divided(rows: list[Row], reading: Reading) -> list[Row]:
    if divider := DIVIDERS.get(reading.separator):
        return [row._replace(cells=divider.split(row.cells[0], 1)) for row in rows]
    for word, divider in DIVIDERS.items() if rows and reading.separator == "auto" else ():
        if all(divider.search(row.cells[0]) for row in rows):
            hint = f"to split the lines there, {reading.how_to_set('separator', word)}"
            reading.problems.warn(f"each line is read as one entry, with its {word}", rows[0].place, hint)
    return rows


def _reader(text: str, separator: str, keeps_quotes: bool = False, strict: bool = True) -> Iterator[list[str]]:
    # StringIO would copy the text at four bytes a character.
    lines = (line[0] for line in re.finditer(r".*\n|.+", text))
    if keeps_quotes:
        return ([line.rstrip("\n")] for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _rows(text: str, separator: str, is_list: bool, name: str, lines_before: int) -> Iterator[Row]:
    if separator != NO_SEPARATOR:
        if (
            len(longest := max(text[:SAMPLE_LENGTH].split("\n"), key=len)) > 20_000
            and longest.count(separator) > 20_000
        ):
            raise too_large(name)
        # People type a space after a closing quote.
        text = re.sub(f'(?<![",;\t\n])" +(?={re.escape(separator)}|\n|$)', '"', text) if '" ' in text else text
    line = 1 + lines_before
    number = 0
    try:
        for number, cells in enumerate(_reader(text, separator, is_list and separator == NO_SEPARATOR), 1):
            if any(cells[MOST_COLUMNS:]):
                raise too_large(name)
            if (whole := "".join(cells)).strip():
                yield Row(cleaned(cells[:MOST_COLUMNS]), number, Place(name, line))
            line += 1 + whole.count("\n")
    except csv.Error as error:
        hint = 'put the whole cell in quotes, and double each quote within it: "say ""hello"""'
        raise mistake(
            f"row {number + 1} has a stray quote or an endless cell ({error})", Place(name, line), hint
        ) from None


def _likely_separator(sample: str, is_list: bool, name: str, reading: Reading) -> str:
    """The one that splits the most rows alike. One that always has a space after it is probably punctuation."""
    merits = {}
    for word, separator in SEPARATORS.items():
        try:
            rows = [row for row in islice(_reader(sample, separator, strict=False), SAMPLE_ROWS) if any(row)]
        except csv.Error:
            continue
        if widths := Counter(len(row) for row in rows if len(row) > 1):
            share = widths.total() / len(rows)
            unquoted = re.sub('"[^"]*"', "q", sample)
            is_bare = unquoted.count(separator) > 2 * unquoted.count(separator + " ") or separator == "\t"
            # With the wrong separator, quotes open in the middle of cells.
            stray_quotes = sum(f'{other}"' in cell for row in rows for cell in row for other in SEPARATORS.values())
            merits[word] = (share > 0.5 or separator == "\t", is_bare, -stray_quotes, max(widths.values()) / len(rows))
    if not merits:
        return NO_SEPARATOR
    word = max(merits, key=merits.__getitem__)
    is_common, is_bare, *_ = merits[word]
    if not is_common or (is_list and not is_bare):
        if is_common or (is_bare and not is_list):
            hint = f"to split the lines there, {reading.how_to_set('separator', word)}"
            reading.problems.warn(f"each line is read as one entry, with its {word}s", Place(name), hint)
        return NO_SEPARATOR
    is_decimal = word == "comma" and re.fullmatch(r"(?:-?\d+,\d+\n*)+", sample)
    rivals = [other for other, merit in merits.items() if other != word and merit == merits[word]]
    if word != "tab" and (rivals or is_decimal or not is_bare):
        hint = f"if that is wrong, {reading.how_to_set('separator', rivals[0] if rivals else 'none')}"
        reading.problems.warn(f"the columns are taken to be divided by {word}s", Place(name), hint)
    return SEPARATORS[word]


def _check_widths(rows: list[Row], separator: str) -> None:
    """A cell beyond all the others is most likely the tail of a text with a separator in it."""
    widths = [len(row.cells) for row in rows if len(row.cells) > 1]
    if separator == "\t" or not widths:
        return
    usual = max(Counter(widths).most_common(1)[0][0], widths[0]) if len(widths) > 2 else widths[0]
    for row in rows:
        if any(row.cells[usual:]):
            message = f"row {row.number} has text in column {usual + 1}, and the table has {usual} columns"
            raise mistake(message, row.place, f"put a cell that has a '{separator}' in it between quotes")
