"""Splits a format code into sections and tokens."""

import re
from functools import lru_cache
from typing import NamedTuple

from printkit.lists.workbook.shown_cell import REGIONAL_DATE, REGIONAL_NAMES, UNKNOWN_FORMAT, CellWarning

# This is Excel's own limit.
LONGEST_CODE = 255
# A slot is a token that stands for one digit.
SLOTS = ("0", "#", "?")
TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL | re.ASCII
)
DATE_PART = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]|am/pm|a/p", re.IGNORECASE | re.ASCII)
CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?) *\]", re.IGNORECASE)
COLOR = re.compile(r"\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.IGNORECASE)
# This matches tokens such as [$€-407] and [$-de-DE].
CURRENCY_AND_LANGUAGE = re.compile(r"\[\$([^-]*)-?(.*)\]", re.DOTALL)
# In place of a language, these ask for the computer's own format of dates or times.
SYSTEM_LANGUAGES = ("f800", "f400", "x-sysdate", "x-systime")
# This token is printkit's own. It marks the built-in date formats that depend on the computer's region, which the file
# does not record.
REGIONAL = "[regional]"


class FormatSection(NamedTuple):
    """Holds one of the parts between a format code's semicolons."""

    tokens: tuple[str, ...]
    condition: tuple[str, float] | None = None
    language: str = ""
    is_date: bool = False
    warning: CellWarning | None = None


@lru_cache(maxsize=1024)
def sections_of(code: str) -> tuple[FormatSection, ...]:
    if len(code) > LONGEST_CODE:
        return (FormatSection(("General",), warning=UNKNOWN_FORMAT),)
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(code or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    first, *others = map(_section, sections)
    return (first, *(section._replace(language=section.language or first.language) for section in others))


def _section(tokens: list[str]) -> FormatSection:
    kept, condition, language, warning = [], None, "", None
    for token in tokens:
        if found := CONDITION.fullmatch(token):
            condition = found[1], float(found[2])
        elif found := CURRENCY_AND_LANGUAGE.fullmatch(token):
            if found[1]:
                kept.append(f'"{found[1]}"')
            elif found[2].lower() in SYSTEM_LANGUAGES:
                warning = REGIONAL_NAMES
            else:
                language = found[2]
        elif token == REGIONAL:
            warning = REGIONAL_DATE
        elif not COLOR.fullmatch(token):
            kept.append(token)
    is_date = any(map(DATE_PART.fullmatch, kept))
    is_number = any(token in ("#", "?", "@") or token.lower() == "general" for token in kept)
    if any(map(_is_unknown, kept)) or (is_date and is_number):
        warning = UNKNOWN_FORMAT
    return FormatSection(tuple(kept), condition, language, is_date and not is_number, warning)


def _is_unknown(token: str) -> bool:
    """Says whether printkit cannot print the token.

    Examples are an era, a week number, non-Western numerals, and a character that is repeated to fill the column.
    """
    if token.startswith("*"):
        return token != "* "
    if token.startswith("["):
        return not DATE_PART.fullmatch(token)
    is_letter = len(token) == 1 and token.isascii() and token.isalpha()
    return token == '"' or (is_letter and not DATE_PART.fullmatch(token))


def literal(token: str) -> str:
    """Returns the fixed text that a token prints, such as a quoted text without its quotes."""
    if token.startswith('"'):
        return token[1:-1]
    if token.startswith("\\"):
        return token[1:]
    if token.startswith("_"):
        return " "
    return "" if token.startswith(("[", "*")) else token
