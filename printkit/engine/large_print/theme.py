"""Holds the sizes of large print."""

import math

from printkit.core.paint import INK
from printkit.draw.theme import CaptionRoom, GuideDots, PrintTheme
from printkit.text.style import CAPTION_SIZE, LARGE_PRINT_SIZE

# Pictures grow as much as captions do. The smaller scales are tried where there is no room for that.
PICTURE_SCALES = (LARGE_PRINT_SIZE / CAPTION_SIZE, 1.45, 1.25, 1.0)

LARGE_THEME = PrintTheme(
    least_type=LARGE_PRINT_SIZE,
    picture_scale=PICTURE_SCALES[0],
    # Large words need most of the width, so symbols grow less, and blank room shrinks.
    most_symbol_scale=1.3,
    spare_cell_padding=1.6,
    joining_room=0.17,
    pages_per_puzzle=math.inf,
    least_card_share=1,
    # The dots are as large as they can be while a marker's line still covers them.
    guide_dots=GuideDots(share_of_channel=0.3, largest_radius=math.inf, paint=INK),
    # A caption may take several lines, so it is anchored at the field's foot and grows upward.
    field_caption=CaptionRoom(width=0.94, height=0.45, pinned_at=0.96, above_pin=1, leading=1.15),
)
