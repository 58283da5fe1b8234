"""Marks superscripts, subscripts, stacked fractions and formulas within a plain string, such as a list's cell."""

import re
from typing import Literal

Shift = Literal["super", "sub"]
# These marks start a superscript, start a subscript, and end either. They are noncharacters, which Unicode reserves for
# a program's own use.
RAISED, LOWERED, LEVEL = "\ufdd0", "\ufdd1", "\ufdd2"
# These start a fraction such as "1 1/2", start LaTeX with its delimiters, and end either.
FRACTION, FORMULA, MATHS_END = "\ufdd3", "\ufdd4", "\ufdd5"
# These sixteen digits spell the code of a figure, such as a clock, before the words that describe it.
FIGURE_DIGITS = "".join(map(chr, range(0xFDE0, 0xFDF0)))
MARKS = re.compile(f"([{RAISED}-{MATHS_END}{FIGURE_DIGITS}])")
# While a list is split into cells, each character of a formula is moved up by this much, to a plane for private use.
FIRST_HIDDEN = 0x100000
HIDDEN = re.compile("[\U00100000-\U0010d7ff\U0010e000-\U0010ffff]")
# Above and below the bar stands a number, or a gap for a pupil to fill.
TERM = r"(?:0|[1-9][0-9]{0,6}|\?|_{1,4})"
PLAIN_FRACTION = rf"(?:[0-9]{{1,7}}[ \xa0])?{TERM}/{TERM}"
MATHS = re.compile(f"((?:{FRACTION}{PLAIN_FRACTION}|{FORMULA}[^{RAISED}-{MATHS_END}]*){MATHS_END})")
TYPED_FRACTION = re.compile(
    # What is marked already, and an address, are matched first so that nothing within them is.
    rf"{MATHS.pattern}|(?:://|www\.|[A-Za-z]\.[A-Za-z]{{2,6}}[/?])\S*"
    rf"|(?<![\w/])(?<![0-9][.,:])(?P<fraction>{PLAIN_FRACTION})(?![\w/]|[.,:][0-9])"
)
DIGITS = "0123456789+-−"
AS_CHARACTERS = {"super": str.maketrans(DIGITS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"), "sub": str.maketrans(DIGITS, "₀₁₂₃₄₅₆₇₈₉₊₋₋")}


def shifted(text: str, shift: Shift) -> str:
    """Returns a text as a superscript or a subscript.

    A number becomes Unicode's raised or lowered digits, which survive copying. Other text is put between marks.
    """
    if not text.strip(DIGITS + " "):
        return text.translate(AS_CHARACTERS[shift])
    return f"{RAISED if shift == 'super' else LOWERED}{text}{LEVEL}"


def stacked_fractions(text: str) -> str:
    """Marks each fraction in a text, such as 3/4 or 1 1/2, to be stacked. A date or an address is left alone."""
    return TYPED_FRACTION.sub(lambda found: FRACTION + found[0] + MATHS_END if found["fraction"] else found[0], text)


def has_formula(text: str) -> bool:
    return FORMULA in text


def revealed(text: str) -> str:
    """Puts back the formulas that were hidden."""
    return HIDDEN.sub(lambda char: chr(ord(char[0]) - FIRST_HIDDEN), text)


def unmarked(text: str) -> str:
    """Removes the marks from a text, which leaves a fraction as it is typed and a formula as its source."""
    return MARKS.sub("", text)
