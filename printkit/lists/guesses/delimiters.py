"""Guesses whether a tab, a semicolon or a comma stands between the columns, and splits the text there."""

import csv
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from printkit.core.problems import Place, mistake
from printkit.lists.guesses.side_by_side import is_grid
from printkit.lists.guesses.signs import split_at_sign
from printkit.lists.headings import is_word_and_picture
from printkit.lists.read.quoting import DELIMITERS, csv_reader, quoted_rows
from printkit.lists.read.typed import ListText, pieces
from printkit.lists.table import Row, cleaned, rows_named

SAMPLE_ROWS, SAMPLE_LENGTH = 200, 20_000
# This matches the numbers in "12,50 kr", "1,000 people" and "(1,2)", but none in "1,2,3".
NUMBER_WITH_COMMA = re.compile(r"(?<![\w,])(?:\d{1,3}(?:,\d{3})+|\d+,\d{1,3})(?!\d|,\d)")
PRICE = re.compile(r"[$£€¥₹]\d{1,3}(?:,\d{3})+(?!\d)|€ ?\d+,\d\d|\d+,\d+ ?(?:€|zł)")
AMOUNT = re.compile(r"-?\W?\d+(?:,\d+)+(?:\.\d+)? ?(?:[€%°]|zł|[kcm]?[gml])?" + f'|[^"]*(?:{PRICE.pattern})[^"]*')
CALCULATION_AND_ANSWER = re.compile(r"[^,]*\d ?[-+x×*/÷:] ?\d+,\d+")


class Delimiter(NamedTuple):
    """Scores one possible delimiter. The fields are in order of importance, so the greatest tuple is the best."""

    splits_most_lines: bool
    # A delimiter is bare if no space follows it. A comma or semicolon that is punctuation has a space after it.
    is_bare: bool
    # With the wrong delimiter, quotes open in the middle of cells.
    keeps_quotes_whole: bool
    # This is the share of the rows that have the most common number of columns, among the rows of several columns.
    share_split_alike: float
    name: str


def split_at_delimiter(text: ListText) -> list[Row] | None:
    found = likely_delimiters(text.content, text.is_typed)
    if not found or not found[0].splits_most_lines or (text.is_typed and not found[0].is_bare):
        return None
    best, *others = found
    lines = text.content[:SAMPLE_LENGTH].split("\n")[:SAMPLE_ROWS]
    with_commas = [line.strip() for line in lines if "," in line] if best.name == "comma" else []
    in_numbers = [line for line in with_commas if "," not in NUMBER_WITH_COMMA.sub("0", line)]
    is_numeric = text.is_typed and len(in_numbers) > 0.75 * len(with_commas) and with_commas[0] in in_numbers
    # In "7 x 8,56" the comma divides a calculation from its answer. Other commas between digits are part of a number.
    if is_numeric and not all(map(CALCULATION_AND_ANSWER.fullmatch, with_commas)):
        return None
    alternative = next((other.name for other in others if other[:-1] == best[:-1] and best.name != "tab"), "")
    if is_numeric or not best.is_bare or (with_commas and all(map(AMOUNT.fullmatch, with_commas))):
        alternative = alternative or "none"
    if text.is_typed and best.name != "tab" and best.share_split_alike <= 0.9 and (rows := split_at_sign(text)):
        return rows
    if alternative:
        hint = "if that is wrong, " + text.reading.how_to_set("separator", alternative)
        text.reading.problems.warn(f"the columns are taken to be divided by {best.name}s", Place(text.name), hint)
    return split_at(DELIMITERS[best.name], text)


def likely_delimiters(content: str, is_typed: bool) -> list[Delimiter]:
    """Returns the delimiters that split at least one line, the likeliest first. In a tie, the comma comes last."""
    sample = content[:SAMPLE_LENGTH]
    if is_typed or ";" in sample:
        sample = PRICE.sub("0", sample)
    found = [delimiter for name in DELIMITERS if (delimiter := _scored(sample, name))]
    return sorted(found, key=lambda delimiter: delimiter[:-1], reverse=True)


def _scored(sample: str, name: str) -> Delimiter | None:
    character = DELIMITERS[name]
    try:
        rows = [row for row in islice(csv_reader(sample, character, strict=False), SAMPLE_ROWS) if any(row)]
    except csv.Error:
        return None
    if not (widths := Counter(len(row) for row in rows if len(row) > 1)):
        return None
    unquoted = re.sub('"[^"]*"', "q", sample)
    bare_lines = len(re.findall(rf"^.*?{character}\S", unquoted, re.MULTILINE))
    is_bare = unquoted.count(character) > 2 * unquoted.count(character + " ") or bare_lines >= max(2, 0.9 * len(rows))
    has_stray_quotes = any(re.search('[\t;,]"', cell) for row in rows for cell in row)
    # Most cells of a Picture column are empty, and few people type a delimiter before an empty cell.
    is_sure, share = name == "tab" or is_word_and_picture(rows[0]), max(widths.values()) / len(rows)
    return Delimiter(is_sure or widths.total() > len(rows) / 2, is_sure or is_bare, not has_stray_quotes, share, name)


def split_at(character: str, text: ListText) -> list[Row]:
    """Splits the text into rows and columns at the delimiter `character`."""
    if text.is_typed and character in ",;" and _is_bare_once_per_line(character, text.content):
        # Quizlet puts no quotes around a definition that has a comma, so only the first bare delimiter splits.
        bare, lines = re.compile(f"{character}(?! )"), pieces(text.content, "line", text.name)
        return [row._replace(cells=cleaned(bare.split(row.cells[0], 1))) for row in lines]
    rows = quoted_rows(text.content, character, text.name, 0)
    is_ragged = text.is_typed and len({len(row.cells) for row in rows}) > 1
    if is_ragged and all(row.cells[0] and len(row.filled) <= 2 for row in rows):
        # Someone lined up two columns by eye with several tabs, so the empty cells between them are dropped.
        return [row._replace(cells=row.filled) for row in rows]
    if character != "\t":
        _check_widths(rows, character)
        _warn_of_swallowed_rows(rows if '"' in text.content else [], character, text)
    return rows


def _is_bare_once_per_line(character: str, content: str) -> bool:
    """Says whether most lines have the character once with no space after it, and no cell is quoted as in CSV."""
    in_quotes = re.findall(f'(?:^|{character}) ?"[^"]*(?:""[^"]*)*" *(?={character}|$)', content, re.MULTILINE)
    if any("\n" not in cell for cell in in_quotes):
        return False
    lines = [line for line in content.split("\n") if line.strip()]
    counts = Counter(line.count(character) - line.count(character + " ") for line in lines)
    # Quotes that span several lines are stray ones, and not CSV's, if every line has exactly one bare delimiter.
    return set(counts) <= ({1} if in_quotes else {0, 1}) and counts[1] >= max(2, 0.75 * len(lines))


def _check_widths(rows: list[Row], character: str) -> None:
    """Refuses a row with more cells than the table has columns.

    Most likely, one of its texts has the delimiter in it.
    """
    widths = [len(row.cells) for row in rows if len(row.cells) > 1] or [1]
    usual = max(Counter(widths).most_common(1)[0][0], widths[0]) if len(widths) > 2 else widths[0]
    if (row := next((row for row in rows if any(row.cells[usual:])), None)) and not (usual > 2 and is_grid(rows)):
        message = f"row {row.number} has text in column {usual + 1}, and the table has {usual} columns"
        raise mistake(message, row.place, f"put a cell that has a '{character}' in it between quotes")


def _warn_of_swallowed_rows(rows: list[Row], character: str, text: ListText) -> None:
    """Warns where two stray quotes seem to have made one cell of all the rows between them."""
    bare = re.compile(rf"\D{re.escape(character)}\S")
    found = [row for row in rows for cell in row.cells if "\n" in cell and all(map(bare.search, cell.split("\n")[1:]))]
    if found:
        message = f"a cell in quotes takes in lines that look like rows of their own, in {rows_named(found)}"
        text.reading.problems.warn(message, found[0].place, "if the quote that opens it is a stray one, delete it")
