"""Holds what the blocks that are cut out of their page have in common."""

from collections.abc import Callable
from dataclasses import dataclass

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.frame import Frame
from printkit.core.geometry import Size
from printkit.draw.pen import Area, Pen
from printkit.pictures.finding import NamedPicture


def with_room_for_labels(
    draw: Callable[[float, Pen], list[Frame]], size: float, span: Size, area: Area, pen: Pen
) -> list[Frame]:
    """Draws cut-outs at `size`, or larger if their type needs that. One cut-out covers `span` times its size."""
    largest = min(area.width / span.width, (area.next_height or area.height) / span.height)
    return pen.fitter.sized(draw, size, largest, pen)


@dataclass(frozen=True)
class DieOrSpinner(Block[dict[str, NamedPicture]]):
    """A die and a spinner both have faces, which may name pictures."""

    is_true_size = True

    faces: tuple[str, ...] = ()

    def prepare(self, build: Build) -> dict[str, NamedPicture]:
        return build.label_pictures(self.faces, self.place("faces"))
