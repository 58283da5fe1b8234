"""Fits a score pad in large print. A pad that outgrows the page is split, and each part repeats the top row."""

import math
from collections.abc import Iterator

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed
from printkit.draw.pad_group import PAD_GAP, PadGroup
from printkit.draw.pads import Pad, ScoreRow, comfortable_row, label_style
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import flow
from printkit.text.style import Span

# A split pad starts on the next page if this page has no room for this many rows.
FEWEST_ROWS = 3
# In mm: the room to write a player's name, below the hint "Name".
ROOM_BELOW_HINT = 8.0


class LargePad(Pad):
    """Large type cannot shrink to fit its cell, so this pad's columns and rows grow to fit their labels."""

    def _least_column(self, pen: Pen) -> float:
        widths = (_least_width(player or pen.say("name"), pen) for player in self.players)
        return max(super()._least_column(pen), *widths)

    def _name_widths(self, pen: Pen) -> tuple[float, float]:
        least, most = super()._name_widths(pen)
        widest = max((_least_width(row.name, pen) for row in self.rows if isinstance(row.name, str)), default=0)
        return max(least, widest), max(most, widest)

    def _name_frame(self, row: ScoreRow, width: float, first_column: float, pen: Pen) -> Frame:
        """Makes a row's name as high as the tallest label in the row."""
        name, column = super()._name_frame(row, width, first_column, pen), (width - first_column) / len(self.players)
        cells = [(row.name, first_column)] if isinstance(row.name, str) else []
        cells += [(player or pen.say("name"), column) for player in self.players if row.kind == "players"]
        heights = (pen.typesetter.lines((Span(text),), label_style(pen), room - 2).height + 2 for text, room in cells)
        below_hint = ROOM_BELOW_HINT if row.kind == "players" and not all(self.players) else 0
        if (height := max(heights, default=0) + below_hint) <= name.height:
            return name
        return Frame(name.width, height, (Placed(name, 0, (height - name.height) / 2),))


def large_pads(group: PadGroup, area: Area, pen: Pen) -> list[Frame]:
    """Draws the copies of a pad: whole if a page holds one, and otherwise in parts."""
    pad, page_height = LargePad(*group.pad), area.next_height or math.inf
    narrower = _split_by_players(pad, area.width, pen)
    if len(narrower) == 1 and pad.measured(area.width, pen).height(comfortable_row(pen)) <= page_height:
        return group._replace(pad=pad).frames(area, pen)
    parts = [part for each in narrower for part in _split_by_rows(each, area, pen)]
    return flow(parts * group.copies, area, PAD_GAP)


def large_pad_height(group: PadGroup, width: float, pen: Pen) -> float:
    """Returns the least height of one pad, with its parts below each other."""
    narrower = _split_by_players(LargePad(*group.pad), width, pen)
    return sum(group._replace(pad=pad).least_height(width, pen) + PAD_GAP for pad in narrower) - PAD_GAP


def _least_width(text: str, pen: Pen) -> float:
    return pen.typesetter.least_width((Span(text),), label_style(pen)) + 3


def _split_by_players(pad: Pad, width: float, pen: Pen) -> list[Pad]:
    """Splits a pad's columns among as few pads as the width allows, each with about the same number of players."""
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


def _split_by_rows(pad: Pad, area: Area, pen: Pen) -> Iterator[Frame]:
    """Yields a part of the pad for the area, and one for each further page."""
    whole, row_height, page_height = pad.measured(area.width, pen), comfortable_row(pen), area.next_height or math.inf
    start, count, room = 1, len(pad.rows), area.height
    if whole.height(row_height) <= page_height or whole.part(1, 1 + FEWEST_ROWS).height(row_height) > room:
        room = page_height
    while start < count:
        end = start + 1
        while end < count and whole.part(start, end + 1).height(row_height) <= room:
            end += 1
        # A heading stays with the row below it, and a total with the row above it.
        while start + 1 < end < count and (pad.rows[end - 1].kind == "heading" or pad.rows[end].kind == "total"):
            end -= 1
        part = whole.part(start, end)
        yield part.frame(part.height(row_height), pen)
        start, room = end, page_height
