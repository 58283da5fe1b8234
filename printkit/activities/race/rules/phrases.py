"""Reads a move from a teacher's English, such as "Go back 3 spaces" or "Miss a turn"."""

import re
from typing import NamedTuple

from printkit.activities.race.rules.race import Effect

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
NUMBER = rf"(?:[0-9]{{1,9}}|{'|'.join(NUMBERS)})"
VERB = r"(?:go|move|jump|hop|step|slide|climb|skip|run)"
DIRECTION = r"(?:back(?:wards?)?|forwards?|ahead)"
SQUARES = r"(?:space|square|step|place|field)s?"
AMOUNT = rf"(?:{NUMBER}(?: {SQUARES})?|a {SQUARES})"
# "Count back 3" is an arithmetic task and moves no pawn, so the pattern excludes it.
STEPS = re.compile(
    rf"(?<!count )\b(?:(?:{VERB} )?(?:{DIRECTION}(?: by)? {AMOUNT}|{AMOUNT} {DIRECTION})"
    rf"|(?:advance|(?:go|move) on)(?: by)? {AMOUNT})\b"
)
TO_SQUARE = re.compile(
    rf"\b(?:{VERB}|advance|return)(?: {DIRECTION}| up| down| on)? to (?:{SQUARES} |number )?{NUMBER}\b"
)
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
# These phrases change the game too, but a track has no rule for them.
OTHER_MOVES = re.compile(
    rf"\b(?:(?:miss|lose|skip|wait) \w+ (?:turns?|goes)|(?:swap|switch|change|trade) places"
    rf"|(?:go|move) {DIRECTION}"
    rf"|(?:go|move) {NUMBER} {SQUARES}|(?:go|move|advance) to (?:the )?finish|roll twice)\b"
)


class Order(NamedTuple):
    """An order is what a square tells a pawn to do.

    With no field set, it moves no pawn in a playtest. `orders_in` returns that for a move that a track has no rule for.
    """

    effect: Effect | None = None
    # Negative steps lead backward.
    steps: int | None = None
    to: int | None = None


def order_of(text: str) -> Order | None:
    """Returns the order that the whole text gives, or None. Any further words might make the move conditional."""
    plain = _normalized(text)
    return next((order for phrase, order in _orders(plain) if phrase == plain and order != Order()), None)


def orders_in(text: str) -> list[Order]:
    """Returns an order for each move that the text mentions anywhere."""
    return [order for _, order in _orders(_normalized(text))]


def _normalized(text: str) -> str:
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
