"""Arranges frames in rows and columns, and splits them between pages."""

import math
from collections.abc import Sequence
from itertools import pairwise

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, side_by_side, stacked
from printkit.core.geometry import TOLERANCE
from printkit.draw.pen import Area


def flow(rows: Sequence[Frame], area: Area, gap: float = 0) -> list[Frame]:
    """Stacks the rows on as many pages as they need, and returns a frame for each page."""
    pages = split_into_pages([row.height for row in rows], area, gap)
    return [stacked(rows[page], area.width, gap) if rows[page] or not rows else EMPTY for page in pages]


def split_into_pages(heights: Sequence[float], area: Area, gap: float = 0, header: float = 0) -> list[slice]:
    """Returns a slice of the rows for each page. Each page also has a header, whose height is `header`.

    The first slice is empty if no row fits in the area.
    """
    starts, used, room = [0], header, area.height
    for index, height in enumerate(heights):
        if area.next_height is not None and used + height > room + TOLERANCE:
            room = area.next_height
            if header + height > room + TOLERANCE:
                raise Overflow("one of its rows", header + height - room, "tall")
            starts.append(index)
            used = header
        used += height + gap
    return [slice(start, end) for start, end in pairwise([*starts, len(heights)])]


def in_rows(frames: Sequence[Frame], across: int, gap: float) -> list[Frame]:
    return [side_by_side(frames[start : start + across], gap, 0) for start in range(0, len(frames), across)]


def even_row_length(count: int, most_across: int) -> int:
    """Returns how many things to put in a row, so that the rows are as few and as even as possible."""
    rows = math.ceil(count / most_across)
    return math.ceil(count / rows)


def shares(weights: Sequence[float], count: int, total: float) -> list[float]:
    """Divides `total` in proportion to the weights, or into `count` equal parts if `weights` is empty."""
    return [total * weight / sum(weights) for weight in weights] or [total / count] * count


def wrapped(frames: Sequence[Frame], width: float, gap: float, drop: float = 0.5) -> list[Frame]:
    """Puts frames side by side in as few rows as the width allows, and returns the rows."""
    rows = wrapped_indexes([frame.width for frame in frames], width, gap)
    return [side_by_side([frames[index] for index in row], gap, drop) for row in rows]


def wrapped_indexes(widths: Sequence[float], width: float, gap: float) -> list[list[int]]:
    """Wraps items of these widths into as few rows as fit, all about equally long. Returns each row's indexes."""

    def rows_within(room: float) -> list[list[int]]:
        rows: list[list[int]] = []
        used = math.inf
        for index, item_width in enumerate(widths):
            if used + item_width > room:
                rows.append([])
                used = 0
            rows[-1].append(index)
            used += item_width + gap
        return rows

    fewest = len(fullest := rows_within(width))
    if fewest == 1:
        return fullest
    tries = (rows_within(width * percent / 100) for percent in range(50, 101, 2))
    return next(rows for rows in tries if len(rows) <= fewest)
