"""Declares and parses the settings that say how a list is read."""

import codecs
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from printkit.core.encodings import EAST_ASIAN, OF_OTHER_ALPHABETS, OTHER_LATIN, WESTERN
from printkit.core.problems import Place, suggest
from printkit.spec.fields import Declared, Syntax, field
from printkit.spec.options import Option, refused_value
from printkit.spec.values import count_or_auto

Header = Literal["auto", "yes", "no"]
PictureSetting = Literal["none", "auto", "en", "es", "fr", "de"]
FractionSetting = Literal["typed", "stacked"]
SeparatorName = Literal[
    "auto", "comma", "semicolon", "tab", "dash", "colon", "bar", "equals", "spaces", "space", "line", "none"
]
ROW_SEPARATOR_NAMES = ("auto", "line", "blank-line", "comma", "semicolon", "tab", "bar", "space")
# These are suggested for `encoding`, since spreadsheets use them when they do not save as Unicode.
CODE_PAGES = (
    WESTERN,
    *OTHER_LATIN,
    *OF_OTHER_ALPHABETS,
    *EAST_ASIAN,
    *("mac-roman", "mac-latin2", "mac-cyrillic"),
)
# This maps the names that browsers and spreadsheets use for some encodings to the names of Python's codecs.
CODEC_ALIASES = {"windows-874": "cp874", "windows-31j": "cp932", "shift-jis": "cp932", "shift_jis": "cp932"}


def _parse_name_or_characters(text: str, names: tuple[str, ...]) -> str:
    """Parses a separator, which is one of the `names` (returned in lowercase) or else literal characters."""
    if text.lower() in names:
        return text.lower()
    # A word that is not all in capitals is more likely a misspelled name than a literal separator.
    if not text or (text.replace("-", "").isalpha() and not text.isupper()):
        if (hint := suggest(text, names)).startswith("did you mean"):
            raise ValueError(hint)
        raise ValueError(f"write the signs themselves, such as ---, or one of {', '.join(names)}")
    return text


def parse_separator(text: str) -> str:
    return _parse_name_or_characters(text, get_args(SeparatorName))


def parse_row_separator(text: str) -> str:
    return _parse_name_or_characters(text, ROW_SEPARATOR_NAMES)


def parse_encoding(text: str) -> str:
    name = CODEC_ALIASES.get(text.lower(), text.lower())
    try:
        # Some of Python's codecs are not character encodings, so a sample is decoded to rule them out. A codec that is
        # not for text, such as base64, raises LookupError. A codec that reads escapes, such as unicode_escape, turns
        # the sample's backslash and n into a line break. Punycode passes both tests, and so is refused by name.
        if name == "auto" or (b"\\n  ".decode(name, "replace") != "\n  " and codecs.lookup(name).name != "punycode"):
            return name
    except (LookupError, ValueError):
        pass
    raise ValueError(f"the usual ones are: auto, utf-8, {', '.join(CODE_PAGES)}")


SEPARATOR = Syntax("a separator", "tab", parse_separator)
ROW_SEPARATOR = Syntax("a separator", "semicolon", parse_row_separator)
ENCODING = Syntax("an encoding", "windows-1250", parse_encoding)
Separator = Annotated[str, SEPARATOR, get_args(SeparatorName)]
RowSeparator = Annotated[str, ROW_SEPARATOR]
Encoding = Annotated[str, ENCODING]
TAKE = count_or_auto(1, 5_000, "24")
Take = Annotated[int, TAKE]


class TakeOption(Option):
    """This is the list option `take`, as opposed to an option that a layout itself gives that name."""

    def accept(self, name: str, value: str, place: Place | None) -> str:
        try:
            return str(TAKE.parse(value.strip() or "auto") or "auto")
        except ValueError:
            raise refused_value(name, TAKE.name, value, place, "write such as 24") from None


@dataclass(frozen=True)
class ListSettings(Declared):
    header: Header = field("auto", "Whether a row names the columns.")
    separator: Separator = field(
        "auto",
        "What divides the columns of a text file: `comma`, `semicolon`, `tab`, `dash`, `colon`, `bar`, `equals`, "
        "`spaces`, `space`, `line`, `none`, or the signs themselves.",
    )
    row_separator: RowSeparator = field("auto", "What divides its rows: `line`, `blank-line`, or signs such as `;`.")
    sheet: str = field("", "A workbook's sheet, by name or number, or the number of a table in a Word document.")
    encoding: Encoding = field("auto", "How a text file is encoded.")
