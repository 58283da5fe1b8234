"""Holds the code that is shared by blocks that are cut out, such as dice, spinners and pieces."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from printkit.block.base import Block, Content
from printkit.block.build import Build
from printkit.block.label_symbols import warn_of_typed_symbols
from printkit.core.frame import Frame
from printkit.core.geometry import Path, Size
from printkit.draw.pen import Area, Pen
from printkit.pictures.finding import NamedPicture


def with_room_for_labels(
    draw: Callable[[float, Pen], list[Frame]], size: float, span: Size, area: Area, pen: Pen
) -> list[Frame]:
    """Draws cut-outs at `size`, or larger if large print needs more room for their labels.

    One cut-out is `span.width` times its size wide, and `span.height` times its size high.
    """
    largest = min(area.width / span.width, (area.next_height or area.height) / span.height)
    return pen.fitter.sized(draw, size, largest, pen)


@dataclass(frozen=True)
class MakesPieces(Block[Content]):
    """Marks a block whose frames have records of the kind "piece", so that `picture-of` can show one."""

    def as_played(self, printed: Sequence[Frame]) -> list[tuple[Frame, Frame | None, Path]]:
        """Returns the front, the back and the edge of each piece once it is cut out, without its further copies."""
        raise NotImplementedError


@dataclass(frozen=True)
class DieOrSpinner(Block[dict[str, NamedPicture]]):
    """A die and a spinner both have faces, which may name pictures."""

    is_true_size = True

    faces: tuple[str, ...] = ()

    def prepare(self, build: Build) -> dict[str, NamedPicture]:
        warn_of_typed_symbols(self, ("faces",), build)
        return build.label_pictures(self.faces, self.place("faces"))
