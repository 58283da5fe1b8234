"""Draws the color and the blocks on the faces of a tuck box."""

from collections.abc import Sequence

from printkit.block.bleeding import with_bleeds_placed
from printkit.block.prepared import Prepared
from printkit.block.stacking import CARD_GAP, shrunk_to_fit
from printkit.blocks.tuck_box.net import BoxNet
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, Record, Shape, centered
from printkit.core.geometry import Box, Path, Size, rectangle
from printkit.core.paint import Paint
from printkit.draw.pen import Pen, Surface

# In mm: how far color and pictures reach past a cut, and the most space between a face's blocks and its folds.
BLEED, WIDEST_PADDING = 1.5, 5.0
# The edges of each face that meet no other face on the sheet. Only there may its pictures bleed.
FREE_EDGES = {
    "front": (),
    "back": ("top", "right", "bottom"),
    "left": ("left", "top", "bottom"),
    "right": ("top", "bottom"),
    "top": ("left", "top", "right"),
    "bottom": ("left", "right", "bottom"),
}


def ground(net: BoxNet, color: Paint) -> list[Shape]:
    """Colors the faces, and the tuck flaps, which show through the notch and when the box is open."""
    return [Shape(_with_bleed(box, ("left", "top", "right", "bottom")), color, None) for box in _colored(net)]


def _colored(net: BoxNet) -> list[Box]:
    width, height, depth = net
    reach = depth + net.tuck
    return [Box(-depth, 0, 2 * (width + depth), height), Box(0, -reach, width, height + 2 * reach)]


def face(name: str, blocks: Sequence[Prepared], net: BoxNet, pen: Pen) -> Placed:
    """Centers blocks on a face, and shrinks them to fit. A narrow side reads downwards, like the spine of a book."""
    box = net.faces[name]
    is_spine = name in ("left", "right") and box.height > 2 * box.width
    size = box.size.turned() if is_spine else box.size
    padding = min(WIDEST_PADDING, min(size) / 8)
    top = net.notch + padding / 2 if name == "back" else padding
    room = Size(size.width - 2 * padding, size.height - top - padding)
    items: tuple[Placed, ...] = ()
    if blocks:
        on_face = pen._replace(on_card=True, surface=Surface(size, BLEED, padding))
        try:
            content, scale = shrunk_to_fit(blocks, room, CARD_GAP, on_face, 1)
        except Overflow as error:
            hint = f"put less on it, since it has room for {room.width:.0f} x {room.height:.0f} mm"
            raise Overflow(f"the content of the box's {name} face", error.excess, error.way, hint) from None
        y = top + (room.height - content.height * scale) / 2
        items = with_bleeds_placed([Placed(content, padding, y, scale)], BLEED)
    turned = centered(Frame(*size, items), complex(*box.size) / 2, turn=90 if is_spine else 0)
    clipped = Frame(*box.size, (turned,), clip=_with_bleed(Box(0, 0, *box.size), FREE_EDGES[name]))
    return Placed(Frame(*box.size, (Placed(clipped),), record=Record("face", {"side": name})), box.x, box.y)


def _with_bleed(box: Box, edges: Sequence[str]) -> Path:
    left, top, right, bottom = (BLEED * (edge in edges) for edge in ("left", "top", "right", "bottom"))
    return rectangle(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
