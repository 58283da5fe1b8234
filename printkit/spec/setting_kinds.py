"""Defines the kinds of setting that `settings.py` declares, and how each kind checks a user's input."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, TypeVar, cast

from printkit.core.problems import mistake, quoted, suggest

Given = TypeVar("Given")
Value = TypeVar("Value")
Word = TypeVar("Word", bound=str)
GivenPath = str | os.PathLike[str]
# `data` is one file, a sequence of `--data` arguments, or a mapping from the names of lists to files.
GivenData = GivenPath | Sequence[GivenPath] | Mapping[str, GivenPath]
# This is `FILE` or `NAME=FILE` as it was typed, or a pair of a list's name and a file. The name "" means the layout's
# first list.
ListFile = str | tuple[str, Path]


class OverridableDefault(str):
    """Marks the default of a setting that a layout may override, to tell it from the same word given by the user."""


@dataclass(eq=False, repr=False)
class Control:
    """Says how the web page's form shows a setting. The setting's kind decides between a checkbox and a text box."""

    label: str
    # This names a `data-controls` element of the web page, whose controls come in the order of declaration.
    place: Literal["printing", "more", "last"]
    _: KW_ONLY
    help: str = ""
    placeholder: str = ""
    # If there are choices, the control is a menu that shows this label for each value.
    choices: Mapping[str, str] = field(default_factory=dict)


# Settings are never compared or shown. Making the methods for that would slow every start, even of `--help`.
@dataclass(eq=False, repr=False)
class Setting(Generic[Given, Value]):
    """A setting is the descriptor of one field of `Settings`. It checks the `Given` input, and stores a `Value`."""

    is_repeatable: ClassVar[bool] = False
    is_file: ClassVar[bool] = False

    help: str
    _: KW_ONLY
    default: Any = None
    # The flag, without dashes, is also the name in a URL and in the form. It defaults to the field's name.
    flag: str = ""
    metavar: str | None = None
    # An error calls the setting by this noun, or else by its flag.
    noun: str = ""
    # The command line and the server take the default from this environment variable.
    variable: str | None = None
    # This is None if the page has no control for the setting, or has a custom one.
    control: Control | None = None
    # A private setting may reveal pupils' names, so it never goes into a URL or a zip.
    is_private: bool = False
    # If this is true, `playtest` takes the setting too.
    in_playtest: bool = False
    # If this is true, the value that the web page saved in a zip is used, unless the user gives another.
    in_zip: bool = False
    # The field's name is also the argument of `printkit.build`.
    name: str = field(init=False)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        self.flag = self.flag or name.replace("_", "-")
        self.noun = self.noun or self.flag.replace("-", " ")

    def __get__(self, settings: object, owner: type) -> Value:
        # `dataclass` asks the class itself for each field's default.
        return cast(Value, self.default if settings is None else vars(settings)[self.name])

    def __set__(self, settings: object, given: Given) -> None:
        try:
            vars(settings)[self.name] = self.read(given)
        except ValueError as error:
            raise mistake(f"the {self.noun} cannot be {quoted(str(given))}", hint=str(error)) from None

    @property
    def in_url(self) -> bool:
        """Says whether a URL may hold the setting. A file's path may not, since the server would read its own disk."""
        return not (self.is_private or self.is_file)

    def read(self, given: Given) -> Value:
        """Returns the checked value, or raises a ValueError that says how to write a valid one."""
        raise NotImplementedError

    def from_query(self, texts: Sequence[str]) -> object:
        """Returns the argument of `printkit.build` for the values that a query string has under this flag."""
        return list(texts) if self.is_repeatable else texts[-1]

    def combined(self, saved: Value, given: Value) -> Value:
        """Returns the value to use, from the value that is `saved` in a zip and the value that the user has `given`."""
        return saved if given == self.read(self.default) else given


@dataclass(kw_only=True, eq=False, repr=False)
class Switch(Setting[bool, bool]):
    """Holds yes or no."""

    default: bool = False

    def read(self, given: bool) -> bool:
        return bool(given)

    def from_query(self, texts: Sequence[str]) -> bool:
        if texts[-1] not in ("true", "false"):
            raise mistake(f"{self.flag} cannot be {quoted(texts[-1])}", hint="write true or false")
        return texts[-1] == "true"


@dataclass(kw_only=True, eq=False, repr=False)
class WholeNumber(Setting[int, int]):
    """Holds a whole number from `low` to `high`."""

    low: int
    high: int
    metavar: str | None = "N"

    def read(self, given: int) -> int:
        if given != self.default and not self.low <= given <= self.high:
            raise ValueError(f"choose {self.low:,} to {self.high:,}")
        return given

    def from_query(self, texts: Sequence[str]) -> int:
        text = texts[-1]
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            message = f"the {self.noun} must be a whole number, not {quoted(text)}"
            raise mistake(message, hint=f"write it like this: {min(25, self.high)}")
        return int(text)


@dataclass(kw_only=True, eq=False, repr=False)
class OneOf(Setting[str, Word]):
    """Holds one of a few words."""

    choices: Sequence[Word]
    # These are other ways to write a choice.
    spellings: Mapping[str, Word] = field(default_factory=dict)

    def read(self, given: str) -> Word:
        if given is self.default:
            return cast(Word, given)
        if not given and isinstance(self.default, OverridableDefault):
            return cast(Word, self.default)
        known = {**{str(choice): choice for choice in self.choices}, **self.spellings}
        if given.lower() not in known:
            raise ValueError(suggest(given, self.choices))
        return known[given.lower()]


@dataclass(kw_only=True, eq=False, repr=False)
class Parsed(Setting[Given, Value]):
    """Holds one value, which a function parses."""

    # The function is not called for a default of None.
    parse: Callable[[Any], Value]

    def read(self, given: Given) -> Value:
        return cast(Value, None) if given is None and self.default is None else self.parse(given)


@dataclass(kw_only=True, eq=False, repr=False)
class Repeated(Setting[str | Sequence[str], Sequence[str]]):
    """Holds any number of texts, such as the names of sections."""

    is_repeatable = True
    default: Sequence[str] = ()

    def read(self, given: str | Sequence[str]) -> Sequence[str]:
        return _listed(given)

    def combined(self, saved: Sequence[str], given: Sequence[str]) -> Sequence[str]:
        return [*given, *saved]


class OptionValues(Setting[Mapping[str, object] | None, Mapping[str, str]]):
    """Holds values for the layout's own options, from `--set NAME=VALUE` or from `set.NAME=VALUE` in a URL."""

    is_repeatable = True

    def read(self, given: Mapping[str, object] | None) -> Mapping[str, str]:
        return {name: str(value) for name, value in (given or {}).items()}

    def combined(self, saved: Mapping[str, str], given: Mapping[str, str]) -> Mapping[str, str]:
        return {**saved, **given}


class OneFile(Setting[GivenPath | None, Path | None]):
    is_file = True

    def read(self, given: GivenPath | None) -> Path | None:
        return None if given is None else Path(given)


@dataclass(kw_only=True, eq=False, repr=False)
class SeveralFiles(Setting[Sequence[GivenPath], Sequence[Path]]):
    """Holds the paths of any number of files."""

    is_file = is_repeatable = True
    default: Sequence[GivenPath] = ()

    def read(self, given: Sequence[GivenPath]) -> Sequence[Path]:
        return [Path(file) for file in _listed(given)]


class ListFiles(Setting[GivenData | None, Sequence[ListFile]]):
    is_file = is_repeatable = True

    def read(self, given: GivenData | None) -> Sequence[ListFile]:
        if isinstance(given, Mapping):
            return [(name, Path(file)) for name, file in given.items()]
        files = [] if given is None else _listed(given)
        return [file if isinstance(file, str) else ("", Path(file)) for file in files]


def _listed(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | os.PathLike) else list(given)
