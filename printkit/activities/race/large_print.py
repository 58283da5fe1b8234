"""Draws a track for large type. Each square keeps the words that it has room for, and the legend has the rest."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from printkit.activities.race.board import TrackPlot
from printkit.activities.race.captions import Moved, SquareWords, shortened
from printkit.activities.race.faces import SquareFace
from printkit.activities.race.legend import SIGN_HEIGHT, legend_rows
from printkit.activities.race.marks import Mark
from printkit.activities.race.route import Square
from printkit.activities.race.squares import CORNER_SIGN_SHARE, SquareArt
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, side_by_side
from printkit.draw.legends import LARGEST_SHARE, above_legend, height_above, signs_with_words
from printkit.draw.pen import Area, Pen
from printkit.text.style import Style

ALL_BUT_LABELS = Moved.CAPTION | Moved.INSTRUCTION
# A sign may shrink to this height in mm, to make room for the square's words.
LEAST_SIGN_HEIGHT = 8.0
# The legend's signs grow by only this share of the factor by which its words grow, to leave the board more room.
LEGEND_SIGN_SHARE = 0.75
# A MakePlot places the squares, given the height that the board may have.
MakePlot = Callable[[float, Pen], TrackPlot]


class LargeSquareArt(SquareArt):
    """Typesets squares whose type cannot shrink. It raises Overflow for a square that is too full."""

    def face(self, number: int, square: Square) -> SquareFace:
        face = super().face(number, square)
        face.check_room(number)
        return face

    def _may_rise(self, said: SquareWords) -> bool:
        # Only a sign with no caption may rise, since a large caption is too wide to fit between the corners.
        return not said.caption

    def _height_shares(self, said: SquareWords) -> tuple[float, float]:
        # Type of a fixed size takes no more height than it needs, so nothing has to be held back.
        return 1, 1

    def _sign_height(self, room: float, has_words: bool) -> float:
        if has_words and (lack := min(self.side * CORNER_SIGN_SHARE, LEAST_SIGN_HEIGHT) - room) > 0:
            raise Overflow("a sign with its words", lack, "tall")
        return super()._sign_height(room, has_words)


def tracks_with_legends(
    make_plot: MakePlot, draw: Callable[[TrackPlot], Frame], has_legend: bool, area: Area
) -> Iterator[Callable[[Pen], list[Frame]]]:
    """Yields functions that draw the track and its legend, in the order in which to try them.

    Later ones put the legend on the next page, or let the squares' labels move to the legend too.
    """

    def plot(height: float, pen: Pen) -> TrackPlot:
        usual = make_plot(min(height, 2 * area.width), pen)
        return usual._replace(square_art=LargeSquareArt(*usual.square_art))

    def with_legend(most_moved: Moved, legend_share: float, pen: Pen) -> list[Frame]:
        # A longer legend leaves smaller squares, from which more words may have to move. The loop ends, since words
        # never move back.
        square_art = plot(area.height, pen).square_art
        while True:
            rows = _legend(square_art, has_legend, area.width)
            height = height_above(rows, area, legend_share)
            if legend_share and square_art.moved and height == area.height and area.next_height:
                return with_legend(most_moved, 0, pen)
            resized = plot(height, pen)
            squares, square_art = resized.squares, resized.square_art._replace(moved=square_art.moved)
            needs = {number: _least_moved(square_art, number, square, most_moved) for number, square in squares.items()}
            moved = {number: need for number, need in needs.items() if need}
            if moved == square_art.moved:
                break
            square_art = square_art._replace(moved=moved)
        return above_legend(lambda _: draw(resized._replace(square_art=square_art)), rows, area, legend_share)

    # Labels are meant to be read on their squares, so moving the legend to the next page is tried before moving labels.
    for most_moved in (ALL_BUT_LABELS, ALL_BUT_LABELS | Moved.LABEL):
        for legend_share in (LARGEST_SHARE, 0):
            yield partial(with_legend, most_moved, legend_share)


def _least_moved(square_art: SquareArt, number: int, square: Square, most_moved: Moved) -> Moved:
    """Returns the least that must move to the legend for the square to fit, or raises Overflow if nothing helps."""
    own = square_art.for_square(number)
    for moved in map(Moved, range(square_art.moved.get(number, 0), most_moved)):
        with suppress(Overflow):
            own._replace(moved={number: moved}).face(number, square)
            return moved
    own._replace(moved={number: most_moved}).face(number, square)
    return most_moved


def _legend(square_art: SquareArt, has_legend: bool, width: float) -> list[Frame]:
    uncaptioned = {number for number, moved in square_art.moved.items() if Moved.CAPTION in moved}
    rows = []
    if has_legend or square_art.moved:
        rows = legend_rows(square_art.rules, width, square_art.pen, uncaptioned, LEGEND_SIGN_SHARE)
    for entries in (_instructions(square_art), _labels(square_art)):
        rows += signs_with_words(list(entries), width, square_art.pen)
    return rows


def _instructions(square_art: SquareArt) -> Iterator[tuple[Frame, str]]:
    """Yields each instruction that has left its square, with the sign and the number that the square shows."""
    pen = square_art.pen
    for number, moved in square_art.moved.items():
        if (mark := square_art.rules.marks.get(number)) and mark.text and not _only_names_its_sign(mark, pen):
            remaining = shortened(square_art.for_square(number).said_on(number), moved, pen)
            if remaining.sign and mark.text not in (remaining.instruction, remaining.caption):
                yield side_by_side([remaining.sign(SIGN_HEIGHT * 0.8), _number(number, pen)], 1), mark.text


def _only_names_its_sign(mark: Mark, pen: Pen) -> bool:
    """Says whether a mark's text is just the name of its sign, which the legend explains anyway."""
    effect, steps = mark.order.effect, mark.order.steps
    if not (word := effect or (steps and ("go-forward" if steps > 0 else "go-back"))):
        return False
    return mark.text.casefold().strip(".!¡").split() == pen.say(word, count=abs(steps or 0)).casefold().split()


def _labels(square_art: SquareArt) -> Iterator[tuple[Frame, str]]:
    for number, moved in square_art.moved.items():
        if Moved.LABEL in moved:
            yield _number(number, square_art.pen), square_art.said_on(number).label


def _number(number: int, pen: Pen) -> Frame:
    return pen.typesetter.label(str(number), Style(pen.caption_size, title=True, leading=1.15))
