"""A small change to one line, and the lines that it may be tried on."""

import re
from collections.abc import Sequence
from typing import NamedTuple

# The indent, and the dashes of list items.
LEAD = r" *(?:- +)*"
KEY_AT_START = re.compile(rf"{LEAD}(?:[\w-]+|<<):(?: +|$)")
OPENS_PROSE = re.compile(r"[:-] +[|>][-+]? *(?:#.*)?$")


class Repair(NamedTuple):
    # The whole line, as it should be.
    text: str
    # Where the mistake is, from 0.
    column: int
    message: str
    # Whether the line looks wrong by itself. Other repairs are tried later, and only next to an error.
    is_likely: bool = True
    # Without one, the hint shows the repaired line.
    hint: str = ""


def replaced(line: str, start: int, end: int, new: str, message: str, is_likely: bool = True) -> Repair:
    return Repair(line[:start] + new + line[end:], start, message, is_likely)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def start_of_value(line: str) -> int:
    """The position after the line's indent, dashes and key."""
    start = KEY_AT_START.match(line) or re.match(LEAD, line)
    return start.end() if start else 0


def prose_lines(lines: Sequence[str]) -> set[int]:
    """The indexes of the lines below a `|` or a `>`, where any text is allowed."""
    found = set()
    key_column = None
    for index, line in enumerate(lines):
        if key_column is not None and (not line.strip() or indent_of(line) > key_column):
            found.add(index)
        elif OPENS_PROSE.search(line[-200:]):
            key_column = len(line) - len(line.lstrip(" -")) if KEY_AT_START.match(line) else indent_of(line)
        else:
            key_column = None
    return found
