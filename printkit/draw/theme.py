"""Holds the sizes that blocks compute with. The defaults are those of ordinary print, and large print has its own."""

import math
from typing import NamedTuple

from printkit.core.geometry import PT
from printkit.core.paint import SPECK, Paint
from printkit.text.style import BODY_SIZE, CAPTION_SIZE, SMALLEST_SIZE

# The side of a cell is at least this many times the size of the letter in it.
CELL_PER_LETTER = 1.15


class GuideDots(NamedTuple):
    """Guide dots stand between the cells of a board, where a pupil joins them with a pencil."""

    # A dot's radius, as a share of the channel, which is the gap between two cells.
    share_of_channel: float = 0.2
    largest_radius: float = 0.55
    paint: Paint = SPECK

    def radius(self, channel: float) -> float:
        return min(self.largest_radius, channel * self.share_of_channel)


class CaptionRoom(NamedTuple):
    """This is the room for a caption at the foot of a field, in shares of the field's width and height."""

    width: float = 0.9
    height: float = 0.16
    # The caption is anchored at this share of the field's height, measured from the top.
    pinned_at: float = 0.89
    # The share of the caption's own height that lies above that anchor.
    above_pin: float = 0.5
    leading: float = 1.32


class PrintTheme(NamedTuple):
    # In points, as the section asks for them. `Pen.style` and `Pen.caption_size` raise them to `least_type`.
    body_type: float = BODY_SIZE
    caption_type: float = CAPTION_SIZE
    # In points. No type is smaller than this, whatever its style says. Text that then has no room raises Overflow.
    least_type: float = 0
    # The factor by which pictures and spaces to write in are enlarged, where they have room.
    picture_scale: float = 1
    # The largest factor by which the symbols on a score pad grow with the words beside them.
    most_symbol_scale: float = math.inf
    # In mm: how much of the padding on each side a table's cell gives up, before the table counts as too wide.
    spare_cell_padding: float = 0
    # The share of a sheet's width that is left between two columns, for the lines that a pupil draws to join them.
    joining_room: float = 0.24
    # How many pages one puzzle may take without a warning.
    pages_per_puzzle: float = 1
    # The share of its usual area that a card may shrink to, to save a sheet of paper.
    least_card_share: float = 2 / 3
    guide_dots: GuideDots = GuideDots()
    field_caption: CaptionRoom = CaptionRoom()

    @property
    def least_cell(self) -> float:
        """This is the side, in mm, of the smallest square that holds one letter or digit."""
        return max(SMALLEST_SIZE, self.least_type) * PT * CELL_PER_LETTER

    def picture_scale_within(self, width: float, room: float) -> float:
        """Returns `picture_scale`, or less if a picture of this width would outgrow its room. It is never below 1."""
        return max(1, min(self.picture_scale, room / width))
