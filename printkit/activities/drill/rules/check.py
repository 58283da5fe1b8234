"""Checks a drill, and the working of its examples, with none of the logic that made them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from printkit.activities.drill.rules.calculation import Calculation, ColumnWorking


def sheet_faults(
    asked: Sequence[tuple[str, str]], examples: Sequence[str], listed: Mapping[str, Collection[str]]
) -> list[str]:
    """Checks the questions, each with its kind. `listed` has all the questions of each kind that could be asked."""
    times_shown = Counter([*(shown for shown, _ in asked), *examples])
    faults = [f"{shown} is shown twice" for shown, count in times_shown.items() if count > 1]
    faults += [f"{shown} is not in the list" for shown, kind in asked if shown not in listed.get(kind, ())]
    counts = Counter(kind for _, kind in asked)
    for kind, questions in listed.items():
        if counts[kind] < max(counts.values()) - 1 and any(shown not in times_shown for shown in questions):
            faults.append(f"there are too few questions of the kind {kind}")
    return faults


def working_faults(calculation: Calculation, working: ColumnWorking) -> list[str]:
    first, _, second = calculation
    if calculation.operation == "add":
        is_right = working.result - second == first and working.above == (_overflow([first, second]),)
    elif calculation.operation == "subtract":
        is_right = working.result + second == first and working.above == (_regrouped(first, second, working.result),)
    else:
        factors = [int(digit) for digit in str(second)][::-1]
        # A product is a repeated sum, and has the same carries.
        carries = [_overflow([first] * factor) for factor in factors]
        partials = [int(f"{sum([first] * factor)}{'0' * zeros}") for zeros, factor in enumerate(factors)]
        is_right = (
            list(working.above) == [{at: row[at] for at in row if 10**at <= first} for row in carries]
            and list(working.partials) == (partials if factors[1:] else [])
            and working.above_partials == _overflow(working.partials)
            and working.result == sum(partials)
        )
    return [] if is_right else [f"the working of {calculation.text} is wrong"]


def division_faults(calculation: Calculation, steps: Sequence[Calculation]) -> list[str]:
    is_right = sum(step.first for step in steps) == calculation.first and all(
        step.second == calculation.second and step.first % step.second == 0 for step in steps
    )
    return [] if is_right else [f"the working of {calculation.text} is wrong"]


def _overflow(numbers: Sequence[int]) -> dict[int, int]:
    """Returns, for each place, how many of its units the lower places of the numbers add up to."""
    units = {place: sum(number % 10**place for number in numbers) // 10**place for place in range(1, 16)}
    return {place: count for place, count in units.items() if count}


def _regrouped(whole: int, part: int, rest: int) -> dict[int, int]:
    """Returns the places at which the digits of the part and the rest do not add up to the digit of the whole."""
    rows = (f"{number:015}"[::-1] for number in (whole, part, rest))
    totals = [(int(top), int(one) + int(other)) for top, one, other in zip(*rows, strict=True)]
    return {place: total for place, (top, total) in enumerate(totals) if total != top}
