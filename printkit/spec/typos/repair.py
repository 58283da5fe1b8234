"""Defines a repair, and finds the parts of a YAML line that the repairs work on."""

import re
from collections.abc import Sequence
from typing import NamedTuple

# This matches a line's indent and any dashes of list items after it.
LEAD = r" *(?:- +)*"
KEY_AT_START = re.compile(rf"{LEAD}(?:[\w-]+|<<):(?: +|$)")
OPENS_BLOCK_SCALAR = re.compile(r"[:-] +[|>][-+]? *(?:#.*)?$")


class Repair(NamedTuple):
    """Holds a change to one line, with the message to show if that change fixes the error."""

    # This is the whole line after the repair.
    text: str
    # The mistake's column counts from 0.
    column: int
    message: str
    # A repair is likely if the line looks wrong by itself. Other repairs are tried later, and only next to an error.
    is_likely: bool = True
    # If this is empty, the user's hint shows the repaired line.
    hint: str = ""


def replaced(line: str, start: int, end: int, new: str, message: str, is_likely: bool = True) -> Repair:
    """Returns the repair that puts `new` in place of the line's text from `start` to `end`."""
    return Repair(line[:start] + new + line[end:], start, message, is_likely)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def start_of_value(line: str) -> int:
    """Returns the position after the line's indent, dashes and key."""
    start = KEY_AT_START.match(line) or re.match(LEAD, line)
    return start.end() if start else 0


def block_scalar_lines(lines: Sequence[str]) -> set[int]:
    """Returns the indexes of the lines in block scalars (below a `|` or a `>`), where any text is allowed."""
    found = set()
    key_column = None
    for index, line in enumerate(lines):
        if key_column is not None and (not line.strip() or indent_of(line) > key_column):
            found.add(index)
        elif OPENS_BLOCK_SCALAR.search(line[-200:]):
            key_column = len(line) - len(line.lstrip(" -")) if KEY_AT_START.match(line) else indent_of(line)
        else:
            key_column = None
    return found
