"""Reads a text such as `times:2,5,10` or `add:1000 with carry` into topics. `lists/facts` makes their facts."""

import re
from collections.abc import Callable
from typing import Annotated, NamedTuple

from printkit.spec.fields import Syntax

LARGEST_TOTAL, LARGEST_FACTOR, LARGEST_COUNT, LARGEST_DENOMINATOR = 1_000_000, 999, 100, 12
LONGEST_TEXT = 1_000
MINUTE_STEPS = (1, 5, 10, 15, 20, 30, 60)
# A times table runs over these factors, unless the text names others after `by`.
USUAL_FACTORS = "1..12"
EXAMPLES = "times:2,5,10, divide:2..9, add:1000, subtract:20, count:20, time:15, fractions:8, percent or decimals"
HOW_TO_WRITE = f"write such as {EXAMPLES}"
CARRY = re.compile(r"[ ,]*\(?(with|without|no)[ -](?:carry|carries|borrow|regroup|exchang)(?:e|ing)?\)?$")


class Topic(NamedTuple):
    """Describes the facts of one kind, without listing them."""

    kind: str
    # This is the one number after the colon: the largest total, count or denominator, or a clock's step in minutes.
    number: int = 0
    # For `times` and `divide`, these are the numbers before and after `by`.
    tables: tuple[int, ...] = ()
    factors: tuple[int, ...] = ()
    # For `add` and `subtract`, this says whether every fact needs regrouping or none does. None allows both.
    carries: bool | None = None


def parse_facts(text: str) -> tuple[Topic, ...]:
    """Returns the topics of a text, each once. The text may name several kinds in a row."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"the text is past the limit of {LONGEST_TEXT:,} characters; write ranges, as in times:2..12")
    text = " ".join(text.lower().split())
    try:
        return _topics(text)
    except ValueError as error:
        raise ValueError(_correction(text) or str(error)) from None


def _topics(text: str) -> tuple[Topic, ...]:
    before, *parts = re.split(r"([^\W\d]+(?= ?:)|\bpercent\b|\bdecimals\b) ?:?", text)
    if before or not parts or not READERS.keys() >= set(parts[::2]):
        raise ValueError(HOW_TO_WRITE)
    named = zip(parts[::2], parts[1::2], strict=True)
    return tuple(dict.fromkeys(READERS[kind](kind, rest.strip(" ,;")) for kind, rest in named))


def _correction(text: str) -> str:
    """Returns a hint that offers what the text likely means, or says which limit that is past, or else ""."""
    from printkit.spec.fact_wording import likely_facts

    if not (meant := likely_facts(text)):
        return ""
    try:
        _topics(meant)
    except ValueError as error:
        return str(error)
    return f"did you mean '{meant}'?"


def _products(kind: str, written: str) -> Topic:
    tables, _, factors = written.partition("by")
    return Topic(kind, tables=_numbers(kind, tables), factors=_numbers(kind, factors or USUAL_FACTORS))


def _numbers(kind: str, text: str) -> tuple[int, ...]:
    numbers: dict[int, None] = {}
    for part in dict.fromkeys(text.split(",")):
        if not (match := re.fullmatch(r" *([0-9]{1,9}) *(?:(?:\.\.|[-–]) *([0-9]{1,9}) *)?", part)):
            raise ValueError(f"write such as {kind}:7, {kind}:2,5,10 or {kind}:10..99 by 2..9")
        first, last = sorted((int(match[1]), int(match[2] or match[1])))
        if first < 1 or last > LARGEST_FACTOR:
            raise ValueError(f"each number may be from 1 to {LARGEST_FACTOR}, as in {kind}:10..99 by 2..9")
        numbers |= dict.fromkeys(range(first, last + 1))
    return tuple(numbers)


def _sums(kind: str, written: str) -> Topic:
    carry = CARRY.search(written)
    total = _number(written[: carry.start()] if carry else written)
    if not 2 <= total <= LARGEST_TOTAL:
        limit = f"give the one number that all facts stay within, from 2 to {LARGEST_TOTAL:,}"
        raise ValueError(f"{limit}, such as {kind}:20, {kind}:100 with carry or {kind}:1000 without carry")
    carries = carry[1] == "with" if carry else None
    if carries and total < 10:
        raise ValueError(f"nothing is carried below 10; write such as {kind}:20 with carry")
    return Topic(kind, total, carries=carries)


def _count(kind: str, written: str) -> Topic:
    if not 2 <= (most := _number(written)) <= LARGEST_COUNT:
        raise ValueError(f"give the most things to count, from 2 to {LARGEST_COUNT}, such as count:20")
    return Topic(kind, most)


def _time(kind: str, written: str) -> Topic:
    if (step := _number(written)) not in MINUTE_STEPS:
        steps = ", ".join(map(str, MINUTE_STEPS))
        table = f"; for the {step} times table, write times:{step}" if 1 < step <= 12 else ""
        raise ValueError(f"give the clocks' step in minutes, one of {steps}, such as time:15 for quarter hours{table}")
    return Topic(kind, step)


def _fractions(kind: str, written: str) -> Topic:
    if not 2 <= (most := _number(written)) <= LARGEST_DENOMINATOR:
        raise ValueError(f"give the largest denominator, from 2 to {LARGEST_DENOMINATOR}, such as fractions:8")
    return Topic(kind, most)


def _alone(kind: str, written: str) -> Topic:
    if written:
        raise ValueError(f"write just '{kind}', with nothing after it but another kind, as in 'percent decimals'")
    return Topic(kind)


def _number(text: str) -> int:
    """Reads a whole number, whose thousands may be marked as in any language. Returns 0 for anything else."""
    is_number = re.fullmatch(r"[0-9]{1,12}|[1-9][0-9]{0,2}(?:[,. '][0-9]{3}){1,3}", text)
    return int(re.sub(r"\D", "", text)) if is_number else 0


READERS: dict[str, Callable[[str, str], Topic]] = {
    "times": _products,
    "divide": _products,
    "add": _sums,
    "subtract": _sums,
    "count": _count,
    "time": _time,
    "fractions": _fractions,
    "percent": _alone,
    "decimals": _alone,
}
Facts = Annotated[tuple[Topic, ...], Syntax("maths facts", "times:2,5,10", parse_facts)]
