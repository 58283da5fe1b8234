"""What a track's squares say: their numbers, labels and signs."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.art import race as art
from printkit.art.route import Square
from printkit.art.symbols import symbol
from printkit.blocks.shared.base import Context
from printkit.blocks.shared.prose import label
from printkit.blocks.shared.races import RaceBlock
from printkit.core.frame import Frame, Item, Placed, Record, Shape, centered, stacked
from printkit.core.geometry import PT, Size, rectangle
from printkit.core.paint import NAMED, PAPER, Paint, tint
from printkit.core.typeset import SMALLEST_SIZE, Style

END_COLOR = NAMED["yellow"]
# From this side on, a square has room to spell out its sign.
ROOMY = 21.0


class SquareArt(NamedTuple):
    """Draws the squares of one track. `side` is that of the smallest."""

    rules: RaceBlock
    labels: Sequence[str]
    side: float
    context: Context

    def colors(self, number: int) -> tuple[Paint, ...]:
        if special := self.rules.special_at(number):
            return special.paints
        if number in (self.rules.start, self.rules.squares):
            return (END_COLOR,)
        return (PAPER if number % 2 else tint(END_COLOR, 0.25),)

    def ground(self, number: int, square: Square) -> list[Item]:
        return art.painted(art.outline(square, self.side), square.box, self.colors(number))

    def face(self, number: int, square: Square) -> Placed:
        """Goes above the jumps, with a patch of its ground behind each word."""
        box, side = square.box, self.side
        text = self.labels[(number - 1) % len(self.labels)] if self.labels and number else ""
        sign, caption = self._sign(number)
        is_plain = not (self.labels or self.rules.jumps or sign)
        style = Style(max(SMALLEST_SIZE, min(side * (0.36 if is_plain else 0.2), 11) / PT), title=True, leading=1)
        if not is_plain and not self.labels:
            style = style._replace(size=max(style.size, min(13, side * 0.72)))
        digits = self._backed(self.context.job.type.label(str(number), style), number)
        middle = complex(box.width, box.height) / 2
        inset = side * 0.05 + art.radii(square, side)[0] * 0.2
        items = [centered(digits, middle) if is_plain else Placed(digits, inset + side * 0.02, inset)] if number else []
        top = digits.height + side * 0.05 if number else 0
        room = Size(box.width - side * 0.2, box.height - top - side * 0.12)
        parts = []
        if sign and text:
            small, inset = side * 0.27, side * 0.05 + art.radii(square, side)[1] * 0.2
            items.append(Placed(symbol(sign, small), box.width - inset - small, inset))
        elif sign:
            parts.append(symbol(sign, min(side * 0.44, room.height * (0.62 if caption else 0.95))))
        if caption:
            size = max(SMALLEST_SIZE, min(side * 0.36, 13) * (1.25 if sign in ("pawn", "flag") else 1))
            tall = max(room.height * 0.38, SMALLEST_SIZE * PT * 1.1)
            words = self.context.job.type.fitted(caption, Style(size, bold=True, leading=1.02), room.width, tall)
            parts.append(self._backed(words, number))
        if text:
            left = Size(room.width, room.height - sum(part.height for part in parts) - side * 0.1 * bool(sign))
            parts.insert(0, self._backed(label(text, Style(side * 0.7, leading=1.15), left, self.context), number))
        content = stacked(parts, box.width, side * 0.02, "center")
        y = max((box.height - content.height) / 2, top * 0.75 if sign and not text else top)
        if number in self.rules.jumps and not text:
            y = box.height - content.height - side * 0.06
        items.append(Placed(content, 0, y))
        facts: dict[str, object] = {"number": number, "label": text}
        facts |= {"effect": special.effect} if (special := self.rules.special_at(number)) else {}
        facts |= {"to": self.rules.jumps[number]} if number in self.rules.jumps else {}
        record = Record("square", facts) if number else None
        return Placed(Frame(box.width, box.height, tuple(items), record=record), box.x, box.y)

    def _sign(self, number: int) -> tuple[str, str]:
        """The square's symbol and the words for it."""
        say, rules = self.context.say, self.rules
        if number in rules.jumps:
            return "", say("to", square=rules.jumps[number]) if self.side >= 13 else ""
        if special := rules.special_at(number):
            return special.effect, say(special.effect) if self.side >= ROOMY and not self.labels else ""
        for end, sign, word in ((rules.start, "pawn", "start"), (rules.squares, "flag", "finish")):
            if number == end:
                return sign, say(word) if self.side >= (15 if self.labels else 11) else ""
        return "", ""

    def _backed(self, words: Frame, number: int) -> Frame:
        if not self.rules.jumps:
            return words
        colors = self.colors(number)
        patch = rectangle(-0.4, -0.1, words.width + 0.8, words.height + 0.2, 1)
        return Frame(words.width, words.height, (Shape(patch, colors[len(colors) // 2], None), Placed(words)))
