"""A track's legend, made from its rules."""

from collections.abc import Iterator

from printkit.activities.race import art
from printkit.activities.race.race_block import RaceRules
from printkit.core.frame import Frame, Placed, centered, figure, scaled, side_by_side, stacked
from printkit.core.geometry import Box, rectangle
from printkit.core.paint import SOFT_LINE, Paint
from printkit.draw.boxes import box
from printkit.draw.pen import Pen
from printkit.draw.stacks import wrapped
from printkit.text.style import CAPTION_SIZE, Style

SIGN = 7.5


def legend(rules: RaceRules, width: float, pen: Pen) -> Frame:
    scale, style = pen.caption_size / CAPTION_SIZE, Style(pen.caption_size, leading=1.12)

    def entry(sign: Frame, words: str) -> Frame:
        sign = scaled(sign, max(1, scale))
        lines = pen.typesetter.fitted(words, style, max(1, width - sign.width - 6), 3 * SIGN * max(1, scale))
        return side_by_side([sign, lines], 1.6)

    rows = []
    if rules.moves != tuple(range(1, 7)):
        rolls = [entry(*roll) for roll in _rolls(rules, pen)]
        rows += wrapped(
            [box(each.width + 4, each.height + 3, Placed(each, 1.5, 1.5), stroke=SOFT_LINE) for each in rolls], width, 2
        )
    rows += wrapped([entry(sign, pen.say(word)) for sign, word in _signs(rules, pen)], width, 6)
    return stacked(rows, width, 2, "center")


def face_of(rules: RaceRules, face: int, size: float, pen: Pen) -> Frame:
    """Pips for an ordinary die, and a number for any other."""
    if len(rules.moves) == 6:
        return pen.symbol(f"die-{face}", size)
    number = pen.typesetter.label(str(face), Style(size * 1.5, title=True))
    return box(size, size, centered(number, (0.5 + 0.5j) * size))


def _rolls(rules: RaceRules, pen: Pen) -> Iterator[tuple[Frame, str]]:
    for face, steps in enumerate(rules.moves, 1):
        word = "forward" if steps > 0 else "back" if steps else "stay"
        yield face_of(rules, face, SIGN, pen), pen.say(word, count=abs(steps))


def _signs(rules: RaceRules, pen: Pen) -> Iterator[tuple[Frame, str]]:
    for effect, colors in dict.fromkeys((special.effect, special.paints) for special in rules.special if special.at):
        yield _swatch(effect, colors, pen), f"{effect}-rule" if f"{effect}-rule" in pen.words else effect
    if any(source < target for source, target in rules.jumps.items()):
        yield figure(Frame(13, SIGN, tuple(art.ladder(1 + 5.2j, 12 + 2.3j, 4))), "ladder"), "ladder"
    if any(source > target for source, target in rules.jumps.items()):
        yield figure(Frame(13, SIGN, tuple(art.slide(1.5 + 2.3j, 13 + 5.2j, 4))), "slide"), "slide"
    if rules.occupied == "swap":
        yield pen.symbol("swap", SIGN * 0.8), "swap"
    if rules.finish != "reach":
        yield pen.symbol("flag", SIGN * 0.9), rules.finish


def _swatch(effect: str, colors: tuple[Paint, ...], pen: Pen) -> Frame:
    place = Box(0.2, 0.2, SIGN + 1.6, SIGN + 0.6)
    ground = art.painted(rectangle(*place, 1.8), place, colors)
    return Frame(SIGN + 2, SIGN + 1, (*ground, centered(pen.symbol(effect, SIGN * 0.85), place.middle)))
