from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, NamedTuple

from printkit.activities.race import art
from printkit.activities.race.legend import face_of
from printkit.activities.race.race_block import MOST_FACES, MOST_SQUARES, RaceRules
from printkit.activities.race.route import Square
from printkit.activities.race.rules.race import Race
from printkit.activities.race.squares import ground
from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Item, Placed, Shape, centered
from printkit.core.geometry import Box, moved, polygon
from printkit.core.paint import INK, PAPER
from printkit.draw.icons import PAWN
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import captioned
from printkit.spec.fields import field, required
from printkit.spec.markdown import Markdown
from printkit.text.style import Style

LARGEST_SIDE, SMALLEST_SIDE = 11.0, 6.0
# In large print, a square's side needs this many mm for each point of its number's type size.
SIDE_PER_POINT = 0.8
# If more squares than this lie between two stops, an ellipsis is shown in their place.
LONGEST_RUN = 5
# This stands for the ellipsis in a list of square numbers.
ELLIPSIS = -1


class _ExampleMove(NamedTuple):
    rules: RaceRules
    # These are the square where the pawn starts, and each square where it touches down.
    stops: list[int]


@dataclass(frozen=True)
class MoveBlock(Block[_ExampleMove]):
    """A picture of one move on the nearest track, worked out by its rules."""

    reads_others: ClassVar[bool] = True

    square: int = required("Where the pawn stands.", low=0, high=MOST_SQUARES)
    roll: int = required("The face of the die.", low=1, high=MOST_FACES)
    other: int | None = field(None, "Where a second, white pawn stands.", low=1, high=MOST_SQUARES)
    caption: Markdown | None = field(None, "Text below the picture.")

    def prepare(self, build: Build) -> _ExampleMove:
        if not (track := build.directory.nearest(RaceRules, build.position)):
            raise build.not_found("there is no track to show a move on", self.place(), "add a 'track' block")
        return _ExampleMove(track.block, self._stops(track.content.race))

    def lay_out(self, example: _ExampleMove, area: Area, pen: Pen) -> list[Frame]:
        rules, stops = example
        shown = _squares_to_show([*stops, *([self.other] if self.other else [])])
        smallest = max(SMALLEST_SIDE, pen.theme.least_type * SIDE_PER_POINT)
        side = min(max(smallest, LARGEST_SIDE * pen.theme.picture_scale), area.width / (len(shown) + 1.15))
        if side < smallest:
            raise Overflow("this move", (smallest - side) * (len(shown) + 1.15))
        boxes = [Box(side * (index + 1.1), side * 0.6, side, side) for index in range(len(shown))]
        at = dict(zip(shown, boxes, strict=True))
        items: list[Item] = [centered(face_of(rules, self.roll, side * 0.85, pen), side * (0.43 + 1.1j))]
        for number, box in zip(shown, boxes, strict=True):
            items += self._square(number, box, rules, pen)
        hops = list(pairwise(stops))
        swaps = rules.occupied == "swap" and self.other == stops[-1]
        for start, end in [*hops, (stops[-1], stops[0])] if swaps else hops:
            items += _hop(at[start], at[end])
        height = side * (2.2 if swaps or any(end <= start for start, end in hops) else 1.65)
        alt = pen.say("alt-move", roll=self.roll, start=stops[0], end=stops[1])
        alt += "".join(" " + pen.say("alt-move-on", end=stop) for stop in stops[2:])
        return [
            captioned(
                Frame(side * (len(shown) + 1.15), height, tuple(items), "Figure", alt),
                self.caption,
                area.width,
                pen,
            )
        ]

    def _stops(self, race: Race) -> list[int]:
        for key, value, most in (
            ("square", self.square, race.squares - 1),
            ("roll", self.roll, len(race.moves)),
            ("other", self.other or 0, race.squares),
        ):
            if value > most:
                raise self.mistake(key, f"'{key}' can be at most {most} on this track", "choose a smaller number")
        steps = race.moves[self.roll - 1]
        bounces = race.finish == "bounce" and self.square + steps > race.squares
        return [self.square, *([race.squares] if bounces else []), *race.move(self.square, steps).stops]

    def _square(self, number: int, box: Box, rules: RaceRules, pen: Pen) -> list[Item]:
        side = box.width
        if number == ELLIPSIS:
            return [centered(pen.typesetter.label("…", Style(12, bold=True)), box.middle)]
        items = ground(rules, number, Square(box, 1, 1), side)
        digits = pen.typesetter.label(str(number), Style(max(6, side * 0.8), title=True, leading=1))
        items.append(Placed(digits, box.x + 0.7, box.y + 0.5))
        middle, mark = box.middle + side * (0.08 + 0.14j), rules.marks.get(number)
        # A large number leaves the pawn and the sign a little less room.
        if pen.theme.least_type > side * 0.8:
            side = min(side, (side - digits.height) * 1.5)
            middle = complex(box.x + box.width * 0.62, box.y + box.height - side * 0.34)
        if number in (self.square, self.other):
            pawn = moved(PAWN, middle - side * (0.29 + 0.3j), side * 0.0062)
            items.append(Shape(pawn, INK if number == self.square else PAPER))
        elif mark and (mark.order.effect or mark.order.steps):
            sign = art.sign(mark.order, side * 0.56, pen)
            # A wide sign is shifted left, so that it stays within its square.
            items.append(centered(sign, middle - max(0, middle.real + sign.width / 2 - box.x - box.width * 0.96)))
        elif number == rules.squares:
            items.append(centered(pen.symbol("flag", side * 0.56), middle))
        return items


def _squares_to_show(stops: list[int]) -> list[int]:
    shown = [min(stops)]
    for before, after in pairwise(sorted(set(stops))):
        shown += range(before + 1, after + 1) if after - before - 1 <= LONGEST_RUN else [ELLIPSIS, after]
    return shown


def _hop(start: Box, end: Box) -> list[Shape]:
    """Draws a curved arrow between two squares. It runs above them if it leads forward, and below them if not."""
    side, direction = start.width, 1 if end.x > start.x else -1
    up = -1j * direction * side
    first, last = (box.middle + up * 0.55 + shift * direction * side for box, shift in ((start, 0.1), (end, -0.1)))
    lean = (last - first) * 0.15 + up * 0.6
    arriving = lean.conjugate()
    curve = (("m", (first,)), ("c", (first + lean, last - arriving, last - arriving * 0.2 * side / abs(arriving))))
    head = moved(polygon(0, -1 + 0.5j, -1 - 0.5j), last, arriving / abs(arriving) * side * 0.25)
    return [Shape(curve, weight=0.5), Shape(head, INK, None)]
