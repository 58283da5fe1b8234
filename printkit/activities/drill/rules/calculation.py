"""Reads a calculation with two whole numbers from a question's text."""

import re
from typing import NamedTuple

from printkit.core.operations import OPERATOR_SIGNS, Operation

OPERATIONS = {sign: operation for operation, signs in OPERATOR_SIGNS.items() for sign in signs}
NUMBER = "(0|[1-9][0-9]{0,6})"
TWO_NUMBERS = re.compile(rf"{NUMBER}\s*([{re.escape(''.join(OPERATIONS))}])\s*{NUMBER}\s*(?:=\s*\??)?")
# Pupils know sums up to these numbers, and tables up to this factor, by heart.
LARGEST_BY_HEART, LARGEST_TABLE = 20, 12


class Calculation(NamedTuple):
    first: int
    sign: str
    second: int

    @property
    def operation(self) -> Operation:
        return OPERATIONS[self.sign]

    @property
    def text(self) -> str:
        return f"{self.first} {self.sign} {self.second}"

    @property
    def result(self) -> int | None:
        """This is None if the result is negative or not a whole number."""
        first, _, second = self
        if self.operation == "divide":
            return first // second if second and not first % second else None
        if self.operation == "subtract":
            return first - second if first >= second else None
        return first + second if self.operation == "add" else first * second

    @property
    def needs_working(self) -> bool:
        if self.operation == "divide":
            return max(self.second, self.result or 0) > LARGEST_TABLE
        return max(self.first, self.second) > (LARGEST_TABLE if self.operation == "times" else LARGEST_BY_HEART)

    @property
    def for_columns(self) -> "Calculation":
        """This is the calculation as it is set in columns, where the longer of two factors stands on top."""
        if self.operation == "times" and len(str(self.second)) > len(str(self.first)):
            return Calculation(self.second, self.sign, self.first)
        return self

    @property
    def places(self) -> int:
        """This is how many digits a result can have, whatever the digits of the two numbers are."""
        first, second = len(str(self.first)), len(str(self.second))
        return first + second if self.operation == "times" else max(first, second) + 1

    @property
    def partial_count(self) -> int:
        """This is the number of partial products, which only long multiplication has."""
        return len(str(self.second)) if self.operation == "times" and self.second > 9 else 0

    @property
    def following(self) -> "Calculation":
        """This is a larger calculation of the same kind. A large number changes in each digit, to give nothing away."""
        if self.operation == "divide":
            return self._replace(first=self.first + self.second * (11 if self.needs_working else 1))
        return self._replace(first=self.first + (int("1" * len(str(self.first))) if self.needs_working else 1))


def calculation_in(text: str) -> Calculation | None:
    """Returns the calculation that a text such as "27 + 45" states, if its result is a whole number."""
    if not (match := TWO_NUMBERS.fullmatch(text)):
        return None
    calculation = Calculation(int(match[1]), match[2], int(match[3]))
    return None if calculation.result is None else calculation


class ColumnWorking(NamedTuple):
    """Holds what a pupil writes into a calculation in columns. Carries are by their place, with 0 for the ones."""

    # A row of carries for each digit of a multiplier, from its ones on. A subtraction has the digits after borrowing.
    above: tuple[dict[int, int], ...]
    partials: tuple[int, ...]
    # The carries from adding the partial products.
    above_partials: dict[int, int]
    result: int
