"""Draws a track for large type. Each square keeps the words that it has room for, and the legend has the rest."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from printkit.activities.race.board import TrackPlot
from printkit.activities.race.captions import Moved, SquareWords, shortened
from printkit.activities.race.faces import SquareFace
from printkit.activities.race.legend import SIGN, legend_rows
from printkit.activities.race.marks import Mark
from printkit.activities.race.route import Square
from printkit.activities.race.squares import SIGN_ASIDE, SquareArt
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, side_by_side
from printkit.draw.legends import LARGEST_SHARE, above_legend, height_above, signs_with_words
from printkit.draw.pen import Area, Pen
from printkit.text.style import Style

ALL_BUT_LABELS = Moved.CAPTION | Moved.INSTRUCTION
# Words may squeeze their sign down to this height, in mm.
SQUEEZED_SIGN = 8.0
# The legend's signs grow less than their words, which leaves the board more room.
SIGN_SHARE = 0.75
# Such a function places the squares, given the height that the board may have.
MakePlot = Callable[[float, Pen], TrackPlot]


class LargeSquareArt(SquareArt):
    """Sets squares whose type cannot shrink. It raises Overflow for one that is too full, whose words must move."""

    def face(self, number: int, square: Square) -> SquareFace:
        face = super().face(number, square)
        face.check_room(number)
        return face

    def _may_rise(self, said: SquareWords) -> bool:
        # A large caption is too wide to pass between the corners.
        return not said.caption

    def _height_shares(self, said: SquareWords) -> tuple[float, float]:
        # Type of a fixed size takes no more than it needs.
        return 1, 1

    def _sign_height(self, room: float, has_words: bool) -> float:
        if has_words and (lack := min(self.side * SIGN_ASIDE, SQUEEZED_SIGN) - room) > 0:
            raise Overflow("a sign with its words", lack, "tall")
        return super()._sign_height(room, has_words)


def tracks_with_legends(
    make_plot: MakePlot, draw: Callable[[TrackPlot], Frame], has_legend: bool, area: Area
) -> Iterator[Callable[[Pen], list[Frame]]]:
    """Yields the arrangements to try, each of which lets more move to the legend, or the legend to the next page."""

    def plot(height: float, pen: Pen) -> TrackPlot:
        usual = make_plot(min(height, 2 * area.width), pen)
        return usual._replace(square_art=LargeSquareArt(*usual.square_art))

    def with_legend(most: Moved, share: float, pen: Pen) -> list[Frame]:
        # A longer legend leaves smaller squares, which may lose more words. None move back, so this ends.
        squares, size, square_art = plot(area.height, pen)
        while True:
            rows = _legend(square_art, has_legend, area.width)
            height = height_above(rows, area, share)
            if share and square_art.moved and height == area.height and area.next_height:
                return with_legend(most, 0, pen)
            squares, size, resized = plot(height, pen)
            square_art = resized._replace(moved=square_art.moved)
            needs = {number: _least_moved(square_art, number, square, most) for number, square in squares.items()}
            moved = {number: need for number, need in needs.items() if need}
            if moved == square_art.moved:
                break
            square_art = square_art._replace(moved=moved)
        return above_legend(lambda _: draw(TrackPlot(squares, size, square_art)), rows, area, share)

    # Labels are there to be read on their squares, so the legend would rather move to the next page than take them.
    for most in (ALL_BUT_LABELS, ALL_BUT_LABELS | Moved.LABEL):
        for share in (LARGEST_SHARE, 0):
            yield partial(with_legend, most, share)


def _least_moved(square_art: SquareArt, number: int, square: Square, most: Moved) -> Moved:
    own = square_art.for_square(number)
    for moved in map(Moved, range(square_art.moved.get(number, 0), most)):
        with suppress(Overflow):
            own._replace(moved={number: moved}).face(number, square)
            return moved
    own._replace(moved={number: most}).face(number, square)
    return most


def _legend(square_art: SquareArt, has_legend: bool, width: float) -> list[Frame]:
    uncaptioned = {number for number, moved in square_art.moved.items() if Moved.CAPTION in moved}
    rows = []
    if has_legend or square_art.moved:
        rows = legend_rows(square_art.rules, width, square_art.pen, uncaptioned, SIGN_SHARE)
    for entries in (_instructions(square_art), _labels(square_art)):
        rows += signs_with_words(list(entries), width, square_art.pen)
    return rows


def _instructions(square_art: SquareArt) -> Iterator[tuple[Frame, str]]:
    """Yields each instruction that has left its square, with the sign and the number that the square shows."""
    pen = square_art.pen
    for number, moved in square_art.moved.items():
        if (mark := square_art.rules.marks.get(number)) and mark.text and not _is_usual(mark, pen):
            left = shortened(square_art.for_square(number).said_on(number), moved, pen)
            if left.sign and mark.text not in (left.instruction, left.caption):
                yield side_by_side([left.sign(SIGN * 0.8), _number(number, pen)], 1), mark.text


def _is_usual(mark: Mark, pen: Pen) -> bool:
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
