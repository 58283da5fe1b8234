"""Defines the options that `list-options: true` adds to a layout, so that no pack has to repeat them."""

import dataclasses
from dataclasses import dataclass
from typing import get_args

from printkit.core.problems import Place, Problems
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
from printkit.spec.options import Option, refused_value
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
            raise refused_value(name, self.syntax.name, value, place, str(error)) from None


SEPARATORS = {"comma": "Commas", "semicolon": "Semicolons", "tab": "Tabs", "bar": "Bars ( | )", "space": "Spaces"}
ENCODINGS = {
    "utf-8": "Unicode",
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1254": "Turkish",
    "windows-1257": "Baltic",
    "windows-1258": "Vietnamese",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "cp874": "Thai",
    "gb18030": "Simplified Chinese",
    "big5hkscs": "Traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
    "mac-roman": "Western European (Mac)",
    "mac-latin2": "Central European (Mac)",
    "mac-cyrillic": "Cyrillic (Mac)",
}
READING_OPTIONS = {
    "header": Option(default="auto", choices=get_args(Header), label="First row has headings"),
    "separator": OpenChoice(
        default="auto",
        choices=get_args(SeparatorName),
        label="Columns are divided by",
        labels={
            **SEPARATORS,
            "dash": "Dashes",
            "colon": "Colons",
            "equals": "Equals signs",
            "spaces": "Wide gaps",
            "line": "New lines",
            "none": "Nothing",
        },
        syntax=SEPARATOR,
    ),
    "row-separator": OpenChoice(
        default="auto",
        choices=ROW_SEPARATOR_NAMES,
        label="Rows are divided by",
        labels={**SEPARATORS, "line": "New lines", "blank-line": "Empty lines"},
        syntax=ROW_SEPARATOR,
    ),
    "sheet": Option(default="", label="Sheet or table", help="Its name or number, if it is not the first"),
    "encoding": OpenChoice(
        default="auto",
        choices=("auto", "utf-8", *CODE_PAGES),
        label="Alphabet of the file",
        help="Try another if letters look wrong",
        labels=ENCODINGS,
        syntax=ENCODING,
    ),
}
LIST_OPTIONS = {
    "pictures": Option(
        default="none",
        choices=get_args(PictureSetting),
        label="Pictures",
        help="A picture for each word",
        labels={
            "none": "No",
            "auto": "Yes",
            "en": "English words",
            "es": "Spanish words",
            "fr": "French words",
            "de": "German words",
        },
    ),
    "take": TakeOption(default="auto", label="How many to use", help="Of your words or facts"),
    "fractions": Option(
        default="typed",
        choices=get_args(FractionSetting),
        label="Fractions in your list",
        labels={"typed": "As typed: 3/4", "stacked": "One above the other"},
        advanced=True,
    ),
    "picture-column": Option(default="auto", label="Picture column"),
    **READING_OPTIONS,
}


def with_list_options(options: dict[str, Option], root: Pairs, problems: Problems) -> dict[str, Option]:
    """Adds the list options if the layout asks for them. The layout's own option of the same name takes priority."""
    asked = root.pairs.get("list-options")
    if not asked or not convert(asked[1], bool, "list-options", Reader.new(problems)):
        return options
    return options | {name: option for name, option in LIST_OPTIONS.items() if name not in options}
