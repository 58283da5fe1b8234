"""Warns when the words on a square describe a move that the checks and the playtest do not make."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from printkit.activities.race.marks import Mark
from printkit.activities.race.rules.phrases import Order, orders_in
from printkit.core.problems import Place, Problems, quoted


def warn_of_uncounted_instructions(marks: Mapping[int, Mark], problems: Problems) -> None:
    for square, mark in marks.items():
        said = orders_in(mark.text)
        if not (mark.special and said) or mark.special.effect == "none" or says_its_move(mark.text, square, mark):
            continue
        place = mark.special.place("text")
        if mark.order == Order():
            message = f"{quoted(mark.text)} sounds like a move, which the checks and the playtest do not count"
            problems.warn(
                message, place, f"{_hint_for_counting(said[0], mark.special.at[0])}add 'effect: none' to leave it so"
            )
        else:
            message = f"{quoted(mark.text)} is not the move that is counted on square {square}"
            problems.warn(message, place, "change the words, or the square's effect or jump")


def warn_of_uncounted_labels(
    labels: Sequence[str], last: int, marks: Mapping[int, Mark], place: Place, problems: Problems
) -> None:
    move_like_labels = {label for label in labels if orders_in(label)}
    for square, label in zip(range(1, last), cycle(labels)):
        mark = marks.get(square)
        if label in move_like_labels and not (mark and (says_its_move(label, square, mark) or _has_effect_none(mark))):
            move_like_labels.remove(label)
            message = f"the label {quoted(label)} sounds like a move, which the checks and the playtest do not count"
            hint = "write it as the 'text' of a 'special' square; or give its squares 'effect: none' to leave it so"
            problems.warn(message, place.narrowed_to(label), hint, kind="label that moves")


def says_its_move(text: str, square: int, mark: Mark) -> bool:
    """Says whether the text mentions the square's move, and no other."""
    said = {(order.effect, mark._replace(order=order).target(square)) for order in orders_in(text)}
    return mark.order != Order() and said == {(mark.order.effect, mark.target(square))}


def _has_effect_none(mark: Mark) -> bool:
    return bool(mark.special and mark.special.effect == "none")


def _hint_for_counting(order: Order, square: int) -> str:
    """Returns the start of a hint that says how to make the playtest count the order, or "" if nothing can."""
    if order.effect:
        return f"if it always happens, add 'effect: {order.effect}'; or "
    if order.steps:
        direction = "forward" if order.steps > 0 else "back"
        return f"if it always happens, add '{square}: {direction} {abs(order.steps)}' to 'jumps'; or "
    return "" if order.to is None else f"if it always happens, add '{square}: {order.to}' to 'jumps'; or "
