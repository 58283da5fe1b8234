"""Transforms, measures, clips and fades marks, which are a drawing's shapes and groups of shapes in mm."""

from collections.abc import Iterable, Iterator, Sequence

from svgelements import Matrix

from printkit.core.frame import Frame, Item, Placed, Shape
from printkit.core.geometry import CLOSE, Box, Path, Size, Step
from printkit.core.outlines import flattened

# No point may lie more than this many mm from the origin, since PDF viewers fail on larger numbers.
FARTHEST = 1e6


def transformed(path: Path, matrix: Matrix) -> Path:
    across, down, origin = complex(matrix.a, matrix.b), complex(matrix.c, matrix.d), complex(matrix.e, matrix.f)
    result = tuple(
        (verb, tuple([origin + across * at.real + down * at.imag for at in points])) for verb, points in path
    )
    # The test is negated so that it also catches NaN.
    if not all(abs(at) < FARTHEST for _, points in result for at in points):
        raise OverflowError
    return result


def shapes_in(marks: Iterable[Item]) -> Iterator[Shape]:
    for mark in marks:
        if isinstance(mark, Placed):
            yield from shapes_in(mark.frame.items)
        elif isinstance(mark, Shape):
            yield mark


def bounds(marks: Iterable[Item], matrix: Matrix, with_strokes: bool = False) -> Box:
    xs: list[float] = []
    ys: list[float] = []
    for shape in shapes_in(marks):
        outline = flattened(transformed(shape.path, matrix))
        half_stroke = shape.weight / 2 if shape.stroke and with_strokes else 0
        xs += outline.left - half_stroke, outline.right + half_stroke
        ys += outline.top - half_stroke, outline.bottom + half_stroke
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if xs else Box(0, 0, 0, 0)


def clipped(marks: Sequence[Item], clip: Path, even_odd: bool = False) -> list[Item]:
    return [Placed(Frame(0, 0, tuple(marks), clip=clip, clips_even_odd=even_odd))] if marks and clip else []


def faded(marks: list[Item], opacity: float, page: Size) -> list[Item]:
    """Applies an opacity to marks. Overlapping marks must not show through each other, so they fade as one group."""
    if opacity == 1 or not marks:
        return marks
    only = marks[0]
    if len(marks) == 1 and isinstance(only, Shape) and only.finish and not (only.fill and only.stroke):
        return [only._replace(finish=only.finish._replace(opacity=only.finish.opacity * opacity))]
    return [Placed(Frame(*page, tuple(marks), stamp=True, opacity=opacity))]


def union(paths: Iterable[Path]) -> Path:
    """Joins paths into one that covers all their areas under the nonzero fill rule.

    All paths are made to wind in the same direction, or they would cancel out where they overlap.
    """
    return tuple(step for path in paths for step in (path if flattened(path).area >= 0 else _reversed_path(path)))


def _reversed_path(path: Path) -> Path:
    subpaths: list[list[Step]] = []
    for verb, points in path:
        if verb == "m":
            subpaths.append([])
        if points:
            subpaths[-1].append((verb, points))
    steps: list[Step] = []
    for subpath in subpaths:
        steps.append(("m", subpath[-1][1][-1:]))
        for (verb, points), (_, before) in zip(subpath[:0:-1], subpath[-2::-1], strict=True):
            steps.append((verb, (*points[-2::-1], before[-1])))
        steps.append(CLOSE)
    return tuple(steps)
