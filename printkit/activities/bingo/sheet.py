"""How large a bingo card and its cells are."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from printkit.core.geometry import PT, Size, each_of
from printkit.text.style import LEGIBLE

GAP = 6.0
MOST_OBLONG = 1.35
# By the cards on a page: across and down, on a portrait one.
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
# What both A4 and Letter have.
USUAL_ROOM = Size(186, 249)
# In ems.
USUAL_LETTER = 0.52
# In the scripts whose words cannot break anywhere.
UNBROKEN = re.compile(r"[^\s/\xad\u0590-\U0010ffff-]+")


class CardShape(NamedTuple):
    across: int
    side: int
    # The frame round the cells, and the band above them.
    rim: float
    band: float
    cell: Size

    @classmethod
    def on(cls, room: Size, per_page: int, side: int) -> "CardShape":
        across, down = ARRANGEMENTS[per_page] if room.width < room.height else ARRANGEMENTS[per_page][::-1]
        width, height = each_of(across, room.width, GAP), each_of(down, room.height, GAP)
        rim, band = min(width, height) * 0.035, min(width, height) * 0.15
        cell = Size((width - 2 * rim) / side, (height - band - rim) / side)
        return cls(across, side, rim, band, cell.no_more_oblong_than(MOST_OBLONG))

    @property
    def size(self) -> Size:
        return Size(self.cell.width * self.side + 2 * self.rim, self.cell.height * self.side + self.band + self.rim)

    @property
    def room_in_cell(self) -> Size:
        return Size(self.cell.width * 0.9, self.cell.height * 0.88)


def is_likely_to_fit(texts: Iterable[str], per_page: int, side: int) -> bool:
    """The grid is chosen before the paper is known, so that a seed deals the same cards on any."""
    letters = max((len(word) for text in texts for word in UNBROKEN.findall(text)), default=0)
    return letters * USUAL_LETTER * LEGIBLE * PT <= CardShape.on(USUAL_ROOM, per_page, side).room_in_cell.width
