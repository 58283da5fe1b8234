"""Works out each written fact from its printed text, with exact arithmetic and none of the generators' code."""

import re

from printkit.core.shifts import unmarked
from printkit.core.words import Words
from printkit.lists.facts.fact import Fact
from printkit.spec.facts import Topic


def is_right_calculation(fact: Fact, topic: Topic, words: Words) -> bool:
    """Says whether the clue has the topic's sign and numbers, and comes to the answer."""
    sign = {"add": "+", "subtract": "−"}.get(topic.kind) or words.say(f"{topic.kind}-sign")
    left, _, right = fact.clue.partition(f" {sign} ")
    digits = [text if text.isdecimal() else _ungrouped(text, words) for text in (left, right, fact.answer)]
    if not all(map(str.isdecimal, digits)):
        return False
    one, other, answer = map(int, digits)
    if topic.kind == "times":
        return one * other == answer and one in topic.tables and other in topic.factors
    if topic.kind == "divide":
        return other in topic.tables and divmod(one, other) == (answer, 0) and answer in topic.factors
    if (one + other if topic.kind == "add" else one - other) != answer:
        return False
    whole, *parts = sorted((one, other, answer), reverse=True)
    # Each carry or borrow trades ten for one, so the digits of the parts then add up to more than those of the whole.
    return whole <= topic.number and (
        topic.carries is None or topic.carries == (_digit_sum(*parts) > _digit_sum(whole))
    )


def is_right_conversion(fact: Fact, topic: Topic, words: Words) -> bool:
    """Says whether the answer is a percent or a decimal, as the topic asks, with exactly the value of the clue."""
    number = f"([0-9]+)(?:{re.escape(words.say('decimal-mark'))}([0-9]+))?"
    form, scale = (words.say("percent", number="NUMBER"), 100) if topic.kind == "percent" else ("NUMBER", 1)
    fraction = re.fullmatch("([0-9]+)/([1-9][0-9]*)", unmarked(fact.clue))
    answer = re.fullmatch(re.escape(form).replace("NUMBER", number), fact.answer)
    if not fraction or not answer:
        return False
    whole, decimals = answer[1], answer[2] or ""
    return bool(int(fraction[1]) * scale * 10 ** len(decimals) == int(whole + decimals) * int(fraction[2]))


def _ungrouped(text: str, words: Words) -> str:
    """Removes the marks that stand before a group of three digits."""
    return re.sub(f"{re.escape(words.say('thousands-mark'))}(?=[0-9]{{3}}(?![0-9]))", "", text)


def _digit_sum(*numbers: int) -> int:
    return sum(int(digit) for number in numbers for digit in str(number))
