"""Looks up a language's names of months and days, and its separators in numbers, by a tag such as [$-407].

They are in languages.json, which tools/ask_libreoffice.py writes.
"""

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
# A tag may have numbers for its numerals and its calendar before the language's number. This matches a tag in which
# those are absent or Western (0 or 1), and captures the language's number.
WESTERN_TAG = re.compile(r"(?:0?[01]?0[01])??0*([0-9A-F]{1,4})")


@cache
def _table() -> dict[str, dict[str, str]]:
    table: dict[str, dict[str, str]] = json.loads((files(__package__) / "languages.json").read_bytes())
    return table


@lru_cache(maxsize=256)
def _language_id(tag: str) -> str:
    """Returns the number that Windows gives the language, in hexadecimal."""
    if found := WESTERN_TAG.fullmatch(tag.upper()):
        return found[1]
    name = tag.replace("-", "_").lower()
    numbers = (f"{number:X}" for number, known in locale.windows_locale.items() if known.lower() == name)
    return next((number for number in numbers if number in _table()), "")


def is_known(tag: str) -> bool:
    return not tag or _language_id(tag) in _table()


def names(tag: str, code: str) -> list[str]:
    """Returns the language's names for a format code, such as the twelve months for `mmm`.

    The names are English if the language is not known. The list is empty if the language has no entry for the code.
    """
    language = _table().get(_language_id(tag), _table()[ENGLISH])
    return language[code].split("|") if code in language else []


def separators_of(tag: str) -> Separators:
    """Returns the language's separators, which it takes from the way that the language writes 1234567.5."""
    sample = names(tag, "number")[0]
    return Separators(thousands=sample[-6], decimal=sample[-2])


def with_separators(
    show: Callable[[float, Sequence[str], Separators], ShownCell], number: float, section: FormatSection
) -> ShownCell:
    """Formats the number with `show`, using the separators of the section's language, and warns if they are unsure."""
    if not section.language:
        return show(number, section.tokens, Separators())
    shown = show(number, section.tokens, separators_of(section.language))
    # Indian languages write 12,34,567.5.
    is_grouped_by_twos = "234" not in names(section.language, "number")[0]
    is_grouped_otherwise = is_grouped_by_twos and "," in section.tokens and number >= 100_000
    has_separator = "." in shown.text or "," in shown.text
    may_have_other_numerals = not _language_id(section.language)
    if is_grouped_otherwise or may_have_other_numerals or (has_separator and not is_known(section.language)):
        return shown._replace(warning=UNKNOWN_LANGUAGE)
    return shown
