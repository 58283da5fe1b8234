"""Makes false answers that differ a little from a right one, and are written in the same way."""

import re
from collections.abc import Iterator

from printkit.core.shifts import unmarked

# This matches one number, fraction or time, perhaps with a unit or after "x =". In anything more, such as (x+2)(x+3),
# a changed number might give another pair's answer in a different form.
ONE_VALUE = re.compile(r"(?:\\\()?\s*(?:[^\W\d] ?= ?)?[-−$£€]?[0-9]+(?:[.,:/\s][0-9]+)*\s?[a-zA-Z%°€]{0,3}\s*(?:\\\))?")
# A slip of one or of ten is the most likely. The later steps serve a list whose answers lie close together.
STEPS = (1, 10, 2, 5, 3, 4, *range(6, 10), *range(11, 30))


def near_misses(answer: str) -> Iterator[str]:
    """Yields the answer with one of its numbers changed, the likeliest slips first. Words have no near misses."""
    if not ONE_VALUE.fullmatch(plain := unmarked(answer)) or len(plain) > 24:
        return
    numbers = list(re.finditer("[0-9]+", answer))[::-1]
    # Nobody miscounts the parts of a shape by ten.
    for step in sorted(STEPS) if "/" in plain else STEPS:
        for number in numbers:
            before, after = answer[: number.start()], answer[number.end() :]
            # Minutes, decimals and groups of thousands keep their number of digits.
            is_fixed = bool(re.search(r"[0-9][.,:\xa0\u202f]$", before))
            for value in (int(number[0]) + step, int(number[0]) - step):
                digits = str(value).zfill(len(number[0]) if is_fixed else 0)
                miss = before + digits + after
                if value >= (not is_fixed) and (not is_fixed or len(digits) == len(number[0])):
                    yield from [miss] if _is_believable(unmarked(miss), plain) else []


def _is_believable(miss: str, answer: str) -> bool:
    """Says whether a time is still on the clock, and a fraction or a percentage still no more than a whole."""
    was, now = ([int(digits) for digits in re.findall("[0-9]+", text)] for text in (answer, miss))
    if ":" in answer:
        return now[0] <= (12 if was[0] <= 12 else 23) and now[1] < 60 and (now[1] % 5 == 0 or was[1] % 5 > 0)
    if "/" in answer:
        return now[-1] > 1 and (now[-2] < now[-1] or was[-2] >= was[-1])
    is_share = was[0] == 0 or ("%" in answer and was[0] <= 100)
    return not is_share or now[0] <= (100 if "%" in answer else 0)
