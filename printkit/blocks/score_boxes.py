from dataclasses import dataclass

from printkit.art.boxes import box
from printkit.blocks.shared.base import Area, Block, Context
from printkit.blocks.shared.stacking import how_many, in_rows
from printkit.core.frame import Frame, Placed, Shape, stacked
from printkit.core.geometry import line
from printkit.core.paint import LINE, THIN_LINE
from printkit.spec.fields import field
from printkit.text.style import Style

GAP = 2.5
HEIGHT = 11.5
NARROWEST = 38.0
SCORE_SHARE = 0.28
LABEL = Style(7.5, leading=1.2)


@dataclass(frozen=True)
class ScoreBoxes(Block):
    """A box for each player, to write a name and a final score in."""

    players: int = field(6, "How many boxes.", low=1, high=40, main=True)

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        most_across = max(1, how_many(NARROWEST, area.width, GAP))
        # As few rows as possible, and those as even as possible.
        across = -(-self.players // -(-self.players // most_across))
        one = _player_box((area.width + GAP) / across - GAP, context)
        return [stacked(in_rows([one] * self.players, across, GAP), area.width, GAP, "center")]


def _player_box(width: float, context: Context) -> Frame:
    divide = width * (1 - SCORE_SHARE)
    name, score = (
        context.job.type.fitted(context.job.words[word], LABEL, room - 2.5, HEIGHT / 2)
        for word, room in (("name", divide), ("score", width - divide))
    )
    divider = Shape(line(complex(divide, LINE), complex(divide, HEIGHT - LINE)), weight=THIN_LINE)
    return box(width, HEIGHT, divider, Placed(name, 2, 0.8), Placed(score, divide + 1.5, 0.8))
