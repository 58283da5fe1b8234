"""Extends ReportLab to write paths, positions and colors directly as a PDF's operators.

ReportLab's own path and text objects write the same, but work out the digits of every number anew, which takes several
times as long. All numbers are rounded first, so that the digits are the same with and without ReportLab's accelerator.

A point p lands on `origin + factor * p`, in points. Its y points down, as in frames, while the canvas's y points up.
"""

from functools import lru_cache

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, PATH_OPS, Canvas

from printkit.core.geometry import Path
from printkit.core.paint import Ink, Paint

Matrix = tuple[float, float, float, float]
UPRIGHT: Matrix = (1, 0, 0, 1)


@lru_cache(maxsize=2**12)
def digits(hundredths: int) -> str:
    """Returns a length, given in hundredths of a point, as a PDF writes it."""
    if 100 <= abs(hundredths) < 10**7:
        # Within this range, Python's own formatting gives the same digits more quickly.
        return f"{hundredths / 100:.7g}"
    return str(fp_str(hundredths / 100))


def coordinates(point: complex) -> str:
    return f"{digits(round(point.real * 100))} {digits(round(point.imag * -100))}"


def set_fill(canvas: Canvas, paint: Paint, ink: Ink) -> None:
    canvas.addLiteral(_fill_operator(paint, ink))


def set_stroke(canvas: Canvas, paint: Paint, ink: Ink) -> None:
    # A PDF spells the operators for a stroke's color as those for a fill's, but in capitals.
    canvas.addLiteral(_fill_operator(paint, ink).upper())


@lru_cache(maxsize=256)
def _fill_operator(paint: Paint, ink: Ink) -> str:
    if paint.red == paint.green == paint.blue or ink != "color":
        # Gray is not written as RGB, so that a color printer makes it with black ink alone.
        return f"{fp_str(round(paint.gray, 3))} g"
    return f"{fp_str(round(paint.red, 3), round(paint.green, 3), round(paint.blue, 3))} rg"


def paint_path(canvas: Canvas, operators: str, stroke: bool, fill: bool, even_odd: bool) -> None:
    """Strokes and fills the path that `path_operators` has written."""
    canvas.addLiteral(f"{operators}\n{PATH_OPS[stroke, fill, FILL_EVEN_ODD if even_odd else FILL_NON_ZERO]}")


def clip_to_path(canvas: Canvas, operators: str, even_odd: bool) -> None:
    canvas.addLiteral(f"{operators} {'W*' if even_odd else 'W'} n")


def translate(canvas: Canvas, right: int, up: int) -> None:
    """Moves the canvas's origin by distances that are given in hundredths of a point."""
    canvas.addLiteral(f"1 0 0 1 {digits(right)} {digits(up)} cm")


def path_operators(path: Path, origin: complex, factor: complex) -> str:
    words = ["n"]
    for verb, points in path:
        for point in points:
            words.append(coordinates(origin + factor * point))
        words.append(verb)
    return " ".join(words)


def on_canvas(point: complex) -> tuple[float, float]:
    """Returns the point's x and y on the canvas, to a hundredth of a point."""
    return round(point.real * 100) / 100, round(point.imag * -100) / 100


def matrix_of(factor: complex) -> Matrix:
    """Returns the matrix that scales and turns the canvas as the factor does a point."""
    along, across = round(factor.real, 5), round(factor.imag, 5)
    return along, -across, across, along
