"""Works out how wide the columns of a table are."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from printkit.core.frame import Frame
from printkit.draw.passages import width_range
from printkit.draw.pen import Pen
from printkit.draw.table_cells import RuledCell
from printkit.text.style import Style

PAD_SIDES = 2.5
# In mm: the least room for a column's text, which is also that of an empty column.
NARROWEST = 5.0


def column_needs(cells: Iterable[RuledCell], columns: int, pen: Pen) -> tuple[list[float], list[float]]:
    """Returns each column's least width in which no word is cut, and the most width that each would use."""
    least, most = [2 * PAD_SIDES] * columns, [NARROWEST + 2 * PAD_SIDES] * columns
    regular, bold = Style(pen.caption_size), Style(pen.caption_size, bold=True)
    # Cells often repeat, and most of all empty ones.
    ranges: dict[tuple[str, tuple[str, ...], str], tuple[float, float]] = {}
    # A merged cell adds only what its columns still lack, so it comes after the others.
    for cell in sorted(cells, key=attrgetter("across")):
        if cell.content is None:
            continue
        if isinstance(cell.content, Frame):
            low = high = cell.content.width
        else:
            if (key := (cell.content.template, cell.content.values, cell.role)) not in ranges:
                ranges[key] = width_range(cell.content, pen, regular if cell.role == "TD" else bold)
            low, high = ranges[key]
        make_room(least, cell.column, cell.across, low + 2 * PAD_SIDES)
        make_room(most, cell.column, cell.across, high + 2 * PAD_SIDES)
    return least, most


def make_room(lengths: list[float], first: int, count: int, need: float) -> None:
    """Grows `count` columns or rows alike, from `first` on, until together they have the length that a cell needs."""
    if count == 1:
        lengths[first] = max(lengths[first], need)
    elif (lack := need - sum(lengths[first : first + count])) > 0:
        for index in range(first, first + count):
            lengths[index] += lack / count


def shared_fairly(wanted: Sequence[float], total: float) -> list[float]:
    """Divides `total` among columns: narrow ones get what they want, and wide ones share the rest."""
    widths = list(wanted)
    for done, column in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[column] = min(wanted[column], total / (len(wanted) - done))
        total -= widths[column]
    return [width + total / len(widths) for width in widths]


def widened(widths: Sequence[float], least: Sequence[float]) -> list[float]:
    """Widens the columns that are too narrow, at the cost of those with room to spare."""
    if sum(least) >= sum(widths):
        return shared_fairly(least, sum(widths))
    spare = [max(0, width - need) for width, need in zip(widths, least, strict=True)]
    kept = (sum(widths) - sum(least)) / sum(spare)
    return [need + room * kept for need, room in zip(least, spare, strict=True)]
