"""Works out how large a bingo card and its cells are."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from printkit.core.geometry import PT, TOLERANCE, Size, length_of_each
from printkit.text.fonts import body_face
from printkit.text.style import LEGIBLE

GAP = 6.0
# A cell's longer side is at most this many times its shorter side.
MOST_OBLONG = 1.35
# The share of a cell's width that its words may take.
TEXT_SHARE = 0.9
# The same two limits for a wide card, which large print uses as a last resort for long words.
WIDE_OBLONG, WIDE_TEXT_SHARE = 2.0, 0.94
# For each number of cards on a portrait page, how many go across and how many down.
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
# The room within the usual margins of A4 and of Letter.
PAGE_ROOMS = (Size(186, 266.5), Size(191.9, 248.9))
# This matches a word that a line cannot break within. Hebrew and all later Unicode blocks are not measured.
UNBREAKABLE_WORD = re.compile(r"[^\s/\x00-\x1f\xad\u0590-\U0010ffff-]+")


class CardShape(NamedTuple):
    # How many cards go across a page, and how many cells go along a card's side.
    across: int
    side: int
    # The width of the frame around the cells, and the height of the band above them.
    rim: float
    band: float
    cell: Size
    is_wide: bool = False

    @classmethod
    def in_room(cls, room: Size, per_page: int, side: int, is_wide: bool = False) -> "CardShape":
        across, down = ARRANGEMENTS[per_page] if room.width < room.height else ARRANGEMENTS[per_page][::-1]
        width, height = length_of_each(across, room.width, GAP), length_of_each(down, room.height, GAP)
        rim, band = min(width, height) * 0.035, min(width, height) * 0.15
        cell = Size((width - 2 * rim) / side, (height - band - rim) / side)
        return cls(across, side, rim, band, cell.no_more_oblong_than(WIDE_OBLONG if is_wide else MOST_OBLONG), is_wide)

    @property
    def size(self) -> Size:
        return Size(self.cell.width * self.side + 2 * self.rim, self.cell.height * self.side + self.band + self.rim)

    @property
    def room_in_cell(self) -> Size:
        return Size(self.cell.width * (WIDE_TEXT_SHARE if self.is_wide else TEXT_SHARE), self.cell.height * 0.88)


def widest_word(texts: Iterable[str]) -> tuple[float, str]:
    """Returns the width in mm of the widest word, in the smallest type that a cell may have, and that word."""
    face = body_face()
    words = (word for text in texts for word in UNBREAKABLE_WORD.findall(text))
    widths = ((sum(face.widths[char] for char in word if face.has(char)) * LEGIBLE * PT, word) for word in words)
    return max(widths, default=(0, ""))


def has_room_for(width: float, per_page: int, side: int) -> bool:
    """Says whether a word of this width fits in a cell, on A4 or on Letter.

    The grid is chosen before the paper is known, so that a seed deals the same cards on any paper.
    """
    return any(width <= CardShape.in_room(room, per_page, side).room_in_cell.width + TOLERANCE for room in PAGE_ROOMS)
