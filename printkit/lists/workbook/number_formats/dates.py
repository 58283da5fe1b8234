"""Writes a count of days as a date, a time of day or a length of time."""

import datetime
from functools import lru_cache
from typing import NamedTuple

from printkit.lists.workbook.number_formats.codes import DATE_PART, FormatSection, literal
from printkit.lists.workbook.number_formats.digits import general
from printkit.lists.workbook.number_formats.languages import is_known, names, separators_of
from printkit.lists.workbook.shown_cell import (
    NO_DATE,
    TOO_LONG_A_TIME,
    UNKNOWN_FORMAT,
    UNKNOWN_LANGUAGE,
    UNSURE_DATE,
    CellWarning,
    ShownCell,
)

SECONDS_PER_DAY = 86_400
DAY_ZERO, DAY_ZERO_OF_1904 = datetime.date(1899, 12, 30), datetime.date(1904, 1, 1)
# LibreOffice counts earlier days by the Julian calendar.
GREGORIAN_START = datetime.date(1582, 10, 15)
# Excel counts a 29 February 1900 that never was, so it differs from LibreOffice by a day before this day number.
FIRST_AGREED_DAY = 61
# LibreOffice shows an error for a length of time of more than this many seconds.
LONGEST_AGREED_TIME = 2**32
# Tokens such as [h] show elapsed time, which does not wrap around at 24 hours. The values are each unit's seconds.
ELAPSED_UNITS = {"[h": 3600, "[m": 60, "[s": 1}
CALENDAR_PARTS = {"y", "month", "d"}


class _Part(NamedTuple):
    """Holds a token of a date format, and what it stands for."""

    # The kind is "y", "month", "d", "h", "minute", "s", "decimals", "a" for AM/PM, or "[h", "[m" or "[s" for elapsed
    # time. It is empty for literal text.
    kind: str
    token: str


def shown_date(days: float, section: FormatSection, is_1904: bool) -> ShownCell:
    parts = _parts(section.tokens)
    kinds = {part.kind for part in parts}
    has_date, is_elapsed = not kinds.isdisjoint(CALENDAR_PARTS), not kinds.isdisjoint(ELAPSED_UNITS)
    if abs(days) > datetime.timedelta.max.days:
        return ShownCell(general(days), TOO_LONG_A_TIME if is_elapsed else NO_DATE)
    places = max((len(part.token) - 1 for part in parts if part.kind == "decimals"), default=0)
    # LibreOffice cuts off fractions of a second, as a clock does. It rounds only if the format has decimals or is a
    # length of time, or if rounding reaches the next date.
    is_nearly_midnight = (
        has_date and not kinds.isdisjoint(("h", "minute", "s")) and days % 1 * SECONDS_PER_DAY >= SECONDS_PER_DAY - 0.5
    )
    is_rounded = places or is_elapsed or is_nearly_midnight
    ticks_per_second = 10 ** (places if is_rounded else 3)
    milliseconds = round((abs(days) if is_elapsed else days) * SECONDS_PER_DAY * 10**3, 1)
    seconds, ticks = divmod(int((milliseconds * ticks_per_second + 500) // 1000), ticks_per_second)
    day = DAY_ZERO_OF_1904 if is_1904 else DAY_ZERO
    if has_date:
        try:
            day += datetime.timedelta(seconds // SECONDS_PER_DAY)
        except OverflowError:
            return ShownCell(general(days), NO_DATE)
    decimals = f"{separators_of(section.language).decimal}{ticks:0{places}}"
    written = [
        decimals if part.kind == "decimals" else _written(part, parts, day, seconds, section.language) for part in parts
    ]
    sign = "-" if is_elapsed and days < 0 else ""
    if has_date:
        is_unsure = day < GREGORIAN_START or (not is_1904 and 0 <= days < FIRST_AGREED_DAY)
    else:
        is_unsure = seconds > LONGEST_AGREED_TIME if is_elapsed else days < 0
    warning = UNSURE_DATE if is_unsure else None
    return ShownCell(sign + "".join(written).strip(), section.warning or warning or _format_warning(parts, section))


def _format_warning(parts: tuple[_Part, ...], section: FormatSection) -> CellWarning | None:
    if _Part("", "0") in parts or _Part("y", "yyy") in parts:
        return UNKNOWN_FORMAT
    return None if is_known(section.language) else UNKNOWN_LANGUAGE


@lru_cache(maxsize=1024)
def _parts(tokens: tuple[str, ...]) -> tuple[_Part, ...]:
    parts: list[_Part] = []
    for token in tokens:
        last = parts[-1] if parts else _Part("", "")
        is_after_seconds = len(parts) > 1 and parts[-2].kind in ("s", "[s")
        if token == "0" and (last.kind == "decimals" or (last.token == "." and is_after_seconds)):
            parts[-1] = _Part("decimals", last.token + token)
        elif DATE_PART.fullmatch(token):
            parts.append(_Part(token.lower()[: 2 if token.startswith("[") else 1], token.lower().strip("[]")))
        else:
            parts.append(_Part("", token))
    # An m is a minute after hours or before seconds, and otherwise a month.
    for at, part in enumerate(parts):
        if part.kind == "m":
            before = next((each.kind for each in reversed(parts[:at]) if each.kind), "")
            after = next((each.kind for each in parts[at + 1 :] if each.kind), "")
            lacks_minutes = before == "s" and all(each.kind != "minute" for each in parts)
            is_minute = len(part.token) <= 2 and (before in ("h", "[h") or after in ("s", "[s") or lacks_minutes)
            parts[at] = part._replace(kind="minute" if is_minute else "month")
    return tuple(parts)


def _written(part: _Part, parts: tuple[_Part, ...], day: datetime.date, seconds: int, language: str) -> str:
    kind, length, hour = part.kind, len(part.token), seconds // 3600 % 24
    if not kind:
        return names(language, "/")[0] if part.token == "/" else literal(part.token)
    if kind == "a":
        return names(language, "AM/PM")[hour >= 12] if part.token == "am/pm" else "ap"[hour >= 12]
    if kind == "y":
        return f"{day.year:04}" if length > 2 else f"{day.year % 100:02}"
    if kind == "d" and length > 2:
        return names(language, part.token[:4])[day.weekday()]
    if kind == "month" and length > 2:
        name = _month_names(part, parts, language)[day.month - 1]
        return name[0] if length == 5 else name
    if kind in ELAPSED_UNITS:
        return f"{seconds // ELAPSED_UNITS[kind]:0{length}}"
    if any(each.kind == "a" for each in parts):
        hour = hour % 12 or 12
    values = {"month": day.month, "d": day.day, "h": hour, "minute": seconds // 60 % 60, "s": seconds % 60}
    return f"{values[kind]:0{min(length, 2)}}"


def _month_names(month: _Part, parts: tuple[_Part, ...], language: str) -> list[str]:
    """Returns the names of the months, in the inflected form that some languages use beside a day."""
    code = month.token[:4]
    for at, part in enumerate(parts):
        if part.kind == "d" and len(part.token) <= 2:
            return names(language, f"d {code}" if at < parts.index(month) else f"{code} d") or names(language, code)
    return names(language, code)
