"""Works out how wide the columns of a table are."""

from collections.abc import Hashable, Iterable, Sequence
from operator import attrgetter

from printkit.core.frame import Frame
from printkit.draw.passages import width_range
from printkit.draw.pen import Pen
from printkit.draw.table_cells import RuledCell
from printkit.text.style import Style

SIDE_PADDING = 2.5
# In mm: the least room for a column's text, which is also that of an empty column.
NARROWEST = 5.0
NARROWEST_PICTURE = 24.0


def column_needs(cells: Iterable[RuledCell], columns: int, pen: Pen) -> tuple[list[float], list[float]]:
    """Returns two widths for each column: the least in which no word is cut, and the width if no line wraps."""
    least, most = [2 * SIDE_PADDING] * columns, [NARROWEST + 2 * SIDE_PADDING] * columns
    regular, bold = Style(pen.caption_size), Style(pen.caption_size, bold=True)
    # Widths are cached by content, since cells often repeat, especially empty ones.
    ranges: dict[Hashable, tuple[float, float]] = {}
    # A merged cell adds only what its columns still lack, so it comes after the others.
    for cell in sorted(cells, key=attrgetter("across")):
        if cell.content is None:
            continue
        if isinstance(cell.content, Frame):
            # A picture shrinks with its column, before any type has to.
            low, high = min(cell.content.width, NARROWEST_PICTURE), cell.content.width
        else:
            if (key := (cell.content.template, cell.content.values, cell.content.marked_up, cell.role)) not in ranges:
                ranges[key] = width_range(cell.content, pen, regular if cell.role == "TD" else bold)
            low, high = ranges[key]
        make_room(least, cell.column, cell.across, low + 2 * SIDE_PADDING)
        make_room(most, cell.column, cell.across, high + 2 * SIDE_PADDING)
    return least, most


def make_room(lengths: list[float], first: int, count: int, need: float) -> None:
    """Grows `count` columns or rows equally, from index `first`, until their `lengths` add up to at least `need`."""
    if count == 1:
        lengths[first] = max(lengths[first], need)
    elif (shortfall := need - sum(lengths[first : first + count])) > 0:
        for index in range(first, first + count):
            lengths[index] += shortfall / count


def shared_fairly(wanted: Sequence[float], total: float) -> list[float]:
    """Divides `total` among columns: narrow ones get what they want, and wide ones share the rest."""
    widths = list(wanted)
    for done, column in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[column] = min(wanted[column], total / (len(wanted) - done))
        total -= widths[column]
    return [width + total / len(widths) for width in widths]


def widened(widths: Sequence[float], least: Sequence[float]) -> list[float]:
    """Widens each column to its `least` width, and takes the difference from the columns with room to spare."""
    if sum(least) >= sum(widths):
        return shared_fairly(least, sum(widths))
    spare = [max(0, width - need) for width, need in zip(widths, least, strict=True)]
    kept = (sum(widths) - sum(least)) / sum(spare)
    return [need + room * kept for need, room in zip(least, spare, strict=True)]
