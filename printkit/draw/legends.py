"""In large print, words that have no room on a board go into a legend below it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import count, product
from string import ascii_uppercase

from printkit.core.frame import Frame, side_by_side, stacked
from printkit.core.geometry import PT, Size, how_many_fit, length_of_each
from printkit.draw.field_words import Signs, Wording
from printkit.draw.labels import label
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import EMOJI
from printkit.draw.stacks import flow, in_rows
from printkit.text.style import Span, Style

LEGEND_GAP, ROW_GAP, COLUMN_GAP, SIGN_GAP = 4.5, 2.0, 6.0, 2.5
# A legend that would take more of a page leaves it to the board, and follows.
LARGEST_SHARE = 0.4
LONGEST_SIGN = 3


class Carried(IntEnum):
    """What a legend carries. Each includes those before it, and they are tried in this order."""

    NOTHING = 0
    CAPTIONS = 1
    LABELS = 2


def is_sign(text: str, pen: Pen) -> bool:
    """Says whether a label is a picture, or too short to gain by standing in a legend."""
    is_symbol = text[:1] == text[-1:] == ":" and text[1:-1] in pen.symbols
    return len(text) <= LONGEST_SIGN or is_symbol or text in pen.pictures or bool(EMOJI.fullmatch(text))


def signs_for(wordings: Iterable[Wording], carried: Carried, pen: Pen) -> Signs:
    """Chooses the sign for each field whose words go to the legend: its label if that is unique, or a letter."""
    if not carried:
        return {}
    distinct = list(dict.fromkeys(wordings))
    taken = {wording.label.upper() for wording in distinct}
    letters = (name for name in _letters() if name not in taken)
    signs, labelled = {}, {wording.label for wording in distinct if not wording.caption}
    for wording in distinct:
        if carried == Carried.LABELS and not is_sign(wording.label, pen):
            signs[wording] = next(letters)
        elif wording.caption:
            signs[wording] = wording.label if wording.label and wording.label not in labelled else next(letters)
            labelled.add(wording.label)
    return signs


def legend_of(signs: Signs, width: float, pen: Pen) -> list[Frame]:
    size = pen.caption_size
    room, style = Size(width / 2, size * PT * 4), Style(size, bold=True)

    def drawn(text: str) -> Frame:
        return label(text, style, room._replace(height=size * PT * 2) if text in pen.pictures else room, pen)

    entries = []
    for wording, sign in signs.items():
        texts = [text for text in (wording.label if sign != wording.label else "", wording.caption) if text]
        pictures = [text for text in texts if len(text) > LONGEST_SIGN and is_sign(text, pen)]
        words = " · ".join(text for text in texts if text not in pictures)
        entries.append((side_by_side([drawn(text) for text in (sign, *pictures)], SIGN_GAP), words))
    return listed(entries, width, pen)


def listed(entries: Sequence[tuple[Frame, str]], width: float, pen: Pen) -> list[Frame]:
    """Returns rows of signs with their words, in as many columns as fit."""
    if not entries:
        return []
    indent, style = max(sign.width for sign, _ in entries), Style(pen.caption_size, leading=1.15)
    frames = []
    for sign, words in entries:
        lines = pen.typesetter.lines((Span(words),), style, max(1, width - indent - SIGN_GAP))
        frames.append(side_by_side([stacked([sign], indent, align="center"), lines.frame(lines.width)], SIGN_GAP))
    across = max(1, min(len(frames), how_many_fit(max(frame.width for frame in frames), width, COLUMN_GAP)))
    column = length_of_each(across, width, COLUMN_GAP)
    return [
        row._replace(width=width) for row in in_rows([stacked([frame], column) for frame in frames], across, COLUMN_GAP)
    ]


def above_legend(
    draw: Callable[[float], Frame], rows: Sequence[Frame], area: Area, share: float = LARGEST_SHARE
) -> list[Frame]:
    """Draws a board, in the height that `draw` is given, above a legend that takes at most a `share` of its page."""
    if not rows:
        return [draw(area.height)]
    rows = [stacked([row], area.width, align="center") for row in rows]
    legend = stacked(rows, area.width, ROW_GAP)
    height = height_above(rows, area, share)
    board = draw(height)
    if area.next_height is None or height < area.height or board.height + LEGEND_GAP + legend.height <= area.height:
        return [stacked([board, legend], area.width, LEGEND_GAP, "center")]
    return [board, *flow(rows, area._replace(height=area.next_height), ROW_GAP)]


def height_above(rows: Sequence[Frame], area: Area, share: float) -> float:
    """Returns the height left for a board. A legend larger than its `share` of a page leaves all, and follows."""
    height = stacked(rows, area.width, ROW_GAP).height
    if rows and (area.next_height is None or height <= area.next_height * share):
        return area.height - height - LEGEND_GAP
    return area.height


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))
