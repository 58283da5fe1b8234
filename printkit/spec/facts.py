"""Makes arithmetic facts from a text such as `times:2,5,10`, `divide:2..9`, `add:20` or `subtract:20`."""

import re
from typing import Annotated, NamedTuple

from printkit.core.problems import suggest
from printkit.spec.fields import Syntax

KINDS = ("times", "divide", "add", "subtract")
LARGEST_NUMBER = 100
# A times table runs over these factors, unless the text names others after `by`.
USUAL_FACTORS = "1..12"
HOW_TO_WRITE = "write such as times:2,5,10 or divide:2..9, or for sums within 20, add:20 or subtract:20"


class Fact(NamedTuple):
    clue: str
    answer: int


def parse_facts(text: str) -> tuple[Fact, ...]:
    """Returns the facts that a text describes, each once. The text may name several kinds in a row."""
    before, *parts = re.split(r"([^\W\d]+) *:", text.lower())
    if before.strip() or not parts:
        raise ValueError(HOW_TO_WRITE)
    kinds = dict.fromkeys(zip(parts[::2], (numbers.strip(" ,;") for numbers in parts[1::2]), strict=True))
    return tuple(dict.fromkeys(fact for kind, numbers in kinds for fact in _facts(kind, numbers)))


def _facts(kind: str, written: str) -> list[Fact]:
    if kind not in KINDS:
        raise ValueError(suggest(kind, KINDS, "kinds"))
    if kind in ("times", "divide"):
        tables, _, factors = written.partition("by")
        pairs = [(table, factor) for table in _numbers(tables) for factor in _numbers(factors or USUAL_FACTORS)]
        if kind == "times":
            return [Fact(f"{table} × {factor}", table * factor) for table, factor in pairs]
        return [Fact(f"{table * factor} ÷ {table}", factor) for table, factor in pairs]
    most, *others = _numbers(written)
    if others or most < 2:
        raise ValueError(f"give the one number that all facts stay within, such as {kind}:20")
    if kind == "add":
        return [Fact(f"{one} + {other}", one + other) for one in range(1, most) for other in range(1, most - one + 1)]
    return [Fact(f"{whole} − {part}", whole - part) for whole in range(1, most + 1) for part in range(1, whole + 1)]


def _numbers(text: str) -> list[int]:
    numbers: dict[int, None] = {}
    for part in text.split(","):
        if not (match := re.fullmatch(r" *([0-9]{1,9}) *(?:(?:\.\.|[-–]) *([0-9]{1,9}) *)?", part)):
            raise ValueError(HOW_TO_WRITE)
        first, last = sorted((int(match[1]), int(match[2] or match[1])))
        if first < 1 or last > LARGEST_NUMBER:
            raise ValueError(f"each number may be from 1 to {LARGEST_NUMBER}")
        numbers |= dict.fromkeys(range(first, last + 1))
    return list(numbers)


Facts = Annotated[tuple[Fact, ...], Syntax("arithmetic facts", "times:2,5,10", parse_facts)]
