"""Makes the mark, a code such as "KM7XP" that a puzzle and its key both print, so that a wrong key is noticed."""

import json

from printkit.core.frame import Frame, Shape, centered
from printkit.core.geometry import Size, rectangle
from printkit.core.paint import THIN_LINE
from printkit.core.rng import Stream
from printkit.draw.pen import Pen
from printkit.text.style import Style

# These characters stay distinct on a poor photocopy. None is a vowel or looks like one, so a mark spells no word.
LETTERS, DIGITS = "CHJKMNPRTWX", "2679"
PATTERN = (LETTERS, LETTERS, DIGITS, LETTERS, LETTERS)
# The leading is small, since capitals and digits need no room below the baseline.
MARK_STYLE = Style(9, leading=0.78)
PADDING = Size(1.5, 0.6)


def mark_of(*content: object) -> str:
    """Hashes texts, numbers and lists of them to a mark such as "KM7XP". The same content gives the same mark."""
    stream = Stream("mark", json.dumps(content))
    return "".join(map(stream.choice, PATTERN))


def mark_tag(mark: str, pen: Pen) -> Frame:
    """Draws a mark within a thin, rounded outline."""
    label = pen.typesetter.label(mark, MARK_STYLE)
    width, height = label.width + 2 * PADDING.width, label.height + 2 * PADDING.height
    outline = rectangle(THIN_LINE / 2, THIN_LINE / 2, width - THIN_LINE, height - THIN_LINE, 1.2)
    return Frame(width, height, (Shape(outline, weight=THIN_LINE), centered(label, complex(width, height) / 2)), "P")
