import math
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, Literal

from printkit.block.base import Block
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, Shape, figure
from printkit.core.geometry import TOLERANCE, Box, Path, Size, ellipse, line, polygon, rectangle, rounded
from printkit.core.paint import INK, LINE
from printkit.draw.corners import corners_in, height_needed
from printkit.draw.pen import Area, Pen
from printkit.spec.fields import Syntax, field
from printkit.spec.positions import Points
from printkit.spec.values import TRUTH, Color, Dimensions, FullColor, Length, parse_length

SMALLEST_SIDE, COMFORTABLE_HEIGHT = 0.5, 20.0
USUAL_DASH = 2.0


def _parse_dash(text: str) -> float:
    return USUAL_DASH * TRUTH[text.lower()] if text.lower() in TRUTH else parse_length(text, "mm")


Dash = Annotated[float, Syntax("true, or a length", "2mm", _parse_dash)]


@dataclass(frozen=True)
class ShapeBlock(Block[None]):
    """A rectangle, an ellipse, a line or a polygon. With no `size` it fills its room."""

    form: Literal["rectangle", "ellipse", "line", "polygon"] = field("rectangle", "Which.", main=True, key="kind")
    size: Dimensions | None = field(None, "A line runs along the longer side.", low=0, high=2000)
    fill: Color | None = field(None, "The color inside.", also=("color", "background"))
    stroke: FullColor | None = field(None, "The color of the edge. Default: black, or none if there is a fill.")
    weight: Length | None = field(None, "How thick the edge is. Default: 0.35mm.", low=0, high=30)
    radius: Length = field(0.0, "Rounds the corners of a rectangle, a polygon or a line.", low=0, high=1000)
    dash: tuple[Dash, ...] = field((), "`true`, a length, or the lengths of a dash and a gap.", low=0, high=100)
    points: Points | None = field(
        None,
        'The corners of a polygon or a line, as in `"0,2 1,0 2,2"`. Plain numbers are stretched to fill the room; '
        "lengths and percentages count from its top left. One number, such as `6`, gives a regular polygon.",
    )
    alt: str = field("", "What a screen reader calls it. Default: it is decoration.", is_text=True)

    @property
    def stretches(self) -> bool:
        return self.size is None and not self._is_rule

    @property
    def _is_rule(self) -> bool:
        """Says whether the shape is a plain straight line, with no `points`."""
        return self.form == "line" and not self.points

    @property
    def _weight(self) -> float:
        has_edge = self.stroke or self.weight or any(self.dash) or not self.fill or self.form == "line"
        return (LINE if self.weight is None else self.weight) if has_edge else 0

    def check(self) -> None:
        if self.points and self.form not in ("polygon", "line"):
            raise self.mistake("points", "only a polygon or a line has points", "add 'kind: polygon'")
        if self.radius and self.form == "ellipse":
            raise self.mistake("radius", "an ellipse has no corners", "remove 'radius'; 'size' gives its diameter")
        if self.radius and self.form == "line" and (not self.points or len(self.points.numbers) == 4):
            hint = """remove 'radius', or bend the line with three or more points, as in points: "0,1 1,0 2,1\""""
            raise self.mistake("radius", "a straight line has no corners to round", hint)
        if self.form == "line" and self.fill:
            raise self.mistake("fill", "a line has no inside to fill", "give its color as 'stroke'")
        if not (self.fill or self._weight):
            raise self.mistake("weight", "this shape has no fill and no edge", "give it a 'fill', or a weight above 0")
        if self.form == "polygon" and not self.points:
            raise self.mistake("kind", "a polygon needs 'points'", 'add points: "0,2 1,0 2,2", or a count such as 6')
        if self.size and (max if self.form == "line" else min)(self.size) < self._least_side:
            raise self.mistake(
                "size", "this shape is too small to have an inside", "make it larger, or its edge thinner"
            )

    @property
    def _least_side(self) -> float:
        return SMALLEST_SIDE + self._weight

    def least_height(self, content: None, width: float, pen: Pen) -> float:
        return self._own_height if self.stretches else self.lay_out(None, Area(width), pen)[0].height

    @property
    def _own_height(self) -> float:
        """Returns the height of a shape that stretches, where the room sets none."""
        return max(COMFORTABLE_HEIGHT, self._least_side, height_needed(self.points) if self.points else 0)

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        if self.size:
            scale = pen.theme.picture_scale_within(max(self.size.width, SMALLEST_SIDE), area.width)
            size = Size(*(max(side * scale, self._weight) for side in self.size))
        elif self._is_rule:
            size = Size(area.width, self._weight)
        else:
            size = Size(area.width, area.height if math.isfinite(area.height) else self._own_height)
            for dimension, side in zip(("wide", "tall"), size, strict=True):
                if side < self._least_side:
                    raise Overflow("this shape", self._least_side - side, dimension)
        frame = Frame(*size, self._shapes(size), stamp=True)
        return [figure(frame, self.alt) if self.alt else Frame(*size, (Placed(frame),))]

    def _shapes(self, size: Size) -> tuple[Shape, ...]:
        """Draws the shape so that its edge, however thick, lies within the size."""
        weight = self._weight
        path = self._path(Box(weight / 2, weight / 2, size.width - weight, size.height - weight))
        if not weight:
            return Shape(path, self.fill, None), Shape(path, is_stand_in=True)
        # Round line caps lengthen each dash by the weight, so dashes are shortened and gaps widened to make up for it.
        dashes = self.dash * 2 if len(self.dash) % 2 else self.dash
        dash = tuple(each + weight if index % 2 else max(TOLERANCE, each - weight) for index, each in enumerate(dashes))
        return (Shape(path, self.fill, self.stroke or INK, weight, dash if any(self.dash) else ()),)

    def _path(self, box: Box) -> Path:
        if self.form == "ellipse":
            return ellipse(box)
        if self.form == "rectangle":
            return rectangle(*box, self.radius)
        if not self.points:
            half = box.width / 2 if box.width >= box.height else box.height / 2 * 1j
            return line(box.middle - half, box.middle + half)
        corners = [corner for corner, _ in groupby(corners_in(self.points, box))]
        if self.form == "polygon" and len(corners) > 1 and corners[0] == corners[-1]:
            corners.pop()
        if len(set(corners)) < (least := 2 if self.form == "line" else 3):
            raise self.mistake("points", f"a {self.form} needs {least} different points", "add another")
        if self.form == "line":
            return _rounded_line(corners, self.radius) if self.radius else line(*corners)
        return rounded(corners, self.radius) if self.radius else polygon(*corners)


def _rounded_line(points: list[complex], radius: float) -> Path:
    """Returns an open line whose bends are rounded as a polygon's corners are."""
    # A rounded polygon has two steps for each corner and one that closes it. Only those of the bends are kept.
    closed = rounded(points[:-1] if points[0] == points[-1] else points, radius)
    return (("m", (points[0],)), *closed[2 : 2 * len(points) - 2], ("l", (points[-1],)))
