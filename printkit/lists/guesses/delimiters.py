"""Guesses whether a tab, a semicolon or a comma stands between the columns, and splits the text there."""

import csv
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from printkit.core.problems import Place, mistake
from printkit.lists.guesses.side_by_side import is_grid
from printkit.lists.guesses.signs import split_at_sign
from printkit.lists.read.quoting import DELIMITERS, csv_reader, quoted_rows
from printkit.lists.read.typed import ListText, pieces
from printkit.lists.table import Row, cleaned, rows_named

SAMPLE_ROWS, SAMPLE_LENGTH = 200, 20_000
# As in "12,50 kr", "1,000 people" and "(1,2)", but not in "1,2,3".
NUMBER_WITH_COMMA = re.compile(r"(?<![\w,])(?:\d{1,3}(?:,\d{3})+|\d+,\d{1,3})(?!\d|,\d)")
PRICE = re.compile(r"[$£€¥₹]\d{1,3}(?:,\d{3})+(?!\d)|€ ?\d+,\d\d|\d+,\d+ ?(?:€|zł)")
AMOUNT = re.compile(r"-?\W?\d+(?:,\d+)+(?:\.\d+)? ?(?:[€%°]|zł|[kcm]?[gml])?" + f'|[^"]*(?:{PRICE.pattern})[^"]*')
SUM_AND_ANSWER = re.compile(r"[^,]*\d ?[-+x×*/÷:] ?\d+,\d+")


class Delimiter(NamedTuple):
    """Scores one possible delimiter. The fields are in order of importance, so the greatest tuple is the best."""

    splits_most_lines: bool
    # It has no space after it, as punctuation would.
    is_bare: bool
    # With the wrong delimiter, quotes open in the middle of cells.
    keeps_quotes_whole: bool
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
    # "7 x 8,56" is a sum and its answer, and other commas between digits belong to their numbers.
    if is_numeric and not all(map(SUM_AND_ANSWER.fullmatch, with_commas)):
        return None
    rival = next((other.name for other in others if other[:-1] == best[:-1] and best.name != "tab"), "")
    if is_numeric or not best.is_bare or (with_commas and all(map(AMOUNT.fullmatch, with_commas))):
        rival = rival or "none"
    if text.is_typed and best.name != "tab" and best.share_split_alike <= 0.9 and (rows := split_at_sign(text)):
        return rows
    if rival:
        hint = "if that is wrong, " + text.reading.how_to_set("separator", rival)
        text.reading.problems.warn(f"the columns are taken to be divided by {best.name}s", Place(text.name), hint)
    return split_at(DELIMITERS[best.name], text)


def likely_delimiters(content: str, is_typed: bool) -> list[Delimiter]:
    """Returns those that split any line, the likeliest first. Of two that are as likely, a comma comes last."""
    sample = content[:SAMPLE_LENGTH]
    if is_typed or ";" in sample:
        sample = PRICE.sub("0", sample)
    found = [delimiter for name in DELIMITERS if (delimiter := _judged(sample, name))]
    return sorted(found, key=lambda delimiter: delimiter[:-1], reverse=True)


def _judged(sample: str, name: str) -> Delimiter | None:
    sign = DELIMITERS[name]
    try:
        rows = [row for row in islice(csv_reader(sample, sign, strict=False), SAMPLE_ROWS) if any(row)]
    except csv.Error:
        return None
    if not (widths := Counter(len(row) for row in rows if len(row) > 1)):
        return None
    unquoted = re.sub('"[^"]*"', "q", sample)
    bare_lines = len(re.findall(rf"^.*?{sign}\S", unquoted, re.MULTILINE))
    is_bare = unquoted.count(sign) > 2 * unquoted.count(sign + " ") or bare_lines >= max(2, 0.9 * len(rows))
    has_stray_quotes = any(re.search('[\t;,]"', cell) for row in rows for cell in row)
    is_tab, share = name == "tab", max(widths.values()) / len(rows)
    return Delimiter(is_tab or widths.total() > len(rows) / 2, is_tab or is_bare, not has_stray_quotes, share, name)


def split_at(sign: str, text: ListText) -> list[Row]:
    if text.is_typed and sign in ",;" and _stands_bare_once(sign, text.content):
        # Quizlet puts no quotes around a definition with a comma.
        bare, lines = re.compile(f"{sign}(?! )"), pieces(text.content, "line", text.name)
        return [row._replace(cells=cleaned(bare.split(row.cells[0], 1))) for row in lines]
    rows = quoted_rows(text.content, sign, text.name, 0)
    is_ragged = text.is_typed and len({len(row.cells) for row in rows}) > 1
    if is_ragged and all(row.cells[0] and len(row.filled) <= 2 for row in rows):
        # The columns were lined up by eye, with as many tabs as it took.
        return [row._replace(cells=row.filled) for row in rows]
    if sign != "\t":
        _check_widths(rows, sign)
        _warn_of_swallowed_rows(rows if '"' in text.content else [], sign, text)
    return rows


def _stands_bare_once(sign: str, content: str) -> bool:
    """Says whether nearly each line has the sign once with no space after it, and no cell is in CSV's quotes."""
    in_quotes = re.findall(f'(?:^|{sign}) ?"[^"]*(?:""[^"]*)*" *(?={sign}|$)', content, re.MULTILINE)
    if any("\n" not in cell for cell in in_quotes):
        return False
    lines = [line for line in content.split("\n") if line.strip()]
    counts = Counter(line.count(sign) - line.count(sign + " ") for line in lines)
    # Quotes around lines that are all like the others are stray ones.
    return set(counts) <= ({1} if in_quotes else {0, 1}) and counts[1] >= max(2, 0.75 * len(lines))


def _check_widths(rows: list[Row], sign: str) -> None:
    """Refuses a row with a cell beyond all the others, which is most likely the tail of a text with the sign in it."""
    widths = [len(row.cells) for row in rows if len(row.cells) > 1] or [1]
    usual = max(Counter(widths).most_common(1)[0][0], widths[0]) if len(widths) > 2 else widths[0]
    if (row := next((row for row in rows if any(row.cells[usual:])), None)) and not (usual > 2 and is_grid(rows)):
        message = f"row {row.number} has text in column {usual + 1}, and the table has {usual} columns"
        raise mistake(message, row.place, f"put a cell that has a '{sign}' in it between quotes")


def _warn_of_swallowed_rows(rows: list[Row], sign: str, text: ListText) -> None:
    """Warns where two stray quotes seem to have made one cell of all the rows between them."""
    bare = re.compile(rf"\D{re.escape(sign)}\S")
    found = [row for row in rows for cell in row.cells if "\n" in cell and all(map(bare.search, cell.split("\n")[1:]))]
    if found:
        message = f"a cell in quotes takes in lines that look like rows of their own, in {rows_named(found)}"
        text.reading.problems.warn(message, found[0].place, "if the quote that opens it is a stray one, delete it")
