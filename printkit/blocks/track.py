import math
from dataclasses import dataclass

from printkit.art import race as art
from printkit.art.route import Form, Square, route
from printkit.blocks.shared.base import Area, Context
from printkit.blocks.shared.legend import legend
from printkit.blocks.shared.playable import fewest_players
from printkit.blocks.shared.races import RaceBlock
from printkit.blocks.shared.squares import SquareArt
from printkit.core.frame import EMPTY, Frame, Item, Placed, stacked
from printkit.core.geometry import Box, Size
from printkit.core.misfits import Overflow
from printkit.core.paint import LINE
from printkit.spec.fields import field
from printkit.spec.values import Length

# The least side of a square that holds its number, and the least that is pleasant to play on.
SMALLEST_SIDE, COMFORTABLE_SIDE = 4.6, 17.0
LEGEND_GAP = 4.5
START_PAD = 15.0


@dataclass(frozen=True)
class Track(RaceBlock):
    """The board of a race game, with a legend made from its rules. A game that cannot work is refused."""

    shape: Form = field("rows", "Rows that snake upward, or a spiral.")
    labels: tuple[str, ...] = field((), "A word or a `:symbol:` for each square. A short list repeats.")
    holds: Length = field(0.0, "The width of a pawn. Smaller squares get a warning.", low=0, high=400)
    legend: bool = field(True, "Whether to explain the rolls and the signs below the track.")

    @property
    def stretches(self) -> bool:
        return True

    def check(self) -> None:
        super().check()
        if len(self.labels) > self.squares:
            message = f"there are {len(self.labels)} labels for {self.squares} squares"
            raise self.mistake("labels", message, "add squares, or remove labels")

    def least_height(self, width: float, context: Context) -> float:
        return min(self.squares * COMFORTABLE_SIDE**2 / width, 110) + 20

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        self.warn_of_doubts(fewest_players(context), context)
        below = legend(self, area.width, context) if self.legend else EMPTY
        pad = START_PAD if self.start == 0 else 0
        height = min(area.height, 2 * area.width) - below.height - LEGEND_GAP * bool(below.height)
        board = self._board(Size(area.width - LINE, max(1, height - pad - LINE)), pad, context)
        return [stacked([board, below] if below.height else [board], area.width, LEGEND_GAP, "center")]

    def _board(self, room: Size, pad: float, context: Context) -> Frame:
        cells, size = route(self.squares, self.shape, room)
        side = min(min(cell.box.width, cell.box.height) for cell in cells)
        if side < SMALLEST_SIDE:
            hint = "give it a page of its own, use fewer squares, or use larger paper"
            raise Overflow(
                f"a track of {self.squares} squares", room.height * ((SMALLEST_SIDE / side) ** 2 - 1), "tall", hint
            )
        if side < self.holds:
            message = f"the squares are only {side:.1f} mm wide, and a pawn is {self.holds:g} mm"
            context.job.problems.warn(message, self.place("holds"), "use larger paper, a poster, or smaller pawns")
        squares = dict(enumerate(cells, 1))
        drawn = SquareArt(self, self.labels, side, context)
        items: list[Item] = []
        for number, square in squares.items():
            items += drawn.ground(number, square)
        items += [art.arrow(square, side) for square in cells[:-1]]
        faces = [drawn.face(number, square) for number, square in squares.items()]
        if pad:
            squares[0] = Square(Box(0, size.height + 1, max(squares[1].box.width, 18), pad - 1), 0, 0)
            start = drawn._replace(side=max(side, 15), labels=())
            items += [*start.ground(0, squares[0]), art.arrow(squares[0]._replace(leaving=-1j), 30)]
            faces.insert(0, start.face(0, squares[0]))
        items += self._jumps(squares, drawn)
        alt = f"A track of {self.squares} squares" + "".join(f", {a} leads to {b}" for a, b in self.jumps.items())
        picture = Frame(*size, tuple(items), "Figure", alt)
        return Frame(size.width, size.height + pad, (Placed(picture), *faces))

    def _jumps(self, squares: dict[int, Square], drawn: SquareArt) -> list[Item]:
        """Ladders first and long ones first, so that none hides an arrowhead or a short jump."""
        ends = {number: drawn.jump_end(number, square) for number, square in squares.items()}
        side = drawn.side
        shapes: list[Item] = []
        for source, target in sorted(
            self.jumps.items(), key=lambda jump: (jump[0] > jump[1], -abs(ends[jump[0]] - ends[jump[1]]))
        ):
            draw = art.ladder if source < target else art.slide
            shapes += draw(ends[source], ends[target], min(side * 0.3, 1.4 * math.sqrt(side)))
        return shapes
