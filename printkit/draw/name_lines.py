"""Draws labels such as Name and Date, each with a line to write on."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printkit.core.drawing_errors import SHORTEN, Overflow
from printkit.core.frame import EMPTY, Frame, Placed, Shape, stacked
from printkit.core.geometry import PT, Size, line
from printkit.core.paint import THIN_LINE
from printkit.core.problems import quoted
from printkit.draw.pen import Pen
from printkit.draw.stacks import shares
from printkit.draw.table_widths import widened
from printkit.text.measured import BASELINE
from printkit.text.style import Span, Style

# In mm: the room above a line, for a child's handwriting.
HEADROOM = 9.0
# In mm: the gap between a label and its line, and the gap between a line and the next label.
GAP_AFTER_LABEL, GAP_AFTER_LINE = 2.0, 6.0
# In mm. A label starts a new row if the lines in its row would otherwise be shorter than this on average.
COMFORTABLE_LINE = 25.0
# In mm. It is an error if a label leaves less than this for its line, even in a row of its own.
SHORTEST_LINE = 12.0
PRINTED_NAME_STYLE = Style(15, bold=True, leading=1.1)


class _Blank(NamedTuple):
    """A blank is a label with a line to write on."""

    label: Frame
    # The length of the line, in proportion to the other lines in its row.
    weight: float
    is_right_to_left: bool
    # The text that is printed on the line, such as a pupil's name.
    printed_text: str


def name_lines(labels: Sequence[str], weights: Sequence[float], pupil: str, width: float, pen: Pen) -> Frame:
    """Draws the labels and their lines in as few rows as fit. With no labels, it draws Name and Date.

    `weights` are the proportions of the lines' lengths. `pupil` is printed on the line that is labeled Name.
    """
    labels = labels or (pen.say("name"), pen.say("date"))
    rows: list[list[_Blank]] = []
    for text, weight in zip(labels, weights or (2, *[1] * (len(labels) - 1)), strict=True):
        is_right_to_left = pen.typesetter.lines((Span(text),), pen.style, math.inf).measured.is_right_to_left
        asks_name = text.strip(" :").casefold() == pen.say("name").casefold()
        blank = _Blank(pen.typesetter.label(text, pen.style), weight, is_right_to_left, pupil if asks_name else "")
        if (excess := SHORTEST_LINE - _room_to_write([blank], width)) > 0:
            raise Overflow(f"{quoted(text)} with its line", excess, hint=SHORTEN, culprit=text)
        if rows and _room_to_write([*rows[-1], blank], width) >= COMFORTABLE_LINE * (len(rows[-1]) + 1):
            rows[-1].append(blank)
        else:
            rows.append([blank])
    return stacked([_row(row, width, pen) for row in rows], width)


def fitted_name(name: str, style: Style, width: float, height: float, pen: Pen) -> Frame:
    """Typesets a pupil's name, and shrinks it to fit the given width and height.

    The name may become smaller than large print allows, so that a long name never forces the whole sheet into smaller
    type.
    """
    typesetter = pen.for_small_print.typesetter
    try:
        return typesetter.fitted(name, pen.typesetter.printed_style(style), width, height)
    except Overflow:
        # One pupil's very long name must not stop the whole class's build, so it is broken across lines.
        lines = typesetter.lines((Span(name),), style._replace(size=style.least_size), width, cut_words=True)
        if lines.height > height:
            raise
        return lines.frame(lines.width)


def _name_on_line(room: Size, is_right_to_left: bool, pen: Pen, pupil: str) -> Frame:
    """Draws a name at the foot of its room. The frame has the room's size, so that any other name can replace it."""
    name = fitted_name(pupil, PRINTED_NAME_STYLE, *room, pen) if pupil else EMPTY
    placed = Placed(name, room.width - name.width if is_right_to_left else 0, room.height - name.height)
    return Frame(*room, (placed,), for_pupil=partial(_name_on_line, room, is_right_to_left, pen))


def _room_to_write(blanks: list[_Blank], width: float) -> float:
    """Returns the total length that is left for the lines, if these blanks share one row."""
    return width + GAP_AFTER_LINE - sum(blank.label.width + GAP_AFTER_LABEL + GAP_AFTER_LINE for blank in blanks)


def _row(blanks: list[_Blank], width: float, pen: Pen) -> Frame:
    """Draws one row of labels with their lines. In a right-to-left script, the row starts at the right."""

    def left_of(start: float, length: float) -> float:
        return width - start - length if blanks[0].is_right_to_left else start

    half_label_height = max(blank.label.height for blank in blanks) / 2
    middle_to_baseline = BASELINE * pen.style.size * PT
    baseline = max(HEADROOM, half_label_height + middle_to_baseline)
    lengths = shares([blank.weight for blank in blanks], len(blanks), _room_to_write(blanks, width))
    lengths = widened(lengths, [COMFORTABLE_LINE] * len(blanks))
    items: list[Placed | Shape] = []
    x = 0.0
    for (label, _, _, printed_text), length in zip(blanks, lengths, strict=True):
        items.append(Placed(label, left_of(x, label.width), baseline - middle_to_baseline - label.height / 2))
        x += label.width + GAP_AFTER_LABEL
        start = complex(left_of(x, length), baseline + THIN_LINE)
        items.append(Shape(line(start, start + length), weight=THIN_LINE))
        if printed_text:
            room = Size(length - GAP_AFTER_LABEL, baseline)
            name = _name_on_line(room, blanks[0].is_right_to_left, pen, printed_text)
            items.append(Placed(name, left_of(x + GAP_AFTER_LABEL, room.width)))
        x += length + GAP_AFTER_LINE
    return Frame(width, baseline - middle_to_baseline + half_label_height, tuple(items))
