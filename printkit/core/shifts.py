"""Marks superscripts and subscripts within a plain string, such as a spreadsheet's cell."""

import re
from typing import Literal

Shift = Literal["super", "sub"]
# Unicode keeps these characters free for a program's own use.
RAISED, LOWERED, LEVEL = "\ufdd0", "\ufdd1", "\ufdd2"
MARKS = re.compile(f"([{RAISED}{LOWERED}{LEVEL}])")
DIGITS = "0123456789+-−"
AS_CHARACTERS = {"super": str.maketrans(DIGITS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"), "sub": str.maketrans(DIGITS, "₀₁₂₃₄₅₆₇₈₉₊₋₋")}


def shifted(text: str, shift: Shift) -> str:
    """Raises or lowers a text. Numbers get Unicode's own digits, which survive copying, and other text gets marks."""
    if not text.strip(DIGITS + " "):
        return text.translate(AS_CHARACTERS[shift])
    return f"{RAISED if shift == 'super' else LOWERED}{text}{LEVEL}"


def unmarked(text: str) -> str:
    """Removes the marks of raised and lowered text."""
    return MARKS.sub("", text)
