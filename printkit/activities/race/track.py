from dataclasses import dataclass
from functools import partial

from printkit.activities.race.board import TrackPlot, board
from printkit.activities.race.large_print import tracks_with_legends
from printkit.activities.race.legend import legend
from printkit.activities.race.race_block import Course, RaceRules
from printkit.activities.race.route import Square, TrackShape, route
from printkit.activities.race.squares import SquareArt
from printkit.activities.race.uncounted import warn_of_uncounted_labels
from printkit.block.build import Build
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, stacked
from printkit.core.geometry import Box, Size
from printkit.core.paint import LINE
from printkit.draw.legends import LEGEND_GAP
from printkit.draw.pen import Area, Pen
from printkit.spec.fields import field
from printkit.spec.values import Length

# A square needs a side of this many mm to hold its number.
SMALLEST_SIDE = 4.6
# A square with a side of this many mm is pleasant to play on.
COMFORTABLE_SIDE = 17.0
# Pawns that start off the board stand on a pad below square 1. START_PAD is its height, including PAD_GAP, the gap for
# its arrow.
START_PAD, PAD_GAP = 16.0, 2.6


@dataclass(frozen=True)
class Track(RaceRules):
    """The board of a race game, with a legend made from its rules. A game that cannot work is refused."""

    shape: TrackShape = field("rows", "Rows that snake upward, or a spiral.")
    labels: tuple[str, ...] = field(
        (), "A word, a `:symbol:` or a picture for each square. A short list repeats.", is_text=True, takes_list=True
    )
    holds: Length = field(0.0, "The width of a pawn. Smaller squares get a warning.", low=0, high=400)
    legend: bool = field(True, "Whether to explain the rolls and the signs below the track.")

    is_board = True

    @property
    def stretches(self) -> bool:
        return True

    def check(self) -> None:
        super().check()
        if len(self.labels) > self.squares:
            message = f"there are {len(self.labels)} labels for {self.squares} squares"
            raise self.mistake("labels", message, "add squares, or remove labels")

    def prepare(self, build: Build) -> Course:
        course = Course(self.checked_race(build), build.label_pictures(self.labels, self.place("labels")))
        warn_of_uncounted_labels(self.labels, self.squares, self.marks, self.place("labels"), build.problems)
        # The warnings wait until all blocks are prepared, since they check the die, which may come later in the layout.
        build.afterwards(lambda: self.add_warnings(course, build.layout.fewest_players, build))
        return course

    def least_height(self, course: Course, width: float, pen: Pen) -> float:
        return (min(self.squares * COMFORTABLE_SIDE**2 / width, 110) + 20) * pen.theme.picture_scale

    def lay_out(self, course: Course, area: Area, pen: Pen) -> list[Frame]:
        pen = pen._replace(pictures=course.pictures)
        for_large_type = tracks_with_legends(partial(self._plot, area.width), self._board, self.legend, area)
        return pen.fitter.arrangement(partial(self._above_legend, area), for_large_type, pen)

    def _above_legend(self, area: Area, pen: Pen) -> list[Frame]:
        below = legend(self, area.width, pen) if self.legend else EMPTY
        height = min(area.height, 2 * area.width) - (below.height + LEGEND_GAP if below.height else 0)
        drawn = self._board(self._plot(area.width, height, pen))
        return [stacked([drawn, below] if below.height else [drawn], area.width, LEGEND_GAP, "center")]

    def _plot(self, width: float, height: float, pen: Pen) -> TrackPlot:
        pad = START_PAD if self.start == 0 else 0
        room = Size(width - LINE, max(1, height - pad - LINE))
        cells, size = route(self.squares, self.shape, room)
        side = min(min(cell.box.width, cell.box.height) for cell in cells)
        if side < SMALLEST_SIDE:
            hint = "give it a page of its own, use fewer squares, or use larger paper"
            raise Overflow(
                f"a track of {self.squares} squares", room.height * ((SMALLEST_SIDE / side) ** 2 - 1), "tall", hint
            )
        if side < self.holds:
            message = f"the squares are only {side:.1f} mm wide, and a pawn is {self.holds:g} mm"
            pen.problems.warn(message, self.place("holds"), "use larger paper, a poster, or smaller pawns")
        squares = dict(enumerate(cells, 1))
        if pad:
            squares = {
                0: Square(Box(0, size.height + PAD_GAP, max(squares[1].box.width, 18), pad - PAD_GAP), 0, 0),
                **squares,
            }
        return TrackPlot(squares, Size(size.width, size.height + pad), SquareArt(self, self.labels, side, pen))

    def _board(self, plot: TrackPlot) -> Frame:
        try:
            return board(*plot)
        except Overflow as overflow:
            blamed = [special for special in self.special if overflow.culprit and overflow.culprit in special.text]
            # On a card, the overflow is left as it is, so that the card can try smaller type.
            if blamed and not plot.square_art.pen.on_card:
                raise overflow.at(blamed[0].place("text")) from None
            raise
