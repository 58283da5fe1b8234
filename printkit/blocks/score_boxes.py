from dataclasses import dataclass

from printkit.core.frame import Frame, Placed, Shape, stacked
from printkit.core.geometry import PT, each_of, how_many, line
from printkit.core.paint import LINE, THIN_LINE
from printkit.draw.boxes import box
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import even_rows, in_rows
from printkit.engine.block import Block
from printkit.spec.fields import field
from printkit.text.style import Style

GAP = 2.5
HEIGHT = 11.5
NARROWEST = 38.0
SCORE_SHARE = 0.28
# In large print: the least room to write in, beside the labels.
BESIDE_NAME = 8.0
LABEL = Style(7.5, leading=1.2)


@dataclass(frozen=True)
class ScoreBoxes(Block):
    """A box for each player, to write a name and a final score in."""

    players: int = field(6, "How many boxes.", low=1, high=40, main=True)

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        most_across = max(1, how_many(_narrowest(pen), area.width, GAP))
        across = even_rows(self.players, most_across)
        one = _player_box(each_of(across, area.width, GAP), pen)
        return [stacked(in_rows([one] * self.players, across, GAP), area.width, GAP, "center")]


def _label_width(word: str, pen: Pen) -> float:
    return pen.typesetter.label(pen.say(word), LABEL).width + 3


def _narrowest(pen: Pen) -> float:
    if not pen.least_size:
        return NARROWEST
    return max(NARROWEST, _label_width("name", pen) + _label_width("score", pen) + BESIDE_NAME)


def _player_box(width: float, pen: Pen) -> Frame:
    divide, height = width * (1 - SCORE_SHARE), max(HEIGHT, 2 * pen.least_size * PT * LABEL.leading)
    if pen.least_size:
        divide = min(divide, width - _label_width("score", pen))
    name, score = (
        pen.typesetter.fitted(pen.say(word), LABEL, room - 2.5, height / 2)
        for word, room in (("name", divide), ("score", width - divide))
    )
    divider = Shape(line(complex(divide, LINE), complex(divide, height - LINE)), weight=THIN_LINE)
    return box(width, height, divider, Placed(name, 2, 0.8), Placed(score, divide + 1.5, 0.8))
