"""Draws the numbers, words and signs on a track's squares."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.activities.race import art
from printkit.activities.race.captions import Moved, SquareWords, record, shortened, words_on
from printkit.activities.race.faces import Movable, SquareFace
from printkit.activities.race.marks import BACK_COLOR, FORWARD_COLOR
from printkit.activities.race.race_block import RaceRules
from printkit.activities.race.route import Square
from printkit.core.frame import EMPTY, Frame, Item, stacked
from printkit.core.geometry import PT, Box, Size
from printkit.core.paint import NAMED, PAPER, tint
from printkit.draw.labels import label
from printkit.draw.pen import Pen
from printkit.draw.sets import fitted_in_set
from printkit.text.style import SMALLEST_SIZE, Style

END_COLOR = NAMED["yellow"]
# The gap between words and an arrow, and the strip that is kept for the end of a jump, as shares of a square's side.
ARROW_GAP, END_STRIP = 0.045, 0.2
# The height of a sign in the middle and in a corner, as shares of a square's side.
SIGN, SIGN_ASIDE = 0.44, 0.27
# What it costs to move a number, or what stands aside, to each corner. They go clockwise from the top left.
NUMBER_COSTS, ASIDE_COSTS = (0, 1, 1.4, 1.2), (0.9, 0, 0.3, 0.4)
# The pad below square 1 is set as a square with a side between these.
SMALLEST_PAD, LARGEST_PAD = 15.0, 18.0


def ground(rules: RaceRules, number: int, square: Square, side: float, has_lost_jump: bool = False) -> list[Item]:
    """Paints a square. One whose ladder or slide could not be drawn takes its color, so that it is not overlooked."""
    mark = rules.marks.get(number)
    plain = END_COLOR if number in (rules.start, rules.squares) else PAPER if number % 2 else tint(END_COLOR, 0.25)
    if has_lost_jump:
        plain = FORWARD_COLOR if rules.targets[number] > number else BACK_COLOR
    return art.painted(art.outline(square, side), square.box, (mark.paints if mark else ()) or (plain,))


class SquareArt(NamedTuple):
    """Sets the squares of one track. `side` is that of the smallest."""

    rules: RaceRules
    labels: Sequence[str]
    side: float
    pen: Pen
    # The share of the side that words leave clear on their left and right, for jumps to pass.
    aisle: float = 0
    # For each square's number, which of its words have moved to the legend.
    moved: Mapping[int, Moved] = {}

    def for_square(self, number: int) -> "SquareArt":
        return self if number else self._replace(side=min(max(self.side, SMALLEST_PAD), LARGEST_PAD), labels=())

    def said_on(self, number: int) -> SquareWords:
        return words_on(self.rules, self.labels, number, self.side, self.pen)

    def face(self, number: int, square: Square) -> SquareFace:
        side, rules, lane = self.side, self.rules, square.lane
        said = self.said_on(number)
        facts = record(rules, number, said.label) if number else None
        if number in self.moved:
            said = shortened(said, self.moved[number], self.pen)
        if not (self.labels or rules.drawn_jumps or any(said)):
            digits = self._digits(number, min(side, max(31, side * 0.8)))
            middle = lane.middle - complex(digits.width, digits.height) / 2
            return SquareFace(square.box, [Movable(digits, [(middle, 0)])], facts, False)
        digits = self._digits(number, min(side * 0.62, max(15, side * 0.45)))
        pieces = [self._in_corner(digits, square, NUMBER_COSTS)] if number else []
        is_worded = bool(said.label or said.instruction)
        target = self._target(number, square, digits)
        aside = target or (said.sign(side * SIGN_ASIDE) if said.sign and is_worded else None)
        if aside:
            pieces.append(self._in_corner(aside, square, ASIDE_COSTS))
        if any(said):
            above = [piece.box_at(piece.spots[0][0]) for piece in pieces]
            pieces.append(self._middle(said._replace(sign=None) if is_worded else said, number, square, above))
        return SquareFace(square.box, pieces, facts, bool(target))

    def _digits(self, number: int, size: float) -> Frame:
        style = Style(max(SMALLEST_SIZE, size), title=True, leading=0.9)
        return self.pen.typesetter.label(str(number), style) if number else EMPTY

    def _target(self, number: int, square: Square, digits: Frame) -> Frame | None:
        """Sets the number that a jump leads to. The jump itself is drawn too, so a small square does without."""
        if number not in self.rules.drawn_jumps:
            return None
        style = Style(max(SMALLEST_SIZE, min(self.side * 0.42, 11)), bold=True, leading=1.05)
        words = self.pen.typesetter.label(self.pen.say("to", square=self.rules.drawn_jumps[number]), style)
        return words if digits.width + words.width + 1 < square.lane.width - sum(self._insets(square)[:2]) else None

    def _insets(self, square: Square) -> list[float]:
        return [self.side * 0.06 + radius * 0.2 for radius in art.radii(square, self.side)]

    def _in_corner(self, frame: Frame, square: Square, costs: Sequence[float]) -> Movable:
        lane, spots = square.lane, []
        usual = lane.middle - complex(frame.width, frame.height) / 2
        for corner, inset, cost in zip(art.CORNERS, self._insets(square), costs, strict=True):
            across, down = (lane.width - frame.width) / 2 - inset, (lane.height - frame.height) / 2 - inset
            spots.append((usual + complex(corner.real * across, corner.imag * down), cost))
        return Movable(frame, sorted(spots, key=lambda spot: spot[1]))

    def _middle(self, said: SquareWords, number: int, square: Square, above: Sequence[Box]) -> Movable:
        """Places a square's words and sign clear of the arrow that enters it, and below its top corners."""
        side, lane = self.side, square.lane
        edge = art.arrow_depth(side) + side * ARROW_GAP
        width = lane.width - 2 * max(edge, side * self.aisle)
        rounding = max(art.radii(square, side)[2:])
        bottom = lane.y + lane.height - max(edge if square.entering == -1j else side * 0.08, rounding * 0.3)
        top = max([lane.y + edge, *(box.y + box.height + side * 0.03 for box in above)])
        # A sign is narrow, and may rise between the corners.
        half_sign = said.sign(side * SIGN).width / 2 + side * 0.03 if said.sign else lane.width
        is_clear = all(abs(box.middle.real - lane.middle.real) > box.width / 2 + half_sign for box in above)
        if is_clear and self._may_rise(said):
            top = max(lane.y + edge, lane.y + (top - lane.y) * 0.6)
        jumps = self.rules.drawn_jumps
        strip = (
            side * END_STRIP if self.aisle and not said.sign and (number in jumps or number in jumps.values()) else 0
        )
        content = self._content(said, Size(width, bottom - top - strip), number in self.rules.marks)
        x = lane.middle.real - content.width / 2
        y = max(top, min(lane.middle.imag - content.height / 2, bottom - content.height))
        spare = (lane.width - content.width) / 2 - edge
        columns = [(x, 0.0), (x - spare, 1.6), (x + spare, 1.6)]
        rows = [(y, 0.0), (min(y, top), 1.2), (bottom - content.height, 1.2), (lane.y + edge, 2.0)]
        return Movable(content, [(complex(x, y), across + down) for x, across in columns for y, down in rows])

    def _content(self, said: SquareWords, room: Size, is_marked: bool) -> Frame:
        side, pen, gap = self.side, self.pen, self.side * 0.02
        style = Style(min(side * 0.45, 15), bold=True, leading=1.08)
        parts: list[Frame] = []

        def left(share: float) -> Size:
            height = room.height - sum(part.height + gap for part in parts)
            return Size(room.width, max(height * share, min(height, SMALLEST_SIZE * PT * 1.1)))

        caption_share, instruction_share = self._height_shares(said)
        if said.caption:
            set_name = "instructions" if is_marked else "ends"
            parts.append(fitted_in_set(said.caption, style, left(caption_share), pen, set_name))
        if said.instruction:
            parts.insert(0, fitted_in_set(said.instruction, style, left(instruction_share), pen, "instructions"))
        if said.label:
            parts.insert(0, label(said.label, Style(side * 0.7, leading=1.15), left(1), pen))
        if said.sign:
            parts.insert(0, said.sign(self._sign_height(left(1).height, has_words=bool(parts))))
        return stacked(parts, max(part.width for part in parts), gap, "center")

    def _may_rise(self, said: SquareWords) -> bool:
        """Says whether what is in the middle may rise between the corners, if its sign is clear of them."""
        return True

    def _height_shares(self, said: SquareWords) -> tuple[float, float]:
        """Returns the shares of the free height that the caption may take, and then the instruction."""
        return 0.6 if said.sign else 0.4 if said.label or said.instruction else 1, 0.65 if said.label else 1

    def _sign_height(self, room: float, has_words: bool) -> float:
        return max(1, min(self.side * SIGN, room))
