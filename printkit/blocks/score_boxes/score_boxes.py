from dataclasses import dataclass
from functools import partial

from printkit.block.base import Block
from printkit.blocks.score_boxes.large_print import score_tables
from printkit.core.frame import Frame, Placed, Shape, stacked
from printkit.core.geometry import how_many_fit, length_of_each, line
from printkit.core.paint import LINE, THIN_LINE
from printkit.draw.boxes import box
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import even_rows, in_rows
from printkit.spec.fields import field
from printkit.text.style import Style

GAP = 2.5
HEIGHT = 11.5
NARROWEST = 38.0
SCORE_SHARE = 0.28
LABEL = Style(7.5, leading=1.2)


@dataclass(frozen=True)
class ScoreBoxes(Block[None]):
    """A box for each player, to write a name and a final score in."""

    players: int = field(6, "How many boxes.", low=1, high=40, main=True)

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        as_tables = partial(score_tables, self.players, LABEL, GAP, area.width)
        return [pen.fitter.arrangement(partial(self._boxes, area.width), [as_tables], pen)]

    def _boxes(self, width: float, pen: Pen) -> Frame:
        most_across = max(1, how_many_fit(NARROWEST, width, GAP))
        across = even_rows(self.players, most_across)
        one = _player_box(length_of_each(across, width, GAP), pen)
        return stacked(in_rows([one] * self.players, across, GAP), width, GAP, "center")


def _player_box(width: float, pen: Pen) -> Frame:
    divide, height = width * (1 - SCORE_SHARE), HEIGHT
    name, score = (
        pen.typesetter.fitted(pen.say(word), LABEL, room - 2.5, height / 2)
        for word, room in (("name", divide), ("score", width - divide))
    )
    divider = Shape(line(complex(divide, LINE), complex(divide, height - LINE)), weight=THIN_LINE)
    return box(width, height, divider, Placed(name, 2, 0.8), Placed(score, divide + 1.5, 0.8))
