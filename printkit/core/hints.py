"""Defines hints that name settings as data, so that the command line and the web page can each word them differently.

    "to print every row, " + Wording(Change({"set.header": "no"}))

The command line prints that as `to print every row, add --set header=no`, and the page shows a button. A setting is
named as in a URL: by its flag without the dashes, or as `set.NAME` if it is one of the layout's own options.
"""

import shlex
from collections.abc import Mapping
from typing import NamedTuple, Self, TypeVar

from printkit.core.problems import quoted

OPTION_PREFIX = "set."
Part = TypeVar("Part")


class Wording(str):
    """Holds the command line's text of a hint or a message, and keeps the parts that it was made from.

    A part is a string, or any value whose `str()` is its text. `+` keeps the parts, but an f-string loses them.
    """

    parts: tuple[object, ...]

    def __new__(cls, *parts: object) -> Self:
        wording = super().__new__(cls, "".join(map(str, parts)))
        wording.parts = tuple(each for part in parts for each in parts_of(part))
        return wording

    def __add__(self, other: str) -> "Wording":
        return Wording(self, other)

    def __radd__(self, other: str) -> "Wording":
        return Wording(other, self)


class Flag(NamedTuple):
    """Names a setting. The command line prints its flag and the example, and the page shows its control's label."""

    setting: str
    example: str = ""

    def __str__(self) -> str:
        if self.setting.startswith(OPTION_PREFIX):
            return f"--set {self.setting.removeprefix(OPTION_PREFIX)}={self.example}"
        return f"--{self.setting} {self.example}".rstrip()


class Change(NamedTuple):
    """Advises new values for settings, which the page offers as a button. None means that the user picks a value."""

    values: Mapping[str, str | None]
    # The command line puts this before each flag.
    verb: str = "add "

    def __str__(self) -> str:
        flags = (Flag(name, "..." if value is None else shlex.quote(value)) for name, value in self.values.items())
        return " and ".join(f"{self.verb}{flag}" for flag in flags)


class OptionName(NamedTuple):
    """Names one of the layout's options in a message. The page shows its control's label."""

    name: str
    # The command line puts this before the name.
    noun: str = ""

    def __str__(self) -> str:
        return self.noun + quoted(self.name)


class SectionName(NamedTuple):
    """Names a section or a kind of block in a message. The page shows its label, or else its name made readable."""

    name: str

    def __str__(self) -> str:
        return quoted(self.name)


class Variants(NamedTuple):
    """Holds advice that differs between the command line and the page.

    Of the fields that are set and that fit its situation, the page shows the last.
    """

    command_line: str
    page: str | None = None
    in_editor: str | None = None
    with_pasted_class: str | None = None

    def __str__(self) -> str:
        return self.command_line


def parts_of(text: object) -> tuple[object, ...]:
    return text.parts if isinstance(text, Wording) else (text,)


def find_part(text: str, kind: type[Part]) -> Part | None:
    """Returns the first part of a hint or a message that is of this class."""
    return next((part for part in parts_of(text) if isinstance(part, kind)), None)


def how_to_set(key: str, value: object, option: str | None) -> Wording:
    """Says how to give a block's key a value: through the layout's `option` if there is one, or else in the block."""
    if option:
        return Wording(Change({OPTION_PREFIX + option: str(value)}))
    in_block = f"write '{key}: {shlex.quote(str(value))}' in the block"
    return Wording(Variants(in_block, page="change the game in the editor", in_editor=in_block))


def both(first: str, second: str) -> Wording:
    """Joins two pieces of advice that only help together. Two changes merge, so that one button applies both."""
    match parts_of(first), parts_of(second):
        case [Change() as one], [Change() as other]:
            return Wording(Change({**one.values, **other.values}))
    return Wording(first, " and ", second)
