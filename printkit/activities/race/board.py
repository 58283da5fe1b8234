"""Puts a track's picture together: its squares, its jumps, and the type that makes way for them."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.activities.race import art
from printkit.activities.race.faces import SquareFace, is_near
from printkit.activities.race.jumps.curves import length_of
from printkit.activities.race.jumps.obstacles import Arrangement, Choices
from printkit.activities.race.jumps.plan import JumpPlan, plan
from printkit.activities.race.jumps.shapes import ladder, slide
from printkit.activities.race.jumps.terrain import TrackMap
from printkit.activities.race.route import Square
from printkit.activities.race.squares import SMALLEST_PAD, SquareArt, ground
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Item, Placed, Shape
from printkit.core.geometry import Box, Size
from printkit.draw.pen import Pen
from printkit.draw.sets import in_shared_sizes

# The widths of the aisles beside a square's words, as shares of its side. They are tried in turn until every jump
# has a way. The last is for words that fit only with no aisle at all.
AISLES = (0.17, 0.23, 0.0)
# The share of a board that its jumps may cover before they are all made slimmer.
MOST_COVER = 0.16
# The cost of leaving out an arrow that a jump would half cover.
ARROW_COST = 0.35


class _Draft(NamedTuple):
    faces: Sequence[SquareFace]
    # The possible arrangements of each face, and then of each arrow.
    groups: Sequence[Choices]
    plan: JumpPlan


class TrackPlot(NamedTuple):
    """Holds a track's squares at their places, ready for `board` to draw."""

    squares: Mapping[int, Square]
    size: Size
    square_art: SquareArt


def board(squares: Mapping[int, Square], size: Size, square_art: SquareArt) -> Frame:
    """Draws the whole track. `squares` are in their order, and may begin with a square 0 below the others."""
    rules, side = square_art.rules, square_art.side
    arrows = [
        art.arrow(square, side) if number else art.arrow(square._replace(leaving=-1j), 2 * SMALLEST_PAD)
        for number, square in squares.items()
        if number < rules.squares
    ]
    draft = _best_draft(squares, arrows, square_art)
    arranged = [choices[index] for choices, index in zip(draft.groups, draft.plan.chosen, strict=False)]
    items: list[Item] = []
    for number, square in squares.items():
        items += ground(rules, number, square, side if number else max(side, SMALLEST_PAD), number in draft.plan.lost)
    for arrow, own, entered in zip(arrows, arranged[len(squares) :], arranged[1:], strict=False):
        if own.boxes and not any(is_near(own.boxes[0], box, side * 0.02) for box in entered.boxes):
            items.append(arrow)
    items += _jumps(draft, squares, square_art)
    leads = (square_art.pen.say("alt-jump", start=start, end=end) for start, end in rules.targets.items())
    alt = ", ".join([square_art.pen.say("alt-track", count=rules.squares), *leads])
    faces = [face.placed(arrangement) for face, arrangement in zip(draft.faces, arranged, strict=False)]
    return Frame(*size, (Placed(Frame(*size, tuple(items), "Figure", alt)), *faces))


def _best_draft(squares: Mapping[int, Square], arrows: Sequence[Shape], square_art: SquareArt) -> _Draft:
    drafts: list[_Draft] = []
    for aisle in AISLES if square_art.rules.drawn_jumps else (0,):
        if drafts and not (aisle and drafts[-1].plan.lost):
            break
        try:
            drafts.append(_draft(squares, arrows, square_art._replace(aisle=aisle)))
        except Overflow:
            if not aisle:
                raise
    return min(drafts, key=lambda draft: len(draft.plan.lost))


def _draft(squares: Mapping[int, Square], arrows: Sequence[Shape], square_art: SquareArt) -> _Draft:
    def set_faces(pen: Pen) -> list[SquareFace]:
        usual = square_art._replace(pen=pen)
        return [usual.for_square(number).face(number, square) for number, square in squares.items()]

    faces, jumps = in_shared_sizes(set_faces, square_art.pen), square_art.rules.drawn_jumps
    groups = [face.choices(square_art.side * 0.03) if jumps else (face.usual,) for face in faces]
    groups += [(Arrangement(0, (_bounds(arrow),)), Arrangement(ARROW_COST, ())) for arrow in arrows]
    if not jumps:
        return _Draft(faces, groups, JumpPlan({}, [], [0] * len(groups)))
    width = _jump_width(squares, square_art)
    track_map = TrackMap(tuple(squares.items()), square_art.side, tuple(groups), tuple(jumps.items()), width)
    return _Draft(faces, groups, plan(track_map))


def _jump_width(squares: Mapping[int, Square], square_art: SquareArt) -> float:
    """Returns the width of the ladders and slides, which is less between labels and on a crowded board."""
    side, jumps = square_art.side, square_art.rules.drawn_jumps
    width = min(side * (0.21 if square_art.labels else 0.28), 1.3 * math.sqrt(side))
    length = sum(abs(squares[source].box.middle - squares[target].box.middle) for source, target in jumps.items())
    area = sum(square.box.width * square.box.height for square in squares.values())
    return max(0.7 * width, min(width, MOST_COVER * area / length))


def _jumps(draft: _Draft, squares: Mapping[int, Square], square_art: SquareArt) -> list[Shape]:
    """Draws the ladders and slides.

    One with no clear way is left to the words on its square, and if the square has none, it is drawn beneath the type.
    """
    rules, jumps = square_art.rules, square_art.rules.drawn_jumps
    ways = {source: (way.spine, way.width) for source, way in draft.plan.ways.items()}
    faces = dict(zip(squares, draft.faces, strict=True))
    for source in draft.plan.lost:
        target, outcome = jumps[source], "its square only says where it leads"
        if not faces[source].names_target:
            start, end = (squares[each].lane.middle + square_art.side * 0.15j for each in (source, target))
            ways[source], outcome = ((start, end), square_art.side * 0.17), "it is drawn beneath the type"
        kind, way = ("ladder", "forward") if source < target else ("slide", "back")
        message = f"no clear way was found for the {kind} from {source} to {target}, so {outcome}"
        hint = f"write '{source}: {way} {abs(target - source)}', or use fewer jumps, shorter words or larger paper"
        square_art.pen.problems.warn(message, rules.marks[source].place, hint, kind="jump with no way")
    # Ladders first and long ones first, so that none hides a short jump. Rounded, since last digits differ by machine.
    order = sorted(ways, key=lambda source: (source > jumps[source], -round(length_of(ways[source][0]), 6)))
    return [shape for source in order for shape in (ladder if source < jumps[source] else slide)(*ways[source])]


def _bounds(shape: Shape) -> Box:
    points = [point for _, points in shape.path for point in points]
    across, down = [point.real for point in points], [point.imag for point in points]
    return Box(min(across), min(down), max(across) - min(across), max(down) - min(down))
