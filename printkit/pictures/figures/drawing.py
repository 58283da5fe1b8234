"""Draws each figure once."""

from functools import lru_cache

from printkit.pictures.figures.clock import clock
from printkit.pictures.figures.figure import SHAPES, Figure, FigureDrawing
from printkit.pictures.figures.shaded import shaded_shape
from printkit.pictures.figures.things import things_to_count


@lru_cache(maxsize=1024)
def drawing_of(figure: Figure) -> FigureDrawing:
    if figure.motif == "clock":
        return clock(figure.amount, figure.scale)
    return shaded_shape(*figure) if figure.motif in SHAPES else things_to_count(*figure)
