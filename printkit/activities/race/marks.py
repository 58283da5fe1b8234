"""Reads what a layout puts on a track's squares: jumps, effects and instructions."""

import dataclasses
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from printkit.activities.race.rules.phrases import Order, order_of
from printkit.activities.race.rules.race import Effect
from printkit.core.paint import NAMED, Paint, rgb
from printkit.core.problems import Place
from printkit.spec.convert import Reader, convert_fields
from printkit.spec.fields import Declared, Syntax, field, required
from printkit.spec.placeholders import fill
from printkit.spec.source import Node, Scalar, value_at
from printkit.spec.values import Color

USUAL_COLORS: dict[Effect, str] = {
    "miss-turn": "green",
    "roll-again": "orange",
    "wait-for-rescue": "blue",
    "restart": "red",
    "repeat-move": "pink",
}
BACK_COLOR, FORWARD_COLOR, INSTRUCTION_COLOR = rgb("#e0d0f5"), rgb("#ecd8b8"), rgb("#c9efe8")


def parse_jump(text: str) -> Order:
    if number := re.fullmatch(r"([-+−–]?) ?([0-9]{1,18})", text):
        sign, count = number[1], int(number[2])
        return Order(steps=count if sign == "+" else -count) if sign else Order(to=count)
    if not (order := order_of(text) or order_of(f"go {text}")):
        raise ValueError("write a square such as 14, or steps such as 'back 3' or 'forward 2'")
    if order.effect:
        raise ValueError(f"that is no jump: list the square under 'special', with 'effect: {order.effect}'")
    return order


Destination = Annotated[Order, Syntax("a square or steps", "back 3", parse_jump)]


@dataclass(frozen=True)
class Jump(Declared):
    """Where a square sends a pawn."""

    to: Destination | None = field(
        None, "`14` draws a ladder or a slide. `back 3` and `forward 2` print as words.", main=True
    )
    by: int | None = field(None, "Steps with their sign, as `-3` or `+2`.", main=True)

    def check(self) -> None:
        if (self.to is None) == (self.by is None):
            raise self.mistake("", "a jump needs one square or one number of steps", "write such as 14 or 'back 3'")

    @property
    def order(self) -> Order:
        return self.to or Order(steps=self.by)


@dataclass(frozen=True)
class Special(Declared):
    """Squares that do something to a pawn that lands on them, or that tell its player what to do."""

    at: tuple[int, ...] = required("Their numbers.")
    effect: Literal[Effect, "none"] | None = field(
        None, "What they do. Default: what `text` says, if that is only a move, such as `Miss a turn`."
    )
    text: str = field(
        "", "An instruction, or one `:symbol:`.", also=("instruction", "say", "label", "task"), is_text=True
    )
    color: tuple[Color, ...] = field((), "A color, or several for stripes. Default: one for each effect.")
    # If `text` is a translation, this is the untranslated text. The move is read from it, so that the game is the same
    # in every language.
    original: str = dataclasses.field(default="", kw_only=True)

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Special":
        text = value_at(node, "text")
        original = fill(text._replace(text=text.original), reader.scope) if isinstance(text, Scalar) else ""
        return convert_fields(cls, node, name, reader, original=original)

    def check(self) -> None:
        if not self.effect and not self.text.strip():
            hint = f"add an instruction as 'text', or an 'effect': one of {', '.join(USUAL_COLORS)}"
            raise self.mistake("", "a special square needs the key 'effect' or 'text'", hint)

    @cached_property
    def order(self) -> Order:
        if self.effect:
            return Order(None if self.effect == "none" else self.effect)
        return order_of(self.original or self.text) or Order()


class Mark(NamedTuple):
    """Holds the jump, effect or instruction that is on one square."""

    order: Order
    # This is where the layout gives the order.
    place: Place
    special: Special | None = None
    # This is true if the square is the foot of a ladder or the top of a slide.
    is_drawn: bool = False

    @property
    def text(self) -> str:
        return self.special.text.strip() if self.special else ""

    @property
    def paints(self) -> tuple[Paint, ...]:
        """Returns the square's colors, or an empty tuple if the square keeps its plain color."""
        if self.special and self.special.color:
            return self.special.color
        if self.order.effect:
            return (NAMED[USUAL_COLORS[self.order.effect]],)
        if self.order.steps:
            return (FORWARD_COLOR if self.order.steps > 0 else BACK_COLOR,)
        return (INSTRUCTION_COLOR,) if self.text else ()

    def target(self, square: int) -> int | None:
        return self.order.to if self.order.steps is None else square + self.order.steps
