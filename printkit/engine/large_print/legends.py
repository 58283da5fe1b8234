"""Replaces words that have no room on a board with signs, and draws the legend that explains the signs.

A sign is what a field shows in place of its words: a letter, or the field's own label.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import count, product
from string import ascii_uppercase

from printkit.core.frame import Frame, side_by_side
from printkit.core.geometry import PT, Size
from printkit.draw.field_words import FieldWording, Signs
from printkit.draw.labels import label
from printkit.draw.legends import LONGEST_SIGN, SIGN_GAP, is_sign, signs_with_words
from printkit.draw.pen import Pen
from printkit.text.style import Style


class MovedWords(IntEnum):
    """These say which words move to a legend. Moving the labels moves the captions too."""

    CAPTIONS = 1
    LABELS = 2


def signs_for(wordings: Iterable[FieldWording], moving: MovedWords, pen: Pen) -> Signs:
    """Chooses a sign for each field whose words go to the legend.

    The sign is the field's label if that stays on the board and is not in use already, and otherwise the next free
    letter.
    """
    distinct = list(dict.fromkeys(wordings))
    taken = {wording.label.upper() for wording in distinct}
    letters = (name for name in _letters() if name not in taken)
    signs, labels_in_use = {}, {wording.label for wording in distinct if not wording.caption}
    for wording in distinct:
        if moving == MovedWords.LABELS and not is_sign(wording.label, pen):
            signs[wording] = next(letters)
        elif wording.caption:
            signs[wording] = wording.label if wording.label and wording.label not in labels_in_use else next(letters)
            labels_in_use.add(wording.label)
    return signs


def legend_for_signs(signs: Signs, width: float, pen: Pen) -> list[Frame]:
    """Returns the rows of a legend that gives the words for each sign."""
    size = pen.caption_size
    room, style = Size(width / 2, size * PT * 4), Style(size, bold=True)

    def drawn(text: str) -> Frame:
        return label(text, style, room._replace(height=size * PT * 2) if text in pen.pictures else room, pen)

    entries = []
    for wording, sign in signs.items():
        texts = [text for text in (wording.label if sign != wording.label else "", wording.caption) if text]
        pictures = [text for text in texts if len(text) > LONGEST_SIGN and is_sign(text, pen)]
        words = " · ".join(text for text in texts if text not in pictures)
        shown = [drawn(text) for text in (sign, wording.picture, *pictures) if text]
        entries.append((side_by_side(shown, SIGN_GAP), words))
    return signs_with_words(entries, width, pen)


def _letters() -> Iterator[str]:
    """Yields A to Z, and then AA, AB and so on."""
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))
