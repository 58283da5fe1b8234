"""Declares the menus from which the page makes the text of `--facts`. static/facts.js shows them."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class FactMenu(NamedTuple):
    label: str
    # This maps each piece of the text to its label.
    choices: Mapping[str, str]
    default: str = ""
    # If this is true, each choice is a number to tick. The ticked ones are joined by commas, and none means `default`.
    is_multiple: bool = False
    help: str = ""


class OfferedTopic(NamedTuple):
    """The text of a topic is its `start`, followed by the choice from each of its menus."""

    label: str
    start: str
    menus: tuple[FactMenu, ...] = ()


def _numbers(*numbers: int) -> dict[str, str]:
    # A narrow space groups the thousands in a way that every language reads rightly.
    return {str(each): f"{each:,}".replace(",", "\u202f") if each >= 10_000 else str(each) for each in numbers}


def _tables(label: str) -> FactMenu:
    return FactMenu(label, _numbers(*range(1, 13)), "2..12", is_multiple=True, help="Pick some, or get 2 to 12")


def _regrouping(label: str) -> FactMenu:
    return FactMenu(label, {"": "Sometimes", " without carry": "Never", " with carry": "Always"})


TOTALS = FactMenu("Numbers up to", _numbers(10, 20, 50, 100, 1000, 10_000, 100_000, 1_000_000), "20")
FACTORS = {"": "1 to 12", " by 1..10": "1 to 10", " by 10..99": "10 to 99"}
LONG_PRODUCTS = {
    "10..99 by 2..9": "2 digits × 1 digit",
    "100..999 by 2..9": "3 digits × 1 digit",
    "10..99 by 10..99": "2 digits × 2 digits",
    "100..999 by 10..99": "3 digits × 2 digits",
}
CLOCK_STEPS = {
    "60": "Whole hours",
    "30": "Half hours",
    "15": "Quarter hours",
    "10": "Ten minutes",
    "5": "Five minutes",
    "1": "Single minutes",
}
TOPICS = (
    OfferedTopic("Times tables", "times:", (_tables("Tables"), FactMenu("Multiplied by", FACTORS))),
    OfferedTopic("Division", "divide:", (_tables("Divide by"), FactMenu("Answers from", FACTORS))),
    OfferedTopic("Addition", "add:", (TOTALS, _regrouping("Carrying"))),
    OfferedTopic("Subtraction", "subtract:", (TOTALS, _regrouping("Borrowing"))),
    OfferedTopic("Long multiplication", "times:", (FactMenu("Size of the numbers", LONG_PRODUCTS, "10..99 by 2..9"),)),
    OfferedTopic("Counting", "count:", (FactMenu("Count up to", _numbers(10, 20, 30, 50, 100), "20"),)),
    OfferedTopic("Telling the time", "time:", (FactMenu("Clocks show", CLOCK_STEPS, "15"),)),
    OfferedTopic("Shaded fractions", "fractions:", (FactMenu("Most parts", _numbers(4, 6, 8, 10, 12), "8"),)),
    OfferedTopic("Percents", "percent"),
    OfferedTopic("Decimals", "decimals"),
)


def described_topics() -> list[dict[str, Any]]:
    def described(menu: FactMenu) -> dict[str, Any]:
        return menu._asdict() | {"choices": list(menu.choices.items())}

    return [topic._asdict() | {"menus": list(map(described, topic.menus))} for topic in TOPICS]
