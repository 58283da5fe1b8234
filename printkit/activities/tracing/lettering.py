"""Draws a word at the size of its writing lines: in black as a model, and in gray or in outline to trace."""

from functools import lru_cache
from typing import Literal, NamedTuple

from printkit.activities.tracing.measures import line_levels
from printkit.activities.tracing.stroke_dots import stroke_dots
from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import Box, dots, moved
from printkit.core.glyph_outlines import MOST_CACHED_GLYPHS, GlyphOutline
from printkit.core.paint import INK, PAPER, rgb
from printkit.text.glyphs import glyphs_in
from printkit.text.style import Style
from printkit.text.typesetter import Typesetter

Trace = Literal["gray", "outline"]
Layer = Literal["gray", "dots", "edge", "hollow"]
# An outline is a thick edge with the letter in white on top, which hides the edges where contours or letters overlap.
LAYERS: dict[Trace, tuple[Layer, Layer]] = {"gray": ("gray", "dots"), "outline": ("edge", "hollow")}
# A copier turns any gray white or black. This one turns white, and leaves the black dots to trace.
PALE_GRAY = rgb("#dedede")
# In ems, and at least in mm.
DOT_RADIUS, LEAST_DOT_RADIUS, DOT_SPACING, LEAST_DOT_SPACING = 0.021, 0.22, 0.08, 0.85
# In mm.
OUTLINE_WEIGHT = 0.25
# Text is typeset in this style, and then scaled to its lines.
MEASURED_STYLE = Style(50)


class LetteredText(NamedTuple):
    """Holds one line of text. Its frames are as wide as its ink, and reach from the top line to the baseline."""

    model: Frame
    to_trace: Frame
    # In mm: the dashed line's height above the baseline, and the ink above the top line and below the baseline.
    x_height: float
    above: float
    below: float


def width_per_height(text: str, typesetter: Typesetter) -> float:
    """Returns the width of a text's ink on lines that are 1 mm tall."""
    label = typesetter.label(text, MEASURED_STYLE)
    if not any(glyphs_in(label)):
        return 0
    boxes = _ink_boxes(label)
    ink = max(box.x + box.width for box in boxes) - min(box.x for box in boxes)
    return ink / line_levels(label).height


def lettered(text: str, height: float, trace: Trace, typesetter: Typesetter) -> LetteredText:
    label = typesetter.label(text, MEASURED_STYLE)
    boxes, levels = _ink_boxes(label), line_levels(label)
    left, scale = min(box.x for box in boxes), height / levels.height
    width = (max(box.x + box.width for box in boxes) - left) * scale

    def placed(frame: Frame, x: float, y: float, scaled_by: float = 1) -> Placed:
        return Placed(frame, (x - left) * scale, (y - levels.top) * scale, scaled_by)

    letters = [
        placed(_layer(glyph.outline, glyph.em * scale, layer), glyph.box.x, glyph.box.y)
        for layer in LAYERS[trace]
        for glyph in glyphs_in(label)
    ]
    pictures = [placed(each.frame, each.x, each.y, scale) for each in _emoji_in(label)]
    return LetteredText(
        Frame(width, height, (placed(label, 0, 0, scale),)),
        Frame(width, height, (*letters, *pictures), "Artifact"),
        (levels.base - levels.middle) * scale,
        max(0, levels.top - min(box.y for box in boxes)) * scale,
        max(0, max(box.y + box.height for box in boxes) - levels.base) * scale,
    )


def _emoji_in(label: Frame) -> list[Placed]:
    return [item for item in label.items if isinstance(item, Placed)]


def _ink_boxes(label: Frame) -> list[Box]:
    pictures = (Box(each.x, each.y, each.frame.width, each.frame.height) for each in _emoji_in(label))
    return [*(glyph.box for glyph in glyphs_in(label)), *pictures]


@lru_cache(maxsize=MOST_CACHED_GLYPHS)
def _layer(outline: GlyphOutline, em: float, layer: Layer) -> Frame:
    box = outline.box
    path = moved(outline.path, -em * complex(box.x, box.y), em)
    if layer == "dots":
        centers = stroke_dots(path, max(LEAST_DOT_SPACING, DOT_SPACING * em))
        shape = Shape(dots(centers, max(LEAST_DOT_RADIUS, DOT_RADIUS * em)), INK, None)
    elif layer == "edge":
        shape = Shape(path, weight=2 * OUTLINE_WEIGHT)
    else:
        shape = Shape(path, PALE_GRAY if layer == "gray" else PAPER, None)
    return Frame(box.width * em, box.height * em, (shape,), stamp=True)
