"""Puts blocks below or beside each other in one frame, as in a column, in a row or on a card.

A card cannot continue on another page. If its blocks do not fit, they are laid out on a larger card, which is then
scaled down. The amount by which they overflow decides how much larger a card to try.
"""

import math
from collections.abc import Hashable, Sequence

from printkit.block.base import walk
from printkit.block.prepared import Prepared
from printkit.core.drawing_errors import SHORTEN, Overflow
from printkit.core.frame import Frame, scaled, side_by_side, smallest_type, stacked
from printkit.core.geometry import TOLERANCE, Size
from printkit.draw.pen import Area, Pen
from printkit.spec.convert import each as each_with_problems
from printkit.text.style import LEGIBLE

# The gap between the blocks on a card, in mm.
CARD_GAP = 2.5
SMALLEST_SCALE = 0.1
# Each try multiplies the scale by this factor, or by a smaller one.
SHRINK_STEP = 0.96
MOST_TRIES = 100


def stack(blocks: Sequence[Prepared], area: Area, gap: float, pen: Pen) -> Frame:
    """Puts blocks below each other. Those that stretch share the room that the others leave."""
    unlimited = Area(area.width)
    fixed = [None if each.block.stretches else each.frame(unlimited, pen) for each in blocks]
    height_left = area.height - gap * (len(blocks) - 1) - sum([frame.height for frame in fixed if frame])
    share = Area(area.width, height_left / max(1, fixed.count(None)))
    frames = [frame or each.frame(share, pen) for each, frame in zip(blocks, fixed, strict=True)]
    return stacked([frame for frame in frames if frame.height], area.width, gap, "center")


def beside(
    blocks: Sequence[Prepared], widths: Sequence[float], height: float, gap: float, drop: float, pen: Pen
) -> Frame:
    """Puts blocks side by side. `drop` aligns the shorter ones: 0 at the top, 0.5 in the middle, 1 at the bottom."""
    heights = [0 if each.block.kind == "spacer" else height for each in blocks]
    frames = each_with_problems(lambda at: blocks[at].frame(Area(widths[at], heights[at]), pen), range(len(blocks)))
    tallest = max(frame.height for frame in frames)
    cells = [
        stacked([each.block.extended(frame, tallest)], width, align="center")
        for each, width, frame in zip(blocks, widths, frames, strict=True)
    ]
    return side_by_side(cells, gap, drop)


def shrunk_to_fit(blocks: Sequence[Prepared], room: Size, gap: float, pen: Pen, scale: float) -> tuple[Frame, float]:
    """Stacks blocks in an enlarged room if they need it. Returns the frame and the scale that fits it into `room`.

    The given `scale` is tried first. It is lowered until the blocks fit, and raised again if any type is then
    illegible.
    """
    least_scale, legible = SMALLEST_SCALE, max(LEGIBLE, pen.theme.least_type)
    for _ in range(MOST_TRIES):
        width, height = room.width / scale, room.height / scale
        try:
            content = stack(blocks, Area(width, height), gap, pen)
        except Overflow as overflow:
            fits, excess, way, culprit = False, overflow.excess, overflow.way, overflow.culprit
            shrink = width / (width + excess)
        else:
            excess, way, culprit = content.height - height, "tall", ""
            fits = excess <= TOLERANCE
            if scale < 1 or not fits:
                least_scale = max(least_scale, min(1, legible / smallest_type(content)))
            if fits and scale >= least_scale - 1e-9:
                return content, scale
            shrink = 1 if fits else math.sqrt(height / content.height)
        if scale <= least_scale and not fits:
            break
        scale = max(least_scale, scale * min(SHRINK_STEP, shrink))
    _refuse_large_pictures(blocks, room)
    raise Overflow(f"even in {legible:g} pt type, the card's content", excess * scale, way, SHORTEN, culprit)


def _refuse_large_pictures(blocks: Sequence[Prepared], room: Size) -> None:
    """Raises an error at a picture that is larger than the room by itself, since no shorter text would help."""
    for block in walk(each.block for each in blocks):
        if (size := block.picture_size) and (size.width > room.width or size.height > room.height):
            message = f"this picture is larger than the {room.width:.0f} x {room.height:.0f} mm that it must share"
            raise block.mistake("size", message, "give it a smaller size")


def fitted_stack(blocks: Sequence[Prepared], room: Size, set_name: Hashable, pen: Pen) -> Frame:
    """Stacks blocks in one region of a card, and shrinks them if they do not fit.

    The regions with the same `set_name` on all cards share one scale (see draw/sets.py). Blocks do not shrink on a
    page, or if one of them must keep its true size.
    """
    if pen.on_card and not any(each.block.is_true_size for each in blocks):
        first_try = pen.set_sizes.get(set_name, 1)
        content, scale = shrunk_to_fit(blocks, room, CARD_GAP, pen, first_try)
        if scale == first_try or math.isfinite(smallest_type(content)):
            if pen.tried_sizes is not None and content.height:
                pen.tried_sizes.setdefault(set_name, []).append(scale)
            return content if scale == 1 else scaled(content, scale)
    content = stack(blocks, Area(*room), CARD_GAP, pen)
    if (excess := content.height - room.height) > TOLERANCE:
        raise Overflow("the content", excess, "tall")
    return content
