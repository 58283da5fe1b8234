"""Chooses a font for each character, and falls back on other fonts if the wanted one lacks the character."""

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
# Chess pieces and card suits come from the symbol font, since the emoji font draws some of them hollow.
GAME_SYMBOLS = re.compile("[\u2654-\u2667]")
# These characters only steer the shaping, so a font needs no glyph for them.
INVISIBLE = re.compile("[\n\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\U000e0020-\U000e01ef]")


class Fallback:
    def __init__(self, user_fonts: Sequence[Face], theme_faces: Container[Face] = ()) -> None:
        """If the wanted face is one of `theme_faces`, it is preferred even to a font that is made for the script."""
        self._user_fonts, self._theme_faces = user_fonts, theme_faces
        self._choose_cached = cache(self._choose)

    def faces(self, text: str, wanted: Face) -> list[Face]:
        """Returns a face for each character. A letter and its marks, or an emoji's parts, share a face if possible."""
        faces: list[Face] = []
        face = wanted
        for grapheme in graphemes(text):
            try:
                face = self._choose_cached(grapheme, wanted, face)
                faces += [face] * len(grapheme)
            except MissingGlyph:
                if len(parts := _parts(grapheme)) == 1:
                    raise
                for part in parts:
                    face = self._choose_cached(part, wanted, face)
                    faces += [face] * len(part)
        return faces

    def _choose(self, grapheme: str, wanted: Face, previous: Face) -> Face:
        if grapheme == "\n":
            return previous if previous.has(" ") else wanted
        needed = INVISIBLE.sub("", grapheme)
        tried = []
        for face in self._candidates(grapheme, wanted, previous):
            if all(map(face.has, needed)) and unicodedata.category(grapheme[0]) != "Cc":
                return face
            tried.append(face)
        missing = (char for char in needed if not any(face.has(char) for face in tried))
        raise MissingGlyph(next(missing, needed[-1]))

    def _candidates(self, grapheme: str, wanted: Face, previous: Face) -> Iterator[Face]:
        """Yields the faces to try for a grapheme, best first, and loads each face only when its turn comes."""
        is_bold = "Bold" in wanted.name
        weight = "Bold" if is_bold else "Regular"
        if AS_EMOJI.search(grapheme):
            yield bundled("NotoEmoji-Regular")
        if wanted in self._theme_faces:
            yield wanted
        if GAME_SYMBOLS.match(grapheme):
            yield bundled("NotoSansSymbols2-Regular")
        for script, family in SCRIPT_FONTS:
            if script.search(grapheme):
                # A user's font that has this script was chosen for it, and so comes first. Greek is the exception,
                # since Chinese fonts happen to have part of its alphabet.
                yield from self._user_fonts if family != "NotoSans" else ()
                yield bundled(f"{family}-{weight}")
        # Spaces and punctuation keep the font of the text before them, unless that is a font of symbols.
        if not grapheme[0].isalnum() and not re.search("Emoji|Symbols|Math", previous.name):
            yield previous
        yield wanted
        yield body_face(is_bold)
        yield from self._user_fonts
        yield bundled(f"NotoSans-{weight}")
        for family in LAST_RESORTS:
            yield bundled(f"{family}-Regular")


def _parts(grapheme: str) -> list[str]:
    """Splits a grapheme into its characters, each with the marks that follow it."""
    starts = [at for at, char in enumerate(grapheme) if not at or unicodedata.category(char)[0] in "LNS"]
    return [grapheme[start:end] for start, end in pairwise([*starts, len(grapheme)])]
