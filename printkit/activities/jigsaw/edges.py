"""Fits a text or a picture into the room of its edge, which is the triangle between the edge and the piece's center."""

import math
import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from printkit.activities.jigsaw.choosing import EdgeLabel
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, Shape, side_by_side, smallest_type
from printkit.core.geometry import PT, Size, line
from printkit.core.problems import quoted
from printkit.core.shifts import unmarked
from printkit.draw.labels import UPSIDE_DOWN
from printkit.draw.pen import Pen
from printkit.draw.pictures import least_size, picture_in_square
from printkit.draw.sets import shared_size
from printkit.draw.word_lists import fitted_half_of_pair
from printkit.pictures.figures.figure import FigureDrawing
from printkit.text.breaking import break_positions
from printkit.text.lines import Lines
from printkit.text.style import Span, Style

STYLE = Style(leading=1.18, longest_line=1_000)
# In points. A text wraps only at this size or below, so that a short one shrinks a little and stays on one line.
LARGEST_TYPE, LARGEST_WRAPPED, SIZE_STEP = 26.0, 13.0, 0.5
# The type of the clues and that of the answers differ by at most this factor.
MOST_SIZE_RATIO = 1.25
BALANCING_SHARES = (0.6, 0.68, 0.76, 0.84, 0.92)
# A picture beside a word is this many times as tall as the type size.
ILLUSTRATION_SCALE = 2.2
# These signs look the same upside down, so that 6 + 8 might be read as 8 + 9.
TURNED = UPSIDE_DOWN | {sign: sign for sign in " \xa0+-−×x·÷:/"}
NUMBER_OR_SUM = re.compile(r"[1-9][0-9]*(?:[-+−×x·÷:/ \xa0]+[1-9][0-9]*)*")


class EdgeRoom(NamedTuple):
    """Describes the room of each edge of a piece, in mm."""

    sides: int
    side: float
    # Nothing comes closer than this to the cut, or than half of this to another edge's room.
    margin: float
    # This much around the piece's center stays clear, for its mark.
    clear_center: float = 0

    @property
    def depth(self) -> float:
        """This is the distance from an edge to the center."""
        return self.side / 2 / math.tan(math.pi / self.sides)

    def width_at(self, height: float) -> float:
        """Returns how wide a thing of this height may be, if it stands on the margin."""
        left = self.depth - self.margin - height
        slant = math.pi / self.sides
        return 2 * left * math.tan(slant) - self.margin / math.cos(slant) if left >= self.clear_center else 0

    def largest(self, shape: Size, is_round: bool) -> Size:
        """Returns the largest size with these proportions that has room. A round picture's corners need none."""
        ratio, slant = shape.width / shape.height, math.pi / self.sides
        base_per_height = 1 / math.cos(slant) + math.tan(slant) if is_round else ratio + 2 * math.tan(slant)
        height = self._replace(clear_center=0).width_at(0) / base_per_height
        height = max(0, min(height, self.depth - self.margin - self.clear_center))
        return Size(height * ratio, height)


class Legibility(NamedTuple):
    """Holds the least type size in points, and the least length of a picture's longer side in mm."""

    type_size: float
    picture: float
    # A drawing that must be read, such as a clock, is at least this many times its own least size.
    figure_scale: float = 0


class EdgeContent:
    """Measures a label once, and then draws it in any room and at any type size."""

    def __init__(self, label: EdgeLabel, least: Legibility, is_underlined: bool, pen: Pen) -> None:
        self.label, self._least, self._is_underlined, self._pen = label, least, is_underlined, pen
        self.sizes: list[float] = []
        if label.cell.picture:
            return
        self._lines = lines = pen.typesetter.lines((Span(label.cell.text),), STYLE, math.inf)
        is_one_line = (label.is_clue and label.entry.is_sum) or label.cell.illustration
        self._breaks = [] if is_one_line else break_positions(lines.measured)
        # The least size holds for the smallest part of a text, such as an exponent or a numerator.
        smallest = min(lines.style.size, smallest_type(lines.frame(lines.width)))
        first = math.ceil(round(least.type_size * lines.style.size / smallest / SIZE_STEP, 3))
        self.sizes = [step * SIZE_STEP for step in range(first, max(first, int(LARGEST_TYPE / SIZE_STEP)) + 1)]

    def fits(self, room: EdgeRoom) -> bool:
        if self.label.cell.picture:
            own = self._least.figure_scale * max(least_size(self.label.cell))
            return max(self._picture_size(room)) >= max(self._least.picture, own)
        return self._broken(self.sizes[0], room) is not None

    def overflow(self, room: EdgeRoom, piece: str) -> Overflow:
        """Returns the error for a label that does not fit the largest room. `piece` names what has that room."""
        excess = bisect_left(range(10_000), True, key=lambda more: self.fits(room._replace(side=room.side + more)))
        text = unmarked(self.label.cell.text)
        what = f"{piece} on which {quoted(text)} is legible"
        return Overflow(what, excess, "large", "shorten it, or use larger paper", culprit=text)

    def largest_type(self, room: EdgeRoom) -> float:
        too_large = bisect_left(self.sizes, True, key=lambda size: self._broken(size, room) is None)
        return self.sizes[max(0, too_large - 1)]

    def frame(self, size: float, room: EdgeRoom) -> Frame:
        """Draws the label at this type size, or as near to it as the room and legibility allow. It must fit."""
        cell = self.label.cell
        if cell.picture:
            return fitted_half_of_pair(cell, self._picture_size(room), size, self._pen, "pictures")
        size = max(self.sizes[0], min(size, self.largest_type(room)))
        lines = self._broken(size, room)
        assert lines
        if lines.ranges[1:]:
            # In the narrowest room that takes no more lines, the first line is not left with one short word.
            narrower = (self._broken(size, room, share) for share in BALANCING_SHARES)
            lines = next((each for each in narrower if each and len(each.ranges) == len(lines.ranges)), lines)
        words = lines.frame(lines.width, 0.5)
        if self._is_underlined:
            y = words.height * 0.96 * 1j
            rule = Shape(line(y + words.width * 0.06, y + words.width * 0.94), weight=size * PT * 0.07)
            words = Frame(words.width, words.height, (Placed(words), rule))
        if cell.illustration:
            side = ILLUSTRATION_SCALE * size * PT
            picture = picture_in_square(cell.illustration, side)
            return side_by_side([picture, words], size * PT / 2)
        return words

    def _picture_size(self, room: EdgeRoom) -> Size:
        assert self.label.cell.picture
        picture = self.label.cell.picture[0]
        return room.largest(
            Size(picture.width, picture.height), isinstance(picture, FigureDrawing) and picture.is_round
        )

    def _broken(self, size: float, room: EdgeRoom, share: float = 1) -> Lines | None:
        """Breaks the text into lines, or returns None if it has no room in that `share` of the width.

        The room narrows toward the center, so the last line, which lies along the edge, is filled first.
        """
        whole = self._lines._replace(style=STYLE._replace(size=size))
        if self.label.cell.illustration:
            side = ILLUSTRATION_SCALE * size * PT
            return whole if side + size * PT / 2 + whole.width <= room.width_at(max(side, whole.height)) else None
        breaks = self._breaks if size <= max(LARGEST_WRAPPED, self.sizes[0]) else []
        ranges: list[tuple[int, int]] = []
        for first, end in reversed(whole.ranges):
            while end > first:
                for start in (first, *(at for at in breaks if first < at < end)):
                    width = whole.measured.width_of(start, end) * size * PT
                    if width < share * room.width_at(whole._replace(ranges=[(start, end), *ranges]).height):
                        break
                else:
                    return None
                ranges.insert(0, (start, end))
                end = start
        return whole._replace(ranges=ranges)


def reads_otherwise_when_turned(text: str, among: Sequence[str]) -> bool:
    """Says whether a text, upside down, is another number or sum, or another of the texts `among` which it stands."""
    text = unmarked(text).removeprefix(r"\(").removesuffix(r"\)").strip()
    turned = "".join(TURNED.get(char, "\n") for char in reversed(text))
    return turned != text and (turned in among or bool(NUMBER_OR_SUM.fullmatch(turned)))


def type_sizes(contents: Sequence[EdgeContent], room: EdgeRoom) -> dict[bool, float]:
    """Returns the type size that the clues share, under True, and the one that the answers share, under False."""
    shared = {}
    for is_clue in (True, False):
        sizes = [each.largest_type(room) for each in contents if each.sizes and each.label.is_clue == is_clue]
        shared[is_clue] = shared_size(sizes) if sizes else LARGEST_TYPE
    most = SIZE_STEP * int(MOST_SIZE_RATIO * min(shared.values()) / SIZE_STEP)
    return {is_clue: min(size, most) for is_clue, size in shared.items()}
