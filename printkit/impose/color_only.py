"""Warns of pictures that differ only by color, which gray and outline ink do not print.

This works on the finished sheets, so it covers every kind of block, and no block has to know the ink.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from printkit.core.frame import Drawing, Frame, Image, Placed, shapes_of
from printkit.core.hints import Change, Wording
from printkit.core.outlines import flattened
from printkit.core.problems import Place, Problems, abridged_list, joined_with_and, quoted
from printkit.impose.backgrounds import paint_in
from printkit.impose.sheet import Sheet
from printkit.pictures.library.drawings import LibraryDrawing, is_library_in_use
from printkit.pictures.library.emoji import without_emoji
from printkit.pictures.recoloring import BackedDrawing

# Lines are compared on a grid with this many cells on a side, and colors at this many points on a side.
CELLS, SAMPLES = 72, 10
# Two pictures have the same lines if at least this share of each one's lies within a cell of the other's.
SAME_LINES = 0.92
# They have other colors if at least this share of what they cover does.
OTHER_COLORS = 0.2
MOST_NAMED = 12


class ShownPicture(NamedTuple):
    # This is the emoji, or the word that the picture stands for.
    name: str
    drawing: Drawing
    # A picture in a text has that text's words here, and its own position among the text's pictures.
    context: tuple[str, int] | None = None


def warn_of_color_only(sheets: Sequence[Sheet], place: Place, problems: Problems) -> None:
    """Gives one warning, which names the library's pictures that look alike within a section."""
    if not is_library_in_use():
        return
    sections: dict[str, dict[ShownPicture, None]] = {}
    seen: dict[str, set[int]] = {}
    for sheet in sheets:
        shown = _pictures_in(sheet.frame, seen.setdefault(sheet.section, set()))
        sections.setdefault(sheet.section, {}).update(dict.fromkeys(shown))
    groups: list[set[str]] = []
    for pair in _alike(sections.values()):
        joined = pair.union(*(group for group in groups if group & pair))
        groups = [*(group for group in groups if not group & pair), joined]
    if groups:
        first, *others = (_listed(names) for names in sorted(map(sorted, groups)))
        message = f"the pictures for {first} differ only by color, which this ink does not print"
        message += "".join(f"; so do {names}" for names in others[:MOST_NAMED])
        message += "; so do others" if others[MOST_NAMED:] else ""
        hint = Wording("choose pictures of different shapes, or ", Change({"ink": "color"}, verb="use "))
        problems.warn(message, place, hint)


def _listed(names: Sequence[str]) -> str:
    shown = [quoted(name) for name in names]
    return abridged_list(shown, MOST_NAMED) if shown[MOST_NAMED:] else joined_with_and(shown)


def _pictures_in(frame: Frame, seen: set[int]) -> Iterator[ShownPicture]:
    """Yields the library's pictures. `seen` has the ids of the frames that have been searched."""
    seen.add(id(frame))
    position = 0
    for item in frame.items:
        if type(item) is Placed:
            inner = item.frame
            if inner.alt and (drawing := _library_drawing(inner)):
                words = "" if inner.role else without_emoji(frame.text).strip()
                yield ShownPicture(inner.alt, drawing, (words, position) if words else None)
                position += 1
            elif id(inner) not in seen:
                yield from _pictures_in(inner, seen)


def _library_drawing(frame: Frame) -> Drawing | None:
    picture = next((item.picture for item in frame.items if type(item) is Image), None)
    if isinstance(picture, BackedDrawing):
        return picture.original
    return picture if isinstance(picture, LibraryDrawing) else None


def _alike(sections: Iterable[Iterable[ShownPicture]]) -> Iterator[set[str]]:
    """Yields the names of each pair of pictures that neither their lines nor the words beside them tell apart."""
    lines_of, differ_in_color = cache(_lines_of), cache(_differ_in_color)
    for pictures in sections:
        for one, other in combinations(pictures, 2):
            if one.context == other.context and one.name != other.name:
                (first, near_first), (second, near_second) = lines_of(one.drawing), lines_of(other.drawing)
                has_same_lines = _lies_on(first, near_second) and _lies_on(second, near_first)
                if has_same_lines and differ_in_color(one.drawing, other.drawing):
                    yield {one.name, other.name}


def _lines_of(drawing: Drawing) -> tuple[int, int]:
    """Returns the cells that the printed lines cross, and those that they come near, each with a bit for a cell."""
    printed = drawing.line_variant or drawing.frame
    scale, row = CELLS / drawing.width, CELLS + 2
    cells = set()
    for part in (part for shape in shapes_of(printed) if shape.path for part in flattened(shape.path).parts):
        for start, end in pairwise(point * scale for point in part):
            steps = int(abs(end - start)) + 1
            points = (start + (end - start) * step / steps for step in range(steps + 1))
            cells |= {int(at.imag) * row + int(at.real) for at in points if 0 <= at.real < CELLS > at.imag >= 0}
    crossed = sum(1 << cell for cell in cells)
    beside = crossed | crossed << 1 | crossed >> 1
    return crossed, beside | beside << row | beside >> row


def _lies_on(cells: int, others: int) -> bool:
    return (cells & others).bit_count() >= SAME_LINES * cells.bit_count()


def _differ_in_color(one: Drawing, other: Drawing) -> bool:
    """Says whether two pictures have other colors. Black does not count as one, since any ink prints it."""
    points = [complex(x + 0.5, y + 0.5) * one.width / SAMPLES for x in range(SAMPLES) for y in range(SAMPLES)]
    pairs = [(a, b) for point in points if (a := paint_in(one, point)) and (b := paint_in(other, point))]
    different = sum(a != b and not (a.is_blackish or b.is_blackish) for a, b in pairs)
    return different > OTHER_COLORS * len(pairs)
