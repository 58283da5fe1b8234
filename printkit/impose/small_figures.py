"""Warns of clocks and other figures that are too small to read. It works on the finished sheets, so it misses none."""

from collections.abc import Iterator, Sequence

from printkit.core.frame import Frame, Image, Placed
from printkit.core.geometry import TOLERANCE
from printkit.core.hints import SectionName, Wording
from printkit.core.problems import Place, Problems
from printkit.impose.sheet import Sheet
from printkit.pictures.figures.figure import FigureDrawing


def warn_of_small_figures(sheets: Sequence[Sheet], place: Place, problems: Problems) -> None:
    """Gives a warning for each section that has such figures, with the size of the worst."""
    worst: dict[str, tuple[float, float, float]] = {}
    for sheet in sheets:
        for width, least in _widths(sheet.frame, 1):
            if width < least - TOLERANCE:
                found = width / least, width, least
                worst[sheet.section] = min(worst.get(sheet.section, found), found)
    for section, (_, width, least) in worst.items():
        message = Wording("the drawn clues in ", SectionName(section), f" are as little as {int(width)} mm wide")
        message += f", and need {least:.0f} mm to be read easily"
        problems.warn(message, place, "use larger cards or paper, fewer entries, or easier facts")


def _widths(frame: Frame, scale: float) -> Iterator[tuple[float, float]]:
    """Yields each figure's printed width and its least width. In a key, a figure only recalls a solved question."""
    if frame.is_likeness or (frame.record and frame.record.kind == "answer"):
        return
    for item in frame.items:
        if type(item) is Placed:
            yield from _widths(item.frame, scale * item.scale)
        elif type(item) is Image and isinstance(item.picture, FigureDrawing):
            yield item.width * scale, item.picture.least_size.width
