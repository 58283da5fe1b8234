"""Draws score boxes for large type. A column for each player needs the labels only once, which saves room."""

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, Shape, stacked
from printkit.core.geometry import how_many_fit, line
from printkit.core.paint import LINE, THIN_LINE
from printkit.draw.boxes import box
from printkit.draw.pen import Pen
from printkit.draw.stacks import even_rows
from printkit.text.style import Style

# A name or a score needs at least this room, in mm.
NARROWEST_COLUMN, ROW_HEIGHT = 16.0, 9.5


def score_tables(players: int, style: Style, gap: float, width: float, pen: Pen) -> Frame:
    labels = [pen.typesetter.label(pen.say(word), style) for word in ("name", "score")]
    indent = max(label.width for label in labels) + 3
    if (lack := indent + NARROWEST_COLUMN - width) > 0:
        raise Overflow("a score box", lack)
    across = even_rows(players, how_many_fit(NARROWEST_COLUMN, width - indent, 0))
    column, height = (width - indent) / across, 2 * ROW_HEIGHT
    placed = [Placed(label, 1.8, (row + 0.5) * ROW_HEIGHT - label.height / 2) for row, label in enumerate(labels)]

    def table(count: int) -> Frame:
        end = indent + count * column
        lines = [line(complex(LINE, ROW_HEIGHT), complex(end - LINE, ROW_HEIGHT))]
        for x in (indent + index * column for index in range(count)):
            lines.append(line(complex(x, LINE), complex(x, height - LINE)))
        return box(end, height, *(Shape(each, weight=THIN_LINE) for each in lines), *placed)

    return stacked([table(min(across, players - first)) for first in range(0, players, across)], width, gap)
