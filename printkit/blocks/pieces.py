import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Literal, NamedTuple

from printkit.block.build import Build
from printkit.block.cut_outs import MakesPieces, with_room_for_labels
from printkit.block.label_symbols import warn_of_typed_symbols
from printkit.block.tally import MOST_CUT_OUTS
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Item, Placed, Record, Shape, centered, fold_line, stacked, walk
from printkit.core.geometry import Path, Size, circle, how_many_fit, polygon, rectangle, total_length, unit_vector
from printkit.core.page import check_page_count
from printkit.core.paint import PAPER, Paint
from printkit.draw.icons import TEAM_MARKS
from printkit.draw.labels import label, turnable_label
from printkit.draw.patterns import patterned
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import paragraph
from printkit.draw.sets import in_shared_sizes
from printkit.draw.stacks import even_row_length, flow, in_rows
from printkit.pictures.finding import NamedPicture
from printkit.spec.fields import field
from printkit.spec.values import Color, Length
from printkit.text.style import Style

# The usual height of a pawn's face, and that of its foot, as multiples of its width.
PAWN_FACE, PAWN_FOOT = 1.4, 0.6
# A pawn that is more than this many times as high as it is wide falls over sideways.
TALLEST_PAWN = 4
# The room for a label on each shape, as a share of the piece's width.
LABEL_ROOM = {"circle": Size(0.76, 0.6), "square": Size(0.84, 0.8), "hexagon": Size(0.7, 0.56), "pawn": Size(0.84, 1.1)}
# A name below a label takes at most this share of that room's height.
NAME_SHARE = 0.3
SCISSOR_GAP = 2.5


class PieceSide(NamedTuple):
    label: str
    name: str
    color: Paint
    # This names the symbol that stands for the color on a black-and-white copy, if the piece needs one.
    mark: str = ""


@dataclass(frozen=True)
class Pieces(MakesPieces[dict[str, NamedPicture]]):
    """Counters or standing pawns to cut out, at true size, on as many sheets as they need."""

    is_true_size = True

    labels: tuple[str, ...] = field(
        (), "A word, a number, a `:symbol:` or a picture for each piece.", main=True, is_text=True, takes_list=True
    )
    names: tuple[str, ...] = field((), "A name below each label.", is_text=True, takes_list=True, also=("captions",))
    backs: tuple[str, ...] = field(
        (), "A label for the back of each piece, or one for all.", is_text=True, takes_list=True
    )
    shape: Literal["circle", "square", "hexagon", "pawn"] = field("circle", "A pawn, or standee, is folded to stand.")
    size: Length = field(25.0, "The width of a piece.", low=6, high=400)
    height: Length | None = field(None, "The height of a pawn's face. Default: 1.4 times its width.", low=8, high=400)
    colors: tuple[Color, ...] = field((), "A color for each piece. If labels do not tell the colors apart, marks do.")
    back_colors: tuple[Color, ...] = field((), "A color for each back, or one for all. Default: as on the front.")
    count: int | None = field(
        None, "How many; short lists repeat. Default: the longest list.", low=1, high=MOST_CUT_OUTS
    )
    copies: int = field(1, "How many of each.", low=0, high=MOST_CUT_OUTS)

    @property
    def _count(self) -> int:
        return self.count or max(1, *map(len, (self.labels, self.names, self.backs, self.colors, self.back_colors)))

    @property
    def _is_two_sided(self) -> bool:
        """A pawn is printed on one side of the paper even if it has a back, which is then its second face."""
        return bool(self.backs or self.back_colors) and self.shape != "pawn"

    @property
    def _gap(self) -> float:
        """Squares and pawns lie edge to edge, so that one cut serves two pieces."""
        return 0 if self.shape in ("square", "pawn") else SCISSOR_GAP

    @property
    def _face_height(self) -> float:
        return self.height or self.size * PAWN_FACE

    def check(self) -> None:
        for key, texts in (("labels", self.labels), ("names", self.names), ("backs", self.backs)):
            if self._count < len(texts):
                raise self.mistake("count", f"there are {len(texts)} {key} for {self.count} pieces", "remove 'count'")
        if (total := self._count * self.copies) > MOST_CUT_OUTS:
            raise self.mistake("copies", f"{total:,} pieces are past the limit of {MOST_CUT_OUTS:,}", "print fewer")
        if self.height and self.shape != "pawn":
            hint = "write 'shape: pawn' for a piece that stands, or remove 'height'"
            raise self.mistake("height", f"a {self.shape} lies flat, and has no 'height'", hint)
        if self._face_height > (most := TALLEST_PAWN * self.size):
            message = f"a pawn that is {self.size:g} mm wide and {self.height:g} mm high would fall over"
            raise self.mistake("height", message, f"give a 'height' of at most {most:g}mm, or a larger 'size'")

    @property
    def is_blank(self) -> bool:
        return not self.copies

    def prepare(self, build: Build) -> dict[str, NamedPicture]:
        build.count_cut_outs(self._count * self.copies, self.place())
        warn_of_typed_symbols(self, ("labels", "names", "backs"), build)
        fronts = build.label_pictures(self.labels, self.place("labels"))
        return fronts | build.label_pictures(self.backs, self.place("backs"))

    def lay_out(self, pictures: dict[str, NamedPicture], area: Area, pen: Pen) -> list[Frame]:
        if self._is_two_sided and pen.on_card:
            hint = "give the card a 'back', or put the pieces on a page"
            raise self.mistake("backs" if self.backs else "back-colors", "pieces on a card cannot have backs", hint)
        span = Size(1, self._printed_height(pen) / self.size)

        def draw(size: float, pen: Pen) -> list[Frame]:
            return replace(self, size=size, height=self.height and self.height * size / self.size)._sheets(area, pen)

        return with_room_for_labels(draw, self.size, span, area, pen._replace(pictures=pictures))

    def _is_folded(self, pen: Pen) -> bool:
        return self._is_two_sided and pen.folds_backs

    def _printed_height(self, pen: Pen) -> float:
        return 2 * self._flat_height + SCISSOR_GAP if self._is_folded(pen) else self._flat_height

    def _sheets(self, area: Area, pen: Pen) -> list[Frame]:
        gap = self._gap
        row_gap = 2 * SCISSOR_GAP if self._is_folded(pen) else gap
        if not (across := how_many_fit(self.size, area.width, gap)):
            raise Overflow("a piece", self.size - area.width)
        if down := how_many_fit(self._printed_height(pen), area.next_height or 0, row_gap):
            check_page_count(self._count * self.copies / (across * down), self.place().file)
        looks = list(zip(*self._fronts_and_backs(pen), strict=True))
        all_labels = {*self.labels, *self.backs}

        def draw(pen: Pen) -> dict[tuple[PieceSide, PieceSide], Frame]:
            make = self._pawn if self.shape == "pawn" else self._counter
            return {look: make(*look, all_labels, pen) for look in dict.fromkeys(looks)}

        drawn = in_shared_sizes(draw, pen)
        pieces = [drawn[look] for look in looks for _ in range(self.copies)]
        across = even_row_length(len(pieces), across) if pieces else 1
        rows = in_rows(pieces, across, gap)
        width = total_length(across, self.size, gap)
        if not (rows and self._is_folded(pen)):
            return flow(rows, area._replace(width=width), gap)
        advice = paragraph(pen.say("fold-pieces"), Style(pen.caption_size), area.width, self.place(), pen, "center")
        strips = [stacked([_above_its_backs(row)._replace(width=width)], area.width, align="center") for row in rows]
        return flow([stacked([advice, strips[0]], area.width, SCISSOR_GAP), *strips[1:]], area, row_gap)

    def _fronts_and_backs(self, pen: Pen) -> tuple[list[PieceSide], list[PieceSide]]:
        fronts = self._sides(self.labels, self.names, "colors", self.colors, pen)
        if not (self.backs or self.back_colors):
            return fronts, fronts
        key, colors = ("back-colors", self.back_colors) if self.back_colors else ("colors", self.colors)
        # A pawn shows its name to both sides of the table, while a counter that lies face down keeps it secret.
        if self.shape == "pawn":
            return fronts, self._sides(self.backs or self.labels, self.names, key, colors, pen)
        return fronts, self._sides(self.backs, (), key, colors, pen)

    def _sides(
        self, labels: tuple[str, ...], names: tuple[str, ...], key: str, colors: tuple[Paint, ...], pen: Pen
    ) -> list[PieceSide]:
        """Returns one side of each piece, with marks if some differ only in color. `key` is where the colors stand."""
        lists = (cycle(labels or ("",)), cycle(names or ("",)), cycle(colors or (PAPER,)))
        sides = [PieceSide(*each) for each in islice(zip(*lists, strict=False), self._count)]
        color_counts = Counter((side.label, side.name) for side in set(sides))
        if max(color_counts.values()) == 1:
            return sides
        teams = list(dict.fromkeys(colors))
        if len(teams) > len(TEAM_MARKS):
            message = f"{len(teams)} colors cannot be told apart on a black-and-white copy"
            raise self.mistake(key, message, f"use at most {len(TEAM_MARKS)}, or give each a label of its own")
        marks = dict(zip(teams, TEAM_MARKS, strict=False))

        def has_own_art(side: PieceSide) -> bool:
            return self.shape == "pawn" and side.label in pen.pictures and color_counts[side.label, side.name] == 1

        return [side if has_own_art(side) else side._replace(mark=marks[side.color]) for side in sides]

    def _face(self, side: PieceSide, all_labels: set[str], pen: Pen) -> Frame:
        """Draws what one side shows: its mark, its label and its name, one below the other."""
        size = self.size
        width, height = (share * size for share in LABEL_ROOM[self.shape])
        if self.height:
            height = self.height - min(size * PAWN_FACE - height, self.height * 0.2)
        marks, labels, names = [], [], []
        if side.mark:
            marks.append(pen.symbol(side.mark, min(size, height * 2) * (0.2 if side.label or side.name else 0.52)))
        if side.name:
            # A circle and a hexagon are narrower below their middle.
            room = Size(width * (0.85 if self._gap else 1), height * (NAME_SHARE if side.label else 0.7))
            names.append(label(side.name, Style(size * 0.5, bold=True, leading=1.15), room, pen, "names"))
        if side.label:
            room = Size(width, height - sum(part.height for part in (*marks, *names)))
            labels.append(turnable_label(side.label, all_labels, size * 1.35, room, pen))
        return stacked([*marks, *labels, *names], width, 0, "center")

    def _counter(self, front: PieceSide, back: PieceSide, all_labels: set[str], pen: Pen) -> Frame:
        def drawn(side: PieceSide, ground: Shape, kind: str) -> Frame:
            face = centered(self._face(side, all_labels, pen), complex(self.size, self._flat_height) / 2)
            items = (ground, *_pattern(side, ground.path), face)
            return Frame(self.size, self._flat_height, items, record=self._record(kind, side))

        piece = drawn(front, Shape(self._outline(), front.color), "piece")
        if not self._is_two_sided:
            return piece
        # No printer puts a back exactly behind its front, so it has no line to cut on, and its color goes past the cut.
        return piece._replace(back=drawn(back, Shape(self._outline(self._gap / 2), back.color, None), "piece-back"))

    def _pawn(self, front: PieceSide, back: PieceSide, all_labels: set[str], pen: Pen) -> Frame:
        """Draws two faces that meet at their heads, each with a foot. The feet are glued together to make the base."""
        size, height, face_height = self.size, self._flat_height, self._face_height
        middle, top = complex(size, height) / 2, height / 2 - face_height
        grounds = [(front, rectangle(0, top, size, 2 * face_height))]
        if back != front:
            grounds = [(side, rectangle(0, y, size, face_height)) for side, y in ((back, top), (front, height / 2))]
        items: list[Item] = []
        for side, ground in grounds:
            items += [Shape(ground, side.color, None), *_pattern(side, ground)]
        items.append(Shape(self._outline()))
        items += [fold_line(y * 1j, y * 1j + size) for y in (top, height / 2, height / 2 + face_height)]
        face = self._face(front, all_labels, pen)
        rear = face._replace(role="Artifact") if back == front else self._face(back, all_labels, pen)
        items += [centered(face, middle + face_height * 0.5j), centered(rear, middle - face_height * 0.5j, turn=180)]
        return Frame(size, height, tuple(items), record=self._record("piece", front))

    def as_played(self, printed: Sequence[Frame]) -> list[tuple[Frame, Frame | None, Path]]:
        return [self._cut_out(piece) for piece in printed[:: self.copies]]

    def _cut_out(self, piece: Frame) -> tuple[Frame, Frame | None, Path]:
        """A pawn is folded, so each of its faces is one side. Large print may have enlarged the piece."""
        size = piece.width
        printed = replace(self, size=size, height=self.height and self.height * size / self.size)
        if self.shape != "pawn":
            return piece, piece.back, printed._outline()
        *art, front, rear = piece.items
        grounds = [item for item in art if not (isinstance(item, Shape) and item.dash)]
        height, middle = printed._face_height, piece.height / 2
        upright = Placed(Frame(size, piece.height, (*grounds, front)), 0, -middle)
        turned = Placed(Frame(size, piece.height, (*grounds, rear)), size, middle, turn=180)
        return Frame(size, height, (upright,)), Frame(size, height, (turned,)), rectangle(0, 0, size, height)

    def _record(self, kind: str, side: PieceSide) -> Record:
        return Record(kind, {"text": side.label, "shape": self.shape} | ({"name": side.name} if side.name else {}))

    @property
    def _flat_height(self) -> float:
        """This is the height of a piece on the paper. A higher pawn has longer feet, so that it stands as firmly."""
        if self.shape == "pawn":
            return (self.height / PAWN_FACE if self.height else self.size) * 2 * (PAWN_FACE + PAWN_FOOT)
        return self.size * math.sqrt(3) / 2 if self.shape == "hexagon" else self.size

    def _outline(self, bleed: float = 0) -> Path:
        size, height = self.size, self._flat_height
        middle = complex(size, height) / 2
        if self.shape == "circle":
            return circle(middle, size / 2 + bleed)
        if self.shape == "hexagon":
            return polygon(*(middle + unit_vector(60 * step) * (size / 2 + bleed) for step in range(6)))
        return rectangle(0, 0, size, height)


def _pattern(side: PieceSide, ground: Path) -> Sequence[Item]:
    """A blank piece has only its color to tell whose it is, so it gets a pattern that survives a gray copy."""
    return () if side.label or side.name or side.mark else patterned(ground, side.color)


def _above_its_backs(row: Frame) -> Frame:
    """Joins a row of pieces and their backs into a strip, which is folded along its middle and glued before cutting."""
    height = 2 * row.height + SCISSOR_GAP
    items = []
    for piece, corner, _ in walk(row):
        if piece.back:
            items.append(Placed(piece._replace(back=None), corner.real, corner.imag))
            items.append(Placed(piece.back, corner.real + piece.width, height - corner.imag, turn=180))
    return Frame(row.width, height, (*items, fold_line(height / 2 * 1j, complex(row.width, height / 2))))
