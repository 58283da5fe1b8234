"""Reads the settings that have a syntax of their own. For bad input, a ValueError says what to write.

`printkit --help` imports this file, so each function imports its own parser, to keep the help quick.
"""

from collections.abc import Sequence

from printkit.core.geometry import Count

# This is the most that `--back-offset` can move the backs, in mm.
LARGEST_OFFSET = 10
MOST_POSTER_SHEETS = 10


def read_paper(text: str) -> str:
    from printkit.spec.papers import parse_paper

    return parse_paper(text.strip())


def read_language(text: str) -> str:
    from printkit.spec.values import parse_language

    try:
        return parse_language(text.strip())
    except ValueError:
        raise ValueError("write its code, such as es, fr, de or es-MX") from None


def read_facts(text: str) -> str:
    """Checks that a text describes maths facts, and returns it without surrounding spaces."""
    from printkit.spec.facts import parse_facts

    parse_facts(facts := text.strip())
    return facts


def read_columns(given: str | int | Sequence[str | int]) -> list[str]:
    """Returns the headings or numbers in a sequence, or in a text such as `First,Last`."""
    columns = str(given).split(",") if isinstance(given, str | int) else map(str, given or ())
    return [column.strip() for column in columns if column.strip()]


def read_offset(given: str | tuple[float, float]) -> complex:
    """Reads a pair of numbers, or a text such as `1.5,-2` or, with decimal commas, `1,5;-2`."""
    from printkit.spec.values import parse_number

    text = given if isinstance(given, str) else "{:f},{:f}".format(*given)
    parts = text.lower().replace("mm", "").replace("−", "-").split(";" if ";" in text else ",")
    try:
        x, y = (parse_number(part.strip()) for part in parts)
    except ValueError:
        raise ValueError("write it as X,Y in mm, such as 1.5,-2") from None
    if max(abs(x), abs(y)) > LARGEST_OFFSET:
        raise ValueError(f"each number may be from -{LARGEST_OFFSET} to {LARGEST_OFFSET} mm")
    return complex(x, y)


def read_poster(text: str) -> Count:
    from printkit.spec.values import parse_count

    hint = f"write it as columns x rows, each from 1 to {MOST_POSTER_SHEETS}, such as 2x2"
    try:
        count = parse_count(text)
    except ValueError:
        raise ValueError(hint) from None
    if min(count) < 1 or not 1 < max(count) <= MOST_POSTER_SHEETS:
        raise ValueError(hint)
    return count
