"""Lists the four operations of arithmetic, and the signs that people type for each."""

from typing import Literal

Operation = Literal["add", "subtract", "times", "divide"]
# A sum with several signs counts as the first of these operations that it has.
OPERATOR_SIGNS: dict[Operation, str] = {"times": "×x*·", "divide": "÷:", "add": "+", "subtract": "-−–"}
