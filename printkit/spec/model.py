"""The top level of a layout: its options and its sections."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from printkit.core.geometry import PT
from printkit.core.page import MOST_PAGES
from printkit.core.problems import Place, Problems, mistake, quoted, suggest
from printkit.spec.convert import Reader, convert, convert_fields, scalar
from printkit.spec.doubts import list_without_brackets
from printkit.spec.fields import Declared, field, required
from printkit.spec.placeholders import fold
from printkit.spec.source import Node, Pairs, Scalar
from printkit.spec.values import FullColor, Language, Length, Paper, TypeSize, parse_integer, parse_number, parse_truth
from printkit.text.style import BODY_SIZE, SMALLEST_SIZE

FORMAT_VERSION = 1


class Blocks(NamedTuple):
    """A list of blocks, left unread until its placeholders have values."""

    node: Node

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Blocks":
        return cls(node)


class PerRow(NamedTuple):
    """A value that is left unread until a table's row fills its placeholders."""

    node: Scalar

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "PerRow":
        return cls(scalar(node, name, "a value or a column", reader))


@dataclass(frozen=True)
class Option(Declared):
    """A value that `--set NAME=VALUE` changes, and that the layout uses as `$NAME`."""

    default: str = required("The value when none is set. A number makes the option numeric.", main=True)
    min: float | None = field(None, "The least that a number may be.")
    max: float | None = field(None, "The most that a number may be.")
    choices: tuple[str, ...] = field((), "The only values allowed.")
    help: str = field("", "What the option does, for `printkit list`.")

    @property
    def kind(self) -> Literal["choice", "integer", "number", "switch", "text"]:
        if self.choices:
            return "choice"
        if self.default.lower() in ("true", "false"):
            return "switch"
        digits = self.default.removeprefix("-")
        if digits.isascii() and digits.isdigit() and (digits == "0" or digits[0] != "0"):
            return "integer"
        return "text" if self.min is None and self.max is None else "number"

    @property
    def allowed(self) -> str:
        """What may be set, in words."""
        if self.kind in ("integer", "number"):
            low = "" if self.min is None else f" from {self.min:.10g}"
            high = "" if self.max is None else f" {'to' if low else 'up to'} {self.max:.10g}"
            return f"a whole number{low}{high}" if self.kind == "integer" else f"a number{low}{high}"
        return {"choice": f"one of {', '.join(self.choices)}", "switch": "true or false"}.get(self.kind, "text")

    def check(self) -> None:
        listed = self.value_node("choices")
        if listed and (bracketed := list_without_brackets(listed)) and self.default not in self.choices:
            raise self.mistake("choices", "'choices' has commas but no brackets", f"write {bracketed}")
        self.accept("default", self.default, self.place("default"))

    def accept(self, name: str, value: str, place: Place | None) -> str:
        """The value in its usual spelling, if it is allowed."""
        try:
            return self._spelled(value.strip()) if self.kind != "text" else value
        except ValueError:
            hint = suggest(value, self.choices) if self.choices else f"its default is {quoted(self.default)}"
            raise mistake(f"'{name}' must be {self.allowed}, not {quoted(value)}", place, hint) from None

    def _spelled(self, value: str) -> str:
        if self.kind == "choice":
            return value if value in self.choices else self.choices[list(map(fold, self.choices)).index(fold(value))]
        if self.kind == "switch":
            return str(parse_truth(value)).lower()
        number = parse_integer(value) if self.kind == "integer" else parse_number(value)
        if (self.min is not None and number < self.min) or (self.max is not None and number > self.max):
            raise ValueError
        return str(number) if self.kind == "integer" else value


@dataclass(frozen=True)
class Section(Declared):
    """Starts a page, and flows on to as many more as its blocks need."""

    name: str = field("", "For `--only`, `--with`, bookmarks and the manifest. Default: `section-N`.")
    blocks: Blocks = required("What is on the pages, from top to bottom.")
    orientation: Literal["portrait", "landscape"] | None = field(
        None, "Which way the paper lies. Default: portrait, or for cards the way that holds more."
    )
    repeat: int = field(1, "How many times to print it; `$number` counts from 1.", low=0, high=MOST_PAGES)
    text_size: TypeSize = field(BODY_SIZE * PT, "The size of its body text.", low=SMALLEST_SIZE * PT, high=100)
    spread: bool = field(False, "Fills the page: wider gaps, and on large paper larger type.")
    optional: bool = field(False, "Printed only when `--with` or `--only` names it.")


@dataclass(frozen=True)
class Theme(Declared):
    """How all pages look."""

    body_font: str = field("", "A font file for all text but titles, such as a school's handwriting font.")
    title_font: str = field("", "A font file for headings and large numbers.")
    accent: FullColor | None = field(None, "The color of headings.")


@dataclass(frozen=True)
class Layout(Declared):
    """A printkit layout: one PDF's worth of pages."""

    printkit: int = required(f"The version of the layout format: {FORMAT_VERSION}.")
    title: str = field("", "For the footer and the PDF's properties. Default: the file's name.")
    about: str = field("", "A sentence on what this is, for `printkit list`.")
    players: str = field("", "How many can play, such as `2 to 6`.")
    minutes: str = field("", "How long a game takes, such as `15 to 20`.")
    needs: tuple[str, ...] = field((), "What to fetch besides the pages.")
    game: Literal["the-board"] | None = field(None, "Playtests The Board, by its usual goals if no block gives any.")
    language: Language = field("en", "The language of the text, for screen readers.")
    seed: str = field("1", "Any text. The same seed gives the same random content.")
    size: Paper = field("a4", "The paper, unless `--size` or `PRINTKIT_SIZE` names another.")
    margin: Length = field(12.0, "The blank edge of each page.", low=5, high=60)
    footer: bool = field(True, "Whether each page gives the title, the seed and its number, and a ruler for cut-outs.")
    booklet: bool = field(False, "Always prints it as `--booklet` does.")
    theme: Theme = field(Theme(), "Fonts and a color for all pages.")
    options: dict[str, Option] = field({}, "Values that `--set` can change, by name.")
    list_options: bool = field(
        False, "Adds the options `header`, `separator`, `row-separator`, `sheet` and `encoding`, for every table."
    )
    fonts: tuple[str, ...] = field((), "Font files for characters that the bundled fonts lack.")
    words: dict[str, str] = field({}, "Replacements for the words that blocks print themselves.")
    sections: tuple[Section, ...] = required("The parts of the layout, in order.")

    @property
    def section_names(self) -> list[str]:
        return [section.name or f"section-{number}" for number, section in enumerate(self.sections, 1)]

    @property
    def named_sections(self) -> dict[str, Section]:
        return dict(zip(self.section_names, self.sections, strict=True))

    @property
    def fewest_players(self) -> int:
        """By `players`, or else 2."""
        stated = re.search("[0-9]{1,3}", self.players)
        return max(1, int(stated[0])) if stated else 2

    def check(self) -> None:
        seen: set[str] = set()
        for name, section in zip(self.section_names, self.sections, strict=True):
            if name in seen:
                raise section.mistake("name", f"two sections are named {quoted(name)}", "rename one of them")
            seen.add(name)


def read_options(root: Pairs, problems: Problems) -> dict[str, Option]:
    _check_version(root, problems)
    if "options" not in root.pairs:
        return {}
    options: dict[str, Option] = convert(root.pairs["options"][1], dict[str, Option], "options", Reader.new(problems))
    return options


def option_values(
    options: Mapping[str, Option], chosen: Mapping[str, str], file: Place, problems: Problems
) -> dict[str, str]:
    """Each option's value. One that was set wrongly is reported, and keeps its default."""
    values = {name: option.accept(name, option.default, file) for name, option in options.items()}
    for name, value in chosen.items():
        with problems.gathered():
            if name not in options:
                raise mistake(f"unknown option {quoted(name)}", file, suggest(name, options, "options"))
            values[name] = options[name].accept(name, value, file)
    return values


def read_layout(root: Pairs, options: dict[str, Option], reader: Reader) -> Layout:
    rest = Pairs({key: pair for key, pair in root.pairs.items() if key != "options"}, root.place)
    return replace(convert_fields(Layout, rest, "the layout", reader), options=options)


def _check_version(root: Pairs, problems: Problems) -> None:
    # First and alone: the keys of a newer format would all be reported as unknown.
    if "printkit" not in root.pairs:
        return
    node = root.pairs["printkit"][1]
    version = convert(node, int, "printkit", Reader.new(problems))
    if version > FORMAT_VERSION:
        message = f"this layout has format version {version}, and this printkit reads up to {FORMAT_VERSION}"
        raise mistake(message, node.place, "upgrade printkit to a newer release")
    if version < 1:
        raise mistake(f"there is no format version {version}", node.place, f"write 'printkit: {FORMAT_VERSION}'")
