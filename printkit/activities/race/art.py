"""Draws the parts of a race track: squares, arrows, and signs. A sign is the icon of an effect or of steps."""

from collections.abc import Sequence

from printkit.activities.race.route import Square
from printkit.activities.race.rules.phrases import Order
from printkit.core.frame import Frame, Item, Placed, Shape, centered
from printkit.core.geometry import PT, Box, Path, moved, polygon, rectangle, rounded
from printkit.core.paint import INK, LINE, PAPER, Paint
from printkit.draw.pen import Pen
from printkit.text.style import SMALLEST_SIZE, Style

# These are the directions from a square's middle to its corners, clockwise from the top left.
CORNERS = (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)


def radii(square: Square, side: float) -> list[float]:
    """Returns the radius of each corner of a square.

    Corners are round where they touch no other square. `side` is the side of the smallest square.
    """
    joined = (-square.entering, square.leaving)
    radius = side * (0.3 if square.is_on_path else 0.45 if all(joined) else 0.2)
    return [0 if corner.real in joined or corner.imag * 1j in joined else radius for corner in CORNERS]


def outline(square: Square, side: float) -> Path:
    box = square.box
    corners = [box.middle + complex(corner.real * box.width, corner.imag * box.height) / 2 for corner in CORNERS]
    return rounded(corners, radii(square, side))


def painted(path: Path, box: Box, colors: Sequence[Paint]) -> list[Item]:
    """Draws the outline, filled with one color or with vertical stripes of several."""
    if len(colors) == 1:
        return [Shape(path, colors[0])]
    width = box.width / len(colors)
    stripes = [
        Shape(rectangle(box.x + at * width, box.y, width, box.height), color, None) for at, color in enumerate(colors)
    ]
    return [Placed(Frame(0, 0, tuple(stripes), clip=path)), Shape(path)]


def arrow_depth(side: float) -> float:
    return min(3.6, side * 0.075)


def arrow(square: Square, side: float) -> Shape:
    """Draws a small arrowhead on the border with the next square."""
    box, direction = square.box, square.leaving
    edge = box.middle + complex(direction.real * box.width, direction.imag * box.height) / 2
    at = complex(edge.real, square.lane.middle.imag) if direction.real else complex(square.lane.middle.real, edge.imag)
    return Shape(moved(polygon(-0.9j, 1, 0.9j), at, direction * arrow_depth(side)), INK, None)


def sign(order: Order, height: float, pen: Pen) -> Frame:
    """Draws an effect's symbol, or steps such as +2 or -3.

    An arrow would mislead, since rows run in both directions.
    """
    if order.effect:
        return pen.symbol(order.effect, height)
    steps = f"{order.steps:+}".replace("-", "−")
    digits = pen.typesetter.label(steps, Style(max(SMALLEST_SIZE, height * 0.55 / PT), title=True, leading=1))
    height = max(height, digits.height * 1.1)
    width, weight = max(height, digits.width + height * 0.28), min(height * 0.05, 2 * LINE)
    disc = rectangle(weight / 2, weight / 2, width - weight, height - weight, height / 2)
    return Frame(width, height, (Shape(disc, PAPER, weight=weight), centered(digits, complex(width, height) / 2)))
