"""Decides where a paragraph's lines end."""

import re
from bisect import bisect_right
from itertools import pairwise

from printkit.core.geometry import HAIR, PT
from printkit.core.misfits import SHORTEN, Overflow
from printkit.core.problems import quoted
from printkit.text.measured import HYPHEN_WIDTH, Measured
from printkit.text.style import Style

WORD = re.compile(r"[^ \n]+")


class WordTooWide(Overflow):
    def __init__(self, word: str, excess: float) -> None:
        super().__init__(f"the word {quoted(word)}", excess, hint=SHORTEN, culprit=word)


def break_lines(measured: Measured, style: Style, width: float, cut_words: bool) -> list[tuple[int, int]]:
    """Where each line starts and ends. The spaces or line break at its end are part of it.

    A word wider than `width` is cut, or else raises WordTooWide.
    """
    text, edges = measured.text, measured.edges
    em = style.size * PT
    room = (width + HAIR) / em
    lines = []
    start = 0
    while True:
        farthest = max(start, bisect_right(edges, edges[start] + room, start) - 1)
        end = min(farthest, start + style.longest_line)
        while text.startswith(" ", end):
            end += 1
        if (newline := text.find("\n", start, end + 1)) >= 0:
            end = newline + 1
        elif end < len(text):
            end = _last_break(measured, start, end, room) or _next_break(measured, end)
            if (excess := measured.width_of(start, end) - room) > 0:
                if not cut_words or farthest == start:
                    raise WordTooWide(text[start:end].strip(), excess * em)
                end = farthest
        lines.append((start, end))
        if end >= len(text):
            return lines
        start = end


def widest_word(measured: Measured) -> float:
    """In ems: the least room in which no word has to be cut."""
    widest = 0.0
    for word in WORD.finditer(measured.text):
        start, end = word.span()
        if measured.width_of(start, end) > widest:
            places = [start, *(at for at in range(start + 1, end) if _may_break(measured, at)), end]
            widest = max(widest, *(measured.width_of(*part) for part in pairwise(places)))
    return widest


def _last_break(measured: Measured, start: int, end: int, room: float) -> int:
    """The last place up to `end` where a new line may start, or 0."""
    text, edges = measured.text, measured.edges
    # Most lines end at a space, and most words have no other place to break.
    space = text.rfind(" ", start, end) + 1
    if space and not measured.breaks and not measured.hyphens and text[space:end].isalpha():
        return space
    for at in range(end, start, -1):
        if _may_break(measured, at) and (at not in measured.hyphens or edges[at] - edges[start] + HYPHEN_WIDTH <= room):
            return at
    # Pasted text can have no-break spaces throughout.
    return text.rfind("\xa0", start + 1, end) + 1


def _next_break(measured: Measured, after: int) -> int:
    """For a word that is longer than a line should be. It may still fit."""
    text = measured.text
    return next((at for at in range(after + 1, len(text)) if _may_break(measured, at)), len(text))


def _may_break(measured: Measured, at: int) -> bool:
    text = measured.text
    before, after = text[at - 1], text[at]
    if before in " \n":
        return before == "\n" or after != " "
    if before in "-–—/" and at > 1 and after.isalnum():
        earlier = text[at - 2]
        # Neither a minus sign nor a fraction may be parted from its number.
        is_fraction = before == "/" and earlier.isdigit() and after.isdigit()
        return not is_fraction and (earlier.isalnum() or earlier == before)
    return at in measured.hyphens or at in measured.breaks
