"""Puts single shapes and runs of text on the canvas.

A point p lands on `origin + factor * p`, in points. Its y points down, as in frames, while the canvas's y points up.
All numbers are rounded first, so that ReportLab writes the same digits with and without its accelerator.
"""

from functools import lru_cache

from reportlab.pdfgen.canvas import Canvas

from printkit.core.frame import Finish, Shape, Text
from printkit.core.geometry import PT, Path, moved
from printkit.core.paint import INK, LINE, PAPER, Ink, Paint
from printkit.output.operators import (
    UPRIGHT,
    Matrix,
    clip_to_path,
    matrix_of,
    on_canvas,
    paint_path,
    path_operators,
    set_fill,
    set_stroke,
)
from printkit.output.plain_fonts import PlainText
from printkit.output.shaped_fonts import ShapedFonts

CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}
DEFAULT_FINISH = Finish()
# Outline ink thins no line to less than this many mm, which is three dots of a copier at 600 dpi.
FINEST_LINE = 0.13
# In large print, none of printkit's own lines is finer than this many mm, which is just over a point.
FINEST_LARGE_PRINT_LINE = 0.36
MOST_CACHED_PATHS = 2048


class Brush:
    """Paints on a canvas. It remembers the canvas's colors and line style, and changes only what differs."""

    def __init__(self, canvas: Canvas, ink: Ink) -> None:
        self._canvas, self._ink = canvas, ink
        # The painter sets this for each page and each form, since one pupil of a class may have large print.
        self.has_heavy_lines = False
        self.shaped_fonts = ShapedFonts(canvas)
        self._plain_text = PlainText(canvas)
        # The pages of a class have many of the same shapes in the same places.
        self._path_operators = lru_cache(MOST_CACHED_PATHS)(path_operators)
        self.forget_state()

    def forget_state(self) -> None:
        """Forgets the canvas's settings, which a new page, a new form or a restored state has changed."""
        self._fill: Paint | None = None
        self._stroke: Paint | None = None
        self._weight: float | None = None
        self._dash: tuple[list[float], float] | None = None
        self._line_style: tuple[str, str, float] | None = None

    def shape(self, shape: Shape, origin: complex, factor: complex) -> None:
        # A shape with a `finish` is part of a user's drawing, which `line_art` has already redrawn for outline ink.
        if self._ink == "outline" and not shape.finish:
            shape = _in_outline(shape)
        elif shape.is_stand_in:
            return
        if not shape.path:
            return
        if self.has_heavy_lines and shape.stroke and not shape.finish:
            shape = shape._replace(weight=_heavier(shape.weight))
        elif self.has_heavy_lines and shape.is_lines:
            shape = shape._replace(stroke=shape.fill, weight=FINEST_LARGE_PRINT_LINE)
        fill, stroke, finish = shape.fill, shape.stroke, shape.finish or DEFAULT_FINISH
        if fill:
            self._fill_with(fill)
        if stroke:
            self._stroke_with(stroke, shape, finish, abs(factor))
        canvas, path = self._canvas, shape.path
        needs_own_state = finish.opacity < 1 or finish.squeeze
        if needs_own_state:
            canvas.saveState()
            self.fade(finish.opacity)
            if finish.squeeze:
                path, origin, factor = self._squeezed(moved(path, origin, factor), finish.squeeze, factor), 0, 1
        paint_path(canvas, self._path_operators(path, origin, factor), bool(stroke), bool(fill), finish.even_odd)
        if needs_own_state:
            canvas.restoreState()

    def fade(self, opacity: float) -> None:
        """Applies an opacity to all that is painted, until the canvas's state is restored."""
        self._canvas.setFillAlpha(round(opacity, 3))
        self._canvas.setStrokeAlpha(round(opacity, 3))

    def clip(self, path: Path, origin: complex, factor: complex, even_odd: bool = False) -> None:
        clip_to_path(self._canvas, path_operators(path, origin, factor), even_odd)

    def text(self, text: Text, origin: complex, factor: complex) -> None:
        """Paints a run of text. Runs that follow each other share a text object, until `end_text` is called."""
        x, y, string, face, size, paint, clusters, _ = text
        at = origin + factor * complex(x, y)
        size, turn = _size_and_turn(size, factor)
        if self._ink == "outline":
            paint = INK
        if paint is not self._fill and paint != self._fill:
            self.end_text()
            self._fill_with(paint)
        if clusters:
            self.end_text()
            self.shaped_fonts.show(text, size, (*turn, *on_canvas(at)))
        else:
            self._plain_text.show(string, face, size, at, turn)

    def end_text(self) -> None:
        self._plain_text.end()

    def _fill_with(self, paint: Paint) -> None:
        if paint != self._fill:
            self._fill = paint
            set_fill(self._canvas, paint, self._ink)

    def _stroke_with(self, paint: Paint, shape: Shape, finish: Finish, scale: float) -> None:
        canvas = self._canvas
        weight, lengths = round(shape.weight * scale, 2), [round(length * scale, 2) for length in shape.dash]
        dash = (lengths, round(finish.dash_offset * scale, 2)) if any(lengths) else ([], 0)
        line_style = finish.cap, finish.join, finish.miter_limit
        if line_style != self._line_style:
            canvas.setLineCap(CAPS[finish.cap])
            canvas.setLineJoin(JOINS[finish.join])
            if finish.join == "miter":
                canvas.setMiterLimit(round(finish.miter_limit, 2))
        if paint != self._stroke:
            set_stroke(canvas, paint, self._ink)
        if weight != self._weight:
            canvas.setLineWidth(weight)
        if dash != self._dash:
            canvas.setDash(*dash)
        self._stroke, self._weight, self._dash, self._line_style = paint, weight, dash, line_style

    def _squeezed(self, path: Path, squeeze: complex, factor: complex) -> Path:
        """Squeezes the canvas so that its round pen becomes an ellipse.

        Returns the path with the inverse applied, so that the path itself keeps its place and shape.
        """
        turned = squeeze * factor / factor.conjugate()
        along, across = round(turned.real, 4), round(turned.imag, 4)
        self._canvas.transform(round(1 + along, 4), -across, -across, round(1 - along, 4), 0, 0)
        turned = complex(along, across)
        shrink = 1 - abs(turned) ** 2
        return tuple((verb, tuple((at - turned * at.conjugate()) / shrink for at in points)) for verb, points in path)


@lru_cache(maxsize=256)
def _size_and_turn(size: float, factor: complex) -> tuple[float, Matrix]:
    """Returns the size of type on the canvas, in points, and the matrix that turns it."""
    scale = abs(factor)
    return round(size * scale * PT * 1000) / 1000, UPRIGHT if factor == scale else matrix_of(factor / scale)


def _heavier(weight: float) -> float:
    """Returns a line's weight in large print.

    A line up to the standard weight grows by about as much as type does. A bolder line gains the same amount as a
    standard one.
    """
    return max(FINEST_LARGE_PRINT_LINE, weight + min(weight, LINE) * 0.65)


def _in_outline(shape: Shape) -> Shape:
    """Returns the shape for outline ink, with its fill black or white.

    Its outline turns black and finer, so that even a gray one takes no more ink than before.
    """
    fill = shape.fill and (INK if shape.fill.solid else PAPER)
    if not shape.stroke:
        return shape._replace(fill=fill)
    weight = shape.weight * (1 if shape.stroke.solid else 1 - shape.stroke.gray)
    return shape._replace(
        fill=fill, stroke=INK, weight=min(weight, max(FINEST_LINE, weight * 0.6)) if weight <= LINE else weight
    )
