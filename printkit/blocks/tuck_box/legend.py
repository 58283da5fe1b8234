"""Draws what a tuck box's sheet says beside the box: the meaning of its lines, a ruler, and how to make it."""

from collections.abc import Iterable

from printkit.core.frame import Frame, Shape, fold_line, side_by_side, stacked
from printkit.core.geometry import line, rectangle
from printkit.core.paint import THIN_LINE, WASH
from printkit.core.problems import Place
from printkit.core.ruler import ruler
from printkit.draw.pen import Pen
from printkit.draw.prose import paragraph
from printkit.text.style import Style

SAMPLE_WIDTH, SAMPLE_HEIGHT, GAP = 8.0, 3.0, 6.0
TYPE_SIZE = 8.5


def legend(measures: str, width: float, place: Place, pen: Pen) -> Frame:
    """Draws the legend, with `measures`, which says what the box holds."""
    style = Style(TYPE_SIZE, leading=1.2, longest_line=200)
    start, end = (complex(x, SAMPLE_HEIGHT / 2) for x in (THIN_LINE, SAMPLE_WIDTH))
    samples = {
        "box-cut": Shape(line(start, end)),
        "box-fold": fold_line(start, end),
        "glue": Shape(rectangle(0, 0, SAMPLE_WIDTH, SAMPLE_HEIGHT), WASH, weight=THIN_LINE),
    }

    def label(word: str) -> Frame:
        return pen.typesetter.label(pen.say(word), style)

    entries = [
        side_by_side([Frame(SAMPLE_WIDTH, SAMPLE_HEIGHT, (sample,), "Artifact"), label(word)], 1.5)
        for word, sample in samples.items()
    ]
    rows: list[list[Frame]] = [[]]
    for entry in (*entries, ruler(label("ruler"))):
        if side_by_side([*rows[-1], entry], GAP).width > width:
            rows.append([])
        rows[-1].append(entry)
    key = stacked([side_by_side(row, GAP) for row in rows], width, 1, "center")._replace(role="Artifact")
    notes = [paragraph(text, style, width, place, pen, "center") for text in (pen.say("box-steps"), measures)]
    return stacked([key, *notes], width, 1)


def in_mm(lengths: Iterable[float], decimals: int, pen: Pen) -> str:
    """Writes lengths with the language's decimal mark, and a times sign between them."""
    return " × ".join(f"{round(length, decimals):g}".replace(".", pen.say("decimal-mark")) for length in lengths)
