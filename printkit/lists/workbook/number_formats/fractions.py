"""Writes a number as a fraction, with formats such as `# ?/?` and `?/8`."""

import math
from collections.abc import Sequence
from fractions import Fraction

from printkit.lists.workbook.number_formats.codes import SLOTS, literal
from printkit.lists.workbook.number_formats.digits import Separators, as_decimal, count_slots, filled_from_right
from printkit.lists.workbook.shown_cell import UNKNOWN_FORMAT, UNSURE_ROUNDING, ShownCell

DENOMINATOR_TOKENS = (*SLOTS, *"123456789")


def fraction_bar(tokens: Sequence[str]) -> int | None:
    """Returns the index of the `/`, if this is the format of a fraction."""
    for at in range(1, len(tokens) - 1):
        if tokens[at] == "/" and tokens[at - 1] in SLOTS and tokens[at + 1] in DENOMINATOR_TOKENS:
            return at
    return None


def shown_fraction(number: float, tokens: Sequence[str], separators: Separators) -> ShownCell:
    """Writes a number that is not negative as a fraction."""
    bar = fraction_bar(tokens) or 0
    start, end = bar, bar + 1
    while start and tokens[start - 1] in SLOTS:
        start -= 1
    while end < len(tokens) and tokens[end] in DENOMINATOR_TOKENS:
        end += 1
    above, below, suffix = tokens[start:bar], tokens[bar + 1 : end], "".join(map(literal, tokens[end:]))
    warning = UNKNOWN_FORMAT if "." in tokens or "%" in tokens or count_slots(tokens[end:]) else None
    value = Fraction(as_decimal(number))
    top, bottom = _nearest(value, "".join(below))
    if below[0] not in SLOTS and top - value * bottom == Fraction(1, 2):
        warning = warning or UNSURE_ROUNDING

    def written(top: int) -> str:
        return f"{str(top).zfill(above.count('0'))}/{str(bottom).zfill(below.count('0'))}"

    if not count_slots(tokens[:start]):
        return ShownCell("".join(map(literal, tokens[:start])) + written(top) + suffix, warning)
    whole, top = divmod(top, bottom)
    gap_start = 1 + max(at for at in range(start) if tokens[at] in SLOTS)
    gap = "".join(map(literal, tokens[gap_start:start]))
    if " " not in gap:
        # LibreOffice then reads all the slots as the numerator.
        warning = UNKNOWN_FORMAT
    has_fraction = top > 0 or "0" in above
    slots = [token for token in tokens[:gap_start] if token != ","]
    digits = "" if has_fraction and not whole else str(whole)
    text = filled_from_right(digits, slots, separators.thousands if "," in tokens[:gap_start] else "")
    if has_fraction:
        text += (gap if whole or "0" in slots else "") + written(top)
    return ShownCell(text + suffix, warning)


def _nearest(value: Fraction, denominator: str) -> tuple[int, int]:
    """Returns the numerator and the denominator of the nearest fraction that the format's denominator allows."""
    if denominator.isdigit() and int(denominator):
        return math.floor(value * int(denominator) + Fraction(1, 2)), int(denominator)
    return value.limit_denominator(10 ** len(denominator) - 1).as_integer_ratio()
