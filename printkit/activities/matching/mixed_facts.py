"""Shares arithmetic facts among the sheets, so that each sheet has every kind, such as addition and subtraction."""

from collections import Counter
from collections.abc import Sequence

from printkit.lists.select.entries import Entry


def with_every_kind(sheets: Sequence[Sequence[Entry]], facts: Sequence[Entry]) -> list[Sequence[Entry]]:
    """Returns the facts of each sheet, dealt anew if a sheet lacks a kind.

    `facts` has all facts, including those that were left off the sheets because another has the same answer.
    """
    kinds = set(map(_kind, facts))
    if all(set(map(_kind, sheet)) == kinds for sheet in sheets):
        return list(sheets)
    by_answer = {fact.answer.text: fact for sheet in sheets for fact in sheet}
    counts = Counter(map(_kind, by_answer.values()))
    # If a kind has fewer facts than there are sheets, its facts replace those with the same answer in a plentiful kind.
    for fact in facts:
        rival = _kind(by_answer[fact.answer.text])
        if counts[_kind(fact)] < len(sheets) < counts[rival]:
            by_answer[fact.answer.text] = fact
            counts.update({_kind(fact): 1, rival: -1})
    in_order = sorted(by_answer.values(), key=_kind)
    return [in_order[first :: len(sheets)] for first in range(len(sheets))]


def _kind(fact: Entry) -> str:
    """Returns the fact's operator, such as "+"."""
    return fact.clue.text.strip("0123456789 ")
