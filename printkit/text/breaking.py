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
# Pasted text can have no-break spaces throughout, so as a last resort a line may break after one. The exception is a
# no-break space between two digits, which is surely meant.
AFTER_PASTED_SPACE = re.compile(r"(?<=\xa0)(?:(?<!\d\xa0)|(?!\d))")
# A blank to write on, made of underscores or dots, is not a word and may be split between two lines.
WITHIN_BLANK = re.compile(r"(?<=[_.…]{3})(?=[_.…]{3})")
# If words may be cut, the search for a word's end stops this many characters past the end of the line.
LOOK_AHEAD = 100


class WordTooWide(Overflow):
    def __init__(self, word: str, excess: float) -> None:
        super().__init__(f"the word {quoted(word)}", excess, hint=SHORTEN, culprit=word)


def break_lines(measured: Measured, style: Style, width: float, cut_words: bool) -> list[tuple[int, int]]:
    """Returns where each line starts and ends. A line includes the spaces or the line break at its end.

    A word that is wider than `width` is cut if `cut_words` is set, and otherwise raises WordTooWide.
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
            # Without this limit, a very long word would be scanned to its end again for each line that it fills.
            limit = min(len(text), farthest + LOOK_AHEAD) if cut_words and farthest > start else len(text)
            end = _last_break(measured, start, end, room) or _next_break(measured, end, limit)
            if (end > farthest or end in measured.hyphens) and (excess := measured.width_of(start, end) - room) > 0:
                if not cut_words or farthest == start:
                    raise WordTooWide(measured.spoken(start, end).strip(), excess * em)
                end = _last_match(WITHIN_BLANK, text, start, farthest) or _last_cut(text, start, farthest)
        lines.append((start, end))
        if end >= len(text):
            return lines
        start = end


def break_positions(measured: Measured) -> list[int]:
    """Returns each position within the text where a new line may start."""
    return [at for at in range(1, len(measured.text)) if _may_break(measured, at)]


def widest_word(measured: Measured) -> float:
    """Returns the least width in ems in which no word has to be cut."""
    widest = 0.0
    text = measured.text
    for start, end in _words(text):
        if measured.width_of(start, end) > widest:
            inner_breaks = {at for at in range(start + 1, end) if _may_break(measured, at)}
            inner_breaks.update(match.start() for match in WITHIN_BLANK.finditer(text, start, end))
            pasted = (match.start() for match in AFTER_PASTED_SPACE.finditer(text, start, end))
            inner_breaks.update(at for at in pasted if not is_held_together(text, at))
            positions = sorted({start, *inner_breaks, end})
            widest = max(widest, *(measured.width_of(*part) for part in pairwise(positions)))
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
    """Returns the last position up to `end` where a new line may start, or 0 if there is none."""
    text, edges = measured.text, measured.edges
    # Most lines end at a space, and most words have no other place to break.
    space = text.rfind(" ", start, end) + 1
    is_plain = space and not measured.unspaced_breaks and not measured.hyphens and text[space:end].isalpha()
    if is_plain and (text[space - 2 : space - 1].isalpha() or not is_held_together(text, space)):
        return space
    for at in range(end, start, -1):
        if _may_break(measured, at) and (at not in measured.hyphens or edges[at] - edges[start] + HYPHEN_WIDTH <= room):
            return at
    pasted = (at for at in range(end, start + 1, -1) if AFTER_PASTED_SPACE.match(text, at))
    return next((at for at in pasted if not is_held_together(text, at)), 0)


def _last_cut(text: str, start: int, end: int) -> int:
    """Returns where to cut a word that is too wide, if possible without parting punctuation from its letter."""
    places = range(end, start, -1)
    return next((at for at in places if text[at] not in SPACES and not is_held_together(text, at)), end)


def _last_match(pattern: re.Pattern[str], text: str, after: int, end: int) -> int:
    """Returns the last position past `after` and up to `end` where the pattern matches, or 0 if there is none."""
    return next((at for at in range(end, after, -1) if pattern.match(text, at)), 0)


def _next_break(measured: Measured, after: int, limit: int) -> int:
    """Returns the first position past `after` where a new line may start, or `limit` if there is none before it."""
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
    return at in measured.hyphens or at in measured.unspaced_breaks
