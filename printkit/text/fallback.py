"""Chooses a font for each character."""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import pairwise

from printkit.core.drawing_errors import MissingGlyph
from printkit.core.face import Face
from printkit.text.fonts import body_face, bundled
from printkit.text.graphemes import graphemes

SCRIPT_FONTS = (
    (re.compile("[\u0370-\u03ff\u1f00-\u1fff]"), "NotoSans"),
    (re.compile("[\u0590-\u05ff\ufb1d-\ufb4f]"), "NotoSansHebrew"),
    (re.compile("[\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc]"), "NotoSansArabic"),
    (re.compile("[\u0980-\u09ff]"), "NotoSansBengali"),
    (re.compile("[\u0b80-\u0bff]"), "NotoSansTamil"),
    (re.compile("[\u0e00-\u0e7f]"), "NotoSansThai"),
)
LAST_RESORTS = ("NotoEmoji", "NotoSansSymbols2", "NotoSansMath", "NotoSansSymbols", "NotoSansArabic", "NotoSansHebrew")
AS_EMOJI = re.compile("[\ufe0f\u20e3\U0001f000-\U0001faff]")
# These are the chessmen and the suits. The emoji font has some of them too, but hollow.
GAME_SIGNS = re.compile("[\u2654-\u2667]")
# These characters only steer the shaping, so a font needs no glyph for them.
UNSEEN = re.compile("[\n\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\U000e0020-\U000e01ef]")


class Fallback:
    def __init__(self, fonts: Sequence[Face], themed: Container[Face] = ()) -> None:
        """`fonts` are the user's own. A `themed` face is preferred for every character that it has."""
        self._fonts, self._themed = fonts, themed
        self._chosen = cache(self._choose)

    def faces(self, text: str, wanted: Face) -> list[Face]:
        """Returns a face for each character. A letter and its marks, or an emoji's parts, share one if they can."""
        faces: list[Face] = []
        face = wanted
        for letter in graphemes(text):
            try:
                face = self._chosen(letter, wanted, face)
                faces += [face] * len(letter)
            except MissingGlyph:
                if len(parts := _parts(letter)) == 1:
                    raise
                for part in parts:
                    face = self._chosen(part, wanted, face)
                    faces += [face] * len(part)
        return faces

    def _choose(self, letter: str, wanted: Face, previous: Face) -> Face:
        if letter == "\n":
            return previous if previous.has(" ") else wanted
        needed = UNSEEN.sub("", letter)
        tried = []
        for face in self._candidates(letter, wanted, previous):
            if all(map(face.has, needed)) and unicodedata.category(letter[0]) != "Cc":
                return face
            tried.append(face)
        lacking = (char for char in needed if not any(face.has(char) for face in tried))
        raise MissingGlyph(next(lacking, needed[-1]))

    def _candidates(self, letter: str, wanted: Face, previous: Face) -> Iterator[Face]:
        """Yields the faces to try for a letter, best first, and loads each only when its turn comes."""
        is_bold = "Bold" in wanted.name
        weight = "Bold" if is_bold else "Regular"
        if AS_EMOJI.search(letter):
            yield bundled("NotoEmoji-Regular")
        if wanted in self._themed:
            yield wanted
        if GAME_SIGNS.match(letter):
            yield bundled("NotoSansSymbols2-Regular")
        for script, family in SCRIPT_FONTS:
            if script.search(letter):
                # A Chinese font has half a Greek alphabet, but a font with one of the others was chosen for it.
                yield from self._fonts if family != "NotoSans" else ()
                yield bundled(f"{family}-{weight}")
        # Spaces and stops stay with the script before them. A font of signs is no script.
        if not letter[0].isalnum() and not re.search("Emoji|Symbols|Math", previous.name):
            yield previous
        yield wanted
        yield body_face(is_bold)
        yield from self._fonts
        yield bundled(f"NotoSans-{weight}")
        for family in LAST_RESORTS:
            yield bundled(f"{family}-Regular")


def _parts(letter: str) -> list[str]:
    """Splits a grapheme into its characters, each with the marks that follow it."""
    starts = [at for at, char in enumerate(letter) if not at or unicodedata.category(char)[0] in "LNS"]
    return [letter[start:end] for start, end in pairwise([*starts, len(letter)])]
