"""Redraws a drawing for `--ink outline`. As with photos, its lines stay and its areas become outlines."""

from collections.abc import Iterator

from printkit.core.frame import Finish, Frame, Item, Placed, Shape
from printkit.core.geometry import CLOSE, Path, Step
from printkit.core.outlines import Outline, flattened
from printkit.core.paint import INK, PAPER, THIN_LINE, Paint

# Black that is broader than this many mm on the paper counts as an area, and not as a line.
BROADEST_LINE = 2.0
# A color counts as white if its gray value is above this.
WHITISH = 0.95
ROUNDED = Finish(cap="round", join="round")


def as_line_art(drawing: Frame, scale: float) -> Frame:
    """Returns the drawing in black lines, whose weight suits a print at about this scale."""
    return _Tracer(drawing, scale).frame(drawing, ())


class _Tracer:
    def __init__(self, drawing: Frame, scale: float) -> None:
        self._size = drawing.width, drawing.height
        printed_size = max(self._size) * scale
        # Small pictures get finer lines, or they would clog.
        self._line_weight = THIN_LINE * min(2, max(0.65, (printed_size / 25) ** 0.5)) / scale
        self._broadest = BROADEST_LINE / scale

    def frame(self, frame: Frame, clips: tuple[tuple[Outline | None, Placed], ...]) -> Frame:
        """Redraws a frame in black lines.

        `clips` has a pair for each clip path around the frame. The first part is the path's outline if it is an upright
        rectangle, or else None. The second part is a black line along the path.
        """
        if frame.clip:
            # This line has twice the usual weight, since its outer half is clipped away.
            edge = Frame(
                *self._size, (Shape(_closed(frame.clip), None, INK, 2 * self._line_weight, finish=ROUNDED),), stamp=True
            )
            clips = (*clips, (_as_rectangle(frame.clip), Placed(edge)))
        items: list[Item] = []
        for item in frame.items:
            if isinstance(item, Placed):
                items.append(Placed(self.frame(item.frame, clips)._replace(stamp=False, opacity=1)))
            elif isinstance(item, Shape):
                items += self._filled(item, item.fill, clips) if item.fill else ()
                items += self._stroked(item, item.stroke) if item.stroke else ()
        return frame._replace(items=tuple(items))

    def _filled(self, shape: Shape, fill: Paint, clips: tuple[tuple[Outline | None, Placed], ...]) -> Iterator[Item]:
        """Yields what replaces a fill: white for a background, black for a thin black shape, or else an outline."""
        outline, finish = flattened(shape.path), shape.finish or ROUNDED
        plain = ROUNDED._replace(even_odd=finish.even_odd)
        is_faint = finish.opacity < 0.5
        if fill.gray > WHITISH and self._is_background(outline) and all(box for box, _ in clips):
            yield Shape(shape.path, PAPER, None, finish=plain)
        elif fill.is_blackish and not is_faint and 2 * abs(outline.area) <= self._broadest * outline.length:
            yield Shape(shape.path, INK, None, finish=plain)
        else:
            yield Shape(_closed(shape.path), None if is_faint else PAPER, INK, self._line_weight, finish=plain)
            # Where a clip path cuts off part of an area, the cut needs an outline too.
            if cuts := tuple(
                edge for box, edge in clips if not box or not _is_inside(outline, box, self._line_weight / 2)
            ):
                yield Placed(Frame(0, 0, cuts, clip=shape.path, clips_even_odd=finish.even_odd))

    def _stroked(self, shape: Shape, stroke: Paint) -> Iterator[Shape]:
        finish = (shape.finish or ROUNDED)._replace(opacity=1)
        black = shape._replace(fill=None, stroke=INK, finish=finish)
        if stroke.gray > WHITISH or shape.weight > (self._broadest if stroke.is_blackish else 3 * self._line_weight):
            # A broad stroke is an area too, and a white one must still show on black. Each gets an outline.
            core = max(shape.weight - self._line_weight, self._line_weight)
            yield black._replace(weight=core + 2 * self._line_weight)
            yield black._replace(stroke=PAPER, weight=core)
        else:
            yield black._replace(
                weight=max(shape.weight, self._line_weight) if stroke.is_blackish else self._line_weight
            )

    def _is_background(self, outline: Outline) -> bool:
        width, height = self._size
        return abs(outline.area) >= 0.98 * width * height


def _closed(path: Path) -> Path:
    """Returns the path with each subpath closed. Filling closes them by itself, but stroking does not."""
    steps: list[Step] = []
    for step in path:
        if step[0] == "m" and steps and steps[-1] != CLOSE:
            steps.append(CLOSE)
        steps.append(step)
    return (*steps, CLOSE) if steps[-1] != CLOSE else tuple(steps)


def _as_rectangle(path: Path) -> Outline | None:
    """Returns the path's outline if it is an upright rectangle, and otherwise None."""
    outline = flattened(path)
    box_area = (outline.right - outline.left) * (outline.bottom - outline.top)
    return outline if len(outline.parts) == 1 and abs(outline.area) >= 0.999 * box_area else None


def _is_inside(inner: Outline, box: Outline, gap: float) -> bool:
    return min(inner.left - box.left, inner.top - box.top, box.right - inner.right, box.bottom - inner.bottom) > gap
