from dataclasses import dataclass
from functools import partial

from printkit.activities.race.board import TrackPlot, board
from printkit.activities.race.large_print import MakePlot, tracks_with_legends
from printkit.activities.race.legend import legend
from printkit.activities.race.path.reading import Background, shares_of_board
from printkit.activities.race.path.road import board_size, road
from printkit.activities.race.path.spacing import spaced
from printkit.activities.race.race_block import Course, RaceRules
from printkit.activities.race.route import Square, TrackShape, route
from printkit.activities.race.squares import SquareArt
from printkit.activities.race.uncounted import warn_of_uncounted_labels
from printkit.block.build import Build
from printkit.block.label_symbols import warn_of_typed_symbols
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, stacked
from printkit.core.geometry import Box, Size
from printkit.core.paint import LINE
from printkit.draw.legends import LEGEND_GAP
from printkit.draw.pen import Area, Pen
from printkit.spec.fields import field
from printkit.spec.positions import Points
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
    path: Points | None = field(
        None, 'In place of a `shape`, a smooth way through points such as `"10,90 30,20"`: across,down in percent.'
    )
    size: Length | None = field(
        None, "The side of each square on a `path`. Default: as large as fits.", low=SMALLEST_SIDE, high=400
    )
    background: Background | None = field(
        None, "A color or a picture's file, beneath a `path`. The board takes the picture's proportions."
    )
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
        if self.path:
            shares_of_board(self.path)
            if self.value_node("shape"):
                raise self.mistake("shape", "a track has either a 'shape' or a 'path'", "remove one of them")
        elif key := "size" if self.size else "background" if self.background else "":
            hint = 'add one, such as path: "10,90 30,20 60,70 90,10"'
            raise self.mistake(key, f"only a track with a 'path' takes '{key}'", hint)

    def prepare(self, build: Build) -> Course:
        warn_of_typed_symbols(self, ("labels", "special"), build)
        given = self.background
        background = build.picture(given, self.place("background")) if isinstance(given, str) else given
        course = Course(self.checked_race(build), build.label_pictures(self.labels, self.place("labels")), background)
        warn_of_uncounted_labels(self.labels, self.squares, self.marks, self.place("labels"), build.problems)
        # The warnings wait until all blocks are prepared, since they check the die, which may come later in the layout.
        build.afterwards(lambda: self.add_warnings(course, build.layout.fewest_players, build))
        return course

    def least_height(self, course: Course, width: float, pen: Pen) -> float:
        if self.path:
            return board_size(course.background, Size(width, min(width, 110))).height + 20
        return (min(self.squares * COMFORTABLE_SIDE**2 / width, 110) + 20) * pen.theme.picture_scale

    def lay_out(self, course: Course, area: Area, pen: Pen) -> list[Frame]:
        pen = pen._replace(pictures=course.pictures)
        plot = partial(self._along, self.path, course, area.width) if self.path else partial(self._plot, area.width)
        for_large_type = tracks_with_legends(plot, self._board, self.legend, area)
        return pen.fitter.arrangement(partial(self._above_legend, plot, area), for_large_type, pen)

    def _above_legend(self, plot: MakePlot, area: Area, pen: Pen) -> list[Frame]:
        below = legend(self, area.width, pen) if self.legend else EMPTY
        height = min(area.height, 2 * area.width) - (below.height + LEGEND_GAP if below.height else 0)
        drawn = self._board(plot(height, pen))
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
        self._warn_if_pawns_are_wider(side, pen)
        squares = dict(enumerate(cells, 1))
        if pad:
            squares = {
                0: Square(Box(0, size.height + PAD_GAP, max(squares[1].box.width, 18), pad - PAD_GAP), 0, 0),
                **squares,
            }
        return TrackPlot(squares, Size(size.width, size.height + pad), SquareArt(self, self.labels, side, pen))

    def _along(self, path: Points, course: Course, width: float, height: float, pen: Pen) -> TrackPlot:
        size, first = board_size(course.background, Size(width, max(1, height))), min(self.start, 1)
        way = spaced(shares_of_board(path), size, range(first, self.squares + 1), self.size)
        self._warn_if_pawns_are_wider(way.side, pen)
        squares = [Square(box, 0, 0, is_on_path=True) for box in way.boxes]
        square_art = SquareArt(self, self.labels, way.side, pen, pad_sides=(way.side, way.side))
        return TrackPlot(dict(enumerate(squares, first)), size, square_art, road(way, squares, size, course.background))

    def _warn_if_pawns_are_wider(self, side: float, pen: Pen) -> None:
        if (printed := side * pen.poster_scale) < self.holds:
            message = f"the squares are only {printed:.1f} mm wide, and a pawn is {self.holds:g} mm"
            poster = "a poster" if pen.poster_scale == 1 else "a poster of more sheets"
            pen.problems.warn(message, self.place("holds"), f"use larger paper, {poster}, or smaller pawns")

    def _board(self, plot: TrackPlot) -> Frame:
        try:
            return board(plot)
        except Overflow as overflow:
            blamed = [special for special in self.special if overflow.culprit and overflow.culprit in special.text]
            # On a card, the overflow is left as it is, so that the card can try smaller type.
            if blamed and not plot.square_art.pen.on_card:
                raise overflow.at(blamed[0].place("text")) from None
            raise
