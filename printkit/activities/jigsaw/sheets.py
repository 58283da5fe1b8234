"""Chooses one size for all of a jigsaw's pieces, and lays them on pages in strips with shared straight cuts."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from printkit.activities.jigsaw import art
from printkit.activities.jigsaw.edges import EdgeContent, EdgeRoom, Legibility, type_sizes
from printkit.activities.jigsaw.puzzle import JigsawPuzzle, edge_texts
from printkit.activities.jigsaw.rules.shapes import TRIANGLE_HEIGHT, PieceSlot, square_slot, triangle_slot
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Item, Placed, Record, Shape, centered, stacked
from printkit.core.geometry import how_many_fit
from printkit.core.paint import Paint
from printkit.draw.pen import Area, Pen

LEAST_TYPE, LEAST_PICTURE, MARGIN = 10.0, 15.0, 1.5
# In mm, by the number of a piece's sides. Smaller pieces are fiddly, and larger ones are made only for long texts.
SMALLEST_SIDE, USUAL_SIDE = {3: 45.0, 4: 38.0}, {3: 93.0, 4: 80.0}
# Where the paper has room, pieces that long texts have enlarged grow by up to this factor, for larger type.
MOST_GROWTH = 1.2


class Strips(NamedTuple):
    """Works out where pieces of one size go. Triangles point up and down in turn, so every cut runs right across."""

    sides: int
    side: float
    area: Area

    @property
    def across(self) -> int:
        if self.sides == 4:
            return how_many_fit(self.side, self.area.width)
        return how_many_fit(self.side / 2, self.area.width) - 1

    def capacity(self, height: float) -> int:
        return self.across * how_many_fit(self.side * (TRIANGLE_HEIGHT if self.sides == 3 else 1), max(0, height))

    def pages(self, count: int) -> list[range]:
        """Returns the indexes of the pieces on each page."""
        first, later = min(count, self.capacity(self.area.height)), self.capacity(self.area.next_height or 0)
        return [range(first), *(range(start, min(count, start + later)) for start in range(first, count, later))]

    def slot(self, index: int) -> PieceSlot:
        row, column = divmod(index, self.across)
        if self.sides == 4:
            return square_slot(row, column)
        return triangle_slot(row, (column + 1) / 2, (row + column) % 2 == 0)


def piece_pages(puzzle: JigsawPuzzle, heading: Frame, area: Area, color: Paint, helps: bool, pen: Pen) -> list[Frame]:
    """Draws the pieces below the heading, and on as few further pages as their texts allow."""
    scale = pen.theme.picture_scale
    least = Legibility(max(LEAST_TYPE, pen.theme.least_type), LEAST_PICTURE * scale, scale)
    contents = art.all_contents(art.measured_edges(puzzle, least, pen))
    strips = _best_strips(puzzle, contents, area._replace(height=area.height - heading.height))
    room = _room(strips.sides, strips.side)
    sizes, by_label = type_sizes(contents, room), {id(each.label): each for each in contents}
    mark = puzzle.mark

    @cache
    def disc(set_number: int) -> Frame:
        return art.mark_disc([mark, str(set_number)] if set_number else [mark], color, pen)

    def piece(index: int, slot: PieceSlot) -> Placed:
        edges = [by_label[id(label)] if label else None for label in puzzle.printed[index]]
        box = art.box_of([slot], room.side)
        corners = [corner * room.side - complex(box.x, box.y) for corner in slot.corners]
        center = sum(corners) / len(corners)
        items: list[Item] = [*(art.help_on_edges(edges, corners, color) if helps else ())]
        frames = [each.frame(sizes[each.label.is_clue], room) if each else None for each in edges]
        items += art.on_edges(frames, center, slot.turn, room)
        facts = {"edges": list(edge_texts(puzzle.printed[index])), "turn": slot.turn, "mark": mark}

        def in_set(number: int) -> Frame:
            record = Record("jigsaw-piece", facts | {"set": number} if number else facts)
            return Frame(*box.size, (*items, centered(disc(number), center)), "Div", record=record)

        return Placed(in_set(0)._replace(for_set=in_set), box.x, box.y)

    def page(indexes: range) -> Frame:
        slots = [strips.slot(at) for at in range(len(indexes))]
        cuts = Shape(art.outlines(slots, room.side))
        return Frame(*art.box_of(slots, room.side).size, (*map(piece, indexes, slots), cuts))

    first, *later = ([page(indexes)] if indexes else [] for indexes in strips.pages(len(puzzle.printed)))
    return [stacked(rows, area.width, align="center") for rows in ([heading, *first], *later)]


def _room(sides: int, side: float) -> EdgeRoom:
    return EdgeRoom(sides, side, MARGIN, art.MARK_RADIUS)


def _best_strips(puzzle: JigsawPuzzle, contents: Sequence[EdgeContent], area: Area) -> Strips:
    """Returns the largest pieces that take no more pages than the smallest on which everything is legible."""
    sides, count = puzzle.shape.sides, len(puzzle.printed)
    widest = min(area.width, (area.next_height or 0) / (TRIANGLE_HEIGHT if sides == 3 else 1))
    if widest < SMALLEST_SIDE[sides]:
        raise Overflow("a piece of this jigsaw", SMALLEST_SIDE[sides] - widest, hint="use larger paper")
    # A side is a whole number of half millimeters.
    lengths = [half / 2 for half in range(int(2 * SMALLEST_SIDE[sides]), math.floor(2 * widest) + 1)]
    least = 0
    for content in contents:
        if not content.fits(_room(sides, lengths[least])):
            least = bisect_left(lengths, True, least, key=lambda side: content.fits(_room(sides, side)))
        if least == len(lengths):
            with puzzle.blaming(content.label):
                raise content.overflow(_room(sides, widest), "a piece")
    usual = [side for side in lengths[least:] if side <= max(USUAL_SIDE[sides], MOST_GROWTH * lengths[least])]
    return min((Strips(sides, side, area) for side in usual), key=lambda each: (len(each.pages(count)), -each.side))
