"""Decides what each square of a track says: its label, instruction, sign and caption."""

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

# A square needs a side of this many mm for a caption under the sign of an effect, of steps, or of the start or finish.
LEAST_SIDE_FOR_EFFECT = 21.0
LEAST_SIDE_FOR_STEPS = 13.0
LEAST_SIDE_FOR_END = 11.0
# A square with a label or an instruction needs this many mm more for the caption of steps, the start or the finish.
LABEL_ROOM = 4.0
# This symbol marks a square whose instruction has moved to the legend.
SEE_LEGEND_SYMBOL = "star"


class Moved(IntFlag):
    """Says which of a square's words large print moves to the legend.

    The lower the value, the less the square loses.
    """

    NOTHING = 0
    CAPTION = 1
    INSTRUCTION = 2
    LABEL = 4


class SquareWords(NamedTuple):
    label: str = ""
    # The instruction is the teacher's own text. If that text only names the square's move, it is the caption instead.
    instruction: str = ""
    # This function draws the square's sign at a given height.
    sign: Callable[[float], Frame] | None = None
    # The caption says in words what the sign means.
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
                label,
                text,
                sign,
                pen.say(mark.order.effect or "") if side >= LEAST_SIDE_FOR_EFFECT and spare == side else "",
            )
        is_said = str(abs(steps)) in text.split() or says_its_move(text, number, mark)
        words = pen.say("go-forward" if steps > 0 else "go-back", count=abs(steps))
        return SquareWords(label, text, sign, words if spare >= LEAST_SIDE_FOR_STEPS and not is_said else "")
    for end, symbol, word in ((rules.start, "pawn", "start"), (rules.squares, "flag", "finish")):
        if number == end:
            return SquareWords(
                label, text, partial(pen.symbol, symbol), pen.say(word) if spare >= LEAST_SIDE_FOR_END else ""
            )
    return SquareWords(label, text)


def shortened(said: SquareWords, moved: Moved, pen: Pen) -> SquareWords:
    """Returns a square's words without those that have moved to the legend."""
    if Moved.CAPTION in moved:
        said = said._replace(caption="")
    if Moved.INSTRUCTION in moved and said.instruction:
        said = said._replace(instruction="", sign=said.sign or partial(pen.symbol, SEE_LEGEND_SYMBOL))
    return said._replace(label="") if Moved.LABEL in moved and not is_sign(said.label, pen) else said


def record(rules: RaceRules, number: int, label: str) -> Record:
    """Returns the facts about a square that the manifest lists."""
    facts: dict[str, object] = {"number": number, "label": label}
    if mark := rules.marks.get(number):
        more = {"effect": mark.order.effect, "to": mark.target(number), "steps": mark.order.steps}
        facts |= {key: value for key, value in more.items() if value is not None}
        facts |= {"text": mark.text} if mark.text else {}
    return Record("square", facts)
