from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from printkit.activities.bingo.band import Band
from printkit.activities.bingo.caller import caller_pages
from printkit.activities.bingo.cuts import with_crop_marks
from printkit.activities.bingo.dealing import BingoRules, BingoSet
from printkit.activities.bingo.rules.deal import FREE
from printkit.activities.bingo.sheet import ARRANGEMENTS, GAP, CardShape
from printkit.block.hints import how_to_set
from printkit.core.frame import Frame, Placed, Record, Shape, centered, stacked
from printkit.core.geometry import Size, rectangle, span_of
from printkit.core.misfits import Overflow
from printkit.core.paint import NAMED, THIN_LINE
from printkit.core.problems import LayoutError
from printkit.core.shifts import unmarked
from printkit.draw.boxes import box
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import fitted_cell
from printkit.draw.sets import learn_sizes
from printkit.draw.stacks import flow, in_rows
from printkit.pictures.finding import Cell
from printkit.spec.fields import field
from printkit.spec.values import Color
from printkit.text.style import Style

SMALLEST_CELL = 8.0
# In points. Where the set's type would be smaller, `per-page: auto` puts fewer cards on a page.
COMFORTABLE_TYPE = 9.5


@dataclass(frozen=True)
class Bingo(BingoRules):
    """Numbered cards, no two alike, and then the caller's sheet with an order in which one card wins first."""

    needs_pages: ClassVar[bool] = True
    is_cut_up: ClassVar[bool] = True
    may_turn_page: ClassVar[bool] = True

    title: str = field("Bingo", "The heading of each card.", is_text=True)
    color: Color = field(NAMED["yellow"], "For the frame of each card.")
    caller: bool = field(True, "Whether to print the caller's sheet.")
    crop_marks: bool = field(False, "Whether to mark the cuts between the cards.")

    def lay_out(self, dealt: BingoSet, area: Area, pen: Pen) -> list[Frame]:
        page_height = area.next_height or area.height
        # Below a heading, the cards of all pages give way a little.
        room = Size(area.width, area.height if area.height > 0.8 * page_height else page_height)
        if pen.least_size:
            shape, cards = self._large_cards(dealt, room, pen)
        else:
            shape, sized_pen = self._shape(dealt, room, pen)
            cards = self._cards(dealt, shape, sized_pen)
        # With crop marks, a short last row stays in its columns.
        width = span_of(shape.across, shape.size.width, GAP)
        rows = [row._replace(width=width) if self.crop_marks else row for row in in_rows(cards, shape.across, GAP)]
        pages = flow([stacked([row], area.width, align="center") for row in rows], area, GAP)
        if self.crop_marks:
            pages = [with_crop_marks(page, shape) for page in pages]
        if self.caller:
            pages += caller_pages(dealt, self.title, self.place(), area._replace(height=page_height), pen)
        return pages

    def _large_cards(self, dealt: BingoSet, room: Size, pen: Pen) -> tuple[CardShape, list[Frame]]:
        """Fewer cards to a page than the class has, so that pictures grow too."""
        from printkit.activities.bingo.large_print import warn_of_small_cells
        from printkit.block.trials import first_that_fits

        def cards_with(per_page: int, is_wide: bool, pen: Pen) -> tuple[CardShape, list[Frame]]:
            shape, pen = self._tried(dealt, room, per_page, pen, is_wide)
            if is_wide:
                warn_of_small_cells(dealt, _faces(dealt, shape, pen), self.place(), pen)
            return shape, self._cards(dealt, shape, pen)

        fewer = [count for count in sorted(ARRANGEMENTS, reverse=True) if count < self._choices(dealt)[0]]
        ways = [partial(cards_with, count, False) for count in fewer or [1]]
        return first_that_fits([*ways, partial(cards_with, 1, True)], pen)

    def _choices(self, dealt: BingoSet) -> tuple[int, ...]:
        """Of how many cards go on a page."""
        return ((2, 1) if dealt.deal.side == 5 else (4, 2, 1)) if self.per_page == "auto" else (int(self.per_page),)

    def _shape(self, dealt: BingoSet, room: Size, pen: Pen) -> tuple[CardShape, Pen]:
        """With a pen that knows the type size of the cells."""
        choices = self._choices(dealt)
        for per_page in choices[:-1]:
            with suppress(LayoutError, Overflow):
                shape, sized_pen = self._tried(dealt, room, per_page, pen)
                if sized_pen.set_sizes.get("cells", COMFORTABLE_TYPE) >= COMFORTABLE_TYPE:
                    return shape, sized_pen
        return self._tried(dealt, room, choices[-1], pen)

    def _tried(
        self, dealt: BingoSet, room: Size, per_page: int, pen: Pen, is_wide: bool = False
    ) -> tuple[CardShape, Pen]:
        shape = CardShape.on(room, per_page, dealt.deal.side, is_wide)
        if per_page > 1:
            hint = f"for larger cells, {how_to_set(self, 'per-page', 1)}"
        elif shape.side > 3:
            hint = f"for larger cells, {how_to_set(self, 'grid', shape.side - 1)}"
        else:
            hint = "shorten it, put a hyphen where it may break, or use larger paper"
        if min(shape.cell) < SMALLEST_CELL:
            raise Overflow("a bingo card", (SMALLEST_CELL - min(shape.cell)) * shape.side, hint=hint)
        return shape, learn_sizes(lambda pen: _faces(dealt, shape, pen, hint), pen)

    def _cards(self, dealt: BingoSet, shape: CardShape, pen: Pen) -> list[Frame]:
        _, side, rim, band, cell, _ = shape
        width, height = shape.size
        faces = dict(enumerate(_faces(dealt, shape, pen)))
        free = [
            pen.symbol("star", min(cell) * 0.42),
            pen.typesetter.fitted(
                pen.say("free"), Style(min(cell) * 0.5, title=True), cell.width * 0.9, cell.height * 0.4
            ),
        ]
        faces[FREE] = _in_cell(stacked(free, cell.width, 0, "center"), cell)
        top = Band(shape, self.title, bool(self.value_node("win")), dealt, pen)
        cards = []
        for number, card in enumerate(dealt.deal.cards, 1):
            rows = [row._replace(role="TR") for row in in_rows([faces[index] for index in card], side, 0)]
            texts = [pen.say("free") if index == FREE else unmarked(dealt.entries[index].answer.text) for index in card]
            facts = {"number": number, "cells": [texts[start : start + side] for start in range(0, len(texts), side)]}
            facts |= {"win": dealt.deal.win, **({"pupil": dealt.pupils[number - 1]} if dealt.pupils else {})}
            items = (*top.items(number), Placed(stacked(rows, cell.width * side)._replace(role="Table"), rim, band))
            cards.append(box(width, height, *items, fill=self.color)._replace(record=Record("bingo", facts)))
        return cards


def _faces(dealt: BingoSet, shape: CardShape, pen: Pen, hint: str = "") -> list[Frame]:
    """A cell for each entry. `hint` says how to make room for one that does not fit."""
    faces = []
    for entry in dealt.entries:
        text = entry.answer.text
        size = min(shape.cell) * (1.25 if len(text) <= 3 and not text.isalpha() else 0.72)
        with dealt.listed.blaming(entry, entry.answer):
            try:
                faces.append(_in_cell(_content(entry.answer, shape, size, pen), shape.cell))
            except Overflow as overflow:
                overflow.hint = hint or overflow.hint
                raise
    return faces


def _content(cell: Cell, shape: CardShape, size: float, pen: Pen) -> Frame:
    if not pen.least_size:
        return fitted_cell(cell, shape.room_in_cell, size, pen, "cells")
    from printkit.activities.bingo.large_print import large_cell

    return large_cell(cell, shape, size, pen)


def _in_cell(content: Frame, cell: Size) -> Frame:
    return Frame(
        *cell,
        (Shape(rectangle(0, 0, *cell), NAMED["white"], weight=THIN_LINE), centered(content, complex(*cell) / 2)),
        "TD",
    )
