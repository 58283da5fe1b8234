"""Marks superscripts and subscripts within a plain string, such as a spreadsheet's cell."""

import re
from typing import Literal

Shift = Literal["super", "sub"]
# These marks start a superscript, start a subscript, and end either. They are noncharacters, which Unicode reserves for
# a program's own use.
RAISED, LOWERED, LEVEL = "\ufdd0", "\ufdd1", "\ufdd2"
MARKS = re.compile(f"([{RAISED}{LOWERED}{LEVEL}])")
DIGITS = "0123456789+-−"
AS_CHARACTERS = {"super": str.maketrans(DIGITS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"), "sub": str.maketrans(DIGITS, "₀₁₂₃₄₅₆₇₈₉₊₋₋")}


def shifted(text: str, shift: Shift) -> str:
    """Returns a text as a superscript or a subscript.

    A number becomes Unicode's raised or lowered digits, which survive copying. Other text is put between marks.
    """
    if not text.strip(DIGITS + " "):
        return text.translate(AS_CHARACTERS[shift])
    return f"{RAISED if shift == 'super' else LOWERED}{text}{LEVEL}"


def unmarked(text: str) -> str:
    """Removes the superscript and subscript marks from a text."""
    return MARKS.sub("", text)
