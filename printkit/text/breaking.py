"""Decides where a paragraph's lines end."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from printkit.core.drawing_errors import SHORTEN, Overflow
from printkit.core.geometry import PT, TOLERANCE
from printkit.core.problems import quoted
from printkit.text.measured import HYPHEN_WIDTH, Measured
from printkit.text.style import Style
from printkit.text.unicode_breaks import SPACES, is_held_together

WORD = re.compile(r"[^ \n]+")
# Pasted text can have no-break spaces throughout. Only one within a number is sure to be meant.
AFTER_PASTED_SPACE = re.compile(r"(?<=\xa0)(?:(?<!\d\xa0)|(?!\d))")
# A line to write on is no word, and may go on in the next line.
WITHIN_BLANK = re.compile(r"(?<=[_.…]{3})(?=[_.…]{3})")
# A word is followed for so many characters past the end of its line before it is cut.
LOOK_AHEAD = 100


class WordTooWide(Overflow):
    def __init__(self, word: str, excess: float) -> None:
        super().__init__(f"the word {quoted(word)}", excess, hint=SHORTEN, culprit=word)


def break_lines(measured: Measured, style: Style, width: float, cut_words: bool) -> list[tuple[int, int]]:
    """Returns where each line starts and ends. The spaces or the line break at its end are part of it.

    A word wider than `width` is cut, or else raises WordTooWide.
    """
    text, edges = measured.text, measured.edges
    em = style.size * PT
    room = (width + TOLERANCE) / em
    if edges[-1] <= room and len(text) <= style.longest_line and "\n" not in text:
        return [(0, len(text))]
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
            # A word that is going to be cut need not be followed to its end, line after line.
            limit = min(len(text), farthest + LOOK_AHEAD) if cut_words and farthest > start else len(text)
            end = _last_break(measured, start, end, room) or _next_break(measured, end, limit)
            if (end > farthest or end in measured.hyphens) and (excess := measured.width_of(start, end) - room) > 0:
                if not cut_words or farthest == start:
                    raise WordTooWide(text[start:end].strip(), excess * em)
                end = _last_match(WITHIN_BLANK, text, start, farthest) or _last_cut(text, start, farthest)
        lines.append((start, end))
        if end >= len(text):
            return lines
        start = end


def widest_word(measured: Measured) -> float:
    """Returns the least width in ems in which no word has to be cut."""
    widest = 0.0
    text = measured.text
    for start, end in _words(text):
        if measured.width_of(start, end) > widest:
            inner = {at for at in range(start + 1, end) if _may_break(measured, at)}
            inner.update(match.start() for match in WITHIN_BLANK.finditer(text, start, end))
            pasted = (match.start() for match in AFTER_PASTED_SPACE.finditer(text, start, end))
            inner.update(at for at in pasted if not is_held_together(text, at))
            places = sorted({start, *inner, end})
            widest = max(widest, *(measured.width_of(*part) for part in pairwise(places)))
    return widest


def widest_whole_word(measured: Measured) -> float:
    """Returns the least width in ems in which lines break only at spaces."""
    return max((measured.width_of(*word) for word in _words(measured.text)), default=0)


def _words(text: str) -> Iterator[tuple[int, int]]:
    """Yields where each word starts and ends, with the punctuation that must stay on its line."""
    start = end = 0
    for word in WORD.finditer(text):
        if not end:
            start = word.start()
        elif "\n" in text[end : word.start()] or not is_held_together(text, word.start()):
            yield start, end
            start = word.start()
        end = word.end()
    if end:
        yield start, end


def _last_break(measured: Measured, start: int, end: int, room: float) -> int:
    """Returns the last place up to `end` where a new line may start, or 0 if there is none."""
    text, edges = measured.text, measured.edges
    # Most lines end at a space, and most words have no other place to break.
    space = text.rfind(" ", start, end) + 1
    is_plain = space and not measured.breaks and not measured.hyphens and text[space:end].isalpha()
    if is_plain and (text[space - 2 : space - 1].isalpha() or not is_held_together(text, space)):
        return space
    for at in range(end, start, -1):
        if _may_break(measured, at) and (at not in measured.hyphens or edges[at] - edges[start] + HYPHEN_WIDTH <= room):
            return at
    pasted = (at for at in range(end, start + 1, -1) if AFTER_PASTED_SPACE.match(text, at))
    return next((at for at in pasted if not is_held_together(text, at)), 0)


def _last_cut(text: str, start: int, end: int) -> int:
    """Returns where to cut a word that is too wide, so that its punctuation keeps a letter on its line."""
    places = range(end, start, -1)
    return next((at for at in places if text[at] not in SPACES and not is_held_together(text, at)), end)


def _last_match(pattern: re.Pattern[str], text: str, after: int, end: int) -> int:
    return next((at for at in range(end, after, -1) if pattern.match(text, at)), 0)


def _next_break(measured: Measured, after: int, limit: int) -> int:
    """Returns the next place to break after a word that is longer than a line should be, but may still fit."""
    return next((at for at in range(after + 1, limit) if _may_break(measured, at)), limit)


def _may_break(measured: Measured, at: int) -> bool:
    text = measured.text
    before, after = text[at - 1], text[at]
    if before in " \n":
        return before == "\n" or (after != " " and not is_held_together(text, at))
    if before in "-–—/" and at > 1 and after.isalnum():
        earlier = text[at - 2]
        # Neither a minus sign nor a fraction may be parted from its number.
        is_fraction = before == "/" and earlier.isdigit() and after.isdigit()
        return not is_fraction and (earlier.isalnum() or earlier == before)
    return at in measured.hyphens or at in measured.breaks
