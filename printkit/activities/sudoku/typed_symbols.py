"""Reads the symbols of a sudoku from one line of text, as `--set symbols=...` and the page's form give them."""

import re
import unicodedata
from collections.abc import Sequence

from printkit.pictures.finding import PICTURE_NAME
from printkit.text.graphemes import graphemes

# This also matches semicolons, and the commas of Arabic, Chinese and Japanese.
COMMAS = re.compile("[,;،、，]")
NUMBER_RANGE = re.compile(r"([0-9]{1,3}) ?(?:\.\.|-) ?([0-9]{1,3})")
LETTER_RANGE = re.compile(r"([A-Za-z]) ?(?:\.\.|-) ?([A-Za-z])")
NAMED_SYMBOL = re.compile(r":([\w-]+):")
# A copier shows no skin tone, and the selector of an emoji's style does not change its shape.
UNSEEN_IN_EMOJI = re.compile("[\U0001f3fb-\U0001f3ff\ufe0e\ufe0f]")


def listed_symbols(written: Sequence[str]) -> list[str]:
    """Returns the items of a list. A single text is split at commas, or else at spaces, or else into its letters."""
    items = _split(written[0].strip()) if len(written) == 1 else written
    return [unicodedata.normalize("NFC", item.strip()) for item in items if _is_visible(item)]


def as_printed(symbol: str) -> str:
    """Returns the symbol without the characters that make no difference on paper."""
    return "".join(char for char in UNSEEN_IN_EMOJI.sub("", symbol) if unicodedata.category(char) != "Cf")


def _is_visible(text: str) -> bool:
    return any(unicodedata.category(char) != "Cf" and not char.isspace() for char in text)


def _split(text: str) -> Sequence[str]:
    if ends := NUMBER_RANGE.fullmatch(text):
        return [str(number) for number in _from_to(int(ends[1]), int(ends[2]))]
    if ends := LETTER_RANGE.fullmatch(text):
        return [chr(code) for code in _from_to(ord(ends[1]), ord(ends[2]))]
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    if COMMAS.search(text):
        return COMMAS.split(text)
    if len(words := text.split()) > 1 or PICTURE_NAME.fullmatch(text):
        return words
    # The split alternates between plain text and the name of a symbol.
    parts = enumerate(NAMED_SYMBOL.split(text))
    return [symbol for index, part in parts for symbol in ([f":{part}:"] if index % 2 else graphemes(part))]


def _from_to(first: int, last: int) -> range:
    step = 1 if first <= last else -1
    return range(first, last + step, step)
