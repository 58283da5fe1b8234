"""Makes a tile's picture from an emoji or a few letters. Glyphs become shapes, so that an emoji can be colored in."""

import math
from collections.abc import Iterator
from itertools import accumulate, pairwise

from printkit.core.frame import Frame, Shape, Text
from printkit.core.geometry import CLOSE, PT, Path, moved
from printkit.core.glyph_outlines import glyph_path
from printkit.core.outlines import flattened
from printkit.core.paint import INK, PAPER, Paint
from printkit.text.glyphs import clusters_of
from printkit.text.style import Style
from printkit.text.typesetter import Typesetter

# The picture is stored once at this size in mm, and is scaled for each tile.
SIDE = 30.0
# A picture spans at most this share of a tile's side.
SPAN = 0.78
# The type size of letters is this share of a tile's side.
LETTER_EM = 0.7
# A space that an emoji's lines enclose stays white, like a window, if it is less than this share of the largest space.
SMALL_SPACE = 0.2
# The emoji font's lines are heavier than those of the built-in tiles, so they are thinned by this many ems.
THINNING = 0.016
# An emoji that encloses no space, and whose strokes are broader than this in mm, is colored rather than left black.
BROAD_STROKE = 1.3
# The colored strokes get an outline of this weight in mm.
OUTLINE_WEIGHT = 0.6
# A pocket is a space that is not quite closed. It is colored too, if its gap is narrower than WIDEST_GAP (in mm) and
# its area is more than LEAST_POCKET_AREA (in square mm).
WIDEST_GAP, LEAST_POCKET_AREA = 4.0, 6.0


def glyph_picture(text: str, fill: Paint, typesetter: Typesetter) -> Frame | None:
    """Returns the text as a picture, or None if it shows nothing. Raises MissingGlyph if no font has a character."""
    label = typesetter.label(text, Style(SIDE * LETTER_EM / PT, title=True, emoji_as_glyphs=True))
    runs = [item for item in label.items if isinstance(item, Text)]
    contours = [contour for run in runs for contour in _contours(run)]
    if not contours:
        return None
    box = flattened(_joined(contours))
    scale = SIDE * SPAN / max(box.right - box.left, box.bottom - box.top)
    is_emoji = all(map(_is_emoji, runs))
    scale = scale if is_emoji else min(scale, 1)
    shift = (1 + 1j) * SIDE / 2 - scale * complex(box.left + box.right, box.top + box.bottom) / 2
    contours = [moved(contour, shift, scale) for contour in contours]
    shapes = _colored(contours, fill) if is_emoji else [Shape(_joined(contours), INK, None)]
    return Frame(SIDE, SIDE, tuple(shapes), stamp=True)


def _is_emoji(run: Text) -> bool:
    return "Emoji" in run.face.name


def _joined(contours: list[Path]) -> Path:
    return tuple(step for contour in contours for step in contour)


def _colored(contours: list[Path], fill: Paint) -> list[Shape]:
    """Colors the spaces that an emoji's lines enclose. A space's contour winds opposite to the outermost contour."""
    by_size = sorted(((flattened(contour).area, contour) for contour in contours), key=lambda pair: -abs(pair[0]))
    spaces = [(abs(area), contour) for area, contour in by_size if area * by_size[0][0] < 0]
    whole = flattened(path := _joined(contours))
    if not spaces and 2 * abs(whole.area) > BROAD_STROKE * whole.length:
        # The fill is drawn last, so it covers the inner half of the outline and any line where two parts overlap.
        return [Shape(path, weight=2 * OUTLINE_WEIGHT), Shape(path, fill, None)]
    for area, contour in by_size:
        spaces += _pockets(contour, math.copysign(1, area)) if area * by_size[0][0] > 0 else ()
    spaces.sort(key=lambda pair: -pair[0])
    colored = [Shape(space, fill if area >= SMALL_SPACE * spaces[0][0] else PAPER, None) for area, space in spaces]
    return [*colored, Shape(path, INK, None, is_lines=True)]


def _pockets(contour: Path, winding_sign: float) -> list[tuple[float, Path]]:
    """Returns the area and the outline of each space that the contour encloses except for a small gap."""
    ends = [points[-1] for _, points in contour if points]
    # The contour is followed twice, since a pocket may lie across its start.
    steps, ends = [("l", (ends[0],)), *contour[1 : len(ends)]] * 2, ends * 2
    # These are the running sums of the shoelace formula, which give the area between any two points of the contour.
    swept = [0, *accumulate((start.conjugate() * end).imag for start, end in pairwise(ends))]
    count, found = len(ends) // 2, []
    for first in range(count):
        for last in range(first + 3, first + count - 3):
            if (gap := abs(ends[last] - ends[first])) < WIDEST_GAP:
                area = -winding_sign * (swept[last] - swept[first] + (ends[last].conjugate() * ends[first]).imag) / 2
                found += [(area, first, last)] if area > max(LEAST_POCKET_AREA, 3 * gap**2) else []
    pockets: list[tuple[float, Path]] = []
    used: set[int] = set()
    for area, first, last in sorted(found, reverse=True):
        if used.isdisjoint(along := {index % count for index in range(first + 1, last)}):
            used |= along
            pockets.append((area, (("m", (ends[first],)), *steps[first + 1 : last + 1], CLOSE)))
    return pockets


def _contours(run: Text) -> Iterator[Path]:
    import uharfbuzz

    font, units = run.face.harfbuzz, run.face.units_per_em
    if _is_emoji(run):
        font = uharfbuzz.Font(font.face)
        font.synthetic_bold = (-THINNING, -THINNING, True)
    x, scale = 0.0, run.size * PT / units
    for glyphs, advance in clusters_of(run):
        for glyph in glyphs:
            origin = complex(run.x + (x + glyph.x) * scale, run.y - glyph.y * scale)
            yield from _subpaths(moved(glyph_path(font, glyph.number), origin, scale))
        x += advance


def _subpaths(path: Path) -> list[Path]:
    starts = [index for index, (verb, _) in enumerate(path) if verb == "m"]
    return [path[start:end] for start, end in pairwise((*starts, len(path)))]
