import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, NamedTuple

from printkit.blocks.shared.base import Area, Block, Context
from printkit.blocks.shared.stacking import stack
from printkit.blocks.shared.tabular import Tabular, in_cell
from printkit.core.fonts import MissingGlyph
from printkit.core.frame import Card, Frame, Item, Placed, Record, Shape, smallest_type
from printkit.core.geometry import HAIR, Size, rectangle
from printkit.core.paint import Paint
from printkit.core.problems import LayoutError, Place, Problem, mistake, quoted, suggest
from printkit.core.typeset import LEGIBLE, SHORTEN, Overflow
from printkit.spec.convert import Reader, convert
from printkit.spec.fields import Syntax, field, required
from printkit.spec.model import MOST_CUT_OUTS, Blocks, PerRow
from printkit.spec.placeholders import Scope, fill, names_in
from printkit.spec.source import Node
from printkit.spec.tables.table import Row, Table
from printkit.spec.values import Length, doubt_color, parse_color, parse_number, parse_size

NAMED_SIZES = {"poker": Size(63, 88), "bridge": Size(57, 89), "index": Size(127, 76.2)}
SMALLEST_SCALE = 0.1
GAP = 2.5
MOST_BAD_ROWS = 20
NO_TABLE = Table([], [Row([], 1, Place(""))])


def _parse_card_size(text: str) -> Size:
    try:
        return NAMED_SIZES.get(text.lower()) or parse_size(text)
    except ValueError as error:
        raise ValueError(str(error) or f"write it as 63x88mm, or use {', '.join(NAMED_SIZES)}") from None


CardSize = Annotated[Size, Syntax("a card's size", "63x88mm", _parse_card_size)]


class _CellMistake(Exception):
    """Something went wrong with what a node makes of a row."""

    def __init__(self, cause: LayoutError | Overflow | MissingGlyph, node: Node) -> None:
        self.cause, self.node = cause, node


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
        table, context = self._table(context)
        columns = table.columns()
        orders, problems = [], []
        scope: Scope
        for row in table.rows:
            scope = {**context.scope, **{name: row.cells[index] for name, index in columns.items()}}
            try:
                orders.append(_Order(row, scope, self._copies(scope)))
            except _CellMistake as error:
                problems += self._blamed(error, table, row)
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
                except _CellMistake as error:
                    problems += self._blamed(error, table, row)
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

    def _table(self, context: Context) -> tuple[Table, Context]:
        nodes = [each.node for each in (self.front, self.back, self.copies, self.color, self.back_color) if each]
        used = {name: node for node in nodes for name in names_in(node)}
        table = NO_TABLE
        if self.data or context.job.data:
            named = [name.removesuffix("?").strip() for name in used]
            required_names = [
                name for name in used if not (name.isdigit() or name.endswith("?") or name in context.scope)
            ]
            maybe = [name for name in named if not name.isdigit()]
            table, context = self.table(maybe if required_names else (), context)
            if not required_names and not table.names and maybe:
                table = _with_names_if_given(table, maybe)
            if all(name.isdigit() for name in named) and (
                left := [index for index in range(table.width) if str(index + 1) not in named]
            ):
                row = next((row for row in table.rows if row.cells[left[0]]), table.rows[0])
                message = f"the cards leave out column {', '.join(map(table.column_name, left))}"
                hint = "if it is part of the cell before, put that in quotes; to print it, edit a copy of the layout"
                context.job.problems.warn(
                    f"{message}, such as {quoted(row.cells[left[0]])} in row {row.number}", row.place, hint
                )
        known = {*table.columns(), *map(str.casefold, context.scope)}
        unknown = [
            Problem(
                f"there is no column {quoted(name)}",
                node.place.narrowed_to(name),
                suggest(name, table.names or table.columns(), "columns"),
            )
            for name, node in used.items()
            if name not in known and not name.endswith("?")
        ]
        if unknown:
            raise LayoutError(unknown)
        return table, context

    def _copies(self, scope: Scope) -> int:
        if not self.copies or not (text := fill(self.copies.node, scope).strip()):
            return 1
        try:
            count = parse_number(text)
        except ValueError:
            count = -1
        if not 0 <= count <= MOST_CUT_OUTS or count % 1:
            message = f"the copies must be a whole number from 0 to {MOST_CUT_OUTS:,}, not {quoted(text)}"
            raise _CellMistake(mistake(message, self.copies.node.place, "leave it empty for 1"), self.copies.node)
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
                content, scale = _fitted(read, Size(width - 2 * padding, height - 2 * padding), context)
            except (LayoutError, Overflow, MissingGlyph) as error:
                raise _CellMistake(error, blocks.node) from None
            if content.height:
                items.append(Placed(content, padding, (height - content.height * scale) / 2, scale))
        return Frame(width, height, tuple(items), record=Record("card", {"side": side, "row": number}))

    def _blamed(self, error: _CellMistake, table: Table, row: Row) -> list[Problem]:
        """Names the cell. A mistake that no cell can have caused is raised, since every row would repeat it."""
        cause, columns = error.cause, table.columns()
        used = [columns[name] for name in (each.removesuffix("?") for each in names_in(error.node)) if name in columns]
        found = (
            cause.problems if isinstance(cause, LayoutError) else [Problem(str(cause), error.node.place, cause.hint)]
        )
        if isinstance(cause, MissingGlyph):
            used = [column for column in used if cause.char in row.cells[column]]
            found = [found[0]._replace(place=error.node.place.narrowed_to(cause.char))]
        elif isinstance(cause, LayoutError):
            used = [column for column in used if any(_mentions(each, row.cells[column]) for each in found)]
        if not used:
            raise LayoutError(found)
        column = max(used, key=lambda column: len(row.cells[column]))
        return [in_cell(problem.message, problem.hint, table, row, column) for problem in found]


def _mentions(problem: Problem, cell: str) -> bool:
    return bool(cell) and cell.replace("\\", "/").rpartition("/")[2][:30] in problem.message


def _with_names_if_given(table: Table, names: Sequence[str]) -> Table:
    """A column such as `Title` wins over the built-in name, and shows that its row is the header."""
    first = table.rows[0].cells
    return Table(first, table.rows[1:]) if table.rows[1:] and any(cell.casefold() in names for cell in first) else table


def _paint(color: PerRow, scope: Scope) -> Paint | None:
    text = fill(color.node, scope).strip()
    try:
        return parse_color(text) if text else None
    except ValueError as error:
        raise _CellMistake(
            mistake(f"{quoted(text)} is not a color", color.node.place, str(error)), color.node
        ) from None


def _fitted(blocks: Sequence[Block], room: Size, context: Context) -> tuple[Frame, float]:
    """The blocks, set on a larger card if need be, and the scale that brings them back to this one."""
    scale, least = 1.0, SMALLEST_SCALE
    while True:
        width, height = room.width / scale, room.height / scale
        try:
            content = stack(blocks, Area(width, height), GAP, context)
        except Overflow as overflow:
            excess, way, shrink = overflow.excess, overflow.way, width / (width + overflow.excess)
        else:
            excess, way = content.height - height, "tall"
            if scale < 1 or excess > HAIR:
                least = max(least, min(1, LEGIBLE / smallest_type(content)))
            if excess <= HAIR and scale >= least - 1e-9:
                return content, scale
            shrink = math.sqrt(height / content.height)
        if scale <= least and excess > HAIR:
            raise Overflow(f"even in {LEGIBLE:g} pt type, the card's content", excess * scale, way, SHORTEN)
        scale = max(least, scale * min(0.96, shrink))
