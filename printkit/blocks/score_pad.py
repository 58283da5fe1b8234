import re
from dataclasses import dataclass, replace

from printkit.block.base import Block
from printkit.block.kinds import check_symbols
from printkit.core.frame import Frame
from printkit.core.words import GENERAL_WORDS, forms_of
from printkit.draw.pad_group import PadGroup
from printkit.draw.pad_names import RowName
from printkit.draw.pads import Pad, ScoreRow
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import plain
from printkit.spec.convert import each
from printkit.spec.fields import Declared, field
from printkit.spec.markdown import Markdown
from printkit.spec.model import Layout
from printkit.spec.table_rows import SHADING, Side
from printkit.spec.values import TRUTH, Color

MOST_ROWS, MOST_SYMBOLS = 60, 12


@dataclass(frozen=True)
class PadRow(Declared):
    """One row of a score pad. It has a `name`, a `total` or a `heading`."""

    name: Markdown | None = field(None, "Of a row for a score.", main=True, also=("text", "label"))
    total: Markdown | None = field(None, "The name of a row for a sum, which has a heavy rule above it.")
    heading: Markdown | None = field(None, "Words across the whole pad, above a group of rows.")
    hint: Markdown | None = field(None, "Smaller text below the name.", also=("note", "help", "caption"))
    symbols: tuple[str, ...] = field((), "Pictures beside the name, such as `[die-2, die-2]`.")
    color: Color | None = field(None, "Shades it.", also=SHADING)
    heavy_rule: Side | None = field(None, "Draws a heavy line there.", also=("rule", "line", "border"))

    def check(self) -> None:
        if self.total and self.total.template.strip().lower() in TRUTH:
            hint = "write 'total: Points' in place of 'name: Points'"
            raise self.mistake("total", "'total' is the name of a row for a sum, and not true or false", hint)
        given = [key for key in ("name", "total", "heading") if self.value_node(key)]
        if len(given) > 1:
            message = f"this row has both '{given[0]}' and '{given[1]}'"
            raise self.mistake(given[1], message, "keep one, or make a row of each")
        if len(self.symbols) > MOST_SYMBOLS:
            message = f"{len(self.symbols):,} symbols are past the limit of {MOST_SYMBOLS} in a row"
            raise self.mistake("symbols", message, "use fewer")


@dataclass(frozen=True)
class ScorePad(Block[None]):
    """A table to write scores in, with a column for each player, numbered or named rows, and totals."""

    players: int | None = field(
        None, "How many columns of scores. Default: the names, or 4.", low=1, high=12, main=True
    )
    names: tuple[str, ...] = field(
        (), "Headings for the first columns. The others are left to fill in.", is_text=True, takes_list=True
    )
    rounds: int = field(10, "How many numbered rows.", low=1, high=MOST_ROWS)
    rows: tuple[PadRow, ...] = field((), "Named rows, in place of `rounds`.", also=("categories",))
    title: str | None = field(
        None, "Above the rows' names. Default: Round, if they are numbered.", also=("corner",), is_text=True
    )
    total: bool = field(True, "Whether a row for the total is added, if the last row is not one.")
    color: Color | None = field(None, "Shades the top row, the headings and the totals.", also=SHADING)
    stripes: Color | None = field(None, "Shades every other row of scores.")
    copies: int = field(1, "How many pads. They share the page, and flow on if they must.", low=1, high=500)

    @property
    def _players(self) -> int:
        return self.players or len(self.names) or 4

    @property
    def stretches(self) -> bool:
        return True

    def check(self) -> None:
        if len(self.names) > min(self._players, 12):
            message = f"there are {len(self.names)} names for {min(self._players, 12)} players"
            raise self.mistake("names", message, "a pad has a column for each player, up to 12")
        if self.rows and self.value_node("rounds"):
            raise self.mistake("rounds", "a pad has 'rounds' or 'rows', and this has both", "remove one of them")
        only = self.rows[0].name if len(self.rows) == 1 else None
        if only and (count := re.fullmatch(r"(?:1 *\.\. *)?(\d+)", only.template)):
            hint = f"for numbered rows, write 'rounds: {count[1]}'"
            raise self.mistake("rows", "'rows' is a list of names, and not a count", hint)
        if len(self.rows) > MOST_ROWS:
            message = f"{len(self.rows):,} rows are past the limit of {MOST_ROWS}"
            raise self.mistake("rows", message, "make several pads, or use a 'table', which flows on")
        if self.rows and self.rows[-1].heavy_rule == "below" and (self.rows[-1].total or not self.total):
            raise self.rows[-1].mistake("heavy-rule", "the pad ends here, so no rule fits below", "remove this key")

    def check_names(self, layout: Layout) -> None:
        each(lambda row: check_symbols(row.symbols, row.place("symbols"), layout), self.rows)

    def least_height(self, content: None, width: float, pen: Pen) -> float:
        return pen.fitter.group_height(PadGroup(self._pad(pen), self.copies), width, pen)

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        return pen.fitter.group(PadGroup(self._pad(pen), self.copies), area, pen)

    def _pad(self, pen: Pen) -> Pad:
        rows = self._named_rows(pen) if self.rows else self._numbered_rows(pen)
        # The stripes start again below each heading and total.
        scores = 0
        for index, row in enumerate(rows):
            scores = scores + 1 if row.kind == "score" else 0
            usual = self.color if row.kind != "score" else None if scores % 2 else self.stripes
            if usual and not row.fill:
                rows[index] = row._replace(fill=usual)
        return Pad(rows, [*self.names, *[""] * (self._players - len(self.names))])

    def _numbered_rows(self, pen: Pen) -> list[ScoreRow]:
        rows = [ScoreRow("players", pen.say("round") if self.title is None else self.title)]
        rows += [ScoreRow("score", str(number)) for number in range(1, self.rounds + 1)]
        return [*rows, ScoreRow("total", pen.say("total"))] if self.total else rows

    def _named_rows(self, pen: Pen) -> list[ScoreRow]:
        written = list(self.rows)
        last = written[-1].name
        totals = [each.casefold() for each in (pen.say("total"), *forms_of(GENERAL_WORDS["total"]))]
        if self.total and last and last.template.strip().casefold() in totals:
            written[-1] = replace(written[-1], name=None, total=last)
        if self.total and not written[-1].total:
            written.append(PadRow(total=plain(pen.say("total"), self.place())))
        rows = [ScoreRow("players", RowName(plain(self.title or "", self.place("title"))))]
        for above, row in zip([PadRow(), *written], written, strict=False):
            name = RowName(row.name or row.total or row.heading, row.hint, row.symbols, is_heading=bool(row.heading))
            is_heavy = row.heavy_rule == "above" or above.heavy_rule == "below" or bool(row.total and not above.total)
            rows.append(
                ScoreRow("heading" if row.heading else "total" if row.total else "score", name, row.color, is_heavy)
            )
        return rows
