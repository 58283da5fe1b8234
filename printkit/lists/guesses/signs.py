"""Finds the sign, such as ` - ` or `---`, that stands between the two sides of each line."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from printkit.lists.read.typed import SPACED_DASH, ListText, pattern_of, sides_of, split_once
from printkit.lists.table import Row

# Markers that people make up, such as <sep> or XXX. With a space only after it, !! ends a sentence.
MADE_UP = r"<\w{1,9}>|\[[A-Z]{0,9}\]|\{\}|XXX+|SEP|(?:\?\?+|!!+)(?=[\w¿¡])|(?<= )(?:\?\?+|!!+)(?= )"
# Underscores are a blank, and only between words may they also be a separator.
SIGNS = re.compile(
    rf"{MADE_UP}|(?<=[^\W\d_]{{3}})__+(?=[^\W\d_]{{3}})|(?!-: )[-#$%&*+,/:;<=>@\\^`|~–—§•→⇒↔¦…]+|\.{{3}}(?!\.)"
)
NEVER_PUNCTUATION = "|~→⇒↔>¦§•"
# These split "cat-gato", but also stand in "ice-cream", "he/she", "amigo/-a" and "ele__ant".
WEAK = re.compile(r"[-/:\\@^*#+$%…]|_+|\.\.\.|[+*/^=<>,;:]-|-[+/,;]-?")
TAG = re.compile(r"<(/?)(\w+)>")
SAMPLE_LINES, MOST_CANDIDATES = 200, 6


class Sign(NamedTuple):
    # As an option gives it: a name, or the signs themselves.
    separator: str
    is_sure: bool = True


class _Line(NamedTuple):
    front: str
    # With the spaces around it.
    sign: str
    back: str
    # How often the sign stands in the line.
    times: int


def split_at_sign(text: ListText) -> list[Row] | None:
    lines = text.lines()
    sign = sign_between_sides([row.cells[0] for row in lines])
    return split_once(lines, sign.separator) if sign and sign.is_sure else None


def sign_between_sides(texts: list[str]) -> Sign | None:
    texts = [text[:1000].strip() for text in texts[:SAMPLE_LINES]]
    found = []
    for separator in ["dash", "equals", "spaces", "colon", *common_signs("\n".join(texts))]:
        lines = [line for text in texts if (line := _split(text, separator))]
        is_weak = bool(WEAK.fullmatch(separator))
        fewest = max(3, len(texts)) if is_weak and len(separator) == 1 else len(texts) // 2 + 1
        if len(lines) >= fewest and not _half(_is_notation(line) for line in lines):
            sign = Sign(separator, not is_weak and _surely_splits(separator, lines, len(texts)))
            # Of two that are as common, the one further left splits, and the other is part of the back.
            found.append(((sign.is_sure, len(lines), -sum(len(line.front) for line in lines)), sign))
    return max(found, key=lambda each: each[0])[1] if found else None


def common_signs(text: str) -> list[str]:
    """Leaves out tags such as `<b>`, which are closed again, and signs that also start lines, as `**` does."""
    closed = {name for slash, name in TAG.findall(text) if slash}
    counts = Counter(SIGNS.findall(TAG.sub(lambda tag: " " if tag[2] in closed else tag[0], text)))
    return [
        signs
        for signs, count in counts.most_common(MOST_CANDIDATES)
        if (is_unusual(signs) or WEAK.fullmatch(signs)) and "://" not in signs
        if text.count(f"\n{signs}") < count / 4 or f"\n{signs}\n" in text
    ]


def is_unusual(signs: str) -> bool:
    return len(signs) > 1 or signs in NEVER_PUNCTUATION


def _split(text: str, separator: str) -> _Line | None:
    sides = [side.strip() for side in sides_of(text, separator)]
    if len(sides) < 2 or not all(sides):
        return None
    spaced = SPACED_DASH.findall(text) if separator == "dash" else []
    times = len(spaced or pattern_of(separator).findall(text))
    return _Line(sides[0], text[len(sides[0]) : -len(sides[1])], sides[1], times)


def _is_notation(line: _Line) -> bool:
    """Says whether the sign is part of a notation that nobody would split, such as "3:15", "x-ray" or "2 + 2 = ?"."""
    whole = line.front + line.sign + line.back
    if re.search(r"\d", whole) and re.search(r"(?<!\w)(?:_+|[?□☐])(?!\w)", whole):
        return True
    if re.fullmatch(r"[\d.,]+(?: : [\d.,]+)+|\w+://\S+", whole):
        return True
    if WEAK.fullmatch(line.sign.strip()) and line.sign.strip() not in ":-" and _is_sum(line):
        return True
    is_operator = re.fullmatch(r"[-+*/^%$]{1,3}|:", line.sign) and line.sign != "---"
    return bool(is_operator and (_is_sum(line) or len(line.front) < 2 == len(line.sign) + 1))


def _surely_splits(separator: str, lines: list[_Line], count: int) -> bool:
    """Says whether the sign surely divides words from meanings. `count` also counts the lines that lack the sign."""
    # In "but|ter|fly" and "grass → rabbit → fox" it comes back, while a few definitions may have a dash of their own.
    is_short = len(separator) == 1 or ">" in separator
    if sum(line.times > 1 for line in lines) >= (1 if is_short else len(lines) / 3):
        return False
    if _half(_is_part_of_entry(separator, line) for line in lines):
        return False
    if len(separator) > 1 and not separator.islower():
        return len(lines) > 1
    # In "noun: cat" it follows a label, which comes back.
    is_enough = len(lines) >= max(3 if separator == "colon" else 2, min(0.75 * count, count - 2))
    return is_enough and len({line.front for line in lines}) >= 0.9 * len(lines)


def _is_part_of_entry(separator: str, line: _Line) -> bool:
    front, sign, back, _ = line
    is_sentence = front[0].isupper() and front[-1] not in ".!?" and back.rstrip("\"'”’").endswith(tuple(".!?"))
    if separator in ("dash", "--"):
        is_range = bool(re.match(r"\W?\d", front)) and back[0].isdigit()
        breaks_sentence = is_sentence and (not sign[0].isspace() or (len(front.split()) > 2 and back[0].islower()))
        # "pre- before" is a prefix with its meaning.
        return _is_sum(line) or is_range or breaks_sentence or sign.rstrip(" ") == "-"
    if separator == "colon":
        return _is_sum(line) or (is_sentence and " " in front) or front.endswith("-")
    if separator == "::":
        # "hot : cold :: up : down" is an analogy.
        return ":" in front and ":" in back
    return sign == "•" or (separator in ("equals", ">", "→", "~", "<=", ">=", "==") and _is_sum(line))


def _is_sum(line: _Line) -> bool:
    terms = line.front.split()[-1], line.back.split()[0]
    return all(re.search(r"^[!-~□☐]$|\d|^_+$", term) for term in terms)


def _half(findings: Iterable[bool]) -> bool:
    found = list(findings)
    return sum(found) >= len(found) / 2
