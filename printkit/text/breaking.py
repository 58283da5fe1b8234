"""Decides where a paragraph's lines end."""

from bisect import bisect_right

from printkit.core.geometry import HAIR, PT
from printkit.core.misfits import SHORTEN, Overflow
from printkit.core.problems import quoted
from printkit.text.measured import Measured
from printkit.text.style import Style


def break_lines(measured: Measured, style: Style, width: float, split_words: bool) -> list[tuple[int, int]]:
    """Where each line starts and ends. The spaces or line break at its end are part of it.

    A word wider than `width` is split, or else raises Overflow.
    """
    text, edges = measured.text, measured.edges
    em = style.size * PT
    room = (width + HAIR) / em
    lines = []
    start = 0
    while True:
        end = max(start, min(bisect_right(edges, edges[start] + room, start) - 1, start + style.longest_line))
        while text.startswith(" ", end):
            end += 1
        if (newline := text.find("\n", start, end + 1)) >= 0:
            end = newline + 1
        elif end < len(text):
            if last := _last_break(measured, start, end):
                end = last
            elif not split_words or end == start:
                word_end = next((at for at in range(end + 1, len(text)) if text[at] in " \n"), len(text))
                excess = (edges[word_end] - edges[start] - room) * em
                raise Overflow(f"the word {quoted(text[start:word_end])}", excess, hint=SHORTEN)
        lines.append((start, end))
        if end >= len(text):
            return lines
        start = end


def _last_break(measured: Measured, start: int, end: int) -> int:
    """The last place up to `end` where a new line may start, or 0."""
    text, breaks = measured.text, measured.breaks
    for at in range(end, start, -1):
        before = text[at - 1]
        if before == " ":
            if text[at] != " ":
                return at
        elif (before in "-–—/" and at > 1 and text[at - 2].isalnum() and text[at].isalnum()) or at in breaks:
            return at
    # Pasted text can have no-break spaces throughout.
    return text.rfind("\xa0", start + 1, end) + 1
