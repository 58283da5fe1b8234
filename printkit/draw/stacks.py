"""Puts things below and beside each other."""

import math
from collections.abc import Sequence

from printkit.core.frame import EMPTY, Frame, side_by_side, stacked
from printkit.core.geometry import HAIR
from printkit.core.misfits import Overflow
from printkit.draw.pen import Area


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


def even_rows(count: int, most_across: int) -> int:
    """How many go in a row, so that there are as few rows as possible and those are as even as possible."""
    rows = math.ceil(count / most_across)
    return math.ceil(count / rows)


def shares(weights: Sequence[float], count: int, total: float) -> list[float]:
    """`total` divided in proportion, or equally where there are no weights."""
    return [total * weight / sum(weights) for weight in weights] or [total / count] * count


def wrapped(frames: Sequence[Frame], width: float, gap: float, drop: float = 0.5) -> list[Frame]:
    rows = wrapped_indexes([frame.width for frame in frames], width, gap)
    return [side_by_side([frames[index] for index in row], gap, drop) for row in rows]


def wrapped_indexes(widths: Sequence[float], width: float, gap: float) -> list[list[int]]:
    """In as few rows as the width allows, and those about equally long."""

    def rows_within(room: float) -> list[list[int]]:
        rows: list[list[int]] = []
        used = math.inf
        for index, own in enumerate(widths):
            if used + own > room:
                rows.append([])
                used = 0
            rows[-1].append(index)
            used += own + gap
        return rows

    fewest = len(rows_within(width))
    tries = (rows_within(width * percent / 100) for percent in range(50, 101, 2))
    return next(rows for rows in tries if len(rows) <= fewest)
