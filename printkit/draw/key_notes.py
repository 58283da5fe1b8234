"""Prints entries in full as notes below an answer key's grid, for entries of which the grid holds only a part."""

from collections.abc import Callable, Sequence

from printkit.core.frame import Frame, stacked
from printkit.core.geometry import Size
from printkit.core.problems import Place
from printkit.draw.pen import Pen
from printkit.draw.prose import paragraph
from printkit.text.style import Style

NOTES_STYLE = Style(9.5, leading=1.2)
GAP_ABOVE_NOTES = 1.5
# In mm. With this much width for each character of the notes, they take about ten lines.
WIDTH_PER_CHARACTER = 0.17
# However long the notes are, the grid keeps this share of the key's height.
LEAST_GRID_SHARE = 0.6


def width_for_notes(entries: Sequence[str]) -> float:
    return sum(map(len, entries)) * WIDTH_PER_CHARACTER


def with_notes(grid: Callable[[Size], Frame], entries: Sequence[str], room: Size, pen: Pen) -> Frame:
    """Draws the grid in the room that the entries leave, with the entries below it."""
    if not entries:
        return grid(room)
    notes = paragraph("\u00a0· ".join(entries), NOTES_STYLE._replace(longest_line=200), room.width, Place(""), pen)
    height = max(room.height - notes.height - GAP_ABOVE_NOTES, room.height * LEAST_GRID_SHARE)
    return stacked([grid(Size(room.width, height)), notes], room.width, GAP_ABOVE_NOTES)
