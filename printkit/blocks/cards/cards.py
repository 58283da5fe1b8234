from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from printkit.block.base import AnyBlock, Block, classes_in, is_or_uses
from printkit.block.build import Build
from printkit.block.prepared import prepare_nested
from printkit.block.tally import MOST_CUT_OUTS
from printkit.blocks.cards.bad_rows import BadRows, CellMistake
from printkit.blocks.cards.sides import BlankSide, CardSide, Decoration, SideDrawer
from printkit.blocks.cards.templates import CardTable, scopes_of, table_for
from printkit.core.card_shapes import CardShape, Contour
from printkit.core.frame import EMPTY, Card, Frame
from printkit.core.geometry import PT, Size
from printkit.core.page import CardCount
from printkit.core.paint import Paint
from printkit.core.problems import LayoutError, mistake, quoted
from printkit.draw.card_sizes import without_spill
from printkit.draw.pen import Area, Pen
from printkit.lists.table import Row, Table, rows_named
from printkit.spec.convert import convert
from printkit.spec.fields import field, keys_of, required
from printkit.spec.model import Blocks, PerRow
from printkit.spec.placeholders import Scope, fill
from printkit.spec.values import CARD_SIZES, AutoSize, CardSizeOrAuto, Length, parse_color, parse_number
from printkit.text.style import Style

TITLE_STYLE = Style(10, title=True)
BLOCK_LIST = tuple[AnyBlock, ...]


class _Card(NamedTuple):
    row: Row
    # The row's number in the table, from 1.
    number: int
    copies: int
    front: CardSide
    back: CardSide


class _Deck(NamedTuple):
    table: Table
    cards: list[_Card]


@dataclass(frozen=True)
class Cards(Block[_Deck]):
    """A card for each row of a table, on sheets with shared cuts. Content is centered, and shrunk to fit."""

    makes_cards: ClassVar[bool] = True

    source: CardTable = keys_of(CardTable)
    front: Blocks = required("Blocks, in which `$Name` or `${1}` is a column of the row.")
    back: Blocks | None = field(
        None, "Blocks for the other side. If all backs come out empty, the cards are one-sided."
    )
    shape: CardShape = field(
        "rectangle", "A circle or a hexagon has one length as its `size`: its width, which is 63mm unless it is given."
    )
    size: CardSizeOrAuto = field(
        CARD_SIZES["poker"],
        "A size, `poker`, `bridge` or `index`. After `about`, it may shrink to save a sheet. `auto` is `about poker`.",
        low=10,
        high=420,
    )
    copies: PerRow | None = field(None, "How many of each card; often a column. Empty means 1.")
    color: PerRow | None = field(None, "The color of the front; may be a column.")
    back_color: PerRow | None = field(None, "The color of the back; may be a column.")
    border: bool = field(False, "Whether each side has a frame along its edge. The color then stays within it.")
    title: str = field("", "In small type at the top of each front, to tell decks apart.", is_text=True)
    padding: Length | None = field(None, "The space inside the edge. Default: up to 5mm.", low=0, high=100)
    bleed: Length = field(0.0, "How far the color reaches past the cuts. Cards then lie apart.", low=0, high=10)

    def check(self) -> None:
        width, height = self.size
        is_auto = isinstance(self.size, AutoSize) and self.size == CARD_SIZES["poker"]
        if self.shape != "rectangle" and width != height and self.value_node("size") and not is_auto:
            across = "which is its diameter" if self.shape == "circle" else "from one flat side to the other"
            message = f"a {self.shape}'s size is one length, not {width:g} x {height:g} mm"
            raise self.mistake("size", message, f"give its width, {across}, as in 'size: {min(self.size):g}mm'")
        if 2 * (self.padding or 0) >= min(self._contour.size) - 2:
            raise self.mistake("padding", "the padding leaves no room on the card", "make it smaller")

    @property
    def _contour(self) -> Contour:
        return Contour.of(self.shape, self.size)

    @property
    def is_container(self) -> bool:
        return True

    def contains(self, kind: type) -> bool:
        sides = (side.node for side in (self.front, self.back) if side)
        return super().contains(kind) or any(is_or_uses(each, kind) for node in sides for each in classes_in(node))

    def prepare(self, build: Build) -> _Deck:
        """Makes a card for each row.

        Rows with mistakes are reported and left out, so that the mistakes in later rows show too.
        """
        templates = [each.node for each in (self.front, self.back, self.copies, self.color, self.back_color) if each]
        deck_table = table_for(self.source, templates, build)
        table, build = deck_table.table, deck_table.build
        bad_rows = BadRows(table, build.problems)
        rows_to_print = []
        for number, (row, scope) in enumerate(scopes_of(table, build), 1):
            try:
                if copies := self._copies(scope):
                    rows_to_print.append((row, number, scope, copies))
            except CellMistake as error:
                bad_rows.report(error, row)
        count = sum(copies for *_, copies in rows_to_print)
        build.count_cut_outs(count, self.place())
        self._count_pages(count, build, has_backs=False)
        cards: list[_Card] = []
        has_backs = False
        for row, number, scope, copies in rows_to_print:
            if bad_rows.are_too_many:
                break
            on_card = deck_table.for_card(number, row, scope)
            try:
                front = _prepared_side("front", self.front, self.color, on_card.within(0))
                back = _prepared_side("back", self.back, self.back_color, on_card.within(1))
            except CellMistake as error:
                bad_rows.report(error, row)
                continue
            cards.append(_Card(row, number, copies, front, back))
            if not has_backs and back.has_content:
                has_backs = True
                self._count_pages(count, build, has_backs)
        if not cards:
            build.problems.raise_errors()
            raise self.mistake("copies", "there are 0 copies of every card", "ask for at least one")
        return _Deck(table, cards)

    def lay_out(self, deck: _Deck, area: Area, pen: Pen) -> list[Frame]:
        has_backs = any(card.back.has_content for card in deck.cards)

        def at_size(size: Size, pen: Pen) -> list[Frame]:
            return pen.fitter.cards(partial(self._cards, deck, size), size, self.bleed, has_backs, pen, self.shape)

        if not isinstance(self.size, AutoSize):
            return at_size(self._contour.size, pen)
        count = sum(card.copies for card in deck.cards)
        return without_spill(at_size, self._count(count, has_backs), pen)

    def _cards(self, deck: _Deck, size: Size, bleed: float, pen: Pen) -> list[Frame]:
        pen, bad_rows = pen._replace(on_card=True), BadRows(deck.table, pen.problems)
        padding = min(5, min(size) / 12) if self.padding is None else self.padding
        blank, decoration = BlankSide(Contour(self.shape, size), bleed, padding), Decoration(self.border)
        front_decoration = decoration._replace(title=_title(self.title, blank.room.width, pen))
        fronts = SideDrawer("front", blank, front_decoration, [card.front for card in deck.cards], self.front.node, pen)
        backs = SideDrawer(
            "back", blank, decoration, [card.back for card in deck.cards], (self.back or self.front).node, pen
        )
        drawn, blank_fronts = [], []
        for done, card in enumerate(deck.cards, 1):
            if pen.progress and not done % 100:
                pen.progress(done, len(deck.cards))
            if bad_rows.are_too_many:
                break
            try:
                front = fronts.frame(card.front, card.number)
                back = backs.frame(card.back, card.number) if self.back or self.back_color else EMPTY
                drawn.append((front, back, card.copies))
            except CellMistake as error:
                bad_rows.report(error, card.row)
                continue
            if not front.items:
                blank_fronts.append(card.row)
        if blank_fronts:
            place = blank_fronts[0].place if blank_fronts[0].place.file else self.place()
            rows = rows_named(blank_fronts)
            pen.problems.warn(f"the front for {rows} is blank", place, "fill the cell, or delete the row")
        has_backs = any(back.items for _, back, _ in drawn)
        return [
            card
            for front, back, copies in drawn
            for card in [front._replace(card=Card(back if has_backs else None, bleed, self.shape))] * copies
        ]

    def _count_pages(self, count: int, build: Build, has_backs: bool) -> None:
        build.count_card_pages(self._count(count, has_backs), self.place())

    def _count(self, count: int, has_backs: bool) -> CardCount:
        return CardCount(count, self._contour.size, self.bleed, has_backs, self.shape)

    def _copies(self, scope: Scope) -> int:
        if not self.copies or not (text := fill(self.copies.node, scope).strip()):
            return 1
        try:
            count = parse_number(text)
        except ValueError:
            count = -1
        if not 0 <= count <= MOST_CUT_OUTS or count % 1:
            message = f"the copies must be a whole number from 0 to {MOST_CUT_OUTS:,}, not {quoted(text)}"
            raise CellMistake(mistake(message, self.copies.node.place, "leave it empty for 1"), self.copies.node)
        return int(count)


def _title(text: str, width: float, pen: Pen) -> Frame:
    two_lines = 2 * TITLE_STYLE.size * TITLE_STYLE.leading * PT
    return pen.typesetter.fitted(text, TITLE_STYLE, width, two_lines) if text else EMPTY


def _prepared_side(name: str, blocks: Blocks | None, color: PerRow | None, build: Build) -> CardSide:
    paint = _paint(color, build.placeholders) if color else None
    if not blocks:
        return CardSide(paint, ())
    try:
        return CardSide(paint, prepare_nested(convert(blocks.node, BLOCK_LIST, name, build.reader), build))
    except LayoutError as error:
        raise CellMistake(error, blocks.node) from None


def _paint(color: PerRow, scope: Scope) -> Paint | None:
    text = fill(color.node, scope).strip()
    try:
        return parse_color(text) if text else None
    except ValueError as error:
        raise CellMistake(mistake(f"{quoted(text)} is not a color", color.node.place, str(error)), color.node) from None
