from dataclasses import dataclass
from typing import ClassVar

from printkit.block.base import Block
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Card, Frame, Item, Placed, Record, Shape, centered, figure
from printkit.core.geometry import Path, line
from printkit.core.paint import THIN_LINE
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import prose
from printkit.spec.fields import required
from printkit.spec.markdown import Markdown
from printkit.text.style import Style

WIDTH, HEIGHT, PADDING = 126.0, 186.0, 6.0
# The cross is midway between the card's sides, so that it lies in the same place on the back.
CROSS = complex(WIDTH / 2, HEIGHT - 48)
ARM_LENGTH, SCALE_DISTANCE, TICKS_EACH_WAY = 42.0, 28.0, 8


@dataclass(frozen=True)
class Calibration(Block[None]):
    """A two-sided card that measures a printer: a cross on the front, and scales in mm behind it."""

    makes_cards: ClassVar[bool] = True

    front: Markdown = required("The text above the cross.")
    back: Markdown = required("The text above the scales.")

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        # The card is never enlarged, since its scales are in true millimeters.
        pen = pen.for_small_print
        cross = Shape(
            line(CROSS - ARM_LENGTH, CROSS + ARM_LENGTH) + line(CROSS - ARM_LENGTH * 1j, CROSS + ARM_LENGTH * 1j),
            weight=0.5,
        )
        scales = [
            item
            for name, direction, at in (("X", 1, -1j), ("Y", 1j, 1))
            for item in _scale(name, direction, CROSS + at * SCALE_DISTANCE, pen)
        ]
        front = self._side("front", self.front, [cross], pen)
        return [front._replace(card=Card(self._side("back", self.back, scales, pen)))]

    def _side(self, side: str, text: Markdown, drawing: list[Item], pen: Pen) -> Frame:
        words = prose(text, WIDTH - 2 * PADDING, pen, pen.style)
        if (excess := PADDING + words.height - (CROSS.imag - ARM_LENGTH)) > 0:
            raise Overflow(f"the text of the {side}", excess, "tall")
        alt = pen.say("alt-cross" if side == "front" else "alt-scales")
        picture = figure(Frame(WIDTH, HEIGHT, tuple(drawing)), alt)
        return Frame(
            WIDTH,
            HEIGHT,
            (Placed(words, PADDING, PADDING), Placed(picture)),
            record=Record("card", {"side": side, "row": 1}),
        )


def _scale(name: str, direction: complex, zero: complex, pen: Pen) -> list[Item]:
    """Draws a scale in mm. Its even numbers stand on alternate sides, so that they have room."""
    across = direction * 1j
    ticks: Path = ()
    items: list[Item] = [
        centered(pen.typesetter.label(name, Style(16, title=True)), zero + direction * (TICKS_EACH_WAY + 6))
    ]
    for step in range(-TICKS_EACH_WAY, TICKS_EACH_WAY + 1):
        at, side = zero + direction * step, 1 if step % 4 else -1
        ticks += line(at - across * 2 * side, at + across * (2 if step % 2 else 4.5) * side)
        if step % 2 == 0:
            items.append(
                centered(pen.typesetter.label(str(step).replace("-", "−"), Style(7.5)), at + across * side * 7)
            )
    return [*items, Shape(ticks, weight=THIN_LINE)]
