"""Reads the symbols of a sudoku from one line of text, as `--set symbols=...` and the page's form give them."""

import re
import unicodedata
from collections.abc import Sequence

from printkit.pictures.finding import PICTURE_NAME
from printkit.text.graphemes import graphemes

# This also matches semicolons, and the commas of Arabic, Chinese and Japanese.
COMMAS = re.compile("[,;،、，]")
RANGE = re.compile(r"([0-9]{1,3})\.\.([0-9]{1,3})")
NAMED_SYMBOL = re.compile(r":([\w-]+):")


def listed_symbols(written: Sequence[str]) -> list[str]:
    """Returns the items of a list. A single text is split at commas, or else at spaces, or else into its letters."""
    items = _split(written[0].strip()) if len(written) == 1 else written
    return [unicodedata.normalize("NFC", item.strip()) for item in items if _is_visible(item)]


def _is_visible(text: str) -> bool:
    return any(unicodedata.category(char) != "Cf" and not char.isspace() for char in text)


def _split(text: str) -> Sequence[str]:
    if numbers := RANGE.fullmatch(text):
        return [str(number) for number in range(int(numbers[1]), int(numbers[2]) + 1)] or [text]
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    if COMMAS.search(text):
        return COMMAS.split(text)
    if len(words := text.split()) > 1 or PICTURE_NAME.fullmatch(text):
        return words
    if not NAMED_SYMBOL.sub("", text):
        return [match[0] for match in NAMED_SYMBOL.finditer(text)]
    return graphemes(text)
