"""Reads a move from a teacher's English, such as "Go back 3 spaces" or "Miss a turn"."""

import re
from typing import NamedTuple

from printkit.activities.race.rules.race import Effect

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
NUMBER = rf"(?:[0-9]{{1,9}}|{'|'.join(NUMBERS)})"
VERB = r"(?:go|move|jump|hop|step|slide|climb|skip|run)"
WAY = r"(?:back(?:wards?)?|forwards?|ahead)"
SQUARES = r"(?:space|square|step|place|field)s?"
AMOUNT = rf"(?:{NUMBER}(?: {SQUARES})?|a {SQUARES})"
# "Count back 3" is a sum, and moves no pawn.
STEPS = re.compile(
    rf"(?<!count )\b(?:(?:{VERB} )?(?:{WAY}(?: by)? {AMOUNT}|{AMOUNT} {WAY})"
    rf"|(?:advance|(?:go|move) on)(?: by)? {AMOUNT})\b"
)
TO_SQUARE = re.compile(rf"\b(?:{VERB}|advance|return)(?: {WAY}| up| down| on)? to (?:{SQUARES} |number )?{NUMBER}\b")
EFFECTS: dict[Effect, re.Pattern[str]] = {
    "miss-turn": re.compile(r"\b(?:miss|lose|skip) (?:a|one|1|your|(?:your|the) next) (?:turn|go)\b"),
    "roll-again": re.compile(
        r"\b(?:(?:roll|throw|spin|go) again|(?:(?:take|have) )?(?:an )?(?:another|extra) (?:turn|go))\b"
    ),
    "restart": re.compile(
        rf"\b(?:(?:{VERB}(?: back)?|back|return) to (?:the )?(?:start|beginning)|start (?:again|over))\b"
    ),
    "repeat-move": re.compile(r"\b(?:make the )?same move again\b"),
    "wait-for-rescue": re.compile(r"\bwait for rescue\b"),
}
# These change the game too, but in ways that a track has no rule for.
OTHER_MOVES = re.compile(
    rf"\b(?:(?:miss|lose|skip|wait) \w+ (?:turns?|goes)|(?:swap|switch|change|trade) places|(?:go|move) {WAY}"
    rf"|(?:go|move) {NUMBER} {SQUARES}|(?:go|move|advance) to (?:the )?finish|roll twice)\b"
)


class Order(NamedTuple):
    """An order is what a square tells a pawn to do. With no field set, it is a move that a track cannot count."""

    effect: Effect | None = None
    # Negative is back.
    steps: int | None = None
    to: int | None = None


def order_of(text: str) -> Order | None:
    """Returns the move if the text says that and nothing else, since more words might make it conditional."""
    plain = _plain(text)
    return next((order for phrase, order in _orders(plain) if phrase == plain and order != Order()), None)


def orders_in(text: str) -> list[Order]:
    """Returns each move that the text mentions."""
    return [order for _, order in _orders(_plain(text))]


def _plain(text: str) -> str:
    return " ".join(text.lower().split()).rstrip(".! ")


def _orders(plain: str) -> list[tuple[str, Order]]:
    found = [(match[0], Order(effect)) for effect, phrase in EFFECTS.items() if (match := phrase.search(plain))]
    found += [(phrase, Order(to=_number(phrase))) for phrase in TO_SQUARE.findall(plain)]
    found += [
        (phrase, Order(steps=_number(phrase) * (-1 if "back" in phrase else 1))) for phrase in STEPS.findall(plain)
    ]
    return found or [(phrase, Order()) for phrase in OTHER_MOVES.findall(plain)]


def _number(phrase: str) -> int:
    """Returns the number in a phrase, or 1 if it only says "a space"."""
    if not (match := re.search(rf"\b{NUMBER}\b", phrase)):
        return 1
    return int(match[0]) if match[0].isdigit() else NUMBERS.index(match[0]) + 1
