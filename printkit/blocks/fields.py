import math
from dataclasses import dataclass

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.block.hints import how_to_set
from printkit.block.label_symbols import warn_of_typed_symbols
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Record, centered, stacked
from printkit.core.geometry import Count, Size, length_of_each, total_length
from printkit.draw.boxes import box
from printkit.draw.field_words import FieldWording, Signs
from printkit.draw.labels import label, set_name_for
from printkit.draw.pen import Area, Pen
from printkit.draw.sets import in_shared_sizes
from printkit.draw.stacks import in_rows
from printkit.draw.theme import CaptionRoom
from printkit.pictures.finding import NamedPicture
from printkit.spec.fields import field, required
from printkit.spec.values import Color, Grid, Length
from printkit.text.style import Style

SMALLEST_SIDE, COMFORTABLE_SIDE = 6.0, 20.0
MOST_OBLONG = 1.3


@dataclass(frozen=True)
class Fields(Block[dict[str, NamedPicture]]):
    """A board of labelled fields in a grid, for pieces to lie on."""

    labels: tuple[str, ...] = required(
        "A word, a number, a `:symbol:` or a picture for each. A short list repeats.",
        main=True,
        is_text=True,
        takes_list=True,
    )
    captions: tuple[str, ...] = field((), "Small print at the foot of each field.", is_text=True, takes_list=True)
    grid: Grid | None = field(None, "Default: about square, with a field for each label.", low=1, high=40)
    size: Length | None = field(None, "The side of a field. Default: as large as fits.", low=SMALLEST_SIDE, high=400)
    holds: Length = field(0.0, "The width of the pieces that must fit on a field.", low=0, high=400)
    gap: Length = field(3.0, "The space between fields.", low=0, high=100)
    colors: tuple[Color, ...] = field((), "For the fields; a short list repeats.")

    is_board = True

    @property
    def _grid(self) -> Count:
        columns = math.ceil(math.sqrt(len(self.labels)))
        return self.grid or Count(columns, math.ceil(len(self.labels) / columns))

    @property
    def stretches(self) -> bool:
        return self.size is None

    def check(self) -> None:
        if not self.labels:
            raise self.mistake("labels", "there are no labels", "for blank fields, give a 'grid' and the label ''")
        if len(self.labels) > (count := math.prod(self._grid)):
            raise self.mistake("grid", f"there are {len(self.labels)} labels for {count} fields", "enlarge the grid")

    def prepare(self, build: Build) -> dict[str, NamedPicture]:
        warn_of_typed_symbols(self, ("labels", "captions"), build)
        return build.label_pictures((*self.labels, *self.captions), self.place("labels"))

    def least_height(self, pictures: dict[str, NamedPicture], width: float, pen: Pen) -> float:
        columns, rows = self._grid
        return rows * min(width / columns, (self.size or COMFORTABLE_SIDE) * pen.theme.picture_scale + self.gap)

    def lay_out(self, pictures: dict[str, NamedPicture], area: Area, pen: Pen) -> list[Frame]:
        pen = pen._replace(pictures=pictures)
        widest = length_of_each(self._grid.columns, area.width, self.gap)
        return pen.fitter.board(self._board, map(self._wording, self._indexes), self.size, widest, area, pen)

    @property
    def _indexes(self) -> range:
        return range(math.prod(self._grid) if self.grid else len(self.labels))

    def _wording(self, index: int) -> FieldWording:
        caption = self.captions[index % len(self.captions)] if self.captions else ""
        return FieldWording(self.labels[index % len(self.labels)], caption)

    def _board(self, own_side: float | None, area: Area, signs: Signs, pen: Pen) -> Frame:
        columns, rows = self._grid
        field_width = length_of_each(columns, area.width, self.gap)
        field_height = length_of_each(rows, area.height, self.gap)
        if own_side:
            field_width = field_height = own_side
        for dimension, side, parts in (("wide", field_width, columns), ("tall", field_height, rows)):
            if side < SMALLEST_SIDE:
                raise Overflow("this board", (SMALLEST_SIDE - side) * parts, dimension)
        if (side := min(field_width, field_height) * (1 if pen.enlarges_pieces else pen.poster_scale)) < self.holds:
            message = f"the fields are only {side:.1f} mm wide, and pieces of {self.holds:g} mm do not fit on them"
            hint = "use larger paper, or " + how_to_set(self, "holds", f"{int(side)}mm") + " for smaller pieces"
            raise self.mistake("holds", message, hint)
        size = Size(field_width, field_height).no_more_oblong_than(MOST_OBLONG)
        # Captions may take several lines, and all labels keep clear of the tallest.
        wordings = dict.fromkeys(map(self._wording, self._indexes)) if self.captions else {}
        captions = (_caption(each.caption, size, pen) for each in wordings if each.caption and each not in signs)
        captions_top = min((y - caption.height / 2 for caption, y in captions), default=size.height)
        fields = in_shared_sizes(
            lambda pen: [self._field(index, size, captions_top, signs, pen) for index in self._indexes], pen
        )
        width = total_length(columns, size.width, self.gap)
        return stacked(in_rows(fields, columns, self.gap), width, self.gap, "center")

    def _field(self, index: int, size: Size, captions_top: float, signs: Signs, pen: Pen) -> Frame:
        """Draws one field, whose label stays above `captions_top`."""
        wording = self._wording(index)
        text = signs.get(wording, wording.label)
        room, middle, below = Size(size.width * 0.84, size.height * 0.6), complex(*size) / 2, []
        if self.captions and wording not in signs:
            caption, y = _caption(wording.caption, size, pen)
            below.append(centered(caption, complex(size.width / 2, y)))
        if captions_top < middle.imag + room.height / 2:
            room, middle = room._replace(height=captions_top * 0.8), complex(middle.real, captions_top * 0.55)
        words = label(text, Style(min(size) * 1.2, title=True, leading=1.1), room, pen, set_name_for(text))
        fill = self.colors[index % len(self.colors)] if self.colors else None
        record = Record("field", {"text": wording.label})
        return box(*size, centered(words, middle), *below, fill=fill)._replace(record=record)


def _caption(text: str, field: Size, pen: Pen) -> tuple[Frame, float]:
    """Draws a field's caption, and returns it with the distance from the field's top to the caption's middle."""
    # Large print gives captions room for more lines. A picture cannot wrap, so it keeps the usual room.
    room = CaptionRoom() if text in pen.pictures else pen.theme.field_caption
    style = Style(pen.caption_size - 1, leading=room.leading)
    caption = label(text, style, Size(field.width * room.width, field.height * room.height), pen, "captions")
    return caption, field.height * room.pinned_at + caption.height * (0.5 - room.above_pin)
