"""Lists entries in full below an answer key's grid, where the grid holds only a part of each."""

from collections.abc import Callable, Sequence

from printkit.core.frame import Frame, stacked
from printkit.core.geometry import Size
from printkit.core.problems import Place
from printkit.draw.pen import Pen
from printkit.draw.prose import paragraph
from printkit.text.style import Style

NOTES = Style(9.5, leading=1.2)
ABOVE_NOTES = 1.5
# A key that is so many mm wide for each character keeps the notes to about ten lines.
WIDTH_PER_CHARACTER = 0.17
# However long the notes are, the grid keeps this share of the key's height.
LEAST_GRID_SHARE = 0.6


def width_for_notes(entries: Sequence[str]) -> float:
    return sum(map(len, entries)) * WIDTH_PER_CHARACTER


def with_notes(grid: Callable[[Size], Frame], entries: Sequence[str], room: Size, pen: Pen) -> Frame:
    """Draws the grid in the room that the entries leave, with the entries below it."""
    if not entries:
        return grid(room)
    notes = paragraph("\u00a0· ".join(entries), NOTES._replace(longest_line=200), room.width, Place(""), pen)
    height = max(room.height - notes.height - ABOVE_NOTES, room.height * LEAST_GRID_SHARE)
    return stacked([grid(Size(room.width, height)), notes], room.width, ABOVE_NOTES)
