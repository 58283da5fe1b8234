"""Tells which texts are one answer because they have one value, as 1/2, 0.5 and 50% do."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from printkit.core.shifts import LEVEL, unmarked
from printkit.spec.placeholders import fold

LONGEST_VALUE = 80
# These write ½, and LaTeX's numbers, as they would be typed.
SPELLINGS = (
    (re.compile("[¼-¾⅐-⅞]"), lambda found: " " + unicodedata.normalize("NFKC", found[0])),
    (re.compile(r"\\[dtc]?frac *(?:\{ *(\d+) *\}|(\d)) *(?:\{ *(\d+) *\}|(\d))"), r" \1\2/\3\4"),
    (re.compile(r"\\[(),;! ]|\s"), " "),
    (re.compile(r"\\(%)|\{([,.])\}"), r"\1\2"),
    (re.compile("[−–]"), "-"),
    (re.compile("[⁄∕]"), "/"),
)
# A time has no spaces around its colon, and a German division such as "12 : 10" has.
TIME = re.compile(r"([01]?\d|2[0-4])(?::| ?h ?|\.(?=\d\d uhr))([0-5]\d)(?: ?(?:[ap]\.?m\.?|uhr|h))?")
FULL_HOUR = re.compile(r"([01]?\d|2[0-4]) ?(?:[ap]\.?m\.?|uhr|o['’]clock)")
QUANTITY = re.compile(
    r"(?P<sign>[-+]?) ?(?P<currency>[$€£]?) ?"
    r"(?:(?:(?P<whole>\d+) )?(?P<above>\d+) ?/ ?(?P<below>\d+)|(?P<digits>[\d.,' ]*\d))"
    r" ?(?P<unit>[%$€£]|°?[^\W\d_]{0,4})"
)
IN_THOUSANDS = re.compile(r"(?P<whole>[1-9]\d{0,2}(?P<mark>[.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](?P<places>\d+))?")
DECIMAL = re.compile(r"\d*[.,]?\d+")


def normalized(text: str) -> str:
    """Returns the text without case or spacing, except that the space in "1 1/2" matters."""
    return re.sub(r"(?<!\d) | (?!\d)", "", fold(unicodedata.normalize("NFC", text)))


def answer_key(text: str, decimal_mark: str = ".") -> str:
    """Returns a key that is equal for two texts that a game must count as one answer.

    The language's `decimal_mark` only decides a number that can be read in two ways, such as 1,125.
    """
    return value_of(text, decimal_mark) or normalized(text)


@lru_cache(maxsize=8192)
def value_of(text: str, decimal_mark: str = ".") -> str:
    """Returns one spelling for all that equals this number, quantity or time, or "" if the text is none of these."""
    # Without its marks, a power would read as a number with a unit.
    if len(text) > LONGEST_VALUE or LEVEL in text or not any(map(str.isnumeric, text)):
        return ""
    text = unmarked(text).casefold()
    for pattern, plain in SPELLINGS:
        text = pattern.sub(plain, text)
    text = " ".join(text.split())
    if time := TIME.fullmatch(text) or FULL_HOUR.fullmatch(text):
        hours, minutes = (*map(int, time.groups()), 0)[:2]
        # A clock's face shows 3:00 and 15:00 alike.
        return f"{hours % 12}:{minutes:02} o'clock"
    if not (found := QUANTITY.fullmatch(text)) or (number := _number(found, decimal_mark)) is None:
        return ""
    number *= -1 if found["sign"] == "-" else 1
    return str(number / 100) if found["unit"] == "%" else f"{number}{found['currency']}{found['unit']}"


def _number(quantity: re.Match[str], decimal_mark: str) -> Fraction | None:
    if not (digits := quantity["digits"]):
        below = int(quantity["below"])
        return int(quantity["whole"] or 0) + Fraction(int(quantity["above"]), below) if below else None
    grouped = IN_THOUSANDS.fullmatch(digits)
    if DECIMAL.fullmatch(digits) and (not grouped or decimal_mark in digits):
        return Fraction(digits.replace(",", "."))
    return Fraction(f"{grouped['whole'].replace(grouped['mark'], '')}.{grouped['places'] or 0}") if grouped else None
