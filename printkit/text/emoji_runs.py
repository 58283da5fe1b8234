"""Gives each emoji of a text a run of its own, which prints as the library's picture."""

import re
from collections.abc import Iterator
from functools import lru_cache

from printkit.core.frame import Cluster, Drawing, Frame, Glyph, Image, Placed, Text, centered
from printkit.core.geometry import PT
from printkit.core.paint import INK, Paint
from printkit.pictures.library.drawings import has_emoji, library_drawing
from printkit.pictures.library.emoji import emoji_in, without_emoji
from printkit.pictures.recoloring import in_one_color
from printkit.text.fonts import body_face
from printkit.text.measured import BASELINE, EMOJI_SIDE, EMOJI_WIDTH, Run

# This matches one of the emoji that a sequence is joined from, with the invisible characters that follow it.
PART = re.compile(".[\ufe0f\u200d\U000e0020-\U000e007f]*")
# A viewer selects the box of a glyph, and PDFium skips one that has no outline. So an emoji borrows this letter's.
STAND_IN = "W"
# A paint is a color, and no gray, if its red, green and blue differ by more than this.
LEAST_COLORFULNESS = 0.15


def with_emoji_runs(text: str, runs: list[Run], paint: Paint) -> list[Run]:
    """Splits the runs at each emoji that the library has. Any other emoji is left to the fonts."""
    # A picture among words keeps its colors. But a color that a layout gives to emoji alone can be meant only for them.
    # Black, white and gray are chosen only to make type legible.
    is_colorful = max(paint[:3]) - min(paint[:3]) > LEAST_COLORFULNESS
    color = paint if paint.is_chosen and is_colorful and not without_emoji(text).strip() else None
    split = []
    for run in runs:
        done = run.start
        for start, end, emoji in _pictured(text[run.start : run.end]):
            start, end = run.start + start, run.start + end
            split += [run._replace(start=done, end=start)] if start > done else []
            clusters = [_cluster(text[start:end]), *[None] * (end - start - 1)]
            split.append(Run(start, end, body_face(), clusters=clusters, picture=_drawing(emoji, color)))
            done = end
        split += [run._replace(start=done)] if done < run.end else []
    return split


def emoji_picture(emoji: str, drawing: Drawing, side: float) -> Frame:
    """Draws an emoji that stands alone, over its characters, which are invisible but can be copied."""
    em = side / EMOJI_WIDTH
    characters = Text(0, side / 2 + BASELINE * em, emoji, body_face(), em / PT, INK, (_cluster(emoji),), True)
    return Frame(side, side, (Image(drawing, side, side), characters))


def _pictured(text: str) -> Iterator[tuple[int, int, str]]:
    """Yields where each picture starts and ends, and its emoji. A sequence with no picture prints as its parts."""
    for match in emoji_in(text):
        if has_emoji(match[0]):
            yield *match.span(), match[0]
            continue
        for part in PART.finditer(text, *match.span()):
            if has_emoji(emoji := part[0][0] + "\ufe0f"):
                yield *part.span(), emoji


def picture_over(characters: Text, drawing: Drawing) -> Placed:
    """Places the picture of an emoji that stands in a line of text."""
    em = characters.size * PT
    side, middle = EMOJI_SIDE * em, complex(characters.x + EMOJI_WIDTH * em / 2, characters.y - BASELINE * em)
    return centered(Frame(side, side, (Image(drawing, side, side),), alt=characters.text), middle)


def _drawing(emoji: str, color: Paint | None) -> Drawing:
    drawing = library_drawing(emoji)
    return in_one_color(drawing, color) if color else drawing


@lru_cache(maxsize=512)
def _cluster(emoji: str) -> Cluster:
    face = body_face()
    glyph = Glyph(face.harfbuzz.get_nominal_glyph(ord(STAND_IN)), 0, 0)
    return Cluster(emoji, (glyph,), round(EMOJI_WIDTH * face.units_per_em), False)
