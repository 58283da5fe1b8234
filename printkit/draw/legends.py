"""Arranges a legend below a board. Each entry has a sign (a letter, short label or picture) and its meaning."""

from collections.abc import Callable, Sequence

from printkit.core.frame import Frame, side_by_side, stacked
from printkit.core.geometry import how_many_fit, length_of_each
from printkit.draw.labels import is_symbol
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import EMOJI
from printkit.draw.stacks import flow, in_rows
from printkit.text.style import Span, Style

# In mm: the gaps above the legend, between its rows, between its columns, and between a sign and its words.
LEGEND_GAP, ROW_GAP, COLUMN_GAP, SIGN_GAP = 4.5, 2.0, 6.0, 2.5
# A legend that would take more than this share of a page goes on the page after its board.
LARGEST_SHARE = 0.4
# A label of up to this many characters stays on its board.
LONGEST_SIGN = 3


def is_sign(text: str, pen: Pen) -> bool:
    """Says whether a label can stay on its board as a sign: it is very short, or a symbol, a picture or an emoji."""
    return len(text) <= LONGEST_SIGN or is_symbol(text, pen) or text in pen.pictures or bool(EMOJI.fullmatch(text))


def signs_with_words(entries: Sequence[tuple[Frame, str]], width: float, pen: Pen) -> list[Frame]:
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
    """Draws a board above the rows of its legend. `draw` is given the height that is left for the board.

    A legend that would take more than `share` of a page goes on the next page, unless the board leaves room for it.
    """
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
    """Returns the height that a legend leaves for its board.

    That is the whole area if the legend takes more than `share` of a page, since it can then go on the next page.
    """
    height = stacked(rows, area.width, ROW_GAP).height
    if rows and (area.next_height is None or height <= area.next_height * share):
        return area.height - height - LEGEND_GAP
    return area.height
