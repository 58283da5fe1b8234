from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from printkit.art.boxes import box
from printkit.art.symbols import symbol
from printkit.blocks.shared.base import Area, Context
from printkit.blocks.shared.bingo_set import BingoRules, BingoSet, Entry
from printkit.blocks.shared.pictures import entry, names_picture, picture
from printkit.blocks.shared.prose import plain, prose
from printkit.blocks.shared.stacking import flow, in_rows
from printkit.blocks.shared.tables import Ruled
from printkit.blocks.shared.tabular import in_cell
from printkit.core.frame import Frame, Placed, Record, Shape, centered, stacked
from printkit.core.geometry import Size, rectangle
from printkit.core.misfits import MissingGlyph, Overflow
from printkit.core.paint import NAMED, THIN_LINE
from printkit.core.problems import LayoutError, Place
from printkit.games.bingo import FREE
from printkit.spec.fields import field
from printkit.spec.markdown import SLOT, Markdown
from printkit.spec.values import Color
from printkit.text.style import Style

GAP = 6.0
SMALLEST_CELL = 8.0
CALLED_PICTURE = Size(22, 14)
MOST_OBLONG = 1.35
# Across and down, on a portrait page.
ARRANGEMENTS = {"1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3)}


@dataclass(frozen=True)
class Bingo(BingoRules):
    """Numbered cards, no two alike, and then the caller's sheet with an order in which one card wins first."""

    title: str = field("Bingo", "The heading of each card.")
    per_page: Literal["auto", "1", "2", "4", "6"] = field("auto", "Cards on a page. Default: 4, or 2 for 5x5.")
    color: Color = field(NAMED["yellow"], "For the frame of each card.")
    caller: bool = field(True, "Whether to print the caller's sheet.")

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        if area.next_height is None:
            raise self.mistake("", "'bingo' needs pages of its own", "put it directly in a section's blocks")
        dealt = self.dealt(context)
        arrangement = ARRANGEMENTS.get(self.per_page) or ARRANGEMENTS["2" if dealt.deal.side == 5 else "4"]
        across, down = arrangement if area.width < area.next_height else arrangement[::-1]
        # Below a heading, the cards of all pages give way a little.
        height = area.height if area.height > 0.8 * area.next_height else area.next_height
        cards = self._cards(dealt, Size((area.width + GAP) / across - GAP, (height + GAP) / down - GAP))
        pages = flow([stacked([row], area.width, align="center") for row in in_rows(cards, across, GAP)], area, GAP)
        return pages + (self._caller(dealt, area._replace(height=area.next_height)) if self.caller else [])

    def _cards(self, dealt: BingoSet, room: Size) -> list[Frame]:
        side, context = dealt.deal.side, dealt.context
        rim = min(room) * 0.035
        band = min(room) * 0.15
        wide, tall = (room.width - 2 * rim) / side, (room.height - band - rim) / side
        cell = Size(wide, tall).no_more_oblong_than(MOST_OBLONG)
        if min(cell) < SMALLEST_CELL:
            raise Overflow("a bingo card", (SMALLEST_CELL - min(cell)) * side, hint="put fewer on a page")
        width, height = cell.width * side + 2 * rim, cell.height * side + band + rim
        faces = dict(enumerate(self._face(each, dealt, cell) for each in dealt.entries))
        free = [
            symbol("star", min(cell) * 0.42),
            context.job.type.fitted(
                context.say("free"), Style(min(cell) * 0.5, title=True), cell.width * 0.9, cell.height * 0.4
            ),
        ]
        faces[FREE] = _in_cell(stacked(free, cell.width, 0, "center"), cell)
        title = context.job.type.fitted(
            self.title, Style(band * 1.7, title=True, leading=1.1), width * 0.66, band * 0.9
        )
        cards = []
        for number, card in enumerate(dealt.deal.cards, 1):
            name = context.job.type.fitted(
                context.say("card", number=number), Style(band * 0.8, bold=True), width * 0.26, band * 0.9
            )
            rows = [row._replace(role="TR") for row in in_rows([faces[index] for index in card], side, 0)]
            texts = [context.say("free") if index == FREE else dealt.entries[index].answer for index in card]
            facts = {"number": number, "cells": [texts[start : start + side] for start in range(0, len(texts), side)]}
            items = (
                Placed(title, rim + 1, (band - title.height) / 2),
                Placed(name, width - rim - 1 - name.width, (band - name.height) / 2),
                Placed(stacked(rows, cell.width * side)._replace(role="Table"), rim, band),
            )
            cards.append(box(width, height, *items, fill=self.color)._replace(record=Record("bingo", facts)))
        return cards

    def _face(self, each: Entry, dealt: BingoSet, cell: Size) -> Frame:
        inside = Size(cell.width * 0.9, cell.height * 0.88)
        with _blaming(dealt, each, dealt.columns[0]):
            size = min(cell) * (1.25 if len(each.answer) <= 3 and not each.answer.isalpha() else 0.72)
            return _in_cell(entry(each.answer, inside, size, each.row.place, dealt.context), cell)

    def _caller(self, dealt: BingoSet, area: Area) -> list[Frame]:
        context, place = dealt.context, self.place()
        say, calls = context.say, dealt.deal.winning_calls(dealt.order)
        winners = defaultdict(list)
        for number, call in enumerate(calls, 1):
            winners[call].append(str(number))
        has_clues = any(each.clue for each in dealt.entries)
        rows = []

        def cell(text: str, row: Place) -> Markdown | Frame:
            if names_picture(text, row, context):
                return picture(text, CALLED_PICTURE, "", row, context)
            return plain(text, place)

        for call, each in enumerate((dealt.entries[index] for index in dealt.order), 1):
            # Tried here, since the table could not say which row has a character that no font has.
            with _blaming(dealt, each, dealt.columns[1] or 0):
                prose(plain(each.clue, place), area.width, context, Style())
            texts = [str(call), each.clue or each.answer, *[each.answer] * has_clues, ", ".join(winners[call])]
            rows.append(tuple(cell(text, each.row.place) for text in texts))
        words = ("call", "say", *["answer"] * has_clues, "winners")
        first = say("first-win", card=", ".join(winners[min(calls)]), call=min(calls))
        heading = Markdown(
            f"## {SLOT} · {SLOT}\n{SLOT}\n\n**{SLOT}**", (self.title, say("caller"), say("caller-rule"), first), place
        )
        top = prose(heading, area.width, context, context.style)
        table = Ruled(tuple(plain(say(word), place) for word in words), tuple(rows), row_height=7)
        first_page, *others = table.frames(area._replace(height=area.height - top.height - 3), context)
        facts = {"order": [dealt.entries[index].answer for index in dealt.order], "winning_calls": calls}
        return [stacked([top, first_page], area.width, 3)._replace(record=Record("caller", facts)), *others]


def _in_cell(content: Frame, cell: Size) -> Frame:
    return Frame(
        *cell,
        (Shape(rectangle(0, 0, *cell), NAMED["white"], weight=THIN_LINE), centered(content, complex(*cell) / 2)),
        "TD",
    )


@contextmanager
def _blaming(dealt: BingoSet, each: Entry, column: int) -> Iterator[None]:
    try:
        yield
    except (Overflow, MissingGlyph) as error:
        raise LayoutError([in_cell(str(error), error.hint, dealt.table, each.row, column)]) from None
