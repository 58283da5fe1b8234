"""Shares facts of several kinds among the sheets, so that each sheet has every kind."""

from collections import Counter
from collections.abc import Sequence

from printkit.lists.select.entries import Entry


def with_every_kind(sheets: Sequence[Sequence[Entry]], facts: Sequence[Entry]) -> list[Sequence[Entry]]:
    """Deals the sheets' facts anew if a sheet lacks a kind. `facts` also has those that are on no sheet."""
    kinds = set(map(_kind, facts))
    if all(set(map(_kind, sheet)) == kinds for sheet in sheets):
        return list(sheets)
    by_answer = {fact.answer.text: fact for sheet in sheets for fact in sheet}
    counts = Counter(map(_kind, by_answer.values()))
    # A kind with fewer facts than there are sheets takes answers back from a kind that has some to spare.
    for fact in facts:
        rival = _kind(by_answer[fact.answer.text])
        if counts[_kind(fact)] < len(sheets) < counts[rival]:
            by_answer[fact.answer.text] = fact
            counts.update({_kind(fact): 1, rival: -1})
    in_order = sorted(by_answer.values(), key=_kind)
    return [in_order[first :: len(sheets)] for first in range(len(sheets))]


def _kind(fact: Entry) -> str:
    """Returns the fact's sign, such as the plus."""
    return fact.clue.text.strip("0123456789 ")
