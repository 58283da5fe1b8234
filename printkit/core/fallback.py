"""Chooses a font for each character."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from printkit.core.fonts import Face, MissingGlyph, body_face, bundled
from printkit.core.frame import Frame
from printkit.core.typeset import Run

SCRIPT_FONTS = (
    (re.compile("[\u0370-\u03ff\u1f00-\u1fff]"), "NotoSans"),
    (re.compile("[\u0590-\u05ff\ufb1d-\ufb4f]"), "NotoSansHebrew"),
    (re.compile("[\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc]"), "NotoSansArabic"),
)
AS_EMOJI = re.compile("[\ufe0f\u20e3\U0001f000-\U0001faff]")
# They steer the shaping and have no glyph to miss.
UNSEEN = re.compile("[\n\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufe00-\ufe0f\U000e0020-\U000e01ef]")
SKIN_TONES = re.compile("[\U0001f3fb-\U0001f3ff]")


def looks_of(text: str, span: Run, fonts: Sequence[Face]) -> Iterator[Face | Frame]:
    """For each character. A letter and its marks, or the parts of an emoji, share one face."""
    if isinstance(span.look, Frame):
        yield span.look
        return
    previous = span.look
    for cluster in _clusters(text[span.start : span.end]):
        needed = [ord(char) for char in UNSEEN.sub("", cluster)]
        tried = []
        for face in _candidates(cluster, span.look, previous, fonts):
            tried.append(face)
            if all(face.glyphs.get(code) for code in needed) and unicodedata.category(cluster[0]) != "Cc":
                previous = face
                break
        else:
            if cluster != "\n":
                lacking = (code for code in needed if not any(face.glyphs.get(code) for face in tried))
                raise MissingGlyph(chr(next(lacking, needed[-1])))
        yield from [previous] * len(cluster)


def _clusters(text: str) -> list[str]:
    clusters: list[str] = []
    for char in text:
        is_attached = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf") or SKIN_TONES.match(char)
        if clusters and is_attached and clusters[-1] != "\n":
            clusters[-1] += char
        else:
            clusters.append(char)
    return clusters


def _candidates(cluster: str, wanted: Face, previous: Face, fonts: Sequence[Face]) -> Iterator[Face]:
    """Lazily, so that a font is loaded only when it is needed."""
    is_bold = wanted.name != body_face().name and wanted.name != "Andika-Italic"
    weight = "Bold" if is_bold else "Regular"
    if AS_EMOJI.search(cluster):
        yield bundled("NotoEmoji-Regular")
    for script, family in SCRIPT_FONTS:
        if script.match(cluster):
            # A Chinese font has half a Greek alphabet, but a font with Arabic or Hebrew was chosen for it.
            yield from fonts if family != "NotoSans" else ()
            yield bundled(f"{family}-{weight}")
    # Spaces and stops stay with the script before them. A font of signs is no script.
    if not cluster[0].isalnum() and not re.search("Emoji|Symbols|Math", previous.name):
        yield previous
    yield wanted
    yield body_face(is_bold)
    yield from fonts
    yield bundled(f"NotoSans-{weight}")
    for family in (
        "NotoEmoji",
        "NotoSansSymbols2",
        "NotoSansMath",
        "NotoSansSymbols",
        "NotoSansArabic",
        "NotoSansHebrew",
    ):
        yield bundled(f"{family}-Regular")
