"""What each square of a track says: its label, instruction, sign and caption."""

from collections.abc import Callable, Sequence
from enum import IntFlag
from functools import partial
from typing import NamedTuple

from printkit.activities.race import art
from printkit.activities.race.race_block import RaceRules
from printkit.activities.race.rules.phrases import order_of
from printkit.activities.race.uncounted import says_its_move
from printkit.core.frame import Frame, Record
from printkit.draw.legends import is_sign
from printkit.draw.pen import Pen

# From these sides on, a square has room to spell out the sign of an effect, of steps, and of an end.
ROOMY, ROOMY_FOR_STEPS, ROOMY_FOR_END = 21.0, 13.0, 11.0
# What a label adds to the last two.
LABEL_ROOM = 4.0
# The symbol on a square whose instruction is in the legend.
LOOK_UP = "star"


class Moved(IntFlag):
    """Those words of a square that large print puts in the legend. The lower the value, the less is lost."""

    NOTHING = 0
    CAPTION = 1
    INSTRUCTION = 2
    LABEL = 4


class SquareWords(NamedTuple):
    label: str = ""
    # The teacher's own words, unless they are just the sign's.
    instruction: str = ""
    # Takes the height.
    sign: Callable[[float], Frame] | None = None
    # The words for the sign.
    caption: str = ""


def words_on(rules: RaceRules, labels: Sequence[str], number: int, side: float, pen: Pen) -> SquareWords:
    label = labels[(number - 1) % len(labels)] if labels and number else ""
    mark = rules.marks.get(number)
    text = mark.text if mark else ""
    spare = side - (LABEL_ROOM if label or text else 0)
    if mark and (mark.order.effect or mark.order.steps):
        sign, steps = partial(art.sign, mark.order, pen=pen), mark.order.steps
        if order_of(text) == mark.order:
            return SquareWords(label, "", sign, text)
        if not steps:
            return SquareWords(
                label, text, sign, pen.say(mark.order.effect or "") if side >= ROOMY and spare == side else ""
            )
        is_said = str(abs(steps)) in text.split() or says_its_move(text, number, mark)
        words = pen.say("go-forward" if steps > 0 else "go-back", count=abs(steps))
        return SquareWords(label, text, sign, words if spare >= ROOMY_FOR_STEPS and not is_said else "")
    for end, symbol, word in ((rules.start, "pawn", "start"), (rules.squares, "flag", "finish")):
        if number == end:
            return SquareWords(
                label, text, partial(pen.symbol, symbol), pen.say(word) if spare >= ROOMY_FOR_END else ""
            )
    return SquareWords(label, text)


def shortened(said: SquareWords, moved: Moved, pen: Pen) -> SquareWords:
    """Without the words that the legend carries."""
    if Moved.CAPTION in moved:
        said = said._replace(caption="")
    if Moved.INSTRUCTION in moved and said.instruction:
        said = said._replace(instruction="", sign=said.sign or partial(pen.symbol, LOOK_UP))
    return said._replace(label="") if Moved.LABEL in moved and not is_sign(said.label, pen) else said


def record(rules: RaceRules, number: int, label: str) -> Record:
    facts: dict[str, object] = {"number": number, "label": label}
    if mark := rules.marks.get(number):
        more = {"effect": mark.order.effect, "to": mark.target(number), "steps": mark.order.steps}
        facts |= {key: value for key, value in more.items() if value is not None}
        facts |= {"text": mark.text} if mark.text else {}
    return Record("square", facts)
