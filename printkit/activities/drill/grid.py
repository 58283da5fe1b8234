"""Sets a drill's tiles in rows. Each form starts a row, with its example first."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from printkit.activities.drill.columns import Filled
from printkit.activities.drill.exercises import DrillExercise, Form
from printkit.activities.drill.sheet import DrillSheet
from printkit.activities.drill.tiles import DrillTiles
from printkit.activities.kit.questions.grid import PageGrid
from printkit.activities.kit.questions.lettering import Lettering
from printkit.activities.kit.questions.sheet import QuestionSheet
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, Record, Shape, centered, side_by_side
from printkit.core.geometry import TOLERANCE, how_many_fit, length_of_each, rectangle
from printkit.core.paint import THIN_LINE, Paint, tint
from printkit.draw.compact import is_compact
from printkit.draw.pen import Pen
from printkit.text.style import Style

# In points, from the largest to the smallest.
TYPE_SIZES = (24, 20, 18, 16.5, 15, 13, 11.5)
# Below this size, a row may have more tiles than were planned.
LEAST_AS_PLANNED = 15
# In mm.
BETWEEN_TILES, BETWEEN_TIGHT_TILES, MOST_EXTRA_GAP, PANEL_PADDING = 4.0, 1.5, 26.0, 1.0


class TileBand(NamedTuple):
    """Holds the tiles of one form."""

    form: Form
    # By the index of their question.
    tiles: dict[int, Frame]
    example: Frame | None
    per_row: int
    # The widest tile.
    width: float


class TileRow(NamedTuple):
    tiles: Sequence[Frame]
    band: TileBand

    @property
    def height(self) -> float:
        return max(tile.height for tile in self.tiles)


class DrillGrid(PageGrid):
    def __init__(
        self, drill: DrillSheet, filled: Filled, sheet: QuestionSheet, lettering: Lettering, width: float, crowds: bool
    ) -> None:
        """If `crowds` is true, a row has as many tiles as fit, even if fewer were planned."""
        super().__init__(sheet, lettering, 1, width)
        self.drill, self.filled, self.crowds = drill, filled, crowds
        self.between = BETWEEN_TIGHT_TILES if lettering.is_tight else BETWEEN_TILES

    def fits(self, page: range, height: float) -> bool:
        with suppress(Overflow):
            return self.least_height(page) <= height
        return False

    @property
    def is_ragged(self) -> bool:
        """Says whether the type is so large that a row has fewer tiles than were planned."""
        return not self.crowds and any(band.per_row < self.drill.per_row(form) for form, band in self._bands.items())

    def least_height(self, page: range) -> float:
        rows = list(self._rows(page))
        return self._bank(page).height + sum(row.height + self._gap(row) for row in rows) - self._gap(rows[-1])

    def draw(self, page: range, mark: str, width: float, height: float) -> list[Frame]:
        bank, rows = self._bank(page), list(self._rows(page))
        extra = max(0, min(MOST_EXTRA_GAP, (height - self.least_height(page)) / len(rows)))
        items, top = [Placed(bank)], bank.height + extra / 2
        for row in rows:
            room = length_of_each(row.band.per_row, width, self.between)
            # The equals signs of a row stand level, even beside a tall fraction.
            drop = 0.5 if row.band.form == "across" else 0
            for at, tile in enumerate(row.tiles):
                left = min(at * (room + self.between) + (room - row.band.width) / 2, width - tile.width)
                items.append(Placed(tile, left, top + drop * (row.height - tile.height)))
            top += row.height + self._gap(row) + extra
        facts = self.drill.facts(page) | {"mark": mark, "examples": self.drill.example_facts(page)}
        bottom = top - self._gap(rows[-1]) - extra
        return [Frame(width, bottom, tuple(items), record=Record("questions", facts))]

    def _gap(self, row: TileRow) -> float:
        return min(row.height / 12, 2.5) if self.lettering.is_tight else min(row.height / 5, 4)

    def _rows(self, page: range) -> Iterator[TileRow]:
        for form, indexes in groupby(page, lambda index: self.drill.exercises[index].form):
            band = self._bands[form]
            tiles = [band.tiles[index] for index in indexes]
            if band.example and next(iter(band.tiles)) in page:
                if self._has_example_row(form):
                    yield TileRow([band.example], band)
                else:
                    tiles.insert(0, band.example)
            yield from (TileRow(tiles[at : at + band.per_row], band) for at in range(0, len(tiles), band.per_row))

    def _has_example_row(self, form: Form) -> bool:
        return form in ("across", "words")

    @cached_property
    def _bands(self) -> dict[Form, TileBand]:
        forms = groupby(enumerate(self.drill.exercises), lambda each: each[1].form)
        return {form: self._band(form, dict(alike)) for form, alike in forms}

    def _band(self, form: Form, alike: dict[int, DrillExercise]) -> TileBand:
        example, planned = self.drill.examples.get(form), self.drill.per_row(form)
        exercises, scale = [*alike.values(), *([example] if example else [])], self.drill.plans[form].picture_scale
        maker = DrillTiles(exercises, self.lettering, len(self.drill.exercises), picture_scale=scale)
        room = length_of_each(planned, self.width, self.between)
        tiles = {index: maker.tile(each, index + 1, self.filled, room) for index, each in alike.items()}
        shown = self._example(maker, example, room) if example else None
        in_rows = [*tiles.values(), *([shown] if shown and not self._has_example_row(form) else [])]
        widest = max(tile.width for tile in in_rows)
        if (excess := max(widest, shown.width if shown else 0) - self.width) > TOLERANCE:
            raise Overflow("this question", excess, "wide", "use larger paper, or smaller numbers")
        most = max(1, how_many_fit(widest, self.width + TOLERANCE, self.between))
        most = most if self.crowds else min(most, planned)
        # Fewer tiles in a row fill the last row better, if they take no more rows.
        per_row = max(min(most, planned), math.ceil(len(in_rows) / math.ceil(len(in_rows) / most)))
        return TileBand(form, tiles, shown, per_row, widest)

    def _example(self, maker: DrillTiles, example: DrillExercise, room: float) -> Frame:
        """Draws an example with a tab that names it, where a question has its number."""
        pen, padding = self.lettering.pen, PANEL_PADDING
        label = pen.typesetter.label(pen.say("drill-example"), Style(10, bold=True, leading=1))
        if self._has_example_row(example.form):
            tab = self._tab(Frame(label.width + 2, label.height, (Placed(label, 1),)))
            tile = maker.tile(example, 0, "all", min(room, self.width - tab.width))
            body = Frame(tile.width - maker.diameter, tile.height, (Placed(tile, -maker.diameter),))
            return side_by_side([tab, body])
        tile = maker.tile(example, 0, "all", room)
        height = max(tile.height, label.width + 2 * padding)
        width = max(maker.diameter, label.height)
        turned = centered(label, complex(width, height) / 2, turn=-90)
        tab = Frame(width, height, (self._panel(width, height), turned))
        return Frame(tile.width, height, (Placed(tab), Placed(tile)))

    def _tab(self, label: Frame) -> Frame:
        width, height = label.width + 2 * PANEL_PADDING, label.height + 2 * PANEL_PADDING
        return Frame(width, height, (self._panel(width, height), centered(label, complex(width, height) / 2)))

    def _panel(self, width: float, height: float) -> Shape:
        return Shape(rectangle(0, 0, width, height, 2), tint(self.lettering.color, 0.5), weight=THIN_LINE)


def drill_grids(
    drill: DrillSheet, filled: Filled, sheet: QuestionSheet, color: Paint, width: float, pen: Pen
) -> list[DrillGrid]:
    """Returns the grids to try, from the best to the most crowded. Only the smallest type may cut a long word."""
    sizes = list(dict.fromkeys(max(size, pen.theme.least_type) for size in TYPE_SIZES))
    letterings = [Lettering(pen, size, color, cuts_words=size == sizes[-1]) for size in sizes]
    tries = [(each, False) for each in letterings if each.size >= LEAST_AS_PLANNED]
    tries += [(each, True) for each in letterings[-3:]]
    if is_compact(width, pen):
        tries.append((letterings[-1]._replace(is_tight=True), True))
    return [DrillGrid(drill, filled, sheet, lettering, width, crowds) for lettering, crowds in tries]
