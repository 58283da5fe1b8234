from dataclasses import dataclass
from itertools import pairwise

from printkit.art.icons import PAWN
from printkit.art.route import Square
from printkit.art.symbols import symbol
from printkit.blocks.shared.base import Area, Block, Context
from printkit.blocks.shared.legend import face_of
from printkit.blocks.shared.prose import captioned
from printkit.blocks.shared.races import MOST_FACES, MOST_SQUARES, RaceBlock
from printkit.blocks.shared.squares import SquareArt
from printkit.core.frame import Frame, Item, Placed, Shape, centered
from printkit.core.geometry import Box, moved, polygon
from printkit.core.misfits import Overflow
from printkit.core.paint import INK, PAPER
from printkit.spec.fields import field, required
from printkit.spec.markdown import Markdown
from printkit.text.style import Style

LARGEST_SIDE, SMALLEST_SIDE = 11.0, 6.0
# A longer run of squares between two stops is left out.
LONGEST_RUN = 5
GAP = -1


@dataclass(frozen=True)
class Move(Block):
    """A picture of one move on the layout's track, worked out by its rules."""

    square: int = required("Where the pawn stands.", low=0, high=MOST_SQUARES)
    roll: int = required("The face of the die.", low=1, high=MOST_FACES)
    other: int | None = field(None, "Where a second, white pawn stands.", low=1, high=MOST_SQUARES)
    caption: Markdown | None = field(None, "Text below the picture.")

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        if not (tracks := context.find(RaceBlock)):
            # A track with a mistake in it is not found either, and that mistake is the one to tell.
            context.job.problems.raise_errors()
            raise self.mistake("", "there is no track to show a move on", "add a 'track' block")
        rules = tracks[0][0]
        stops = self._stops(rules, context)
        shown = _with_gaps([*stops, *([self.other] if self.other else [])])
        side = min(LARGEST_SIDE, area.width / (len(shown) + 1.15))
        if side < SMALLEST_SIDE:
            raise Overflow("this move", (SMALLEST_SIDE - side) * (len(shown) + 1.15))
        boxes = [Box(side * (index + 1.1), side * 0.6, side, side) for index in range(len(shown))]
        at = dict(zip(shown, boxes, strict=True))
        items: list[Item] = [centered(face_of(rules, self.roll, side * 0.85, context), side * (0.43 + 1.1j))]
        for number, box in zip(shown, boxes, strict=True):
            items += self._square(number, box, rules, context)
        hops = list(pairwise(stops))
        swaps = rules.occupied == "swap" and self.other == stops[-1]
        for start, end in [*hops, *[(stops[-1], stops[0])] * swaps]:
            items += _hop(at[start], at[end])
        height = side * (2.2 if swaps or any(end <= start for start, end in hops) else 1.65)
        alt = f"A roll of {self.roll} leads from " + " to ".join(map(str, stops))
        return [
            captioned(
                Frame(side * (len(shown) + 1.15), height, tuple(items), "Figure", alt),
                self.caption,
                area.width,
                context,
            )
        ]

    def _stops(self, rules: RaceBlock, context: Context) -> list[int]:
        race = rules.race(context)
        for key, value, most in (
            ("square", self.square, race.squares - 1),
            ("roll", self.roll, len(race.moves)),
            ("other", self.other or 0, race.squares),
        ):
            if value > most:
                raise self.mistake(key, f"'{key}' can be at most {most} on this track", "choose a smaller number")
        steps = race.moves[self.roll - 1]
        bounces = race.finish == "bounce" and self.square + steps > race.squares
        return [self.square, *[race.squares] * bounces, *race.move(self.square, steps).stops]

    def _square(self, number: int, box: Box, rules: RaceBlock, context: Context) -> list[Item]:
        side = box.width
        if number == GAP:
            return [centered(context.job.type.label("…", Style(12, bold=True)), box.middle)]
        items = SquareArt(rules, (), side, context).ground(number, Square(box, 1, 1))
        digits = context.job.type.label(str(number), Style(max(6, side * 0.8), title=True, leading=1))
        items.append(Placed(digits, box.x + 0.7, box.y + 0.5))
        middle, special = box.middle + side * (0.08 + 0.14j), rules.special_at(number)
        if number in (self.square, self.other):
            pawn = moved(PAWN, middle - side * (0.29 + 0.3j), side * 0.0062)
            items.append(Shape(pawn, INK if number == self.square else PAPER))
        elif special or number == rules.squares:
            items.append(centered(symbol(special.effect if special else "flag", side * 0.56), middle))
        return items


def _with_gaps(stops: list[int]) -> list[int]:
    shown = [min(stops)]
    for before, after in pairwise(sorted(set(stops))):
        shown += range(before + 1, after + 1) if after - before - 1 <= LONGEST_RUN else [GAP, after]
    return shown


def _hop(start: Box, end: Box) -> list[Shape]:
    """Forward above the squares, and backward below."""
    side, way = start.width, 1 if end.x > start.x else -1
    up = -1j * way * side
    first, last = (box.middle + up * 0.55 + shift * way * side for box, shift in ((start, 0.1), (end, -0.1)))
    lean = (last - first) * 0.15 + up * 0.6
    arriving = lean.conjugate()
    curve = (("m", (first,)), ("c", (first + lean, last - arriving, last - arriving * 0.2 * side / abs(arriving))))
    head = moved(polygon(0, -1 + 0.5j, -1 - 0.5j), last, arriving / abs(arriving) * side * 0.25)
    return [Shape(curve, weight=0.5), Shape(head, INK, None)]
