import math
from dataclasses import dataclass

from printkit.core.frame import EMPTY, Frame, Placed, Record, Shape, centered, side_by_side, stacked
from printkit.core.geometry import each_of, how_many, line
from printkit.core.misfits import Overflow
from printkit.core.paint import LINE, SOFT_LINE, THIN_LINE
from printkit.draw.boxes import box
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import flow, in_rows
from printkit.engine.block import Block
from printkit.spec.fields import field
from printkit.text.style import Style

GAP = 6.0
FIRST_COLUMN = 16.0
NARROWEST_COLUMN, COMFORTABLE_COLUMN = 8.0, 13.0
LOWEST_ROW, COMFORTABLE_ROW, TALLEST_ROW = 3.6, 6.5, 20.0
# The rows for names and totals, in rounds.
END_ROW = 1.3
HINT = Style(7.5, leading=1.1)


@dataclass(frozen=True)
class ScorePad(Block):
    """A table to write scores in, with a column for each player, a row for each round, and totals."""

    players: int | None = field(
        None, "How many columns of scores. Default: the names, or 4.", low=1, high=12, main=True
    )
    names: tuple[str, ...] = field((), "Headings for the first columns. The others are left to fill in.")
    rounds: int = field(10, "How many rows.", low=1, high=60)
    copies: int = field(1, "How many pads. They share the page, and flow on if they must.", low=1, high=500)

    @property
    def _players(self) -> int:
        return self.players or len(self.names) or 4

    @property
    def stretches(self) -> bool:
        return True

    def check(self) -> None:
        if len(self.names) > min(self._players, 12):
            message = f"there are {len(self.names)} names for {min(self._players, 12)} players"
            raise self.mistake("names", message, "a pad has a column for each player, up to 12")

    def least_height(self, content: None, width: float, pen: Pen) -> float:
        return (self.rounds + 2 * END_ROW) * COMFORTABLE_ROW

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        most_across = max(1, how_many(FIRST_COLUMN + self._players * COMFORTABLE_COLUMN, area.width, GAP))
        most_down = max(1, how_many(self.least_height(content, area.width, pen), min(area.height, 1000), GAP))
        across = min(most_across, math.ceil(self.copies / most_down))
        down = min(math.ceil(self.copies / across), most_down if area.next_height else self.copies)
        rows = self.rounds + 2 * END_ROW
        width, row = each_of(across, area.width, GAP), min(TALLEST_ROW, each_of(down, area.height, GAP) / rows)
        if (excess := FIRST_COLUMN + self._players * NARROWEST_COLUMN - width) > 0:
            raise Overflow("this score pad", excess)
        if row < LOWEST_ROW:
            raise Overflow("this score pad", (LOWEST_ROW - row) * rows * down, "tall")
        return flow(in_rows([self._pad(width, row, pen)] * self.copies, across, GAP), area, GAP)

    def _pad(self, width: float, row: float, pen: Pen) -> Frame:
        first = max(FIRST_COLUMN, min(24, width / (self._players + 1)))
        widths = [first, *[(width - first) / self._players] * self._players]

        def cells(texts: list[str], height: float, role: str) -> Frame:
            texts += [""] * (len(widths) - len(texts))
            return side_by_side([_cell(*each, height, role, pen) for each in zip(texts, widths, strict=True)])._replace(
                role="TR"
            )

        rows = [cells([pen.say("round"), *self.names], row * END_ROW, "TH")]
        rows += [cells([str(number)], row, "TD") for number in range(1, self.rounds + 1)]
        rows.append(cells([pen.say("total")], row * END_ROW, "TD"))
        table = stacked(rows, width)._replace(role="Table")
        rules = []
        for number in range(self.rounds + 1):
            y = row * (END_ROW + number)
            rules.append(_rule(complex(LINE, y), complex(width - LINE, y), number in (0, self.rounds)))
        for column in range(self._players):
            x = sum(widths[: column + 1])
            rules.append(_rule(complex(x, LINE), complex(x, table.height - LINE), column == 0))
        return box(width, table.height, *rules, Placed(table))._replace(record=Record("score-pad"))


def _cell(text: str, width: float, height: float, role: str, pen: Pen) -> Frame:
    fitted = pen.typesetter.fitted
    if role == "TH" and not text:
        return Frame(width, height, (Placed(fitted(pen.say("name"), HINT, width - 1.5, height), 1.2, 0.8),), role)
    words = fitted(text, Style(pen.caption_size, bold=True, leading=1.1), width - 2, height) if text else EMPTY
    return Frame(width, height, (centered(words, complex(width, height) / 2),), role)


def _rule(start: complex, end: complex, is_strong: bool) -> Shape:
    return Shape(line(start, end)) if is_strong else Shape(line(start, end), None, SOFT_LINE, THIN_LINE)
