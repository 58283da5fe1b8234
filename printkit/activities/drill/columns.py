"""Draws a calculation in columns, with each digit in the square of its place."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from printkit.activities.drill.rules.calculation import Calculation
from printkit.activities.drill.rules.working import worked_in_columns
from printkit.activities.kit.questions.lettering import PEN_INK, Lettering
from printkit.core.frame import Frame, Item, Placed, Shape, centered, figure
from printkit.core.geometry import PT, Size, line
from printkit.core.paint import LINE, SOFT_LINE, THIN_LINE
from printkit.text.style import Style

# How much is filled in. `carries` is a help, `all` is for an example, and `key` has no carries and no squares.
Filled = Literal["nothing", "carries", "all", "key"]
# The height of a row for carries, and the size of their type, as shares of the usual ones.
CARRY_SHARE = 0.62
# Outline ink makes every line black, so dots keep the squares fainter than the rule above the answer.
DOTS = (0.1, 0.6)
PRINTED_SIGNS = {"-": "−", "–": "−", "x": "×", "*": "×"}


class DigitRow(NamedTuple):
    # By place, with 0 for the ones.
    digits: Mapping[int, object]
    style: Style
    is_for_carries: bool = False
    has_rule_above: bool = False
    is_struck: frozenset[int] = frozenset()


def in_columns(calculation: Calculation, places: int, cell: Size, filled: Filled, lettering: Lettering) -> Frame:
    """Draws a calculation that is `places` squares wide. The sign stands in the first of them."""
    rows = [row for row in _rows(calculation, places, filled, lettering) if filled != "key" or not row.is_for_carries]
    small = min(cell.height, max(CARRY_SHARE * cell.height, 1.15 * lettering.pen.theme.least_type * PT))
    heights = tuple(small if row.is_for_carries else cell.height for row in rows)
    width, top = places * cell.width, 0.0
    items: list[Item] = [] if filled == "key" else [Placed(squared_paper(places, cell.width, heights))]
    for row, height in zip(rows, heights, strict=True):
        if row.has_rule_above:
            weight = LINE if filled == "key" else 1.6 * LINE
            items.append(Shape(line(complex(weight / 2, top), complex(width - weight / 2, top)), weight=weight))
        for place, digit in sorted(row.digits.items(), reverse=True):
            middle = complex(width - (place + 0.5) * cell.width, top + height / 2)
            items.append(
                centered(lettering.pen.typesetter.label(str(digit), row.style)._replace(role="", text=""), middle)
            )
            if place in row.is_struck:
                reach = complex(0.3, -0.3) * cell.width
                items.append(Shape(line(middle - reach, middle + reach), stroke=PEN_INK))
        top += height
    words = calculation.text + (f" = {calculation.result}" if filled in ("all", "key") else "")
    return figure(Frame(width, top, tuple(items)), words)._replace(text=words + "\n")


def _rows(calculation: Calculation, places: int, filled: Filled, lettering: Lettering) -> Iterator[DigitRow]:
    working, printed = worked_in_columns(calculation), Style(lettering.size, leading=1)
    written = printed._replace(paint=PEN_INK)
    small = written._replace(size=CARRY_SHARE * lettering.size)
    has_carries, is_solved = filled in ("carries", "all"), filled in ("all", "key")
    for carries in reversed(working.above):
        yield DigitRow(carries if has_carries else {}, small, is_for_carries=True)
    is_struck = frozenset(working.above[0] if has_carries and calculation.operation == "subtract" else ())
    yield DigitRow(_by_place(calculation.first), printed, is_struck=is_struck)
    sign = PRINTED_SIGNS.get(calculation.sign, calculation.sign)
    yield DigitRow(_by_place(calculation.second) | {places - 1: sign}, printed)
    if working.partials:
        yield DigitRow(working.above_partials if filled == "all" else {}, small, True, has_rule_above=True)
    for at, partial in enumerate(working.partials):
        yield DigitRow(_by_place(partial) if is_solved else {}, written, has_rule_above=filled == "key" and not at)
    result = printed._replace(bold=True) if filled == "key" else written
    yield DigitRow(_by_place(working.result) if is_solved else {}, result, has_rule_above=True)


def _by_place(number: int) -> dict[int, str]:
    return dict(enumerate(reversed(str(number))))


@lru_cache(maxsize=64)
def squared_paper(count: int, side: float, heights: tuple[float, ...]) -> Frame:
    """Draws faint squares, `count` to a row. Nothing is lost if a copier leaves them out."""
    width, height = count * side, sum(heights)
    across = (line(complex(0, y), complex(width, y)) for y in accumulate(heights, initial=0.0))
    down = (line(complex(at * side, 0), complex(at * side, height)) for at in range(count + 1))
    shapes = tuple(Shape(path, stroke=SOFT_LINE, weight=THIN_LINE, dash=DOTS) for path in (*across, *down))
    return Frame(width, height, shapes, role="Artifact", stamp=True)
