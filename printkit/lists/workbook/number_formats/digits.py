"""Writes a number into the slots of a format. A slot is a 0, # or ?, and stands for one digit."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from printkit.lists.workbook.number_formats.codes import SLOTS, literal
from printkit.lists.workbook.shown_cell import UNKNOWN_FORMAT, UNSURE_ROUNDING, ShownCell

# A slot prints this padding when no digit is left for it.
PADDING = {"0": "0", "#": "", "?": " "}
# This precision is enough for the largest float in the longest format code.
EXACT_CONTEXT = Context(prec=1200, rounding=ROUND_HALF_UP)
LARGEST_EXACT_INTEGER = 2**53


class Separators(NamedTuple):
    thousands: str = ","
    decimal: str = "."


def general(number: float) -> str:
    """Writes a number in the format General.

    A number with up to twelve significant digits is written in full. Others are rounded to ten digits, as they are in a
    spreadsheet's column.
    """
    if float(number).is_integer() and abs(number) < LARGEST_EXACT_INTEGER:
        return str(int(number))
    digits = 12 if f"{number:.12G}" == f"{number:.15G}" else 10
    written = f"{number:.{digits}G}"
    return f"{Decimal(written):f}" if 1e-9 < abs(number) < 1e15 else written


def as_decimal(number: float) -> Decimal:
    """Rounds to the fifteen digits that spreadsheets keep, so that 1.005 rounds up although its float is less."""
    return Decimal(f"{number:.15g}")


def shown_digits(number: float, tokens: Sequence[str], separators: Separators) -> ShownCell:
    """Writes a number that is not negative in a format made of digits."""
    if any(token.lower() == "general" for token in tokens):
        written = general(number).replace(".", separators.decimal)
        return ShownCell("".join(written if token.lower() == "general" else literal(token) for token in tokens))
    if not any(token in SLOTS for token in tokens):
        return ShownCell("".join(map(literal, tokens)))
    tokens, thousands, is_grouped = _without_commas(tokens)
    value = as_decimal(number).scaleb(2 * ("%" in tokens) - 3 * thousands)
    if not is_grouped:
        separators = separators._replace(thousands="")
    warning = UNKNOWN_FORMAT if tokens.count(".") > 1 or tokens.count("%") > 1 or "/" in tokens else None
    for at, token in enumerate(tokens):
        if token.lower() in ("e+", "e-"):
            return ShownCell(_scientific(value, tokens[:at], token, tokens[at + 1 :], separators), warning)
    # For a percentage without decimals, LibreOffice multiplies floats, and so may round an exact half down.
    if "%" in tokens and "." not in tokens and EXACT_CONTEXT.remainder(value, 1) == 0.5 and number * 100 < value:
        warning = warning or UNSURE_ROUNDING
    return ShownCell(_fixed_point(value, tokens, separators), warning)


def _without_commas(tokens: Sequence[str]) -> tuple[list[str], int, bool]:
    """Returns the tokens without commas, how often to divide by a thousand, and whether to group the digits.

    A comma between slots groups the digits. Each comma after the last slot divides the number by a thousand.
    """
    kept: list[str] = []
    thousands, is_grouped = 0, False
    for at, token in enumerate(tokens):
        if token != "," or not kept or kept[-1] not in SLOTS:
            kept.append(token)
        elif at + 1 < len(tokens) and tokens[at + 1] in SLOTS:
            is_grouped = True
        else:
            thousands += 1
    return kept, thousands, is_grouped


def _split_at_point(tokens: list[str]) -> tuple[list[str], list[str]]:
    point = tokens.index(".") if "." in tokens else len(tokens)
    return tokens[:point], tokens[point + 1 :]


def count_slots(tokens: Sequence[str]) -> int:
    return sum(token in SLOTS for token in tokens)


def _rounded(value: Decimal, places: int) -> Decimal:
    return EXACT_CONTEXT.quantize(value, Decimal(1).scaleb(-places))


def _fixed_point(value: Decimal, tokens: list[str], separators: Separators) -> str:
    before, after = _split_at_point(tokens)
    whole, _, fraction = f"{_rounded(value, count_slots(after)):f}".partition(".")
    if not count_slots(before):
        before = [*before, "#"]
    fraction = fraction.rstrip("0")
    has_point = fraction or "0" in after or "?" in after
    digits = iter(fraction)
    decimals = "".join(next(digits, PADDING[token]) if token in SLOTS else literal(token) for token in after)
    point = separators.decimal if has_point else ""
    return filled_from_right(whole.lstrip("0"), before, separators.thousands) + point + decimals


def filled_from_right(digits: str, tokens: Sequence[str], thousands: str = "") -> str:
    """Fills the format's slots with digits from the right. The first slot takes all the digits that are left."""
    backwards: list[str] = []
    slots_left, written = count_slots(tokens), 0
    for token in reversed(tokens):
        if token not in SLOTS:
            backwards.append(literal(token))
            continue
        slots_left -= 1
        digits, taken = (digits[:-1], digits[-1:]) if slots_left else ("", digits)
        for digit in reversed(taken or PADDING[token]):
            if digit != " ":
                backwards.append(thousands if written and written % 3 == 0 else "")
                written += 1
            backwards.append(digit)
    return "".join(reversed(backwards))


def _scientific(value: Decimal, mantissa: list[str], mark: str, exponent: list[str], separators: Separators) -> str:
    before, after = _split_at_point(mantissa)
    # With three slots before the point, the power is a multiple of three.
    step = max(1, count_slots(before))
    power = value.adjusted() // step * step if value else 0
    if _rounded(value.scaleb(-power), count_slots(after)) >= 10**step:
        power += step
    sign = "-" if power < 0 else mark[1].strip("-")
    written = _fixed_point(value.scaleb(-power), mantissa, separators)
    return written + mark[0] + sign + filled_from_right(str(abs(power)), exponent)
