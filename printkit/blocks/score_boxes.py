from dataclasses import dataclass

from printkit.block.base import Block
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, Shape, stacked
from printkit.core.geometry import PT, how_many_fit, length_of_each, line
from printkit.core.paint import LINE, THIN_LINE
from printkit.draw.boxes import box
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import even_row_length, in_rows
from printkit.spec.fields import field
from printkit.text.style import Style

GAP = 2.5
BOX_HEIGHT = 11.5
NARROWEST_BOX = 38.0
# The share of a box's width that is for the score.
SCORE_SHARE = 0.28
LABEL_STYLE = Style(7.5, leading=1.2)
# In mm. A taller label, as in large print, would leave too little of its box to write in, so a table is drawn instead.
TALLEST_LABEL = 3.5
# In mm: the least room to write in, in a table of scores.
NARROWEST_COLUMN, ROW_HEIGHT = 16.0, 9.5


@dataclass(frozen=True)
class ScoreBoxes(Block[None]):
    """A box for each player, to write a name and a final score in."""

    players: int = field(6, "How many boxes.", low=1, high=40, main=True)

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        if pen.typesetter.printed_style(LABEL_STYLE).size * LABEL_STYLE.leading * PT > TALLEST_LABEL:
            return [_score_tables(self.players, area.width, pen)]
        across = even_row_length(self.players, max(1, how_many_fit(NARROWEST_BOX, area.width, GAP)))
        one = _player_box(length_of_each(across, area.width, GAP), pen)
        return [stacked(in_rows([one] * self.players, across, GAP), area.width, GAP, "center")]


def _player_box(width: float, pen: Pen) -> Frame:
    divider_x, height = width * (1 - SCORE_SHARE), BOX_HEIGHT
    name, score = (
        pen.typesetter.fitted(pen.say(word), LABEL_STYLE, room - 2.5, height / 2)
        for word, room in (("name", divider_x), ("score", width - divider_x))
    )
    divider = Shape(line(complex(divider_x, LINE), complex(divider_x, height - LINE)), weight=THIN_LINE)
    return box(width, height, divider, Placed(name, 2, 0.8), Placed(score, divider_x + 1.5, 0.8))


def _score_tables(players: int, width: float, pen: Pen) -> Frame:
    """Draws tables with a column for each player. Their labels stand only at the left, which saves height."""
    labels = [pen.typesetter.label(pen.say(word), LABEL_STYLE) for word in ("name", "score")]
    indent = max(label.width for label in labels) + 3
    if (excess := indent + NARROWEST_COLUMN - width) > 0:
        raise Overflow("a score box", excess)
    across = even_row_length(players, how_many_fit(NARROWEST_COLUMN, width - indent, 0))
    column, height = (width - indent) / across, 2 * ROW_HEIGHT
    placed = [Placed(label, 1.8, (row + 0.5) * ROW_HEIGHT - label.height / 2) for row, label in enumerate(labels)]

    def table(count: int) -> Frame:
        end = indent + count * column
        lines = [line(complex(LINE, ROW_HEIGHT), complex(end - LINE, ROW_HEIGHT))]
        for x in (indent + index * column for index in range(count)):
            lines.append(line(complex(x, LINE), complex(x, height - LINE)))
        return box(end, height, *(Shape(each, weight=THIN_LINE) for each in lines), *placed)

    return stacked([table(min(across, players - first)) for first in range(0, players, across)], width, GAP)
