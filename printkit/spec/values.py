"""Parses the single values of a layout, such as numbers, lengths, sizes and colors."""

import re
from collections.abc import Mapping
from typing import Annotated

from printkit.core.geometry import INCH, PT, Count, Size
from printkit.core.paint import FULL, NAMED, Paint, rgb
from printkit.core.problems import suggest
from printkit.spec.fields import Syntax
from printkit.spec.source import BRITISH

UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, "pt": PT}
DECIMAL = r"(?:[0-9]{1,9}(?:[.,][0-9]{1,20})?|[.,][0-9]{1,20})"
# A unit may also be written in these ways. Word processors curl the inch mark.
UNIT_NAMES = {
    "mm": r"mm|millimet(?:er|re)s?",
    "cm": r"cm|centimet(?:er|re)s?",
    "in": r"""in|ins|inch|inches|["“”″]|['’′]{2}""",
    "pt": r"pts?|points?",
}
FRACTIONS = {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅛": "1/8", "⅜": "3/8", "⅝": "5/8", "⅞": "7/8"}
# This separates a width from a height, as in 63x88mm.
BY = re.compile(r"[x×*]|by")
TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
CARD_SIZES = {"poker": Size(63, 88), "bridge": Size(57, 89), "index": Size(127, 76.2)}
# This maps other spellings of a key's choices to the usual ones.
OTHER_SPELLINGS = BRITISH | {"true": "yes", "false": "no"}


def parse_integer(text: str) -> int:
    if re.fullmatch(r"\d+:\d+", text):
        raise ValueError("put a space after the colon")
    if re.fullmatch(r"\d+ *(?:[-–]|to|, ) *\d.*", text):
        raise ValueError("where a list is allowed, write it as [3, 7] or 1..6")
    if not re.fullmatch(r"[-+−]?[0-9]{1,18}", text):
        raise ValueError
    return int(text.replace("−", "-"))


def count_or_auto(fewest: int, most: int, example: str) -> Syntax:
    """Returns the syntax of a whole number within these bounds, or the word `auto`, which is read as 0."""

    def parse(text: str) -> int:
        if text.lower() == "auto":
            return 0
        if not fewest <= (count := parse_integer(text)) <= most:
            raise ValueError
        return count

    return Syntax(f"{fewest} to {most}, or auto", example, parse)


def parse_number(text: str) -> float:
    if not re.fullmatch(rf"[-+]?{DECIMAL}", text):
        raise ValueError
    return float(text.replace(",", "."))


def parse_truth(text: str) -> bool:
    if text.lower() not in TRUTH:
        raise ValueError
    return TRUTH[text.lower()]


def _parse_condition(text: str) -> bool:
    return parse_truth(text) if text.lower() in TRUTH else parse_integer(text) != 0


def parse_length(text: str, unit: str | None = None) -> float:
    """Returns a length in mm. `unit` applies if the text has no unit of its own."""
    amount, own_unit = _amount_and_unit(text)
    number, unit = _parse_amount(amount), own_unit or unit
    if number and not unit:
        raise ValueError(f"add a unit, as in {amount}mm; cm, in and pt work too")
    return number * UNITS[unit or "mm"]


def _amount_and_unit(text: str) -> tuple[str, str | None]:
    text = text.lower().strip()
    if text[-2:] in UNITS:
        return text[:-2].strip(), text[-2:]
    for unit, names in UNIT_NAMES.items():
        if written := re.search(rf"(?:{names})\.?$", text):
            return text[: written.start()].strip(), unit
    return text, None


def _parse_amount(text: str) -> float:
    """Parses a number that is written as `2.5`, `2 1/2` or `2½`."""
    if re.fullmatch(DECIMAL, text):
        return parse_number(text)
    for character, spelled in FRACTIONS.items():
        text = text.replace(character, f" {spelled}")
    fraction = re.fullmatch(r"(?:([0-9]{1,9})[\s-]+)?([0-9]{1,3})[/⁄]([1-9][0-9]{0,2})", text.strip())
    if not fraction:
        raise ValueError
    return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])


def parse_size(text: str) -> Size:
    """Parses `63x88mm`, `2in x 5cm`, `4 by 6 inches`, or one length for a square."""
    *widths, height = BY.split(text.lower())
    if len(widths) > 1:
        raise ValueError
    tall = parse_length(height)
    return Size(parse_length(widths[0], _amount_and_unit(height)[1] or "mm") if widths else tall, tall)


def parse_count(text: str) -> Count:
    """Parses columns and rows that are written as `8x10`, or as one number for a square."""
    numbers = [parse_integer(part.strip()) for part in BY.split(text.lower())]
    if len(numbers) > 2:
        raise ValueError
    return Count(numbers[0], numbers[-1])


def _parse_card_size(text: str) -> Size:
    try:
        return CARD_SIZES.get(text.lower()) or parse_size(text)
    except ValueError as error:
        raise ValueError(str(error) or f"write it as 63x88mm, or use {', '.join(CARD_SIZES)}") from None


class AutoSize(Size):
    """This is the size of a card that may be made a little smaller, to save a sheet of paper."""


def _parse_card_size_or_auto(text: str) -> Size:
    if text.lower().startswith("about "):
        return AutoSize(*_parse_card_size(text.partition(" ")[2].strip()))
    return AutoSize(*CARD_SIZES["poker"]) if text.lower() == "auto" else _parse_card_size(text)


def parse_color(text: str, named: Mapping[str, Paint] = NAMED) -> Paint:
    name = BRITISH.get(text.lower(), text.lower())
    if re.fullmatch("#[0-9a-f]{3}", name):
        name = "#" + "".join(digit * 2 for digit in name[1:])
    if re.fullmatch("#[0-9a-f]{6}", name):
        return rgb(name)
    if name not in named:
        raise ValueError(suggest(name, named, "named colors") + ' (or give a code such as "#ffcc00")')
    return named[name]


def parse_full_color(text: str) -> Paint:
    """Parses a color for text and lines. A name gives the full color, since the light fill would hardly show."""
    return parse_color(text, FULL)._replace(solid=True, is_chosen=True)


def parse_language(text: str) -> str:
    if not re.fullmatch("[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,4}", text):
        raise ValueError
    return text.replace("_", "-")


BUILT_IN = {
    int: Syntax("a whole number", "12", parse_integer),
    float: Syntax("a number", "2.5", parse_number),
    bool: Syntax("true or false", "true", parse_truth),
}
Condition = Annotated[bool, Syntax("true, false or a whole number", "true", _parse_condition)]
Length = Annotated[float, Syntax("a length", "25mm", parse_length)]
TypeSize = Annotated[float, Syntax("a length", "12pt", parse_length)]
Dimensions = Annotated[Size, Syntax("a size", "63x88mm", parse_size)]
CardSize = Annotated[Size, Syntax("a card's size", "63x88mm", _parse_card_size)]
CardSizeOrAuto = Annotated[Size, Syntax("a card's size", "63x88mm", _parse_card_size_or_auto)]
Grid = Annotated[Count, Syntax("columns x rows", "8x8", parse_count)]
Color = Annotated[Paint, Syntax("a color", "green", parse_color)]
FullColor = Annotated[Paint, Syntax("a color", "green", parse_full_color)]
Language = Annotated[str, Syntax("a language code", "en-GB", parse_language)]
