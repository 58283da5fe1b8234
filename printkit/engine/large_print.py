"""Sets a section in large print."""

from collections.abc import Callable

from printkit.core.geometry import PT, Size
from printkit.core.page import CardCount, Page
from printkit.core.problems import Problems
from printkit.draw.pen import Pen
from printkit.engine.paginate import pages_with, paginate
from printkit.engine.prepare import Part
from printkit.spec.model import Layout
from printkit.text.style import CAPTION_SIZE, LARGE_PRINT_SIZE, Style


def in_large_print(
    part: Part, paper: Size, layout: Layout, pen: Pen, pages_for: Callable[[CardCount], int]
) -> list[Page]:
    found = Problems()
    ordinary = pen._replace(style=Style(part.section.text_size / PT), problems=found)
    pages = pages_with(part, paper, layout, ordinary.enlarged(LARGE_PRINT_SIZE, LARGE_PRINT_SIZE / CAPTION_SIZE))
    if found.has_errors:
        pen.problems.warn("this section has no room for large print", part.section.place(), "use larger paper")
        return paginate(part, paper, layout, pen)
    for problem in found.warnings:
        pen.problems.add(problem)
    return pages
