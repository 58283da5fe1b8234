"""Compares the answer of a drawn fact with what its drawing shows, both in color and in black."""

from collections.abc import Callable
from typing import TypeVar

from printkit.core.frame import Frame
from printkit.core.shifts import unmarked
from printkit.core.words import Words
from printkit.lists.facts.fact import Fact
from printkit.pictures.figures.check import UnreadableFigure, fraction_shown, number_shown, time_shown
from printkit.pictures.finding import drawing_in
from printkit.spec.facts import Topic

Shown = TypeVar("Shown")


def is_right_count(fact: Fact, topic: Topic, words: Words) -> bool:
    count = _read(fact, number_shown)
    return count is not None and count <= topic.number and fact.answer == str(count)


def is_right_time(fact: Fact, topic: Topic, words: Words) -> bool:
    if not (time := _read(fact, time_shown)):
        return False
    hour, minute = time
    return minute % topic.number == 0 and fact.answer == words.say("clock-time", hour=hour, minute=str(minute).zfill(2))


def is_right_fraction(fact: Fact, topic: Topic, words: Words) -> bool:
    if not (fraction := _read(fact, fraction_shown)):
        return False
    shaded, parts = fraction
    return parts <= topic.number and unmarked(fact.answer) == f"{shaded}/{parts}"


def _read(fact: Fact, read: Callable[[Frame], Shown]) -> Shown | None:
    """Returns what the clue's drawing shows, or None if that is unclear or depends on the ink."""
    drawing = drawing_in(fact.clue)
    try:
        shown = {read(drawing.frame), read(drawing.line_variant or drawing.frame)} if drawing else set()
    except UnreadableFigure:
        return None
    return shown.pop() if len(shown) == 1 else None
