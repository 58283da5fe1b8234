"""Shows a number or a date as an Excel format code says, with English separators and names."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# The codes that files leave out. Dates 14 and 22 follow the reader's region, which no file records.
BUILT_IN = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?",
    13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm",
    21: "h:mm:ss", 37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
    45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "0.0E+0",
}  # fmt: skip
MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905
TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
FRACTION = re.compile(r"([#0] +)?[?#0]+/(\?+|[1-9]\d*)")
WIDE_ENOUGH = Context(prec=400, rounding=ROUND_HALF_UP)
Moment = datetime.date | datetime.time | datetime.timedelta


def general(number: float) -> str:
    """Ten digits, as a spreadsheet's column shows, and all those of a whole number."""
    if float(number).is_integer() and abs(number) < 1e15:
        return str(int(number))
    return f"{number:.10f}".rstrip("0") if 1e-9 < abs(number) < 1e-4 else f"{number:.10G}"


def shown_number(number: float, code: str) -> str:
    sections = _sections(code)
    index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    tokens, sign, number = sections[index], "-" * (number < 0 and not index), abs(number)
    slots = [at for at, token in enumerate(tokens) if token in ("0", "#", "?")]
    if not slots:
        return (
            sign
            + "".join(
                general(number) if token.lower() in ("general", "@") else _literal(token) for token in tokens
            ).strip()
        )
    end = slots[-1] + 1
    while end < len(tokens) and (tokens[end].isdigit() or tokens[end] == "/"):
        end += 1
    start = slots[0] - (tokens[slots[0] - 1 : slots[0]] == ["."])
    pattern = "".join(map(_literal, tokens[start:end]))
    before, after = ("".join(map(_literal, part)) for part in (tokens[:start], tokens[end:]))
    value = Decimal(f"{number:.15g}") * 100 ** tokens.count("%") / 1000 ** (len(after) - len(after.lstrip(",")))
    return f"{sign}{before}{_digits(value, pattern)}{after.lstrip(',')}".strip()


def _digits(value: Decimal, pattern: str) -> str:
    if fraction := FRACTION.fullmatch(pattern):
        whole = int(value) if fraction[1] else 0
        if fraction[2].isdigit():
            top, bottom = round((value - whole) * int(fraction[2])), int(fraction[2])
        else:
            top, bottom = Fraction(value - whole).limit_denominator(10 ** len(fraction[2]) - 1).as_integer_ratio()
        if fraction[1] and top in (0, bottom):
            return str(whole + top // bottom)
        return f"{whole or ''} {top}/{bottom}".strip()
    mantissa, _, exponent = pattern.upper().partition("E")
    if exponent:
        power = value.adjusted() if value else 0
        return f"{_digits(value.scaleb(-power), mantissa)}E{power:+0{len(exponent)}d}"
    whole_pattern, point, part_pattern = pattern.partition(".")
    places = min(30, sum(map(part_pattern.count, "0#?")))
    digits, _, part = f"{WIDE_ENOUGH.quantize(value, Decimal(10) ** -places):f}".partition(".")
    digits = digits.lstrip("0").zfill(whole_pattern.count("0"))
    if "," in whole_pattern:
        digits = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits)
    else:
        # As in 000-0000: the digits fill the pattern from the right.
        for behind, char in enumerate(reversed(whole_pattern)):
            if char not in "0#?" and behind < len(digits):
                digits = digits[: len(digits) - behind] + char + digits[len(digits) - behind :]
    return digits + point + part.rstrip("0").ljust(part_pattern.count("0"), "0")


def shown_moment(moment: Moment, code: str) -> str:
    if isinstance(moment, datetime.timedelta):
        elapsed, at = moment, datetime.datetime(1900, 1, 1) + moment % datetime.timedelta(1)
    else:
        day = moment if isinstance(moment, datetime.date) else datetime.date(1900, 1, 1)
        at = (
            moment
            if isinstance(moment, datetime.datetime)
            else datetime.datetime.combine(day, moment if isinstance(moment, datetime.time) else datetime.time())
        )
        elapsed = datetime.timedelta(hours=at.hour, minutes=at.minute, seconds=at.second)
    tokens = _sections(code)[0]
    kinds = [
        token.lower().strip("[]") if re.fullmatch(r"\[?([ymdhs])\1*\]?", token.lower()) else "" for token in tokens
    ]
    is_twelve_hour = any(token.lower() == "am/pm" for token in tokens)
    parts = []
    for index, (token, kind) in enumerate(zip(tokens, kinds, strict=True)):
        width = min(len(kind), 2)
        is_minutes = "".join(kinds[:index]).endswith("h") or "".join(kinds[index + 1 :]).startswith("s")
        if token.lower() == "am/pm":
            parts.append("PM" if at.hour >= 12 else "AM")
        elif not kind:
            parts.append(_literal(token))
        elif token.startswith("["):
            parts.append(f"{int(elapsed.total_seconds()) // {'h': 3600, 'm': 60}.get(kind[0], 1):0{width}}")
        elif kind[0] == "y":
            parts.append(str(at.year)[-4 if len(kind) > 2 else -2 :])
        elif len(kind) > 2 and kind[0] in "md":
            name = MONTHS[at.month - 1] if kind[0] == "m" else DAYS[at.weekday()]
            parts.append(name[:3] if len(kind) == 3 else name)
        else:
            hour = (at.hour - 1) % 12 + 1 if is_twelve_hour else at.hour
            values = {"m": at.minute if is_minutes else at.month, "d": at.day, "h": hour, "s": at.second}
            parts.append(f"{values[kind[0]]:0{width}}")
    return "".join(parts).strip()


def _sections(code: str) -> list[list[str]]:
    """For positive numbers, negative ones and zero."""
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(code or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("["):
        # [$€-407] is a currency; [Red] and the like print nothing.
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)
