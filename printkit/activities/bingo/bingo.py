from dataclasses import dataclass
from typing import ClassVar, Literal

from printkit.activities.bingo.caller import caller_pages
from printkit.activities.bingo.dealing import BingoRules, BingoSet
from printkit.activities.bingo.entries import Entry
from printkit.activities.bingo.rules.deal import FREE
from printkit.core.frame import Frame, Placed, Record, Shape, centered, stacked
from printkit.core.geometry import Size, each_of, rectangle
from printkit.core.misfits import Overflow
from printkit.core.paint import NAMED, THIN_LINE
from printkit.draw.boxes import box
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import fitted_cell
from printkit.draw.stacks import flow, in_rows
from printkit.spec.fields import field
from printkit.spec.values import Color
from printkit.text.style import Style

GAP = 6.0
SMALLEST_CELL = 8.0
MOST_OBLONG = 1.35
# Across and down, on a portrait page.
ARRANGEMENTS = {"1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3)}


@dataclass(frozen=True)
class Bingo(BingoRules):
    """Numbered cards, no two alike, and then the caller's sheet with an order in which one card wins first."""

    needs_pages: ClassVar[bool] = True

    title: str = field("Bingo", "The heading of each card.")
    per_page: Literal["auto", "1", "2", "4", "6"] = field("auto", "Cards on a page. Default: 4, or 2 for 5x5.")
    color: Color = field(NAMED["yellow"], "For the frame of each card.")
    caller: bool = field(True, "Whether to print the caller's sheet.")

    def lay_out(self, dealt: BingoSet, area: Area, pen: Pen) -> list[Frame]:
        page_height = area.next_height or area.height
        arrangement = ARRANGEMENTS.get(self.per_page) or ARRANGEMENTS["2" if dealt.deal.side == 5 else "4"]
        across, down = arrangement if area.width < page_height else arrangement[::-1]
        # Below a heading, the cards of all pages give way a little.
        height = area.height if area.height > 0.8 * page_height else page_height
        cards = self._cards(dealt, Size(each_of(across, area.width, GAP), each_of(down, height, GAP)), pen)
        pages = flow([stacked([row], area.width, align="center") for row in in_rows(cards, across, GAP)], area, GAP)
        if self.caller:
            pages += caller_pages(dealt, self.title, self.place(), area._replace(height=page_height), pen)
        return pages

    def _cards(self, dealt: BingoSet, room: Size, pen: Pen) -> list[Frame]:
        side = dealt.deal.side
        rim = min(room) * 0.035
        band = min(room) * 0.15
        wide, tall = (room.width - 2 * rim) / side, (room.height - band - rim) / side
        cell = Size(wide, tall).no_more_oblong_than(MOST_OBLONG)
        if min(cell) < SMALLEST_CELL:
            raise Overflow("a bingo card", (SMALLEST_CELL - min(cell)) * side, hint="put fewer on a page")
        width, height = cell.width * side + 2 * rim, cell.height * side + band + rim
        faces = dict(enumerate(self._face(each, dealt, cell, pen) for each in dealt.entries))
        free = [
            pen.symbol("star", min(cell) * 0.42),
            pen.typesetter.fitted(
                pen.say("free"), Style(min(cell) * 0.5, title=True), cell.width * 0.9, cell.height * 0.4
            ),
        ]
        faces[FREE] = _in_cell(stacked(free, cell.width, 0, "center"), cell)
        title = pen.typesetter.fitted(self.title, Style(band * 1.7, title=True, leading=1.1), width * 0.66, band * 0.9)
        cards = []
        for number, card in enumerate(dealt.deal.cards, 1):
            name = pen.typesetter.fitted(
                pen.say("card", number=number), Style(band * 0.8, bold=True), width * 0.26, band * 0.9
            )
            rows = [row._replace(role="TR") for row in in_rows([faces[index] for index in card], side, 0)]
            texts = [pen.say("free") if index == FREE else dealt.entries[index].answer.text for index in card]
            facts = {"number": number, "cells": [texts[start : start + side] for start in range(0, len(texts), side)]}
            items = (
                Placed(title, rim + 1, (band - title.height) / 2),
                Placed(name, width - rim - 1 - name.width, (band - name.height) / 2),
                Placed(stacked(rows, cell.width * side)._replace(role="Table"), rim, band),
            )
            cards.append(box(width, height, *items, fill=self.color)._replace(record=Record("bingo", facts)))
        return cards

    def _face(self, entry: Entry, dealt: BingoSet, cell: Size, pen: Pen) -> Frame:
        inside, text = Size(cell.width * 0.9, cell.height * 0.88), entry.answer.text
        size = min(cell) * (1.25 if len(text) <= 3 and not text.isalpha() else 0.72)
        with dealt.listed.blaming(entry, dealt.listed.columns[0]):
            return _in_cell(fitted_cell(entry.answer, inside, size, pen), cell)


def _in_cell(content: Frame, cell: Size) -> Frame:
    return Frame(
        *cell,
        (Shape(rectangle(0, 0, *cell), NAMED["white"], weight=THIN_LINE), centered(content, complex(*cell) / 2)),
        "TD",
    )
