"""Looks up the names and separators for a tag such as [$-407]. tools/ask_libreoffice.py writes their table."""

import json
import locale
import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files

from printkit.lists.workbook.number_formats.codes import FormatSection
from printkit.lists.workbook.number_formats.digits import Separators
from printkit.lists.workbook.shown_cell import UNKNOWN_LANGUAGE, ShownCell

ENGLISH = "409"
# Before a language's number stand those of its numerals and its calendar. 0 and 1 are the Western ones.
WESTERN_TAG = re.compile(r"(?:0?[01]?0[01])??0*([0-9A-F]{1,4})")


@cache
def _table() -> dict[str, dict[str, str]]:
    table: dict[str, dict[str, str]] = json.loads((files(__package__) / "languages.json").read_bytes())
    return table


@lru_cache(maxsize=256)
def _number_of(tag: str) -> str:
    """Returns the number that Windows gives the language, in hexadecimal."""
    if found := WESTERN_TAG.fullmatch(tag.upper()):
        return found[1]
    name = tag.replace("-", "_").lower()
    numbers = (f"{number:X}" for number, known in locale.windows_locale.items() if known.lower() == name)
    return next((number for number in numbers if number in _table()), "")


def is_known(tag: str) -> bool:
    return not tag or _number_of(tag) in _table()


def names(tag: str, code: str) -> list[str]:
    """Returns the names for a code, such as the twelve months for `mmm`.

    They are English if the language is not known, and there are none if it has no such form.
    """
    language = _table().get(_number_of(tag), _table()[ENGLISH])
    return language[code].split("|") if code in language else []


def separators_of(tag: str) -> Separators:
    """Returns the language's separators, which it takes from the way that the language writes 1234567.5."""
    sample = names(tag, "number")[0]
    return Separators(thousands=sample[-6], decimal=sample[-2])


def with_separators(
    show: Callable[[float, Sequence[str], Separators], ShownCell], number: float, section: FormatSection
) -> ShownCell:
    if not section.language:
        return show(number, section.tokens, Separators())
    shown = show(number, section.tokens, separators_of(section.language))
    # Indian languages write 12,34,567.5.
    is_grouped_by_twos = "234" not in names(section.language, "number")[0]
    is_grouped_otherwise = is_grouped_by_twos and "," in section.tokens and number >= 100_000
    has_separator = "." in shown.text or "," in shown.text
    may_have_other_numerals = not _number_of(section.language)
    if is_grouped_otherwise or may_have_other_numerals or (has_separator and not is_known(section.language)):
        return shown._replace(warning=UNKNOWN_LANGUAGE)
    return shown
