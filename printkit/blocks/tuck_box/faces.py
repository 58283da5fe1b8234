"""Draws the color and the blocks on the faces of a tuck box."""

from collections.abc import Sequence

from printkit.block.bleeding import with_bleeds_placed
from printkit.block.prepared import Prepared
from printkit.block.stacking import CARD_GAP, shrunk_to_fit
from printkit.blocks.tuck_box.net import BoxNet
from printkit.core.card_shapes import Contour
from printkit.core.drawing_errors import Overflow
from printkit.core.extents import ASCENT, DESCENT, length_of
from printkit.core.frame import Frame, Placed, Record, Shape, Text, centered, walk
from printkit.core.geometry import PT, TOLERANCE, Box, Path, Size, rectangle
from printkit.core.paint import Paint
from printkit.core.problems import mistake, quoted
from printkit.draw.pen import Pen, Surface

# In mm: how far color and pictures reach past a cut, and the most space between a face's blocks and its folds.
BLEED, WIDEST_PADDING = 1.5, 5.0
EDGES = ("left", "top", "right", "bottom")
# The edges of each face that meet no other face on the sheet. Only there may its pictures bleed.
FREE_EDGES = {
    "front": (),
    "back": ("top", "right", "bottom"),
    "left": ("left", "top", "bottom"),
    "right": ("top", "bottom"),
    "top": ("left", "top", "right"),
    "bottom": ("left", "right", "bottom"),
}


def ground(net: BoxNet, color: Paint) -> Frame:
    """Colors the faces, and the tuck flaps, which show through the notch and when the box is open."""
    width, height, depth = net
    reach = depth + net.tuck
    across, down = Box(-depth, 0, 2 * (width + depth), height), Box(0, -reach, width, height + 2 * reach)
    return Frame(0, 0, tuple(Shape(_with_bleed(box, EDGES), color, None) for box in (across, down)), "Artifact")


def face(name: str, blocks: Sequence[Prepared], net: BoxNet, pen: Pen) -> Placed:
    """Centers blocks on a face, and shrinks them to fit. A narrow side reads downwards, like the spine of a book."""
    box = net.faces[name]
    is_spine = name in ("left", "right") and box.height > 2 * box.width
    size = box.size.turned() if is_spine else box.size
    notch = net.notch if name == "back" else 0
    content = Frame(*size, _fitted(name, blocks, size, notch, pen) if blocks else ())
    _check_text_is_clear(content, notch, blocks)
    turned = centered(content, complex(*box.size) / 2, turn=90 if is_spine else 0)
    clipped = Frame(*box.size, (turned,), clip=_with_bleed(Box(0, 0, *box.size), FREE_EDGES[name]))
    return Placed(Frame(*box.size, (Placed(clipped),), record=Record("face", {"side": name})), box.x, box.y)


def _fitted(name: str, blocks: Sequence[Prepared], size: Size, notch: float, pen: Pen) -> tuple[Placed, ...]:
    padding = min(WIDEST_PADDING, min(size) / 8)
    top = max(padding, notch + padding / 2)
    room = Size(size.width - 2 * padding, size.height - top - padding)
    on_face = pen._replace(on_card=True, surface=Surface(size, BLEED, padding))
    try:
        content, scale = shrunk_to_fit(blocks, room, CARD_GAP, on_face, 1)
    except Overflow as error:
        hint = f"put less on it, since it has room for {room.width:.0f} x {room.height:.0f} mm"
        overflow = Overflow(f"the content of the box's {name} face", error.excess, error.way, hint)
        raise overflow.at(blocks[0].block.place()) from None
    y = top + (room.height - content.height * scale) / 2
    return with_bleeds_placed([Placed(content, padding, y, scale)], BLEED)


def _check_text_is_clear(content: Frame, notch: float, blocks: Sequence[Prepared]) -> None:
    """Raises an error for text that a layer has put over the face's edge or the notch."""
    edge = Contour("rectangle", Size(content.width, content.height))
    for frame, origin, factor in walk(content):
        for text in (item for item in frame.items if type(item) is Text):
            size = text.size * PT
            xs, ys = (text.x, text.x + length_of(text)), (text.y - ASCENT * size, text.y + DESCENT * size)
            excess = max(edge.beyond(origin + factor * complex(x, y)) for x in xs for y in ys)
            what = "past the edge of its face"
            if notch and excess <= TOLERANCE:
                middle = (content.width / 2 - origin) / factor
                nearest = complex(min(max(middle.real, xs[0]), xs[1]), min(max(middle.imag, ys[0]), ys[1]))
                excess, what = notch - abs((nearest - middle) * factor), "into the thumb notch"
            if excess > TOLERANCE:
                message = f"{quoted(text.text)} reaches {max(excess, 0.1):.1f} mm {what}"
                hint = "move it towards the middle, and put text in a layer that does not bleed"
                raise mistake(message, blocks[0].block.place().narrowed_to(text.text), hint)


def _with_bleed(box: Box, edges: Sequence[str]) -> Path:
    left, top, right, bottom = (BLEED * (edge in edges) for edge in EDGES)
    return rectangle(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
