"""Draws labels such as Name and Date, each with a line to write on."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printkit.core.drawing_errors import SHORTEN, Overflow
from printkit.core.frame import Frame, Placed, Shape, stacked
from printkit.core.geometry import PT, line
from printkit.core.paint import THIN_LINE
from printkit.core.problems import quoted
from printkit.draw.pen import Pen
from printkit.draw.stacks import shares
from printkit.draw.table_widths import widened
from printkit.text.lines import BASELINE
from printkit.text.style import Span, Style

# In mm: the room above a line, for a child's handwriting.
HEADROOM = 9.0
BESIDE_LABEL, BETWEEN = 2.0, 6.0
# A label starts a new row if its line would be less than comfortable. A line below the shortest is an error.
COMFORTABLE_BLANK, SHORTEST_BLANK = 25.0, 12.0
PRINTED_NAME = Style(15, bold=True, leading=1.1)


class _Blank(NamedTuple):
    label: Frame
    share: float
    is_backward: bool
    # The text that is printed on the line, such as a pupil's name.
    filled: str


def name_lines(labels: Sequence[str], widths: Sequence[float], pupil: str, width: float, pen: Pen) -> Frame:
    """Draws the labels in as few rows as fit. A pupil's name is printed on the line that asks for a name."""
    labels = labels or (pen.say("name"), pen.say("date"))
    rows: list[list[_Blank]] = []
    for text, share in zip(labels, widths or (2, *[1] * (len(labels) - 1)), strict=True):
        is_backward = pen.typesetter.lines((Span(text),), pen.style, math.inf).measured.is_backward
        asks_name = text.strip(" :").casefold() == pen.say("name").casefold()
        blank = _Blank(pen.typesetter.label(text, pen.style), share, is_backward, pupil if asks_name else "")
        if (excess := SHORTEST_BLANK - _room_to_write([blank], width)) > 0:
            raise Overflow(f"{quoted(text)} with its line", excess, hint=SHORTEN, culprit=text)
        if rows and _room_to_write([*rows[-1], blank], width) >= COMFORTABLE_BLANK * (len(rows[-1]) + 1):
            rows[-1].append(blank)
        else:
            rows.append([blank])
    return stacked([_row(row, width, pen) for row in rows], width)


def fitted_name(name: str, style: Style, width: float, height: float, pen: Pen) -> Frame:
    """Sets a pupil's name as large as its room allows, even below large print, so that it never shrinks the sheet."""
    typesetter = pen.for_small_print.typesetter
    try:
        return typesetter.fitted(name, pen.typesetter.raised(style), width, height)
    except Overflow:
        # One pupil's very long word must not stop the whole class's build, so it goes on in the next line.
        lines = typesetter.lines((Span(name),), style._replace(size=style.least_size), width, cut_words=True)
        if lines.height > height:
            raise
        return lines.frame(lines.width)


def _room_to_write(blanks: list[_Blank], width: float) -> float:
    return width + BETWEEN - sum(blank.label.width + BESIDE_LABEL + BETWEEN for blank in blanks)


def _row(blanks: list[_Blank], width: float, pen: Pen) -> Frame:
    """Draws one row of labels with their lines. In a right-to-left script, the row starts at the right."""

    def left_of(start: float, length: float) -> float:
        return width - start - length if blanks[0].is_backward else start

    half = max(blank.label.height for blank in blanks) / 2
    drop = BASELINE * pen.style.size * PT
    baseline = max(HEADROOM, half + drop)
    lengths = shares([blank.share for blank in blanks], len(blanks), _room_to_write(blanks, width))
    lengths = widened(lengths, [COMFORTABLE_BLANK] * len(blanks))
    items: list[Placed | Shape] = []
    x = 0.0
    for (label, _, _, filled), length in zip(blanks, lengths, strict=True):
        items.append(Placed(label, left_of(x, label.width), baseline - drop - label.height / 2))
        x += label.width + BESIDE_LABEL
        start = complex(left_of(x, length), baseline + THIN_LINE)
        items.append(Shape(line(start, start + length), weight=THIN_LINE))
        if filled:
            name = fitted_name(filled, PRINTED_NAME, length - BESIDE_LABEL, baseline, pen)
            items.append(Placed(name, left_of(x + BESIDE_LABEL, name.width), baseline - name.height))
        x += length + BETWEEN
    return Frame(width, baseline - drop + half, tuple(items))
