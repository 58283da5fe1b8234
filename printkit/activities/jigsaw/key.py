"""Draws a jigsaw's key: the finished shape. A text that has no room there becomes a letter, with a note below."""

from collections.abc import Iterator
from itertools import product
from string import ascii_lowercase

from printkit.activities.jigsaw import art
from printkit.activities.jigsaw.edges import EdgeContent, EdgeRoom, Legibility, type_sizes
from printkit.activities.jigsaw.puzzle import JigsawPuzzle
from printkit.core.frame import Frame, Item, Placed, Shape, stacked
from printkit.core.geometry import Size, polygon
from printkit.core.paint import Paint, tint
from printkit.core.problems import Place
from printkit.draw.pen import Pen
from printkit.draw.prose import paragraph
from printkit.pictures.finding import Cell
from printkit.text.style import LEGIBLE, Style

# In mm: the widths that a key may ask for, and the least side of a piece in it.
WIDTHS, SMALLEST_SIDE = (55.0, 85.0, 120.0, 180.0), 20.0
MARGIN, LEAST_PICTURE, ABOVE_NOTES = 0.5, 5.0, 2.0
# A key asks for the width in which it has these sizes.
COMFORTABLE = Legibility(9.0, 10.0)
LARGEST_TYPE, NOTES_STYLE = 14.0, Style(8, leading=1.2, longest_line=200)


def least_key_width(puzzle: JigsawPuzzle, pen: Pen) -> float:
    contents = [
        each for piece in art.measured_edges(puzzle, COMFORTABLE, pen.for_small_print) for each in piece if each
    ]
    span = art.box_of(puzzle.shape.slots, 1).width
    rooms = {width: EdgeRoom(puzzle.shape.sides, width / span, MARGIN) for width in WIDTHS}
    wide_enough = (width for width, room in rooms.items() if room.side >= SMALLEST_SIDE)
    return next((width for width in wide_enough if all(each.fits(rooms[width]) for each in contents)), WIDTHS[-1])


def draw_key(puzzle: JigsawPuzzle, color: Paint, size: Size, pen: Pen) -> Frame:
    least = Legibility(max(LEGIBLE, pen.theme.least_type), LEAST_PICTURE)
    measured, span = art.measured_edges(puzzle, least, pen), art.box_of(puzzle.shape.slots, 1)
    side = min(size.width / span.width, size.height / span.height)
    # Notes take room from the shape, so that more texts may become notes.
    while True:
        room = EdgeRoom(puzzle.shape.sides, side, MARGIN)
        pieces, notes = _with_notes(measured, room, least, pen)
        below = [paragraph("\u00a0· ".join(notes), NOTES_STYLE, size.width, Place(""), pen)] if notes else []
        left = (size.height - sum(frame.height + ABOVE_NOTES for frame in below)) / span.height
        if side <= max(left, SMALLEST_SIDE):
            break
        side = max(left, SMALLEST_SIDE)
    if content := next((each for each in art.all_contents(pieces) if not each.fits(room)), None):
        raise content.overflow(room, "a piece of the key")
    return stacked([_finished_shape(puzzle, pieces, room, color), *below], size.width, ABOVE_NOTES)


def _with_notes(
    pieces: art.MeasuredPieces, room: EdgeRoom, least: Legibility, pen: Pen
) -> tuple[art.MeasuredPieces, list[str]]:
    notes, letters = [], _letters()

    def shown(content: EdgeContent | None) -> EdgeContent | None:
        if not content or content.fits(room):
            return content
        letter = f"({next(letters)})"
        label = content.label
        text = label.cell.text.replace(" ", "\u00a0") if label.entry.is_sum else label.cell.text
        notes.append(f"{letter}\u00a0{text}")
        return EdgeContent(label._replace(cell=Cell(letter)), least, False, pen)

    return [list(map(shown, piece)) for piece in pieces], notes


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in (1, 2) for letters in product(ascii_lowercase, repeat=length))


def _finished_shape(puzzle: JigsawPuzzle, pieces: art.MeasuredPieces, room: EdgeRoom, color: Paint) -> Frame:
    slots = puzzle.shape.slots
    sizes = type_sizes(art.all_contents(pieces), room)
    items: list[Item] = []
    for slot, piece in zip(slots, pieces, strict=True):
        center, corners = slot.center * room.side, [corner * room.side for corner in slot.corners]
        # The clues are shaded, so that the eye finds each pair.
        for content, start, end in zip(piece, corners, [*corners[1:], corners[0]], strict=True):
            if content and content.label.is_clue:
                items.append(Shape(polygon(start, end, center), tint(color, 0.4), None))
        frames = [each.frame(min(LARGEST_TYPE, sizes[each.label.is_clue]), room) if each else None for each in piece]
        items += art.on_edges(frames, center, slot.turn, room)
    box = art.box_of(slots, room.side)
    return Frame(*box.size, (Placed(Frame(0, 0, (*items, Shape(art.outlines(slots, room.side)))), -box.x, -box.y),))
