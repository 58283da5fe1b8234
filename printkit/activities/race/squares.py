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
from printkit.draw.labels import is_symbol, label
from printkit.draw.pen import Pen
from printkit.draw.sets import fitted_in_set
from printkit.text.style import SMALLEST_SIZE, Style

END_COLOR = NAMED["yellow"]
# Words keep this share of a square's side away from an arrow.
ARROW_GAP = 0.045
# On a square where a jump starts or ends, words leave this share of the side free for the jump.
END_STRIP = 0.2
# Beside a picture, the aisles have this share of their usual width, and jumps end in them.
PICTURE_AISLE = 0.8
# These are the heights of a sign in the middle and in a corner, as shares of a square's side.
MIDDLE_SIGN_SHARE, CORNER_SIGN_SHARE = 0.44, 0.27
# These are the costs of putting a square's number in each corner, clockwise from the top left.
NUMBER_COSTS = (0, 1, 1.4, 1.2)
# These are the same costs for the piece in a second corner, which is a small sign or a jump's target.
CORNER_PIECE_COSTS = (0.9, 0, 0.3, 0.4)
# The start pad (square 0) is typeset like a square whose side is between these two lengths in mm.
SMALLEST_PAD, LARGEST_PAD = 15.0, 18.0


def ground(rules: RaceRules, number: int, square: Square, side: float, has_unplaced_jump: bool = False) -> list[Item]:
    """Draws a square's background. If its ladder or slide found no path, the square is colored to stand out."""
    mark = rules.marks.get(number)
    plain = END_COLOR if number in (rules.start, rules.squares) else PAPER if number % 2 else tint(END_COLOR, 0.25)
    if has_unplaced_jump:
        plain = FORWARD_COLOR if rules.targets[number] > number else BACK_COLOR
    return art.painted(art.outline(square, side), square.box, (mark.paints if mark else ()) or (plain,))


class SquareArt(NamedTuple):
    """Typesets the squares of one track. `side` is the side of the smallest square."""

    rules: RaceRules
    labels: Sequence[str]
    side: float
    pen: Pen
    # Words leave this share of the side clear on their left and right, for jumps to pass.
    aisle: float = 0
    # By the number of each square, this says which of its words have moved to the legend.
    moved: Mapping[int, Moved] = {}
    # The side for which the start pad is typeset is kept between these lengths.
    pad_sides: tuple[float, float] = (SMALLEST_PAD, LARGEST_PAD)

    def for_square(self, number: int) -> "SquareArt":
        """Returns the SquareArt for one square. Only the start pad differs: it has its own size and no label."""
        least, most = self.pad_sides
        return self if number else self._replace(side=min(max(self.side, least), most), labels=())

    def said_on(self, number: int) -> SquareWords:
        return words_on(self.rules, self.labels, number, self.side, self.pen)

    def face(self, number: int, square: Square) -> SquareFace:
        side, rules, lane = self.side, self.rules, square.lane
        said = self.said_on(number)
        facts = record(rules, number, said.label) if number else None
        if number in self.moved:
            said = shortened(said, self.moved[number], self.pen)
        # On a path, jumps pass between the squares, so a number makes way only where a jump starts or ends.
        jumps = rules.drawn_jumps
        makes_way = number in (*jumps, *jumps.values()) if square.is_on_path else bool(jumps)
        if not (self.labels or makes_way or any(said)):
            digits = self._digits(number, min(side, max(31, side * 0.8)))
            middle = lane.middle - complex(digits.width, digits.height) / 2
            return SquareFace(square.box, [Movable(digits, [(middle, 0)])], facts, False)
        digits = self._digits(number, min(side * 0.62, max(15, side * 0.45)))
        pieces = [self._in_corner(digits, square, NUMBER_COSTS)] if number else []
        has_words = bool(said.label or said.instruction)
        target = self._target_label(number, square, digits)
        corner_piece = target or (said.sign(side * CORNER_SIGN_SHARE) if said.sign and has_words else None)
        if corner_piece:
            pieces.append(self._in_corner(corner_piece, square, CORNER_PIECE_COSTS))
        if any(said):
            above = [piece.box_at(piece.spots[0][0]) for piece in pieces]
            pieces.append(self._middle(said._replace(sign=None) if has_words else said, number, square, above))
        return SquareFace(square.box, pieces, facts, bool(target))

    def _digits(self, number: int, size: float) -> Frame:
        style = Style(max(SMALLEST_SIZE, size), title=True, leading=0.9)
        return self.pen.typesetter.label(str(number), style) if number else EMPTY

    def _target_label(self, number: int, square: Square, digits: Frame) -> Frame | None:
        """Typesets the "to 14" of a square where a drawn jump starts. Returns None if there is no jump or no room."""
        if number not in self.rules.drawn_jumps:
            return None
        style = Style(max(SMALLEST_SIZE, min(self.side * 0.42, 11)), bold=True, leading=1.05)
        words = self.pen.typesetter.label(self.pen.say("to", square=self.rules.drawn_jumps[number]), style)
        return words if digits.width + words.width + 1 < square.lane.width - sum(self._insets(square)[:2]) else None

    def _insets(self, square: Square) -> list[float]:
        """Returns how far a piece in each corner keeps from the edges, which is farther in a rounded corner."""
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
        # A picture is rounder than its box, so a jump can pass closer to it than to words.
        is_picture = said.label in self.pen.pictures
        width = lane.width - 2 * max(edge, side * self.aisle * (PICTURE_AISLE if is_picture else 1))
        rounding = max(art.radii(square, side)[2:])
        bottom = lane.y + lane.height - max(edge if square.entering == -1j else side * 0.08, rounding * 0.3)
        top = max([lane.y + edge, *(box.y + box.height + side * 0.03 for box in above)])
        # A sign is narrow, so it may move up into the space between the corner pieces.
        half_sign = said.sign(side * MIDDLE_SIGN_SHARE).width / 2 + side * 0.03 if said.sign else lane.width
        is_clear = all(abs(box.middle.real - lane.middle.real) > box.width / 2 + half_sign for box in above)
        if is_clear and self._may_rise(said):
            top = max(lane.y + edge, lane.y + (top - lane.y) * 0.6)
        jumps = self.rules.drawn_jumps
        strip = (
            side * END_STRIP if self.aisle and not said.sign and (number in jumps or number in jumps.values()) else 0
        )
        content = self._content(
            said, Size(width, bottom - top - (0 if is_picture else strip)), number in self.rules.marks
        )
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

        def room_left(share: float) -> Size:
            height = room.height - sum(part.height + gap for part in parts)
            return Size(room.width, max(height * share, min(height, SMALLEST_SIZE * PT * 1.1)))

        caption_share, instruction_share = self._height_shares(said)
        if said.caption:
            set_name = "instructions" if is_marked else "ends"
            parts.append(fitted_in_set(said.caption, style, room_left(caption_share), pen, set_name))
        if said.instruction:
            own_style = Style(side * 1.2) if is_symbol(said.instruction, pen) else style
            parts.insert(0, label(said.instruction, own_style, room_left(instruction_share), pen, "instructions"))
        if said.label:
            parts.insert(0, label(said.label, Style(side * 0.7, leading=1.15), room_left(1), pen))
        if said.sign:
            parts.insert(0, said.sign(self._sign_height(room_left(1).height, has_words=bool(parts))))
        return stacked(parts, max(part.width for part in parts), gap, "center")

    def _may_rise(self, said: SquareWords) -> bool:
        """Says whether the middle piece may move up between the corner pieces, if its sign is clear of them."""
        return True

    def _height_shares(self, said: SquareWords) -> tuple[float, float]:
        """Returns the share of the free height that the caption may take, and the share for the instruction."""
        return 0.6 if said.sign else 0.4 if said.label or said.instruction else 1, 0.65 if said.label else 1

    def _sign_height(self, room: float, has_words: bool) -> float:
        return max(1, min(self.side * MIDDLE_SIGN_SHARE, room))
