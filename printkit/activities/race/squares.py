"""What a track's squares say: their numbers, labels and signs."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.activities.race import art
from printkit.activities.race.race_block import RaceRules
from printkit.activities.race.route import Square
from printkit.core.frame import EMPTY, Frame, Item, Placed, Record, Shape, centered, stacked
from printkit.core.geometry import PT, Size, rectangle
from printkit.core.paint import NAMED, PAPER, Paint, tint
from printkit.draw.labels import label
from printkit.draw.pen import Pen
from printkit.text.style import SMALLEST_SIZE, Style

END_COLOR = NAMED["yellow"]
# From this side on, a square has room to spell out its sign.
ROOMY = 21.0


class SquareArt(NamedTuple):
    """Draws the squares of one track. `side` is that of the smallest."""

    rules: RaceRules
    labels: Sequence[str]
    side: float
    pen: Pen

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
        box, side, rules = square.box, self.side, self.rules
        text = self.labels[(number - 1) % len(self.labels)] if self.labels and number else ""
        sign, caption = self._sign(number)
        top_left, top_right, *bottom_radii = art.radii(square, side)
        left, right = (side * 0.06 + radius * 0.2 for radius in (top_left, top_right))
        # The corner on the inside of a turn is cut away.
        inner = square.leaving - square.entering
        left, right = (
            inset + square.reach * (inner == corner) for inset, corner in zip((left, right), art.CORNERS, strict=False)
        )
        if self.labels or rules.jumps or sign:
            digits = self._digits(number, min(side * 0.62, max(15, side * 0.45)))
            items = [Placed(digits, left, left * 0.85)]
        else:
            digits = self._digits(number, min(side, max(31, side * 0.8)))
            items = [centered(digits, complex(box.width, box.height) / 2)]
        aside = None
        if sign and text:
            aside, sign = self.pen.symbol(sign, side * 0.27), ""
        elif number in rules.jumps:
            aside, caption = self._destination(number, box.width - digits.width - left - right), ""
        if aside:
            # A ladder leaves its square upward, and so its words go below.
            is_low = not text and rules.jumps.get(number, 0) > number
            y = box.height - aside.height - side * 0.1 if is_low else right * 0.85
            items.append(Placed(aside, (box.width - aside.width) / 2 if is_low else box.width - right - aside.width, y))
        beside_number = not text and left + digits.width < box.width / 2 - side * 0.22
        clear = side * 0.1 + (max(bottom_radii) * 0.12 if caption else 0)
        head = max(left * 0.85 + digits.height, right * 0.85 + aside.height if aside and text else 0)
        top = head * 0.6 if beside_number else head + 0.3
        # Below a label, a strip stays clear for the ends of jumps.
        foot = side * (0.3 if text and number in (*rules.jumps, *rules.jumps.values()) else 0.1)
        content = self._content(number, text, sign, caption, Size(box.width - 2 * clear, box.height - top - foot))
        items.append(
            Placed(content, clear, max(min((box.height - content.height) / 2, box.height - foot - content.height), top))
        )
        facts: dict[str, object] = {"number": number, "label": text}
        facts |= {"effect": special.effect} if (special := rules.special_at(number)) else {}
        facts |= {"to": rules.jumps[number]} if number in rules.jumps else {}
        record = Record("square", facts) if number else None
        return Placed(Frame(box.width, box.height, tuple(items), record=record), box.x, box.y)

    def jump_end(self, number: int, square: Square) -> complex:
        """Clear of the number, and of the label or sign."""
        box = square.box
        if self.labels:
            return box.middle + complex(self.side * 0.1, box.height / 2 - self.side * 0.17)
        if self._sign(number)[0]:
            return box.middle + complex(box.width / 2 - self.side * 0.2, box.height / 2 - self.side * 0.1)
        return box.middle + self.side * (0.13 + 0.06j)

    def _digits(self, number: int, size: float) -> Frame:
        style = Style(max(SMALLEST_SIZE, size), title=True, leading=1)
        return self._backed(self.pen.typesetter.label(str(number), style), number) if number else EMPTY

    def _destination(self, number: int, room: float) -> Frame | None:
        """Only a help beside the ladder or slide itself, so a small square does without."""
        style = Style(max(SMALLEST_SIZE, min(self.side * 0.42, 11)), bold=True, leading=1.05)
        words = self.pen.typesetter.label(self.pen.say("to", square=self.rules.jumps[number]), style)
        return self._backed(words, number) if words.width + 1 < room else None

    def _content(self, number: int, text: str, sign: str, caption: str, room: Size) -> Frame:
        side = self.side
        parts = (
            [self.pen.symbol(sign, max(1, min(side * 0.44, room.height * (0.6 if caption else 0.95))))] if sign else []
        )
        if caption:
            style = Style(min(side * (0.38 if self.rules.special_at(number) else 0.45), 14), bold=True, leading=1.02)
            tall = max(room.height * 0.38, SMALLEST_SIZE * PT * 1.1)
            parts.append(self._backed(self.pen.typesetter.fitted(caption, style, room.width, tall), number))
        if text:
            left = Size(room.width, room.height - sum(part.height for part in parts) - side * 0.04)
            parts.insert(0, self._backed(label(text, Style(side * 0.7, leading=1.15), left, self.pen), number))
        return stacked(parts, room.width, side * 0.02, "center")

    def _sign(self, number: int) -> tuple[str, str]:
        """The square's symbol and the words for it."""
        say, rules = self.pen.say, self.rules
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
