import math
from dataclasses import dataclass, replace
from typing import Literal

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.block.cut_outs import with_room_for_labels
from printkit.block.tally import MOST_CUT_OUTS
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Item, Record, Shape, centered, fold_line, stacked
from printkit.core.geometry import Path, Size, circle, how_many_fit, polygon, rectangle, total_length, unit_vector
from printkit.core.page import check_page_count
from printkit.core.paint import PAPER, Paint
from printkit.draw.icons import TEAM_MARKS
from printkit.draw.labels import turnable_label
from printkit.draw.patterns import patterned
from printkit.draw.pen import Area, Pen
from printkit.draw.sets import in_shared_sizes
from printkit.draw.stacks import even_row_length, flow, in_rows
from printkit.pictures.finding import NamedPicture
from printkit.spec.fields import field
from printkit.spec.values import Color, Length

# The heights of a pawn's face and of its foot, as multiples of its width.
PAWN_FACE, PAWN_FOOT = 1.4, 0.6
# The room for a label on each shape, as a share of the piece's width.
LABEL_ROOM = {"circle": Size(0.76, 0.6), "square": Size(0.84, 0.8), "hexagon": Size(0.7, 0.56), "pawn": Size(0.84, 1.1)}
SCISSOR_GAP = 2.5


@dataclass(frozen=True)
class Pieces(Block[dict[str, NamedPicture]]):
    """Counters or standing pawns to cut out, at true size, on as many sheets as they need."""

    is_true_size = True

    labels: tuple[str, ...] = field(
        (), "A word, a number, a `:symbol:` or a picture for each piece.", main=True, is_text=True, takes_list=True
    )
    shape: Literal["circle", "square", "hexagon", "pawn"] = field("circle", "A pawn is folded to stand.")
    size: Length = field(25.0, "The width of a piece.", low=6, high=400)
    colors: tuple[Color, ...] = field((), "A color for each piece. If labels do not tell the colors apart, marks do.")
    count: int | None = field(
        None, "How many; short lists repeat. Default: the longer list.", low=1, high=MOST_CUT_OUTS
    )
    copies: int = field(1, "How many of each.", low=0, high=MOST_CUT_OUTS)

    @property
    def _count(self) -> int:
        return self.count or max(len(self.labels), len(self.colors), 1)

    def check(self) -> None:
        if self._count < len(self.labels):
            raise self.mistake(
                "count", f"there are {len(self.labels)} labels for {self.count} pieces", "remove 'count'"
            )
        if (total := self._count * self.copies) > MOST_CUT_OUTS:
            raise self.mistake("copies", f"{total:,} pieces are past the limit of {MOST_CUT_OUTS:,}", "print fewer")

    @property
    def is_blank(self) -> bool:
        return not self.copies

    def prepare(self, build: Build) -> dict[str, NamedPicture]:
        build.count_cut_outs(self._count * self.copies, self.place())
        return build.label_pictures(self.labels, self.place("labels"))

    def lay_out(self, pictures: dict[str, NamedPicture], area: Area, pen: Pen) -> list[Frame]:
        span = Size(1, self._height_and_outline()[0] / self.size)

        def draw(size: float, pen: Pen) -> list[Frame]:
            return replace(self, size=size)._sheets(area, pen)

        return with_room_for_labels(draw, self.size, span, area, pen._replace(pictures=pictures))

    def _sheets(self, area: Area, pen: Pen) -> list[Frame]:
        # Squares and pawns lie edge to edge, so that one cut serves two pieces.
        gap = 0 if self.shape in ("square", "pawn") else SCISSOR_GAP
        if not (across := how_many_fit(self.size, area.width, gap)):
            raise Overflow("a piece", self.size - area.width)
        if down := how_many_fit(self._height_and_outline()[0], area.next_height or 0, gap):
            check_page_count(self._count * self.copies / (across * down), self.place().file)
        labels, colors = self.labels or ("",), self.colors or (PAPER,)
        looks = [(labels[index % len(labels)], colors[index % len(colors)]) for index in range(self._count)]
        marks, all_labels = self._marks(looks), set(labels)

        def draw(pen: Pen) -> dict[tuple[str, Paint], Frame]:
            return {look: self._piece(*look, marks.get(look[1]), all_labels, pen) for look in dict.fromkeys(looks)}

        drawn = in_shared_sizes(draw, pen)
        pieces = [drawn[look] for look in looks for _ in range(self.copies)]
        across = even_row_length(len(pieces), across) if pieces else 1
        return flow(in_rows(pieces, across, gap), area._replace(width=total_length(across, self.size, gap)), gap)

    def _marks(self, looks: list[tuple[str, Paint]]) -> dict[Paint, str]:
        """Returns a symbol for each color, to tell pieces apart in gray, or no symbols if the labels do that already.

        `looks` has the label and the color of each piece.
        """
        if len(set(looks)) == len(dict(looks)):
            return {}
        colors = list(dict.fromkeys(self.colors))
        if len(colors) > len(TEAM_MARKS):
            message = f"{len(colors)} colors cannot be told apart on a black-and-white copy"
            raise self.mistake("colors", message, f"use at most {len(TEAM_MARKS)}, or give each a label of its own")
        return dict(zip(colors, TEAM_MARKS, strict=False))

    def _piece(self, text: str, color: Paint, mark: str | None, all_labels: set[str], pen: Pen) -> Frame:
        size = self.size
        room = Size(*(share * size for share in LABEL_ROOM[self.shape]))
        parts = [pen.symbol(mark, size * (0.2 if text else 0.52))] if mark else []
        if text:
            room = room._replace(height=room.height - sum(part.height for part in parts))
            parts.append(turnable_label(text, all_labels, size * 1.35, room, pen))
        face = stacked(parts, room.width, 0, "center")
        height, outline = self._height_and_outline()
        middle = complex(size, height) / 2
        face_height = size * PAWN_FACE
        colored = rectangle(0, size * PAWN_FOOT, size, 2 * face_height) if self.shape == "pawn" else outline
        # A blank piece has only its color to tell whose it is, so it gets a pattern that survives a gray copy.
        pattern = () if parts else patterned(colored, color)
        items: list[Item] = [Shape(outline, color), *pattern, centered(face, middle)]
        if self.shape == "pawn":
            items = [Shape(colored, color, None), *pattern, Shape(outline)]
            items += [
                fold_line(y * 1j, y * 1j + size)
                for y in (height / 2 - face_height, height / 2, height / 2 + face_height)
            ]
            items += [centered(face, middle + face_height * 0.5j)]
            items += [centered(face._replace(role="Artifact"), middle - face_height * 0.5j, turn=180)]
        return Frame(size, height, tuple(items), record=Record("piece", {"text": text, "shape": self.shape}))

    def _height_and_outline(self) -> tuple[float, Path]:
        size = self.size
        if self.shape == "circle":
            return size, circle((0.5 + 0.5j) * size, size / 2)
        if self.shape == "hexagon":
            height = size * math.sqrt(3) / 2
            return height, polygon(
                *(complex(size, height) / 2 + unit_vector(60 * step) * size / 2 for step in range(6))
            )
        height = size * 2 * (PAWN_FACE + PAWN_FOOT) if self.shape == "pawn" else size
        return height, rectangle(0, 0, size, height)
