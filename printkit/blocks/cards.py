from dataclasses import dataclass
from typing import Annotated, ClassVar, NamedTuple

from printkit.blocks.shared.base import Area, Block, Context
from printkit.blocks.shared.stacking import shrunk_to_fit
from printkit.blocks.shared.tabular import Tabular
from printkit.blocks.shared.templates import CellMistake, table_for
from printkit.core.frame import Card, Frame, Item, Placed, Record, Shape
from printkit.core.geometry import Size, rectangle
from printkit.core.misfits import MissingGlyph, Overflow
from printkit.core.paint import Paint
from printkit.core.problems import LayoutError, mistake, quoted
from printkit.spec.convert import Reader, convert
from printkit.spec.fields import Syntax, field, required
from printkit.spec.model import MOST_CUT_OUTS, Blocks, PerRow
from printkit.spec.placeholders import Scope, fill
from printkit.spec.tables.table import Row
from printkit.spec.values import Length, doubt_color, parse_color, parse_number, parse_size

NAMED_SIZES = {"poker": Size(63, 88), "bridge": Size(57, 89), "index": Size(127, 76.2)}
GAP = 2.5
MOST_BAD_ROWS = 20


def _parse_card_size(text: str) -> Size:
    try:
        return NAMED_SIZES.get(text.lower()) or parse_size(text)
    except ValueError as error:
        raise ValueError(str(error) or f"write it as 63x88mm, or use {', '.join(NAMED_SIZES)}") from None


CardSize = Annotated[Size, Syntax("a card's size", "63x88mm", _parse_card_size)]


class _Order(NamedTuple):
    row: Row
    scope: Scope
    copies: int


@dataclass(frozen=True)
class Cards(Tabular):
    """A card for each row of a table, on sheets with shared cuts. Content is centered, and shrunk to fit."""

    makes_cards: ClassVar[bool] = True

    front: Blocks = required("Blocks, in which `$Name` or `${1}` is a column of the row.")
    back: Blocks | None = field(
        None, "Blocks for the other side. If all backs come out empty, the cards are one-sided."
    )
    size: CardSize = field(NAMED_SIZES["poker"], "A size, or `poker`, `bridge` or `index`.", low=10, high=420)
    copies: PerRow | None = field(None, "How many of each card; often a column. Empty means 1.")
    color: PerRow | None = field(None, "The color of the front; may be a column.")
    back_color: PerRow | None = field(None, "The color of the back; may be a column.")
    padding: Length | None = field(None, "The space inside the edge. Default: up to 5mm.", low=0, high=100)
    bleed: Length = field(0.0, "How far the color reaches past the cuts. Cards then lie apart.", low=0, high=10)

    def check(self) -> None:
        if 2 * (self.padding or 0) >= min(self.size) - 2:
            raise self.mistake("padding", "the padding leaves no room on the card", "make it smaller")

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        templates = [each.node for each in (self.front, self.back, self.copies, self.color, self.back_color) if each]
        table, context = table_for(self, templates, context)
        columns = table.columns()
        orders, problems = [], []
        scope: Scope
        for row in table.rows:
            scope = {**context.scope, **{name: row.cells[index] for name, index in columns.items()}}
            try:
                orders.append(_Order(row, scope, self._copies(scope)))
            except CellMistake as error:
                problems += error.at(table, row)
        context.job.count_cut_outs(self, context, sum(order.copies for order in orders))
        on_card = context._replace(on_card=True)
        sides = []
        for number, (row, scope, copies) in enumerate(orders, 1):
            if context.job.progress and not number % 100:
                context.job.progress(number, len(orders))
            if copies and len(problems) < MOST_BAD_ROWS:
                own = on_card._replace(
                    scope=scope,
                    row=row.place if row.place.file else None,
                    path=(*context.path, self.ordinal, "card", number),
                )
                try:
                    sides.append((self._side("front", number, own), self._side("back", number, own), copies))
                except CellMistake as error:
                    problems += error.at(table, row)
                else:
                    if not sides[-1][0].items:
                        context.job.problems.warn(
                            f"the front for row {row.number} is blank", own.row or self.place(), "fill its cell"
                        )
        if problems:
            raise LayoutError(problems)
        if not sides:
            raise self.mistake("copies", "there are 0 copies of every card", "ask for at least one")
        has_backs = any(back.items for _, back, _ in sides)
        return [
            card
            for front, back, copies in sides
            for card in [front._replace(card=Card(back if has_backs else None, self.bleed))] * copies
        ]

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

    def _side(self, side: str, number: int, context: Context) -> Frame:
        blocks, color = (self.front, self.color) if side == "front" else (self.back, self.back_color)
        (width, height), bleed = self.size, self.bleed
        items: list[Item] = []
        if color and (paint := _paint(color, context.scope)):
            if doubt := doubt_color(paint):
                context.job.problems.warn(doubt[0], color.node.place, doubt[1])
            items.append(Shape(rectangle(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed), paint, None))
        if blocks:
            padding = min(5, min(self.size) / 12) if self.padding is None else self.padding
            try:
                read = convert(blocks.node, tuple[Block, ...], side, Reader(context.job.problems, context.scope))
                content, scale = shrunk_to_fit(read, Size(width - 2 * padding, height - 2 * padding), GAP, context)
            except (LayoutError, Overflow, MissingGlyph) as error:
                raise CellMistake(error, blocks.node) from None
            if content.height:
                items.append(Placed(content, padding, (height - content.height * scale) / 2, scale))
        return Frame(width, height, tuple(items), record=Record("card", {"side": side, "row": number}))


def _paint(color: PerRow, scope: Scope) -> Paint | None:
    text = fill(color.node, scope).strip()
    try:
        return parse_color(text) if text else None
    except ValueError as error:
        raise CellMistake(mistake(f"{quoted(text)} is not a color", color.node.place, str(error)), color.node) from None
