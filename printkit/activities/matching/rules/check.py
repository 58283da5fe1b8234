"""Checks a matching sheet by what its two columns say."""

from collections.abc import Collection, Sequence


def faults(
    left: Sequence[str], right: Sequence[str], key: Sequence[int], pairs: Collection[tuple[str, str]]
) -> list[str]:
    """Returns what is wrong with a sheet.

    `key` gives the line on the right for each line on the left, and `pairs` has the texts that belong together.
    """
    found = []
    partners = [[line for line, other in enumerate(right) if (text, other) in pairs] for text in left]
    if partners != [[line] for line in key] or sorted(key) != list(range(len(right))):
        found.append("an entry does not have exactly one partner, where the key says")
    if any(line in lines for line, lines in enumerate(partners)):
        found.append("a pair stands on one line")
    return found
