"""Declares and reads the top level of a layout, with its options, its parts and its sections."""

import re
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, cast

from printkit.core.geometry import PT, Size
from printkit.core.page import MOST_PAGES, PageOrder
from printkit.core.problems import Problems, mistake, quoted, suggest
from printkit.spec.convert import Reader, convert, convert_fields, scalar
from printkit.spec.fields import Declared, Field, field, fields_of, parts_of, required
from printkit.spec.options import Option
from printkit.spec.own_symbols import MOST_OWN_SYMBOLS, OwnSymbol, check_names
from printkit.spec.papers import Paper
from printkit.spec.placeholders import fold
from printkit.spec.source import Node, Pairs, Scalar
from printkit.spec.values import Condition, FullColor, Language, Length, TypeSize
from printkit.text.style import BODY_SIZE, SMALLEST_SIZE

FORMAT_VERSION = 1
MOST_ARGUMENTS = 100
MOST_SETS = 20
# A list has words with no clues, words with clues, or arithmetic facts.
ListKind = Literal["words", "clues", "facts"]


class Blocks(NamedTuple):
    """Holds the YAML node of a list of blocks, which is converted later, once its placeholders have values."""

    node: Node

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Blocks":
        return cls(node)


class PerRow(NamedTuple):
    """Holds the YAML node of a value, which is converted later, once a table's row fills its placeholders."""

    node: Scalar

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "PerRow":
        return cls(scalar(node, name, "a value or a column", reader))


class Argument(NamedTuple):
    """Holds any YAML node, which is converted later, once the key that uses it tells its type."""

    node: Node

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Argument":
        return cls(node)


class NamedList(Argument):
    """Holds the YAML node of a table under `lists`, which is converted later, when a block uses the table."""

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "NamedList":
        return cls(node)


@dataclass(frozen=True)
class PartDefinition(Declared):
    """Blocks that are written once, and stand wherever a `use` block names them."""

    blocks: Blocks = required("Its blocks, in which `$NAME` is an argument.", main=True)
    takes: tuple[str, ...] = field((), "The names of its arguments.", also=("arguments", "args", "parameters"))
    defaults: dict[str, Argument] = field({}, "The values of the arguments that a `use` may leave out.")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.takes, *self.defaults)))

    def check(self) -> None:
        if len(self.names) > MOST_ARGUMENTS:
            message = f"this part is past the limit of {MOST_ARGUMENTS} arguments"
            raise self.mistake("takes", message, "split it, or give a list as one argument")
        for name in self.names:
            place = self.place("takes" if name in self.takes else "defaults").narrowed_to(name)
            if fold(name) == "part":
                raise mistake("an argument cannot be named 'part'", place, "'use' needs that key: choose another name")
            if not re.fullmatch(r"[^${}?,:=]+", name):
                hint = "write the bare names, as in 'takes: [color, size]', and any values under 'defaults'"
                raise mistake(f"an argument cannot be named {quoted(name)}", place, hint)


@dataclass(frozen=True)
class Section(Declared):
    """Starts a page, and flows on to as many more as its blocks need. With `from`, it is another layout's sections."""

    name: str = field("", "For `--only`, `--with`, bookmarks and the manifest. Default: `section-N`.")
    label: str = field("", "What the web page's form calls it. Default: its name.")
    blocks: Blocks | None = field(None, "What is on the pages, from top to bottom. Required, unless there is `from`.")
    orientation: Literal["portrait", "landscape"] | None = field(
        None, "Which way the paper lies. Default: portrait, or for cards the way that holds more."
    )
    repeat: int = field(1, "How many times to print it; `$number` counts from 1.", low=0, high=MOST_PAGES)
    before_each: str = field("", "The next section's name. This section is printed again before each of its repeats.")
    goes_with: str = field(
        "", "Another section's name. `--only`, `--with` and `--without` then take both for that name."
    )
    unless: Condition = field(False, "Left out if this is true or a number other than 0, as an option may be.")
    text_size: TypeSize = field(BODY_SIZE * PT, "The size of its body text.", low=SMALLEST_SIZE * PT, high=100)
    spread: bool = field(False, "Fills the page: wider gaps, and on large paper larger type.")
    footer: bool | None = field(None, "Whether its pages have a footer. Default: the layout's `footer`.")
    optional: bool = field(False, "Printed only when `--with` or `--only` names it.")
    once: bool = field(False, "Printed once for the whole class, whatever `--names` and `--copies` say.")
    sets: int = field(
        1, "How many identical sets to print. Each card then has its set's number.", low=1, high=MOST_SETS
    )
    if_possible: bool = field(False, "Left out, with a warning, if the list does not suit its activity.")
    when_list: tuple[ListKind, ...] = field(
        (), "Printed only for these kinds of list: `words` with no clues, `clues` or `facts`. Default: for all."
    )
    from_: str = field(
        "", "A pack or a layout file, whose sections are printed here.", also=("pack", "include", "file")
    )
    set: dict[str, Argument] = field({}, "With `from`: values for that layout's options.", also=("options",))
    only: tuple[str, ...] = field((), "With `from`: takes only these sections.", also=("sections",))
    with_: tuple[str, ...] = field((), "With `from`: also prints these optional sections.")

    def page_size(self, paper: Size) -> Size:
        upright = Size(min(paper), max(paper))
        return {"portrait": upright, "landscape": upright.turned(), None: paper}[self.orientation]

    def has_footer(self, layout: "Layout") -> bool:
        return layout.footer if self.footer is None else self.footer

    @classmethod
    def hint_for_unknown(cls, key: str, mapping: Pairs) -> str:
        return f"for an option of that layout, write 'set: {{{key}: ...}}'" if "from" in mapping.pairs else ""

    def check(self) -> None:
        if self.value_node("from"):
            if not self.from_.strip():
                raise self.mistake("from", "'from' is empty", "write the name of a pack or a file")
            own_keys = ("blocks", "orientation", "repeat", "before-each", "goes-with", "unless", "text-size", "spread")
            if key := next(filter(self.value_node, own_keys), None):
                hint = "start a new section with '- '" if key == "blocks" else "set it in the layout that 'from' names"
                raise self.mistake(key, f"a section with 'from' cannot have '{key}'", hint)
        elif key := next(filter(self.value_node, ("set", "only", "with")), None):
            raise self.mistake(key, f"'{key}' is for a section with 'from'", "add 'from', or remove this key")
        elif not self.blocks:
            hint = "add it. What is on the pages, from top to bottom."
            raise self.mistake("", "this section needs the key 'blocks'", hint)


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
    title: str = field("", "For the footer and the PDF's properties. Default: the file's name.", is_text=True)
    about: str = field("", "A sentence on what this is, for `printkit list`.", is_text=True)
    players: str = field("", "How many can play, such as `2 to 6`.")
    minutes: str = field("", "How long a game takes, such as `15 to 20`.")
    needs: tuple[str, ...] = field((), "What to fetch besides the pages.")
    language: Language = field(
        "en", "The language that it is written and printed in. `--language` asks for a translation."
    )
    seed: str = field("1", "Any text. The same seed gives the same random content.")
    size: Paper = field(
        "a4", "The paper, or a size such as `148x105mm`, unless `--size` or `PRINTKIT_SIZE` names another."
    )
    margin: Length = field(12.0, "The blank edge of each page.", low=5, high=60)
    footer: bool = field(True, "Whether each page gives the title, the seed and its number, and a ruler for cut-outs.")
    booklet: bool = field(False, "Always prints it as `--booklet` does.")
    one_sided: bool = field(
        False, "Prints on one side, with cards that fold. With `--duplex`, each section starts a new sheet of paper."
    )
    order: PageOrder = field("pupil", "Whose pages stay together in a class set, unless `--order` says otherwise.")
    theme: Theme = field(Theme(), "Fonts and a color for all pages.", shared_as="theme key")
    options: dict[str, Option] = field({}, "Values that `--set` can change, by name.")
    lists: dict[str, NamedList] = field(
        {},
        "Tables by name, for `{list: NAME}`. `--data` replaces the first, and `--data NAME=FILE` another.",
        shared_as="list",
    )
    list_options: bool = field(
        False,
        "Adds the options `pictures`, `picture-column`, `take`, `fractions`, `header`, `separator`, `row-separator`, "
        "`sheet` and `encoding`.",
    )
    fonts: tuple[str, ...] = field((), "Font files for characters that the bundled fonts lack.")
    symbols: dict[str, OwnSymbol] = field(
        {},
        "Pictures by name, as in `{gold: art/gold.svg}`, which `:gold:` then prints.",
        also=("icons",),
        shared_as="symbol",
    )
    words: dict[str, str] = field({}, "Replacements for the words that blocks print themselves.", is_text=True)
    include: tuple[str, ...] = field(
        (), "Files whose parts, theme, lists and other named things it shares.", also=("import", "imports")
    )
    parts: dict[str, PartDefinition] = field({}, "Blocks to `use` in several places, by name.", shared_as="part")
    sections: tuple[Section, ...] = required("What is printed, in order.")

    @property
    def section_names(self) -> list[str]:
        return [section.name or f"section-{number}" for number, section in enumerate(self.sections, 1)]

    @property
    def named_sections(self) -> dict[str, Section]:
        return dict(zip(self.section_names, self.sections, strict=True))

    @property
    def extensions(self) -> list[Declared]:
        """Returns the groups of top-level keys that activities add, which a subclass declares with `keys_of`."""
        return [getattr(self, attribute) for attribute in parts_of(cast(type, type(self)))]

    @property
    def fewest_players(self) -> int:
        """Returns the first number under `players`, or 2 if there is none."""
        stated = re.search("[0-9]{1,3}", self.players)
        return max(1, int(stated[0])) if stated else 2

    def check(self) -> None:
        for extension in self.extensions:
            extension.check()
        if (count := len(self.symbols)) > MOST_OWN_SYMBOLS:
            raise self.mistake("symbols", f"{count:,} symbols are past the limit of {MOST_OWN_SYMBOLS}", "use fewer")
        check_names(self, "symbols", self.symbols, "symbol")
        seen: set[str] = set()
        for name, section in zip(self.section_names, self.sections, strict=True):
            if name in seen:
                raise section.mistake("name", f"two sections are named {quoted(name)}", "rename one of them")
            seen.add(name)
            if (other := section.goes_with) and other not in self.section_names:
                hint = suggest(other, self.section_names, "sections")
                raise section.mistake("goes-with", f"unknown section {quoted(other)}", hint)


def shared_keys(declared: type) -> dict[str, Field]:
    """Returns the top-level keys that an included file shares with the layout that includes it."""
    return {key: each for key, each in fields_of(declared).items() if each.shared_as}


def read_options(root: Pairs, problems: Problems) -> dict[str, Option]:
    check_version(root, problems)
    if "options" not in root.pairs:
        return {}
    options: dict[str, Option] = convert(root.pairs["options"][1], dict[str, Option], "options", Reader.new(problems))
    return options


def read_layout(declared: type[Layout], root: Pairs, options: dict[str, Option], reader: Reader) -> Layout:
    rest = Pairs({key: pair for key, pair in root.pairs.items() if key != "options"}, root.place)
    return replace(convert_fields(declared, rest, "the layout", reader), options=options)


def check_version(root: Pairs, problems: Problems) -> None:
    # This is checked first and alone, since the keys of a newer format would all be reported as unknown.
    if "printkit" not in root.pairs:
        return
    node = root.pairs["printkit"][1]
    version = convert(node, int, "printkit", Reader.new(problems))
    if version > FORMAT_VERSION:
        message = f"this layout has format version {version}, and this printkit reads up to {FORMAT_VERSION}"
        raise mistake(message, node.place, "upgrade printkit to a newer release")
    if version < 1:
        raise mistake(f"there is no format version {version}", node.place, f"write 'printkit: {FORMAT_VERSION}'")
