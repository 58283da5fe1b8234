"""Draws what lies on a board's cells: spots, labels, captions and blocks.

A field is a cell, or several cells that are joined. Its room is the box that its label may fill.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from printkit.activities.game_board.ground import Scale
from printkit.activities.game_board.legend import LegendEntry
from printkit.activities.game_board.rules.lattice import Position
from printkit.block.prepared import Prepared
from printkit.block.stacking import fitted_stack
from printkit.core.drawing_errors import DrawingError
from printkit.core.extents import box_around
from printkit.core.frame import Frame, Item, Shape, centered, stacked
from printkit.core.geometry import PT, Box, Size, circle, rectangle, unit_vector
from printkit.core.paint import INK, PAPER, THIN_LINE, WHITE_INK, is_dark
from printkit.draw.labels import label
from printkit.draw.patterns import patterned
from printkit.draw.pen import Pen
from printkit.draw.pictures import EMOJI
from printkit.pictures.library.emoji import is_emoji
from printkit.text.measured import EMOJI_SIDE
from printkit.text.style import Style

# This share of a cell's width stays blank inside its border.
MARGIN = 0.07
# A spot's radius is this share of a cell's width.
SPOT_RADIUS = 0.4
# The type size of a picture, a number or up to two characters is this share of the room's shorter side.
SIGN_SIZE = 0.62
# The type size of words is this share of the room's shorter side.
WORD_SIZE = 0.3
# The space around the blocks in a cell is this share of the room's shorter side.
PADDING = 0.06
LARGEST_CAPTION, CAPTION_SHARE = 12.0, 0.45
# A hex has room for a square box whose side is this share of the hex's width.
HEX_ROOM = 0.8
# Over a picture, a label lies on a white plate. It takes this share of its room, and the plate's rim is this share of
# a cell's width.
PLATE_ROOM, PLATE_RIM = 0.82, 0.05


def room_in(patch: Sequence[Position], scale: Scale) -> Box:
    """Returns the room for a field's label, which is the box within it whose shorter side is the longest.

    Among equal boxes, it takes the larger, and then the one nearest to the field's middle.
    """
    width, is_hex = scale.cell_width, bool(scale.lattice.shift)
    middle = sum(map(scale.center, patch)) / len(patch)
    boxes = (
        Box(first.real - width / 2, first.imag - width / 2, (last - first).real + width, (last - first).imag + width)
        for first, last in _spans(patch, scale)
    )
    box = max(boxes, key=lambda box: (round(min(box.size), 6), round(max(box.size), 6), -abs(box.middle - middle)))
    inset = width * ((1 - HEX_ROOM) / 2 + MARGIN / 2 if is_hex else MARGIN)
    return Box(box.x + inset, box.y + inset, box.width - 2 * inset, box.height - 2 * inset)


def _spans(patch: Sequence[Position], scale: Scale) -> Iterator[tuple[complex, complex]]:
    """Yields the top left and bottom right of each box in the field that cannot grow sideways.

    Both points lie half a cell inside the box.
    """
    lattice = scale.lattice
    # Each row is kept as the half cells that it covers, since rows of hexes are offset by half a cell.
    halves: dict[int, set[int]] = {}
    for position in patch:
        x = int(lattice.center(position).real)
        halves.setdefault(position.row, set()).update((x - 1, x))
    for top in halves:
        shared, bottom = halves[top], top
        while shared:
            for _, group in groupby(enumerate(sorted(shared)), lambda pair: pair[1] - pair[0]):
                if len(run := [x for _, x in group]) > 1:
                    first, last = (
                        complex(run[0] + 1, top * lattice.row_step),
                        complex(run[-1], bottom * lattice.row_step),
                    )
                    yield scale.point(first), scale.point(last)
            bottom += 1
            shared = shared & halves.get(bottom, set())


def face(entry: LegendEntry, blocks: Sequence[Prepared], room: Size, cell_width: float, pen: Pen) -> Frame:
    """Draws what lies on a field, in a frame of no size whose origin is the field's middle."""
    items: list[Item] = []
    if entry.spot:
        radius = min(min(room) / 2 + cell_width * (MARGIN + SPOT_RADIUS - 0.5), (entry.size or math.inf) / 2)
        disc = circle(radius * (1 + 1j), radius)
        edge = WHITE_INK if entry.color and is_dark(entry.color) and is_dark(entry.spot) else INK
        pattern = patterned(disc, entry.spot) if entry.is_bare else ()
        items.append(centered(Frame(2 * radius, 2 * radius, (Shape(disc, entry.spot, edge), *pattern), stamp=True), 0))
        room = Size(radius * 1.55, radius * 1.4)
    has_plate = bool(entry.picture) and not entry.spot
    if has_plate:
        room = Size(*(side - (1 - PLATE_ROOM) * cell_width for side in room))
    if not entry.is_bare:
        try:
            content = _content(entry, blocks, _turned(room, entry.turn), cell_width, pen)
        except DrawingError as error:
            error.hint = "shorten it, make the cells larger, or join several of them"
            error.place = entry.place("blocks" if blocks else "label")
            raise
        if has_plate:
            items.append(centered(_plate(content, PLATE_RIM * cell_width), 0, turn=entry.turn))
        items.append(centered(content, 0, turn=entry.turn))
    return Frame(0, 0, tuple(items))


def _plate(content: Frame, rim: float) -> Frame:
    size = Size(max(content.width + 2 * rim, min(content.height + rim, 10 * rim)), content.height + rim)
    return Frame(*size, (Shape(rectangle(0, 0, *size, 2 * rim), PAPER, weight=THIN_LINE),))


def _turned(room: Size, turn: float) -> Size:
    """Returns the size that a label may have, if it is to be turned within the room."""
    if turn % 90 == 0:
        return room.turned() if turn % 180 else room
    side = min(room) / box_around(1, 1, 0, unit_vector(turn)).width
    return Size(side, side)


def _content(entry: LegendEntry, blocks: Sequence[Prepared], room: Size, cell_width: float, pen: Pen) -> Frame:
    if blocks:
        padded = Size(*(side - 2 * PADDING * min(room) for side in room))
        return fitted_stack(blocks, padded, entry.place().position, pen._replace(on_card=True).with_picture_scale(1))
    # Labels with the same set name share one type size, so that fields of one size look alike.
    set_name = f"{round(min(room) / cell_width)}"
    parts = []
    if entry.caption:
        style = Style(min(LARGEST_CAPTION * math.sqrt(max(1, min(room) / 30)), WORD_SIZE * min(room) / PT), leading=1.1)
        caption_room = Size(room.width, room.height * (CAPTION_SHARE if entry.label else 1))
        parts.append(label(entry.caption, style, caption_room, pen, f"captions {set_name}"))
        room = Size(room.width, room.height * (1 - CAPTION_SHARE))
    if text := entry.label:
        if entry.size and not entry.spot and text in pen.pictures and is_emoji(text):
            room = Size(*(min(side, entry.size * EMOJI_SIDE) for side in room))
        is_picture = bool(EMOJI.fullmatch(text)) or (text[0] == text[-1] == ":" and text[1:-1] in pen.symbols)
        kind = "pictures" if is_picture else "numbers" if len(text) <= 2 or text.isdigit() else "words"
        share = WORD_SIZE if kind == "words" and not entry.caption else 0.8 if entry.caption else SIGN_SIZE
        size = (entry.size if entry.size and not entry.spot else share * min(room)) / PT
        style = Style(size, title=kind != "pictures", leading=1.1)
        parts.insert(0, label(text, style, room, pen, f"{kind} {set_name} {entry.size} {bool(entry.caption)}"))
    return stacked(parts, max(part.width for part in parts), 0.3, "center")
