"""Shapes text with HarfBuzz, which turns characters into positioned glyphs.

Text needs shaping if it has joined letters, right-to-left words, emoji or characters from a fallback font. Text that
needs no shaping, such as most Latin and Cyrillic, is called plain.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise

from printkit.core.drawing_errors import MissingGlyph
from printkit.core.face import Face
from printkit.core.frame import Cluster, Glyph
from printkit.core.script_names import script_of
from printkit.text.direction import levels_of
from printkit.text.fallback import Fallback
from printkit.text.fonts import FontSet
from printkit.text.measured import EMOJI_WIDTH, Measured, Run, symbol_width
from printkit.text.scripts import GREEK, MARKS
from printkit.text.theme_fonts import leading_factor_of
from printkit.text.unicode_breaks import UnspacedBreaks

NEVER_PLAIN = re.compile(f"[{MARKS}{GREEK}\u1f00-\u1fff\U00010000-\U0010ffff]")
# A stretch of plain text that is shorter than this is simply shaped along with its neighbors.
SHORTEST_PLAIN_STRETCH = 60
# Text in these scripts has marks high above and far below its letters, so its leading is multiplied by this factor.
TALL_SCRIPTS = re.compile("[\u0591-\u05c7\u0600-\u0fff]")
TALL_SCRIPT_LEADING = 1.25
# HarfBuzz also sees this many characters on each side of a run, since an Arabic letter's form depends on its neighbors.
CONTEXT_LENGTH = 5


class Shaper:
    def __init__(self, fonts: FontSet) -> None:
        self._fonts = fonts
        self._fallback = Fallback(fonts.user_fonts, fonts.theme)

    def measure(self, text: str, wanted: Sequence[Run]) -> Measured:
        """Shapes and measures a text. The runs in `wanted` say which face each part should have if it can."""
        levels, base_levels = levels_of(text)
        is_left_to_right = not any(levels)
        one_line = text.replace("\n", " ")
        leading_factor = TALL_SCRIPT_LEADING if TALL_SCRIPTS.search(text) else 1
        runs: list[Run] = []
        advances: list[float] = []
        for run in wanted:
            if not isinstance(run.face_or_symbol, Face):
                runs.append(run._replace(level=levels[run.start]))
                advances.append(symbol_width(run.face_or_symbol))
                continue
            if run.picture:
                level = levels[run.start]
                clusters = [each and each._replace(is_right_to_left=bool(level % 2)) for each in run.clusters]
                runs.append(run._replace(level=level, clusters=clusters))
                advances += [EMOJI_WIDTH if cluster else 0 for cluster in run.clusters]
                continue
            start, end, wanted_face = run.start, run.end, run.face_or_symbol
            plain_bounds: Iterable[int] = ()
            if wanted_face in self._fonts.theme:
                self._fonts.theme.note_lacking(wanted_face, text[start:end])
                leading_factor = max(leading_factor, leading_factor_of(wanted_face))
            elif is_left_to_right:
                plain_bounds = _plain_stretches(one_line, start, end, wanted_face, self._fonts.local_letters)
            # The stretches alternate: the even ones need shaping, and the odd ones are plain.
            for index, (first, last) in enumerate(pairwise([start, *plain_bounds, end])):
                if index % 2:
                    runs.append(run._replace(start=first, end=last))
                    advances += map(wanted_face.widths.__getitem__, one_line[first:last])
                    continue
                try:
                    for face, level, clusters in self._shaped_pieces(text, one_line, first, last, wanted_face, levels):
                        after = first + len(clusters)
                        runs.append(
                            run._replace(start=first, end=after, face_or_symbol=face, level=level, clusters=clusters)
                        )
                        advances += [cluster.advance / face.units_per_em if cluster else 0 for cluster in clusters]
                        first = after
                except MissingGlyph as error:
                    raise self._fonts.missing.error_for(error.char, text) from None
        edges = list(accumulate(advances, initial=0.0))
        return Measured(
            text,
            runs,
            edges,
            unspaced_breaks=UnspacedBreaks(text),
            leading_factor=leading_factor,
            base_levels=base_levels,
        )

    def _shaped_pieces(
        self, text: str, one_line: str, start: int, end: int, wanted: Face, levels: Sequence[int]
    ) -> Iterator[tuple[Face, int, list[Cluster | None]]]:
        """Shapes a stretch in pieces, since HarfBuzz takes one face, one direction and one script at a time."""
        stretch = text[start:end]
        properties = zip(self._fallback.faces(stretch, wanted), levels[start:end], _scripts(stretch), strict=True)
        for (face, level, _), group in groupby(properties):
            length = len(list(group))
            yield face, level, _shape(one_line, start, start + length, face, bool(level % 2), self._fonts.language)
            start += length


def _scripts(text: str) -> list[str]:
    """Returns each character's script.

    Spaces, punctuation and marks take the script before them. If the text has only one script, all the names are empty,
    since there is nothing to tell apart.
    """
    if len(set(map(_own_script, set(text))) - {""}) < 2:
        return [""] * len(text)
    own_scripts = list(map(_own_script, text))
    current = next(filter(None, own_scripts), "")
    scripts = []
    for script in own_scripts:
        current = script or current
        scripts.append(current)
    return scripts


@cache
def _own_script(char: str) -> str:
    return "" if unicodedata.category(char).startswith("M") else script_of(char)


def _plain_stretches(text: str, start: int, end: int, face: Face, local_letters: str) -> Iterator[int]:
    """Yields the start and then the end of each long row of words that `face` can typeset without shaping."""
    if end - start < SHORTEST_PLAIN_STRETCH:
        return
    not_plain = "".join(char for char in sorted(set(text[start:end])) if NEVER_PLAIN.match(char) or not face.has(char))
    not_plain += local_letters
    plain = f"[^{re.escape(not_plain)}]" if not_plain else "."
    # A stretch runs from a word's start to a space, since punctuation takes the font of the letter before it.
    stretch = re.compile(rf"(?<![^ ])(?=[^\W_]){plain}{{{SHORTEST_PLAIN_STRETCH},}}(?= |\Z)")
    for match in stretch.finditer(text, start, end):
        yield from match.span()


def _shape(text: str, start: int, end: int, face: Face, is_right_to_left: bool, language: str) -> list[Cluster | None]:
    """Returns for each character from `start` to `end` the cluster that starts there, or None."""
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    first = max(0, start - CONTEXT_LENGTH)
    buffer.add_codepoints(list(map(ord, text[first : end + CONTEXT_LENGTH])), start - first, end - start)
    buffer.direction, buffer.language = "rtl" if is_right_to_left else "ltr", language
    buffer.guess_segment_properties()
    # Beginning readers should see f and i apart.
    uharfbuzz.shape(face.harfbuzz, buffer, {"liga": not face.name.startswith(("Andika", "Fredoka"))})
    glyphs_at: dict[int, tuple[tuple[int, tuple[int, ...]], ...]] = {}
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        at = first + info.cluster
        glyphs_at[at] = (*glyphs_at.get(at, ()), (info.codepoint, place.position))
    clusters: list[Cluster | None] = [None] * (end - start)
    for at, following in pairwise([*sorted(glyphs_at), end]):
        clusters[at - start] = _cluster(text[at:following], glyphs_at[at], is_right_to_left)
    return clusters


@lru_cache(maxsize=8192)
def _cluster(text: str, placed: tuple[tuple[int, tuple[int, ...]], ...], is_right_to_left: bool) -> Cluster:
    """Makes a cluster of HarfBuzz's glyph numbers and positions. Glyph 0 means that the font lacks the character."""
    glyphs, pen_x = [], 0
    for number, (x, y, advance, _) in placed:
        if not number:
            raise MissingGlyph(text[0])
        glyphs.append(Glyph(number, pen_x + x, y))
        pen_x += advance
    return Cluster(text, tuple(glyphs), max(0, pen_x), is_right_to_left)
