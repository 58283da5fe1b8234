"""Judges whether signs that stand on most lines divide them, or may as well be part of each entry."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# They divide "cat-gato", but also stand in "ice-cream", "he/she" and "3:15".
UNSURE = ("-", "/", ":", "\\", "@", "^", "*", "#", "_", "+", "$", "%", "...", "…")
IN_SUMS = {"dash", "equals", "colon", ">", "→", "~"}
ARROW = re.compile(r"<?[-=]+>|<[-=]+|[→⇒↔>]")
# Two operators meet in "5--3" and "2**3".
DOUBLED_OPERATORS = ("--", "++", "**", "//")
# A sign that belongs to the text beside it, as in "amigo/-a", "x^-1", "$5+$3" and "25%+10%".
WITH_ATTACHED_SIGN = re.compile(r"%?[-+*/^=<>,;:]{1,2}[-+$]|%[-+*/=<>,;:]|-[+/,;]-?")


class SplitLine(NamedTuple):
    front: str
    back: str
    whole: str
    # How often the signs stand in it.
    times: int


def is_part_of_entries(setting: str, lines: list[SplitLine], count: int) -> bool:
    """Whether nobody would take it for a separator, so that it needs no warning. `count` is of all the lines."""
    if setting in UNSURE:
        return len(lines) < max(3, count) or any(_binds(setting, line) for line in lines)
    if setting == "equals":
        return _half(re.search(r"(?<!\w)(?:_+|[?□☐])(?!\w)", line.whole) and _has_digit(line.whole) for line in lines)
    if setting == "colon":
        return all(re.fullmatch(r"[\d.,]+(?: : [\d.,]+)+", line.whole) for line in lines)
    return (setting in DOUBLED_OPERATORS or _is_attached(setting)) and _half(map(_is_sum, lines))


def surely_divides(setting: str, lines: list[SplitLine], count: int) -> bool:
    if setting in UNSURE or setting.startswith("_") or _is_attached(setting):
        return False
    # In "7 - 3" and "2 + 2 = 4" the sign is part of a sum.
    if (setting in IN_SUMS or re.fullmatch("[-+*/^=<>%$]{2}", setting)) and _half(map(_is_sum, lines)):
        return False
    if _is_repeated(setting, lines) or _is_punctuation(setting, lines):
        return False
    if len(setting) > 1 and not (setting.isalpha() and setting.islower()):
        return len(lines) > 1
    # In "noun: cat" it follows a label, which comes back.
    fronts = {line.front for line in lines}
    is_enough = len(lines) >= max(3 if setting == "colon" else 2, min(0.75 * count, count - 2))
    return is_enough and len(fronts) >= 0.9 * len(lines)


def _binds(setting: str, line: SplitLine) -> bool:
    """Whether it stands in a number, a sum, a tag or a blank."""
    if line.front[-1].isdigit() or line.front[-1] in "+-*/^%<" or len(line.front) < 2 or line.back[0] in "_/-:":
        return True
    return setting in "+$" and line.back[0].isdigit()


def _is_attached(setting: str) -> bool:
    # Separators that people make up, such as $$ and -*-, read the same backwards.
    return setting != setting[::-1] and bool(WITH_ATTACHED_SIGN.fullmatch(setting))


def _is_repeated(setting: str, lines: list[SplitLine]) -> bool:
    """As in "but|ter|fly" and "grass → rabbit → fox". A few definitions may well have a dash of their own."""
    repeats = sum(line.times > 1 for line in lines)
    return repeats > 0 if len(setting) == 1 or ARROW.fullmatch(setting) else repeats >= len(lines) / 3


def _is_punctuation(setting: str, lines: list[SplitLine]) -> bool:
    if setting == "•":
        return _half(" • " not in line.whole for line in lines)
    if setting == "::":
        # An analogy.
        return _half(":" in line.front and ":" in line.back for line in lines)
    if setting == "colon":
        has_clauses = sum(" " in line.front for line in lines) >= len(lines) / 3
        return (has_clauses and _half(map(_is_sentence, lines))) or _half(line.front[-1] == "-" for line in lines)
    return setting in ("dash", "--") and _half(map(_has_dash_of_its_own, lines))


def _has_dash_of_its_own(line: SplitLine) -> bool:
    """A range such as "9 am - 10 am", a prefix such as "pre- before", or a break in a sentence."""
    if _has_digit("".join(line.front.split()[-2:])) and line.back[0].isdigit() and re.match(r"\W?\d", line.front):
        return True
    between = line.whole[len(line.front) : -len(line.back)]
    if between[0].isspace():
        return _is_sentence(line) and len(line.front.split()) > 2 and line.back[0].islower()
    return between.rstrip(" ") == "-" or _is_sentence(line)


def _is_sentence(line: SplitLine) -> bool:
    """Whether one sentence runs through both sides."""
    return line.front[0].isupper() and line.front[-1] not in ".!?" and line.back.rstrip("\"'”’").endswith(tuple(".!?"))


def _is_sum(line: SplitLine) -> bool:
    return _is_term(line.front.split()[-1]) and _is_term(line.back.split()[0])


def _is_term(word: str) -> bool:
    return (len(word) == 1 and (word.isascii() or word in "□☐")) or bool(re.search(r"\d|^_+$", word))


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _half(findings: Iterable[object]) -> bool:
    """Whether at least half are true."""
    found = list(map(bool, findings))
    return sum(found) >= len(found) / 2
