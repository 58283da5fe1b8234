"""Draws a track's legend from its rules."""

from collections.abc import Container, Iterator

from printkit.activities.race import art
from printkit.activities.race.jumps.curves import curve_points
from printkit.activities.race.jumps.shapes import ladder, slide
from printkit.activities.race.race_block import RaceRules
from printkit.activities.race.rules.phrases import Order
from printkit.core.frame import Frame, Placed, centered, figure, scaled, side_by_side, stacked
from printkit.core.geometry import Box, rectangle
from printkit.core.paint import SOFT_LINE, Paint
from printkit.draw.boxes import box
from printkit.draw.pen import Pen
from printkit.draw.stacks import wrapped
from printkit.text.style import CAPTION_SIZE, Style

SIGN_HEIGHT = 7.5


def legend(rules: RaceRules, width: float, pen: Pen) -> Frame:
    return stacked(legend_rows(rules, width, pen), width, 2, "center")


def legend_rows(
    rules: RaceRules, width: float, pen: Pen, uncaptioned: Container[int] = (), sign_share: float = 1
) -> list[Frame]:
    """Returns the rows of the legend, which explain the rolls and the signs.

    The start and the finish are explained too if their squares are in `uncaptioned`. The signs grow with the captions'
    type size, times `sign_share`.
    """
    scale = max(1, pen.caption_size / CAPTION_SIZE * sign_share)
    style, sign_pen = Style(pen.caption_size, leading=1.12), pen.before_zoom(scale)

    def entry(sign: Frame, words: str) -> Frame:
        sign = scaled(sign, scale)
        lines = pen.typesetter.fitted(words, style, max(1, width - sign.width - 6), 3 * SIGN_HEIGHT * scale)
        return side_by_side([sign, lines], 1.6)

    rows = []
    if rules.moves != tuple(range(1, 7)):
        rolls = [entry(*roll) for roll in _rolls(rules, sign_pen)]
        rows += wrapped(
            [box(each.width + 4, each.height + 3, Placed(each, 1.5, 1.5), stroke=SOFT_LINE) for each in rolls], width, 2
        )
    signs = [*_start_and_finish(rules, uncaptioned, pen), *_signs(rules, sign_pen)]
    return rows + wrapped([entry(*each) for each in signs], width, 6)


def face_of(rules: RaceRules, face: int, size: float, pen: Pen) -> Frame:
    """Draws a die's face: pips for an ordinary die, and a number for any other."""
    if len(rules.moves) == 6:
        return pen.symbol(f"die-{face}", size)
    number = pen.typesetter.label(str(face), Style(size * 1.5, title=True))
    return box(size, size, centered(number, (0.5 + 0.5j) * size))


def _rolls(rules: RaceRules, pen: Pen) -> Iterator[tuple[Frame, str]]:
    for face, steps in enumerate(rules.moves, 1):
        word = "forward" if steps > 0 else "back" if steps else "stay"
        yield face_of(rules, face, SIGN_HEIGHT, pen), pen.say(word, count=abs(steps))


def _start_and_finish(rules: RaceRules, uncaptioned: Container[int], pen: Pen) -> Iterator[tuple[Frame, str]]:
    if rules.start in uncaptioned:
        yield pen.symbol("pawn", SIGN_HEIGHT * 0.9), pen.say("start")
    # With any other rule for finishing, `_signs` already gives the flag an entry.
    if rules.squares in uncaptioned and rules.finish == "reach":
        yield pen.symbol("flag", SIGN_HEIGHT * 0.9), pen.say("finish")


def _signs(rules: RaceRules, pen: Pen) -> Iterator[tuple[Frame, str]]:
    marked = dict.fromkeys((mark.order, mark.paints) for mark in rules.marks.values())
    for order, colors in marked:
        if effect := order.effect:
            yield _swatch(order, colors, pen), pen.say(f"{effect}-rule" if f"{effect}-rule" in pen.words else effect)
    for word, direction in (("go-forward", 1), ("go-back", -1)):
        # One entry explains all steps that lead in the same direction.
        if alike := [(order.steps, colors) for order, colors in marked if order.steps and order.steps * direction > 0]:
            steps, colors = alike[0]
            is_only = all(other == steps for other, _ in alike)
            yield (
                _swatch(Order(steps=steps), colors, pen),
                pen.say(word if is_only else f"{word}-rule", count=abs(steps)),
            )
    if any(source < target for source, target in rules.drawn_jumps.items()):
        shapes = ladder([2.4 + 4.8j, 10.6 + 2.7j], 4)
        yield figure(Frame(13, SIGN_HEIGHT, tuple(shapes)), pen.say("alt-ladder")), pen.say("ladder")
    if any(source > target for source, target in rules.drawn_jumps.items()):
        shapes = slide(curve_points(1.5 + 2.3j, 10.5 + 4.6j, 0, 0.5, 0.5), 4)
        yield figure(Frame(13, SIGN_HEIGHT, tuple(shapes)), pen.say("alt-slide")), pen.say("slide")
    if rules.occupied == "swap":
        yield pen.symbol("swap", SIGN_HEIGHT * 0.8), pen.say("swap")
    if rules.finish != "reach":
        yield pen.symbol("flag", SIGN_HEIGHT * 0.9), pen.say(rules.finish)


def _swatch(order: Order, colors: tuple[Paint, ...], pen: Pen) -> Frame:
    """Draws an order's sign on a small patch in the colors of its square."""
    sign = art.sign(order, SIGN_HEIGHT * 0.85, pen)
    place = Box(0.2, 0.2, max(SIGN_HEIGHT, sign.width) + 1.6, SIGN_HEIGHT + 0.6)
    ground = art.painted(rectangle(*place, 1.8), place, colors)
    return Frame(place.width + 0.4, SIGN_HEIGHT + 1, (*ground, centered(sign, place.middle)))
