"""Guesses which facts are meant by a text such as "7 times table" or "addition up to 20", for an error's hint."""

import re
from collections.abc import Iterator

from printkit.core.spelling import nearest

# A word or a sign that starts like this names the kind.
NAMES = {
    "times": r"times|tables?$|tabla|multipl|mal$|einmaleins|[x×*·]$",
    "divide": r"divi|geteilt|÷",
    "add": r"add|plus|sum|\+",
    "subtract": r"sub|minus|take|resta|soustr|−",
    "count": r"count",
    "time": r"time|clock|hour",
    "fractions": r"frac",
    "percent": r"percent|%",
    "decimals": r"decimal",
}
USUAL_NUMBERS = {
    "times": "7",
    "divide": "2..9",
    "add": "20",
    "subtract": "20",
    "count": "20",
    "time": "15",
    "fractions": "8",
}
NUMBERS = re.compile(r"[0-9]+(?: *(?:,|\.\.?|[-–]) *[0-9]+)*")


def likely_facts(text: str) -> str:
    """Returns a text in the syntax of `facts`, or "". Its numbers may be past the limits."""
    # In "2-digit addition" or "3 + 4", no number is the limit.
    if re.search(r"digit|[0-9] ?[+−] ?[0-9]", text):
        return ""
    text = re.sub(r"(?<=[0-9]) (?:to|through) (?=[0-9])", "..", text)
    text = re.sub(r"(?<=[0-9])(?:,? and | ?[,;] ?| )(?=[0-9])(?!000)", ",", text.replace("time table", "times table"))
    starts = dict(reversed(list(_named_kinds(text))))
    if not starts:
        return f"times:{text}" if NUMBERS.fullmatch(text) else ""
    kinds = sorted(starts, key=starts.__getitem__)
    cuts = [0, *(starts[kind] for kind in kinds[1:]), len(text)]
    return " ".join(
        _topic(kind, text[start:end], text) for kind, start, end in zip(kinds, cuts, cuts[1:], strict=False)
    )


def _named_kinds(text: str) -> Iterator[tuple[str, int]]:
    for word in re.finditer(r"[^\W\d]+|[×*·÷+−%]", text):
        known = (kind for kind, name in NAMES.items() if re.match(name, word[0]))
        if kind := next(known, None) or (word[0][3:] and nearest(word[0], NAMES)):
            yield kind, word.start()


def _topic(kind: str, part: str, whole: str) -> str:
    if kind not in USUAL_NUMBERS:
        return kind
    # In "addition and subtraction to 20", one number serves both kinds.
    numbers = NUMBERS.findall(part) or NUMBERS.findall(whole) or [USUAL_NUMBERS[kind]]
    if kind in ("times", "divide"):
        if numbers[1:] and re.search(r"\bto\b", part):
            numbers[1] = f"1..{numbers[-1]}"
        return f"{kind}:{' by '.join(numbers[:2])}"
    regrouping = ""
    if re.search("carr|borrow|regroup|exchang", part):
        regrouping = " without carry" if re.search(r"\b(without|not?)\b", part) else " with carry"
    largest = re.split(r"\.\.|[-–]", numbers[-1])[-1].strip()
    return f"{kind}:{largest}{regrouping}"
