"""Puts things below and beside each other."""

import math
from collections.abc import Sequence

from printkit.blocks.shared.base import Area, Block, Context
from printkit.core.frame import EMPTY, Frame, side_by_side, smallest_type, stacked
from printkit.core.geometry import HAIR, Size
from printkit.core.misfits import SHORTEN, Overflow
from printkit.text.style import LEGIBLE

SMALLEST_SCALE = 0.1


def stack(blocks: Sequence[Block], area: Area, gap: float, context: Context) -> Frame:
    """Blocks in one frame. Those that stretch share the room that the others leave."""
    fixed = [None if block.stretches else context.frame(block, Area(area.width)) for block in blocks]
    left = area.height - gap * (len(blocks) - 1) - sum(frame.height for frame in fixed if frame)
    share = Area(area.width, left / max(1, fixed.count(None)))
    frames = [frame or context.frame(block, share) for block, frame in zip(blocks, fixed, strict=True)]
    return stacked([frame for frame in frames if frame.height], area.width, gap, "center")


def shrunk_to_fit(blocks: Sequence[Block], room: Size, gap: float, context: Context) -> tuple[Frame, float]:
    """The blocks, set on a larger card if need be, and the scale that brings them back to this one."""
    scale, least = 1.0, SMALLEST_SCALE
    while True:
        width, height = room.width / scale, room.height / scale
        try:
            content = stack(blocks, Area(width, height), gap, context)
        except Overflow as overflow:
            excess, way, shrink = overflow.excess, overflow.way, width / (width + overflow.excess)
        else:
            excess, way = content.height - height, "tall"
            if scale < 1 or excess > HAIR:
                least = max(least, min(1, LEGIBLE / smallest_type(content)))
            if excess <= HAIR and scale >= least - 1e-9:
                return content, scale
            shrink = math.sqrt(height / content.height)
        if scale <= least and excess > HAIR:
            raise Overflow(f"even in {LEGIBLE:g} pt type, the card's content", excess * scale, way, SHORTEN)
        scale = max(least, scale * min(0.96, shrink))


def flow(rows: Sequence[Frame], area: Area, gap: float = 0, header: Frame | None = None) -> list[Frame]:
    """Rows on as many pages as they need, each page under the header."""
    top = [header] if header else []
    pages = [list(top)]
    start = used = sum(frame.height + gap for frame in top)
    room = area.height
    for row in rows:
        if area.next_height is not None and used + row.height > room + HAIR:
            room = area.next_height
            if start + row.height > room + HAIR:
                raise Overflow("one of its rows", start + row.height - room, "tall")
            pages.append(list(top))
            used = start
        pages[-1].append(row)
        used += row.height + gap
    return [stacked(page, area.width, gap) if len(page) > len(top) or not rows else EMPTY for page in pages]


def in_rows(frames: Sequence[Frame], across: int, gap: float) -> list[Frame]:
    return [side_by_side(frames[start : start + across], gap, 0) for start in range(0, len(frames), across)]


def how_many(length: float, room: float, gap: float = 0) -> int:
    return int((room + gap + HAIR) / (length + gap))


def shares(weights: Sequence[float], count: int, total: float) -> list[float]:
    """`total` divided in proportion, or equally where there are no weights."""
    return [total * weight / sum(weights) for weight in weights] or [total / count] * count


def wrapped(frames: Sequence[Frame], width: float, gap: float) -> list[Frame]:
    """In as few rows as the width allows, and those about equally long."""

    def rows_within(room: float) -> list[list[Frame]]:
        rows: list[list[Frame]] = []
        used = math.inf
        for frame in frames:
            if used + frame.width > room:
                rows.append([])
                used = 0
            rows[-1].append(frame)
            used += frame.width + gap
        return rows

    fewest = len(rows_within(width))
    tries = (rows_within(width * percent / 100) for percent in range(50, 101, 2))
    return [side_by_side(row, gap) for row in next(rows for rows in tries if len(rows) <= fewest)]
