"""Puts a track's picture together: its squares, its jumps, and the text that moves out of the jumps' way."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.activities.race import art
from printkit.activities.race.faces import SquareFace, is_near
from printkit.activities.race.jumps.curves import length_of
from printkit.activities.race.jumps.obstacles import Arrangement, Choices
from printkit.activities.race.jumps.plan import JumpPlan, plan
from printkit.activities.race.jumps.shapes import ladder, slide, strip
from printkit.activities.race.jumps.terrain import TrackMap
from printkit.activities.race.path.road import Road
from printkit.activities.race.route import Square
from printkit.activities.race.squares import SMALLEST_PAD, SquareArt, ground
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Item, Placed, Shape
from printkit.core.geometry import Box, Size
from printkit.core.paint import PAPER
from printkit.draw.pen import Pen
from printkit.draw.sets import in_shared_sizes

# An aisle is a strip that is kept free on each side of a square's words, for jumps to pass. These widths, as shares of
# the square's side, are tried in turn until every jump has a path. The last is for words that fit only with no aisle at
# all.
AISLES = (0.17, 0.23, 0.0)
# If the jumps would cover more than this share of a board, they are all made narrower.
MOST_COVER = 0.16
# This is the cost of leaving out an arrow that a jump would partly cover.
ARROW_COST = 0.35
# Along a path there is open ground for jumps, and this is the cost of crossing a square instead.
CROSSING_COST = 9.0
# The white band beneath a jump is this many times as wide as the jump.
BAND_WIDTH = 1.35


class _Draft(NamedTuple):
    """Holds one attempt to lay out the text of all squares and the paths of the jumps."""

    faces: Sequence[SquareFace]
    # These are the possible arrangements of each face, then of each arrow, and then of the squares to avoid.
    groups: Sequence[Choices]
    plan: JumpPlan


class TrackPlot(NamedTuple):
    """Holds a track's squares at their places, ready for `board` to draw."""

    squares: Mapping[int, Square]
    size: Size
    square_art: SquareArt
    # Only a track along a path has a road.
    road: Road | None = None


def board(plot: TrackPlot) -> Frame:
    """Draws the whole track. Its squares are in order, and may begin with square 0, the start pad."""
    squares, size, square_art, road = plot
    rules, side = square_art.rules, square_art.side
    arrows = [
        art.arrow(square, side) if number else art.arrow(square._replace(leaving=-1j), 2 * SMALLEST_PAD)
        for number, square in squares.items()
        if number < rules.squares and not road
    ]
    draft = _best_draft(plot, road.arrows if road else arrows)
    arranged = [choices[index] for choices, index in zip(draft.groups, draft.plan.chosen, strict=False)]
    items: list[Item] = _beneath_squares(road, draft) if road else []
    for number, square in squares.items():
        own_side = side if number or road else max(side, SMALLEST_PAD)
        items += ground(rules, number, square, own_side, number in draft.plan.unplaced)
    for arrow, own, entered in zip(arrows, arranged[len(squares) :], arranged[1:], strict=False):
        if own.boxes and not any(is_near(own.boxes[0], box, side * 0.02) for box in entered.boxes):
            items.append(arrow)
    items += _jumps(draft, squares, square_art)
    jump_alts = (square_art.pen.say("alt-jump", start=start, end=end) for start, end in rules.targets.items())
    alt = ", ".join([square_art.pen.say("alt-track", count=rules.squares), *jump_alts])
    faces = [face.placed(arrangement) for face, arrangement in zip(draft.faces, arranged, strict=False)]
    return Frame(*size, (Placed(Frame(*size, tuple(items), "Figure", alt)), *faces))


def _beneath_squares(road: Road, draft: _Draft) -> list[Item]:
    """Draws the background and the road. A white band beneath each jump sets it off from the background."""
    jumps = draft.plan.paths.values() if road.background else ()
    bands = [Shape(strip(path.spine, path.width * BAND_WIDTH), PAPER, None) for path in jumps]
    chosen = draft.plan.chosen[len(draft.faces) :]
    arrows = [arrow for arrow, is_covered in zip(road.arrows, chosen, strict=False) if not is_covered]
    return [*road.background, *bands, *road.links, *arrows]


def _best_draft(plot: TrackPlot, arrows: Sequence[Shape]) -> _Draft:
    square_art = plot.square_art
    drafts: list[_Draft] = []
    for aisle in AISLES if square_art.rules.drawn_jumps else (0,):
        if drafts and not (aisle and drafts[-1].plan.unplaced):
            break
        try:
            drafts.append(_draft(plot._replace(square_art=square_art._replace(aisle=aisle)), arrows))
        except Overflow:
            if not aisle:
                raise
    return min(drafts, key=lambda draft: len(draft.plan.unplaced))


def _draft(plot: TrackPlot, arrows: Sequence[Shape]) -> _Draft:
    squares, size, square_art, road = plot

    def typeset_faces(pen: Pen) -> list[SquareFace]:
        usual = square_art._replace(pen=pen)
        return [usual.for_square(number).face(number, square) for number, square in squares.items()]

    faces, jumps = in_shared_sizes(typeset_faces, square_art.pen), square_art.rules.drawn_jumps
    groups = [face.choices(square_art.side * 0.03) if jumps else (face.usual,) for face in faces]
    groups += [(Arrangement(0, (_bounds(arrow),)), Arrangement(ARROW_COST, ())) for arrow in arrows]
    if not jumps:
        return _Draft(faces, groups, JumpPlan({}, [], [0] * len(groups)))
    if road:
        ends = {*jumps, *jumps.values()}
        others = (square.box for number, square in squares.items() if number not in ends)
        groups += [(Arrangement(0, (box,)), Arrangement(CROSSING_COST, ())) for box in others]
    width = _jump_width(squares, square_art)
    track_map = TrackMap(
        tuple(squares.items()), square_art.side, tuple(groups), tuple(jumps.items()), width, complex(*size)
    )
    return _Draft(faces, groups, plan(track_map))


def _jump_width(squares: Mapping[int, Square], square_art: SquareArt) -> float:
    """Returns the width of the ladders and slides, which is less between labels and on a crowded board."""
    side, jumps = square_art.side, square_art.rules.drawn_jumps
    width = min(side * (0.21 if square_art.labels else 0.28), 1.3 * math.sqrt(side))
    length = sum(abs(squares[source].box.middle - squares[target].box.middle) for source, target in jumps.items())
    area = sum(square.box.width * square.box.height for square in squares.values())
    return max(0.7 * width, min(width, MOST_COVER * area / length))


def _jumps(draft: _Draft, squares: Mapping[int, Square], square_art: SquareArt) -> list[Shape]:
    """Draws the ladders and slides, and warns of each for which no clear path was found.

    Such a jump is left out if its square says where it leads. Otherwise it is drawn straight, beneath the text.
    """
    rules, jumps = square_art.rules, square_art.rules.drawn_jumps
    paths = {source: (path.spine, path.width) for source, path in draft.plan.paths.items()}
    faces = dict(zip(squares, draft.faces, strict=True))
    for source in draft.plan.unplaced:
        target, outcome = jumps[source], "its square only says where it leads"
        if not faces[source].names_target:
            start, end = (squares[each].lane.middle + square_art.side * 0.15j for each in (source, target))
            paths[source], outcome = ((start, end), square_art.side * 0.17), "it is drawn beneath the type"
        kind, direction = ("ladder", "forward") if source < target else ("slide", "back")
        message = f"no clear way was found for the {kind} from {source} to {target}, so {outcome}"
        hint = (
            f"write '{source}: {direction} {abs(target - source)}', or use fewer jumps, shorter words or larger paper"
        )
        square_art.pen.problems.warn(message, rules.marks[source].place, hint, kind="jump with no way")
    # Ladders are drawn first, and long jumps before short ones, so that no short jump is hidden. The lengths are
    # rounded, since their last digits differ between machines.
    order = sorted(paths, key=lambda source: (source > jumps[source], -round(length_of(paths[source][0]), 6)))
    return [shape for source in order for shape in (ladder if source < jumps[source] else slide)(*paths[source])]


def _bounds(shape: Shape) -> Box:
    points = [point for _, points in shape.path for point in points]
    across, down = [point.real for point in points], [point.imag for point in points]
    return Box(min(across), min(down), max(across) - min(across), max(down) - min(down))
