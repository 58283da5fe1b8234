"""Draws the cards of a bingo game."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.activities.bingo.band import Band
from printkit.activities.bingo.card_shape import CardShape
from printkit.activities.bingo.dealing import BingoRules, BingoSet
from printkit.activities.bingo.entries import on_card
from printkit.activities.bingo.rules.deal import FREE
from printkit.block.hints import how_to_set
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, Record, Shape, centered, stacked
from printkit.core.geometry import Size, rectangle
from printkit.core.paint import NAMED, THIN_LINE, Paint
from printkit.core.shifts import unmarked
from printkit.draw.boxes import box
from printkit.draw.pen import Pen
from printkit.draw.pictures import fitted_cell
from printkit.draw.sets import learn_sizes
from printkit.draw.stacks import in_rows
from printkit.pictures.finding import Cell
from printkit.text.style import Style

SMALLEST_CELL = 8.0


class DrawnCards(NamedTuple):
    shape: CardShape
    frames: list[Frame]


def fitted_to_cell(cell: Cell, shape: CardShape, size: float, pen: Pen) -> Frame:
    return fitted_cell(cell, shape.room_in_cell, size, pen, "cells")


class BingoCardDrawer(NamedTuple):
    block: BingoRules
    dealt: BingoSet
    title: str
    color: Paint
    # The room on a page.
    room: Size
    # Given an entry's content, the card's shape and the largest type size, this draws the content to fit a cell.
    fit_cell: Callable[[Cell, CardShape, float, Pen], Frame] = fitted_to_cell

    def measured(self, per_page: int, pen: Pen, is_wide: bool = False) -> tuple[CardShape, Pen]:
        """Returns the shape of a card, and a pen that knows the type size that its cells share."""
        shape = CardShape.in_room(self.room, per_page, self.dealt.deal.side, is_wide)
        if per_page > 1:
            hint = "for larger cells, " + how_to_set(self.block, "per-page", 1)
        elif shape.side > 3:
            hint = "for larger cells, " + how_to_set(self.block, "grid", shape.side - 1)
        else:
            hint = "shorten it, put a hyphen where it may break, or use larger paper"
        if min(shape.cell) < SMALLEST_CELL:
            raise Overflow("a bingo card", (SMALLEST_CELL - min(shape.cell)) * shape.side, hint=hint)
        return shape, learn_sizes(lambda pen: self.faces(shape, pen, hint), pen)

    def cards(self, shape: CardShape, pen: Pen) -> DrawnCards:
        dealt = self.dealt
        _, side, rim, band, cell, _ = shape
        width, height = shape.size
        faces = dict(enumerate(self.faces(shape, pen)))
        free = [
            pen.symbol("star", min(cell) * 0.42),
            pen.typesetter.fitted(
                pen.say("free"), Style(min(cell) * 0.5, title=True), cell.width * 0.9, cell.height * 0.4
            ),
        ]
        faces[FREE] = _in_cell(stacked(free, cell.width, 0, "center"), cell)
        top = Band(shape, self.title, bool(self.block.value_node("win")), dealt, pen)
        cards = []
        for number, card in enumerate(dealt.deal.cards, 1):
            if number in dealt.omitted:
                continue
            rows = [row._replace(role="TR") for row in in_rows([faces[index] for index in card], side, 0)]
            texts = [pen.say("free") if index == FREE else unmarked(dealt.entries[index].answer.text) for index in card]
            facts = {"number": number, "cells": [texts[start : start + side] for start in range(0, len(texts), side)]}
            facts |= {"win": dealt.deal.win, **({"pupil": dealt.pupils[number - 1]} if dealt.pupils else {})}
            items = (*top.items(number), Placed(stacked(rows, cell.width * side)._replace(role="Table"), rim, band))
            cards.append(box(width, height, *items, fill=self.color)._replace(record=Record("bingo", facts)))
        return DrawnCards(shape, cards)

    def faces(self, shape: CardShape, pen: Pen, hint: str = "") -> list[Frame]:
        """Draws a cell for each entry. `hint` says how to make room for one that does not fit."""
        faces = []
        for entry in self.dealt.entries:
            shown = on_card(entry, self.block.show)
            text = shown.text
            size = min(shape.cell) * (1.25 if len(text) <= 3 and not text.isalpha() else 0.72)
            with self.dealt.listed.blaming(entry, entry.answer):
                try:
                    faces.append(_in_cell(self.fit_cell(shown, shape, size, pen), shape.cell))
                except Overflow as overflow:
                    overflow.hint = hint or overflow.hint
                    raise
        return faces


def _in_cell(content: Frame, cell: Size) -> Frame:
    return Frame(
        *cell,
        (Shape(rectangle(0, 0, *cell), NAMED["white"], weight=THIN_LINE), centered(content, complex(*cell) / 2)),
        "TD",
    )
