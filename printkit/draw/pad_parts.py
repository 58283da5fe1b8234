"""Splits a score pad that no page holds in large print. Each part has the top row again."""

import math
from collections.abc import Iterator

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame
from printkit.draw.pads import Pad
from printkit.draw.pen import Area, Pen

# With less room than for so many rows, a pad starts on the next page.
FEWEST_ROWS = 3


def by_players(pad: Pad, width: float, pen: Pen) -> list[Pad]:
    """Splits a pad into as few pads as the width allows, each for about as many players."""
    count = len(pad.players)
    for parts in range(1, count + 1):
        most = math.ceil(count / parts)
        pads = [pad._replace(players=pad.players[start : start + most]) for start in range(0, count, most)]
        try:
            for each in pads:
                each.measured(width, pen)
        except Overflow:
            continue
        return pads
    return [pad]


def by_rows(pad: Pad, row_height: float, area: Area, pen: Pen) -> Iterator[Frame]:
    """Yields a part of the pad for the area, and one for each further page."""
    whole, page = pad.measured(area.width, pen), area.next_height or math.inf
    start, count, room = 1, len(pad.rows), area.height
    if whole.height(row_height) <= page or whole.part(1, 1 + FEWEST_ROWS).height(row_height) > room:
        room = page
    while start < count:
        end = start + 1
        while end < count and whole.part(start, end + 1).height(row_height) <= room:
            end += 1
        # No part ends with a heading, or begins with a total.
        while start + 1 < end < count and (pad.rows[end - 1].kind == "heading" or pad.rows[end].kind == "total"):
            end -= 1
        part = whole.part(start, end)
        yield part.frame(part.height(row_height), pen)
        start, room = end, page
