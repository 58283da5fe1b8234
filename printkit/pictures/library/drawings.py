"""Loads the library's pictures, which are OpenMoji's and our own, each when it is first used."""

import gzip
import json
import re
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from printkit.core.frame import Drawing, Frame
from printkit.core.geometry import Box
from printkit.core.problems import Place, Problems
from printkit.core.resources import picture_content
from printkit.pictures.library.emoji import is_emoji

INDEX = "openmoji/index.json.gz"
CREDIT = "OpenMoji (openmoji.org), CC BY-SA 4.0"
EMOJI_SELECTOR = "\ufe0f"
HEX_CODE = re.compile("[0-9A-F]{4,5}(?:-[0-9A-F]{4,5})*")
COLOR_GROUP = re.compile('<g id="color">.*?(?=<g id="line")', re.DOTALL)
SKIN_TONE = re.compile("-1F3F[B-F]")
MOST_CACHED = 256
# Each picture is drawn on a square canvas of this side, of which it leaves a wide margin empty.
CANVAS = 72
WHOLE_CANVAS = f'viewBox="0 0 {CANVAS} {CANVAS}"'
# No picture is cropped to less of the canvas. So all have lines of about one weight, and a small square stays small.
SMALLEST_VIEW = 50
# The SVG reader makes each drawing this many mm wide. Importing it to ask would slow a build that only measures.
SIDE = 200.0


class PictureFiles(NamedTuple):
    """Holds the SVG files of one picture."""

    color: str
    # This is empty if the black variant shows nothing of use, as with a flag's bare outline.
    black: str
    # This is the square of the canvas that prints. For our own drawings it is measured when it is needed.
    view: Box | None = None


class LibraryDrawing(Drawing):
    """Holds a square picture that is cropped to its ink. Each variant is read only when it is painted."""

    def __init__(self, files: PictureFiles, credit: str) -> None:
        self.files, self.credit = files, credit
        self.width = self.height = SIDE

    @cached_property
    def frame(self) -> Frame:  # type: ignore[override]
        return self._cropped(self.files.color)

    @cached_property
    def line_variant(self) -> Frame | None:  # type: ignore[override]
        return self._cropped(self.files.black) if self.files.black else None

    @cached_property
    def for_outlines(self) -> Frame:  # type: ignore[override]
        return self.frame

    @cached_property
    def _view(self) -> Box:
        return self.files.view or view_around(read_svg(self.files.color, Problems()))

    def _cropped(self, svg: str) -> Frame:
        return read_svg(svg.replace(WHOLE_CANVAS, 'viewBox="{} {} {} {}"'.format(*self._view), 1), Problems())


def code_of(emoji: str) -> str:
    """Returns an emoji's code points, as in "1F408-200D-2B1B". People type it with or without the selector."""
    return "-".join(f"{ord(char):04X}" for char in emoji if char != EMOJI_SELECTOR)


def bundle_name(code: str) -> str:
    """Returns the file that has this picture. Skin tones are kept apart, since they are many and seldom used."""
    return f"openmoji/{code.partition('-')[0][:-1]}x{'-tones' if SKIN_TONE.search(code) else ''}.json.gz"


def has_emoji(text: str) -> bool:
    """Says whether the text is exactly one emoji that the library has."""
    return is_emoji(text) and code_of(text) in _codes()


def library_drawing(source: str) -> LibraryDrawing:
    """Returns the picture for an emoji, for one of OpenMoji's hex codes, or for the file name of our own drawing."""
    return _drawing(source if source.endswith(".svg") or HEX_CODE.fullmatch(source) else code_of(source))


def is_library_in_use() -> bool:
    """Says whether any picture has been loaded. If not, no page needs to be searched for one."""
    return _drawing.cache_info().currsize > 0


def read_svg(svg: str, problems: Problems) -> Frame:
    from printkit.pictures.svg import read_drawing

    return read_drawing(svg, "library", Place("library"), problems).frame


def view_around(*variants: Frame) -> Box:
    """Returns the square of the canvas that just holds the ink of all these uncropped variants."""
    from svgelements import Matrix

    from printkit.pictures.svg.marks import bounds

    ink = bounds((item for variant in variants for item in variant.items), Matrix(), with_strokes=True)
    x, y, width, height = (length * CANVAS / SIDE for length in ink)
    side = max(SMALLEST_VIEW, width + 2, height + 2)
    return Box(*(round(length, 1) for length in (x + (width - side) / 2, y + (height - side) / 2, side, side)))


@cache
def _codes() -> frozenset[str]:
    return frozenset(json.loads(gzip.decompress(picture_content(INDEX))))


@lru_cache(maxsize=16)
def _bundle(name: str) -> dict[str, tuple[str, str, list[float]]]:
    return dict(json.loads(gzip.decompress(picture_content(name))))


@lru_cache(MOST_CACHED)
def _drawing(name: str) -> LibraryDrawing:
    if name.endswith(".svg"):
        color = picture_content(f"drawings/{name}").decode()
        return LibraryDrawing(PictureFiles(color, COLOR_GROUP.sub("", color)), credit="")
    color, black, view = _bundle(bundle_name(name))[name]
    return LibraryDrawing(PictureFiles(color, black, Box(*view)), CREDIT)
