"""Guesses whether a tab, a semicolon or a comma divides the columns."""

import csv
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from printkit.lists.read.quoting import csv_reader

# The first wins a tie: a tab is seldom part of a text, and a comma often.
SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ","}
SAMPLE_ROWS = 200
# A price anywhere, or a line that is only a measure. Their commas divide nothing.
AMOUNT = re.compile(
    r"[$£€¥₹]\d{1,3}(?:,\d{3})+(?!\d)|^-?(?:€ ?\d+,\d\d|\d+,\d+ ?(?:[€%°]|zł|[kcm]?[gml]\b))$", re.MULTILINE
)
THOUSANDS, DECIMAL = re.compile(r"-?\d{1,3}(?:,\d{3})+(?:\.\d+)?"), re.compile(r"-?\d+,\d+")
# As in "12,50 kr", "1,000 people" and "(1,2)", but not in "1,2,3".
NUMBER_WITH_COMMA = re.compile(r"(?<![\w,])(?:\d{1,3}(?:,\d{3})+|\d+,\d{1,3})(?!\d|,\d)")
SUM_AND_ANSWER = re.compile(r"[^,]*\d ?[-+x×*/÷:] ?\d+,\d+")
TWO_HEADINGS = re.compile(r"[^\d,;\t]+,[^\d,;\s][^\d,;\t]*")


class _Merit(NamedTuple):
    """The fields are in the order of their weight."""

    is_common: bool
    # It has no space after it, as punctuation would.
    is_bare: bool
    # Less than 0 if quotes open in the middle of cells, as they do with the wrong separator.
    quotes: int
    share_split_alike: float


class SeparatorGuess(NamedTuple):
    # A key of SEPARATORS, or "none".
    word: str
    # What else it may well be, if the guess is unsure.
    rival: str = ""
    splits_all_alike: bool = False


def guess_separator(sample: str, is_list: bool) -> SeparatorGuess:
    """The one that splits the most rows alike. `is_list` is for typed or pasted text, and not for a CSV."""
    lines = [line.strip() for line in sample.split("\n", SAMPLE_ROWS)[:SAMPLE_ROWS]]
    lines, sample = [line for line in lines if line], sample[:20_000]
    if lines and TWO_HEADINGS.fullmatch(lines[0]) and all(line.count(",") == 1 for line in lines):
        return _best_separator(sample, lines, is_list)
    without_amounts = AMOUNT.sub("0", sample)
    guess = _best_separator(without_amounts, lines, is_list)
    if guess.word == "none" and without_amounts != sample and _best_separator(sample, lines, is_list).word == "comma":
        # "3,90°" is one measure, or two numbers.
        if not is_list:
            return SeparatorGuess("comma", "none")
        return guess if re.search("[$£€¥₹]|zł", sample) else SeparatorGuess("none", "comma")
    if guess.word == "comma" and is_list and not guess.rival:
        with_commas = [line for line in lines if "," in line]
        in_numbers = [line for line in with_commas if "," not in NUMBER_WITH_COMMA.sub("0", line)]
        if len(in_numbers) > 0.75 * len(with_commas):
            are_sums = all(map(SUM_AND_ANSWER.fullmatch, in_numbers))
            return guess._replace(rival="none") if are_sums else SeparatorGuess("none", "comma")
    return guess


def _best_separator(sample: str, lines: list[str], is_list: bool) -> SeparatorGuess:
    merits = {word: merit for word, separator in SEPARATORS.items() if (merit := _merit(sample, separator))}
    if not merits:
        return SeparatorGuess("none")
    word = max(merits, key=merits.__getitem__)
    best = merits[word]
    if not best.is_common or (is_list and not best.is_bare):
        is_possible = best.is_common or (best.is_bare and not is_list)
        return SeparatorGuess("none", word if is_possible else "")
    if word == "tab":
        return SeparatorGuess(word, "", True)
    with_commas = [line for line in lines if "," in line] if word == "comma" else []
    if with_commas and is_list and all(map(THOUSANDS.fullmatch, with_commas)):
        return SeparatorGuess("none", word)
    are_numbers = with_commas and all(DECIMAL.fullmatch(line) or THOUSANDS.fullmatch(line) for line in with_commas)
    rival = next((other for other, merit in merits.items() if other != word and merit == best), "")
    if not rival and (are_numbers or not best.is_bare):
        rival = "none"
    return SeparatorGuess(word, rival, best.is_bare and best.share_split_alike > 0.9)


def _merit(sample: str, separator: str) -> _Merit | None:
    if separator not in sample:
        return None
    try:
        rows = [row for row in islice(csv_reader(sample, separator, strict=False), SAMPLE_ROWS) if any(row)]
    except csv.Error:
        return None
    if not (widths := Counter(len(row) for row in rows if len(row) > 1)):
        return None
    unquoted = re.sub('"[^"]*"', "q", sample)
    bare_lines = len(re.findall(rf"^.*?{separator}\S", unquoted, re.MULTILINE))
    is_bare = unquoted.count(separator) > 2 * unquoted.count(separator + " ") or bare_lines >= max(2, 0.9 * len(rows))
    stray_quotes = sum(f'{other}"' in cell for row in rows for cell in row for other in SEPARATORS.values())
    return _Merit(
        is_common=widths.total() > len(rows) / 2 or separator == "\t",
        is_bare=is_bare or separator == "\t",
        quotes=-stray_quotes,
        share_split_alike=max(widths.values()) / len(rows),
    )
