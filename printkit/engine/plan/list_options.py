"""Defines the options that `list-options: true` adds to a layout, so that no pack has to repeat them."""

import dataclasses
from dataclasses import dataclass
from typing import get_args

from printkit.core.problems import Place, Problems, mistake, quoted
from printkit.spec.convert import Reader, convert
from printkit.spec.fields import Syntax
from printkit.spec.list_settings import (
    CODE_PAGES,
    ENCODING,
    ROW_SEPARATOR,
    ROW_SEPARATOR_NAMES,
    SEPARATOR,
    FractionSetting,
    Header,
    PictureSetting,
    SeparatorName,
    TakeOption,
)
from printkit.spec.options import Option
from printkit.spec.source import Pairs


@dataclass(frozen=True)
class OpenChoice(Option):
    """A form offers its choices, and `--set` also takes any other value that the syntax allows."""

    syntax: Syntax = dataclasses.field(kw_only=True)

    @property
    def allowed(self) -> str:
        return f"{super().allowed}, or another"

    def accept(self, name: str, value: str, place: Place | None) -> str:
        try:
            return str(self.syntax.parse(value.strip() or value.replace("\t", "\\t").replace("\n", "\\n")))
        except ValueError as error:
            raise mistake(f"'{name}' must be {self.syntax.name}, not {quoted(value)}", place, str(error)) from None


READING_OPTIONS = {
    "header": Option(default="auto", choices=get_args(Header), help="First row is a header"),
    "separator": OpenChoice(
        default="auto", choices=get_args(SeparatorName), help="Columns are divided by", syntax=SEPARATOR
    ),
    "row-separator": OpenChoice(
        default="auto", choices=ROW_SEPARATOR_NAMES, help="Rows are divided by", syntax=ROW_SEPARATOR
    ),
    "sheet": Option(default="", help="Sheet, if not the first"),
    "encoding": OpenChoice(
        default="auto", choices=("auto", "utf-8", *CODE_PAGES), help="Encoding, if letters look wrong", syntax=ENCODING
    ),
}
LIST_OPTIONS = {
    "pictures": Option(
        default="none", choices=get_args(PictureSetting), help="A picture for each word: auto, or the list's language"
    ),
    "take": TakeOption(default="auto", help="How many entries to use"),
    "fractions": Option(default="typed", choices=get_args(FractionSetting), help="How fractions such as 3/4 print"),
    **READING_OPTIONS,
}


def with_list_options(options: dict[str, Option], root: Pairs, problems: Problems) -> dict[str, Option]:
    """Adds the list options if the layout asks for them. The layout's own option of the same name takes priority."""
    asked = root.pairs.get("list-options")
    if not asked or not convert(asked[1], bool, "list-options", Reader.new(problems)):
        return options
    return options | {name: option for name, option in LIST_OPTIONS.items() if name not in options}
