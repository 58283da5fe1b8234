"""Finds the sign that stands between the front and the back of each line.

A sign is a separator that people type, such as ` - `, `=` or `---`. It may have several characters. Tabs, commas and
semicolons are called delimiters, and delimiters.py finds them.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from printkit.lists.read.typed import SPACED_DASH, ListText, pattern_of, sides_of, split_once
from printkit.lists.table import Row

# These are separators that people make up, such as <sep> or XXX. A !! with a space after it but none before it ends a
# sentence, and does not match.
MADE_UP_SIGN = r"<\w{1,9}>|\[[A-Z]{0,9}\]|\{\}|XXX+|SEP|(?:\?\?+|!!+)(?=[\w¿¡])|(?<= )(?:\?\?+|!!+)(?= )"
# This matches any possible sign. Underscores usually mark a blank, so they match only between two words.
SIGNS = re.compile(
    rf"{MADE_UP_SIGN}|(?<=[^\W\d_]{{3}})__+(?=[^\W\d_]{{3}})|(?!-: )[-#$%&*+,/:;<=>@\\^`|~–—§•→⇒↔¦…]+|\.{{3}}(?!\.)"
)
NEVER_PUNCTUATION = "|~→⇒↔>¦§•"
# These signs split "cat-gato", but also occur within "ice-cream", "he/she", "amigo/-a" and "ele__ant".
AMBIGUOUS_SIGN = re.compile(r"[-/:\\@^*#+$%…]|_+|\.\.\.|[+*/^=<>,;:]-|-[+/,;]-?")
# Each side has a digit, and no blank to fill in. A comma may only be a decimal mark.
SIDE = r"(?=[^=]*\d)(?:[^=_?□☐\t;,]|(?<=\d),(?=\d))+"
EQUATION = re.compile(f"{SIDE}={SIDE}")
TAG = re.compile(r"<(/?)(\w+)>")
SAMPLE_LINES, MOST_CANDIDATES = 200, 6


class Sign(NamedTuple):
    # This is written as the setting `separator` takes it: a name such as `dash`, or the characters themselves.
    separator: str
    is_sure: bool = True


class _SplitLine(NamedTuple):
    front: str
    # This includes the spaces around the sign.
    sign: str
    back: str
    # This counts how often the sign occurs in the line.
    occurrences: int


def split_equations(text: ListText) -> list[Row] | None:
    if not text.reading.splits_equations:
        return None
    lines = text.lines()
    return split_once(lines, "equals") if lines and all(EQUATION.fullmatch(row.cells[0]) for row in lines) else None


def split_at_sign(text: ListText) -> list[Row] | None:
    lines = text.lines()
    sign = sign_between_sides([row.cells[0] for row in lines])
    return split_once(lines, sign.separator) if sign and sign.is_sure else None


def sign_between_sides(texts: list[str]) -> Sign | None:
    """Returns the sign that most likely splits each text into a front and a back, or None if no sign fits."""
    texts = [text[:1000].strip() for text in texts[:SAMPLE_LINES]]
    found = []
    for separator in ["dash", "equals", "spaces", "colon", *common_signs("\n".join(texts))]:
        lines = [line for text in texts if (line := _split(text, separator))]
        is_ambiguous = bool(AMBIGUOUS_SIGN.fullmatch(separator))
        fewest = max(3, len(texts)) if is_ambiguous and len(separator) == 1 else len(texts) // 2 + 1
        if len(lines) >= fewest and not _at_least_half(_is_notation(line) for line in lines):
            sign = Sign(separator, not is_ambiguous and _surely_splits(separator, lines, len(texts)))
            # If two signs are equally common, the one further left splits the line, and the other is part of the back.
            found.append(((sign.is_sure, len(lines), -sum(len(line.front) for line in lines)), sign))
    return max(found, key=lambda each: each[0])[1] if found else None


def common_signs(text: str) -> list[str]:
    """Returns the most frequent signs in the text that could be separators.

    It leaves out tags such as `<b>` that are closed again, and signs that often start a line, as `**` does.
    """
    closed = {name for slash, name in TAG.findall(text) if slash}
    counts = Counter(SIGNS.findall(TAG.sub(lambda tag: " " if tag[2] in closed else tag[0], text)))
    return [
        signs
        for signs, count in counts.most_common(MOST_CANDIDATES)
        if (is_unusual(signs) or AMBIGUOUS_SIGN.fullmatch(signs)) and "://" not in signs
        if text.count(f"\n{signs}") < count / 4 or f"\n{signs}\n" in text
    ]


def is_unusual(signs: str) -> bool:
    """Says whether a sign is unlike ordinary punctuation: it has several characters, or is one such as `|` or `→`."""
    return len(signs) > 1 or signs in NEVER_PUNCTUATION


def _split(text: str, separator: str) -> _SplitLine | None:
    sides = [side.strip() for side in sides_of(text, separator)]
    if len(sides) < 2 or not all(sides):
        return None
    spaced = SPACED_DASH.findall(text) if separator == "dash" else []
    occurrences = len(spaced or pattern_of(separator).findall(text))
    return _SplitLine(sides[0], text[len(sides[0]) : -len(sides[1])], sides[1], occurrences)


def _is_notation(line: _SplitLine) -> bool:
    """Says whether the sign is part of a notation that nobody would split, such as "3:15", "x-ray" or "2 + 2 = ?"."""
    whole = line.front + line.sign + line.back
    if re.search(r"\d", whole) and re.search(r"(?<!\w)(?:_+|[?□☐])(?!\w)", whole):
        return True
    if re.fullmatch(r"[\d.,]+(?: : [\d.,]+)+|\w+://\S+", whole):
        return True
    if AMBIGUOUS_SIGN.fullmatch(line.sign.strip()) and line.sign.strip() not in ":-" and _is_arithmetic(line):
        return True
    is_operator = re.fullmatch(r"[-+*/^%$]{1,3}|:", line.sign) and line.sign != "---"
    return bool(is_operator and (_is_arithmetic(line) or len(line.front) < 2 == len(line.sign) + 1))


def _surely_splits(separator: str, lines: list[_SplitLine], line_count: int) -> bool:
    """Says whether the separator surely divides words from meanings.

    `lines` are the lines that have the separator, and `line_count` counts all lines.
    """
    # A sign that repeats within a line, as in "but|ter|fly" or "grass → rabbit → fox", is no separator. Longer signs
    # and dashes may repeat in a few lines, since a definition can have a dash of its own.
    is_short = len(separator) == 1 or ">" in separator
    if sum(line.occurrences > 1 for line in lines) >= (1 if is_short else len(lines) / 3):
        return False
    if _at_least_half(_is_part_of_entry(separator, line) for line in lines):
        return False
    if len(separator) > 1 and not separator.islower():
        return len(lines) > 1
    # If the fronts repeat, they are labels, as in "noun: cat", and the lines stay whole.
    is_enough = len(lines) >= max(3 if separator == "colon" else 2, min(0.75 * line_count, line_count - 2))
    return is_enough and len({line.front for line in lines}) >= 0.9 * len(lines)


def _is_part_of_entry(separator: str, line: _SplitLine) -> bool:
    """Says whether the sign belongs to the line's own text, as in a range, a calculation or a sentence."""
    front, sign, back, _ = line
    is_sentence = front[0].isupper() and front[-1] not in ".!?" and back.rstrip("\"'”’").endswith(tuple(".!?"))
    if separator in ("dash", "--"):
        is_range = bool(re.match(r"\W?\d", front)) and back[0].isdigit()
        breaks_sentence = is_sentence and (not sign[0].isspace() or (len(front.split()) > 2 and back[0].islower()))
        # "pre- before" is a prefix with its meaning.
        return _is_arithmetic(line) or is_range or breaks_sentence or sign.rstrip(" ") == "-"
    if separator == "colon":
        return _is_arithmetic(line) or (is_sentence and " " in front) or front.endswith("-")
    if separator == "::":
        # "hot : cold :: up : down" is an analogy.
        return ":" in front and ":" in back
    return sign == "•" or (separator in ("equals", ">", "→", "~", "<=", ">=", "==") and _is_arithmetic(line))


def _is_arithmetic(line: _SplitLine) -> bool:
    """Says whether a number, a single character or a blank stands on each side of the sign."""
    terms = line.front.split()[-1], line.back.split()[0]
    return all(re.search(r"^[!-~□☐]$|\d|^_+$", term) for term in terms)


def _at_least_half(conditions: Iterable[bool]) -> bool:
    found = list(conditions)
    return sum(found) >= len(found) / 2
