"""Text beyond plain Latin and Cyrillic: fallback fonts, joined letters, right-to-left lines and emoji."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby

from printkit.core.direction import levels_of, visual_order
from printkit.core.fallback import looks_of
from printkit.core.fonts import Face, body_face
from printkit.core.frame import Frame, Glyph, Item, Placed, Text
from printkit.core.geometry import PT
from printkit.core.harfbuzz import Shaped, outline, shape
from printkit.core.typeset import BASELINE, SYMBOL, SYMBOL_HEIGHT, Measured, Run, Style, placed_symbol

UNSPACED = re.compile("[\u200b\u2e80-\ud7a3\uf900-\ufaff\uff00-\uffef\U0001f000-\U0003ffff]")
TALL = re.compile("[\u0591-\u05c7\u0600-\u0fff]")
TALLNESS = 1.25


def measure(text: str, spans: Sequence[Run], fonts: Sequence[Face]) -> Measured:
    """`spans` say which face the text should have where it can."""
    *levels, base = levels_of(text)
    looks = [look for span in spans for look in looks_of(text, span, fonts)]
    runs: list[Run] = []
    advances = [0.0] * len(text)
    for _, group in groupby(
        range(len(text)), lambda at: (at if text[at] in SYMBOL + "\n" else id(looks[at]), levels[at])
    ):
        start, *rest = group
        runs.append(run := Run(start, start + 1 + len(rest), looks[start], levels[start]))
        if isinstance(run.look, Frame):
            advances[start] = run.look.width / run.look.height * SYMBOL_HEIGHT
        elif text[start] != "\n":
            for glyph in shape(text, run, run.look):
                advances[glyph.cluster] += glyph.advance
    # An empty run at the end holds the paragraph's own direction.
    runs.append(Run(len(text), len(text), body_face(), base))
    edges = list(accumulate(advances, initial=0.0))
    return Measured(text, runs, edges, True, _breaks(text), TALLNESS if TALL.search(text) else 1)


def _breaks(text: str) -> set[int]:
    if not UNSPACED.search(text):
        return set()
    from uniseg.linebreak import line_break_boundaries

    return set(line_break_boundaries(text))


def set_line(measured: Measured, start: int, end: int, style: Style) -> Frame:
    text, em = measured.text, style.size * PT
    height = style.leading * measured.tallness * em
    said = text[start:end]
    visible_end = start + len(said.rstrip(" \n"))
    runs = [
        run._replace(start=max(run.start, start), end=min(run.end, visible_end))
        for run in measured.runs
        if run.start < visible_end and run.end > start
    ]
    for run in runs:
        if isinstance(run.look, Frame):
            said = said.replace(SYMBOL, f"[{run.look.alt}]", 1)
    items: list[Item] = []
    x = 0.0
    for run in (runs[index] for index in visual_order([run.level for run in runs])):
        if isinstance(run.look, Frame):
            items.append(placed_symbol(run.look, x, em, height))
            x += (measured.edges[run.end] - measured.edges[run.start]) * em
        elif run.start < run.end:
            shaped = list(shape(text, run, run.look))
            plain = Text(x, height / 2 + BASELINE * em, text[run.start : run.end], run.look, style.size, style.paint)
            items += _readable(plain, run, shaped)
            x += sum(glyph.advance for glyph in shaped) * em
    ending = "\n" if end == len(text) else ""
    return Frame(x, height, tuple(items), text=said + ending, is_backward=measured.runs[-1].level == 1)


def _readable(plain: Text, run: Run, shaped: list[Shaped]) -> list[Item]:
    """PDF readers disagree on all but the simplest mapping of glyphs to text, so they are given that.

    One glyph of each cluster is type and stands for the cluster. Its dots and marks are drawn as shapes.
    """
    face, em = plain.face, plain.size * PT
    blank = face.glyphs.get(32, 0)
    starts = sorted({glyph.cluster for glyph in shaped})
    ends = dict(zip(starts, [*starts[1:], run.end], strict=True))
    glyphs: list[Glyph] = []
    drawn: list[Item] = []
    for cluster, group in groupby(shaped, lambda glyph: glyph.cluster):
        parts, chars = list(group), plain.text[cluster - run.start : ends[cluster] - run.start]
        main = max(parts, key=lambda glyph: (not glyph.y, glyph.advance))
        number = blank if main.y else main.number
        if run.level % 2:
            # Readers reverse the line by characters, so each needs a glyph of its own.
            glyphs += [Glyph(blank, main.x, char) for char in reversed(chars[1:])]
            glyphs.append(Glyph(number, main.x, chars[0]))
        else:
            glyphs.append(Glyph(number, main.x, chars))
        for part in parts:
            if (part is not main or main.y) and part.number != blank:
                mark = outline(face, part.number, em, plain.paint)
                drawn.append(Placed(mark, plain.x + part.x * em, plain.y - part.y * em))
    return [plain._replace(glyphs=tuple(glyphs)), *drawn]
