"""Breaks a row into lines, when its blocks are too wide for one in large print."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from printkit.block.base import Block
from printkit.block.groups import RowGroup
from printkit.block.prepared import Prepared
from printkit.block.stacking import beside
from printkit.core.extents import trimmed
from printkit.core.frame import Frame, smallest_type
from printkit.core.problems import LayoutError
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import shares, wrapped_indexes
from printkit.draw.table_widths import widened
from printkit.engine.large_print.theme import PICTURE_SCALES
from printkit.engine.large_print.trials import drawn_on_trial

# In mm: the width of about 35 letters in large print. A block gets more only if it does not fit in this width.
READABLE_WIDTH = 105.0
# In mm. This is added to a measured width, so that the text breaks into the same lines when it is drawn again.
SLACK = 1.0


@dataclass(frozen=True)
class RowLine(Block[Sequence[Prepared]]):
    """A line of a wrapped row holds the blocks that stay side by side."""

    widths: tuple[float, ...]
    gap: float
    drop: float
    has_stretching_block: bool = False

    @property
    def stretches(self) -> bool:
        return self.has_stretching_block

    def least_height(self, blocks: Sequence[Prepared], width: float, pen: Pen) -> float:
        return max(each.least_height(own, pen) for each, own in zip(blocks, self.widths, strict=True))

    def lay_out(self, blocks: Sequence[Prepared], area: Area, pen: Pen) -> list[Frame]:
        height = area.height if self.stretches else math.inf
        return [beside(blocks, self.widths, height, self.gap, self.drop, pen)]

    def with_blocks(self, blocks: Sequence[Prepared], widths: Sequence[float]) -> Prepared:
        stretches = any(each.block.stretches for each in blocks if each.block.kind != "spacer")
        return Prepared(replace(self, widths=tuple(widths), has_stretching_block=stretches), blocks)


def wrapped_row(group: RowGroup, area: Area, is_beside_board: bool, pen: Pen) -> list[Prepared]:
    """Breaks a row into lines, and returns a block for each."""
    owner, blocks = group.owner, group.blocks
    row = RowLine(tuple(group.widths(area.width)), group.gap, group.drop, kind=owner.kind, node=owner.node)
    # A row with no words would gain nothing by wrapping, and would take the board's room.
    if is_beside_board and _is_strip_of_pictures(whole := row.with_blocks(blocks, row.widths), area.width, pen):
        return [whole]
    wanted = wanted_widths(blocks, row.widths, area.width, pen)
    if sum(wanted) <= sum(row.widths):
        return _one_line_or_stacked(row, blocks, widened(row.widths, wanted), area, pen)
    # Spacers are dropped, since they only hold a place open in the unwrapped row.
    kept = [index for index, each in enumerate(blocks) if each.block.kind != "spacer"]
    lines = []
    for line in wrapped_indexes([wanted[index] for index in kept], area.width, row.gap):
        members, needs = [blocks[kept[at]] for at in line], [wanted[kept[at]] for at in line]
        equal = shares((), len(line), area.width - row.gap * (len(line) - 1))
        lines += _one_line_or_stacked(row, members, widened(equal, needs), area, pen)
    return lines


def is_headline(group: RowGroup) -> bool:
    """Says whether a row is a headline: two texts, of which the second is a note at the right margin."""
    blocks = [each.block for each in group.blocks]
    return [block.kind for block in blocks] == ["text", "text"] and blocks[1].outside_its_row() != blocks[1]


def wanted_widths(blocks: Sequence[Prepared], widths: Sequence[float], most: float, pen: Pen) -> list[float]:
    """Returns the width that each block wants in large print, given those that they have in ordinary print."""
    wanted = []
    for each, share in zip(blocks, widths, strict=True):
        own = each.block.wanted_width(each.content, share, most, pen)
        wanted.append(max(1, min(most, _width_on_trial(each, share, most, pen) if own is None else own)))
    return wanted


def _width_on_trial(prepared: Prepared, share: float, most: float, pen: Pen) -> float:
    """Finds a width at which the block draws with no warning, such as for a cut word. Returns the part that it uses."""
    for width in sorted({max(1, min(share * PICTURE_SCALES[0], READABLE_WIDTH, most)), min(READABLE_WIDTH, most)}):
        with suppress(LayoutError):
            frame, found = drawn_on_trial(partial(prepared.frame, Area(width)), pen)
            if not found.warnings:
                return _used_width(prepared, frame, width, pen)
    return most


def _used_width(prepared: Prepared, frame: Frame, width: float, pen: Pen) -> float:
    """Returns the width of the frame's content, or `width` if the block would change when drawn that narrow."""
    used = trimmed(frame).width + SLACK
    if frame.items and used < width:
        with suppress(LayoutError):
            narrow, found = drawn_on_trial(partial(prepared.frame, Area(used)), pen)
            if not found.warnings and abs(narrow.height - frame.height) < 1:
                return used
    return width if frame.items else 0


def _is_strip_of_pictures(row: Prepared, width: float, pen: Pen) -> bool:
    """Says whether a row has a fixed height, fits the width, and has no text."""
    if row.block.stretches:
        return False
    try:
        frame, _ = drawn_on_trial(partial(row.frame, Area(width)), pen)
    except LayoutError:
        return False
    return math.isinf(smallest_type(frame))


def _one_line_or_stacked(
    row: RowLine, blocks: Sequence[Prepared], widths: Sequence[float], area: Area, pen: Pen
) -> list[Prepared]:
    """Returns the blocks as one line, or below each other if that line would be taller than a page."""
    if len(blocks) > 1:
        line = row.with_blocks(blocks, widths)
        with suppress(LayoutError):
            height, _ = drawn_on_trial(partial(line.least_height, area.width), pen)
            if height <= (area.next_height or math.inf):
                return [line]
    shown = [each for each in blocks if each.block.kind != "spacer"] or blocks[:1]
    return [Prepared(each.block.outside_its_row(), each.content) for each in shown]
