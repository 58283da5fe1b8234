"""Works a calculation out digit by digit, as a pupil does."""

from collections.abc import Sequence

from printkit.activities.drill.rules.calculation import Calculation, ColumnWorking


def worked_in_columns(calculation: Calculation) -> ColumnWorking:
    first, _, second = calculation
    if calculation.operation == "add":
        return ColumnWorking((_sum_carries([first, second]),), (), {}, first + second)
    if calculation.operation == "subtract":
        return ColumnWorking((_after_borrowing(first, second),), (), {}, first - second)
    above = tuple(_product_carries(first, digit) for digit in _digits(second))
    partials = tuple(first * digit * 10**place for place, digit in enumerate(_digits(second)) if second > 9)
    return ColumnWorking(above, partials, _sum_carries(partials), first * second)


def division_steps(calculation: Calculation) -> list[Calculation]:
    """Splits a division into an easy one for each digit of its result. At most three digits get a step of their own."""
    quotient, divisor = calculation.first // calculation.second, calculation.second
    parts = [digit * 10**place for place, digit in enumerate(_digits(quotient)) if digit][::-1]
    parts = [*parts[:2], sum(parts[2:])]
    return [Calculation(part * divisor, calculation.sign, divisor) for part in parts if part]


def _digits(number: int) -> list[int]:
    return [int(digit) for digit in reversed(str(number))]


def _digit(number: int, place: int) -> int:
    return int(number // 10**place % 10)


def _sum_carries(numbers: Sequence[int]) -> dict[int, int]:
    carries, carry = {}, 0
    for place in range(len(str(max(numbers, default=0)))):
        if carry := (carry + sum(_digit(number, place) for number in numbers)) // 10:
            carries[place + 1] = carry
    return carries


def _product_carries(number: int, factor: int) -> dict[int, int]:
    """Returns the carries, without the last one, which goes straight into the result."""
    carries, carry = {}, 0
    for place, digit in enumerate(_digits(number)[:-1]):
        if carry := (carry + digit * factor) // 10:
            carries[place + 1] = carry
    return carries


def _after_borrowing(whole: int, part: int) -> dict[int, int]:
    """Returns the number that takes the place of each digit that lends or borrows."""
    changed, lent = {}, 0
    for place, digit in enumerate(_digits(whole)):
        borrows = digit - lent < _digit(part, place)
        if lent or borrows:
            changed[place] = digit - lent + 10 * borrows
        lent = borrows
    return changed
