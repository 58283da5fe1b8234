"""Shares arithmetic facts among the sheets, so that each sheet has every kind, such as addition and subtraction."""

from collections.abc import Sequence

from printkit.lists.select.entries import Entry


def with_every_kind(sheets: Sequence[Sequence[Entry]]) -> list[Sequence[Entry]]:
    """Returns the facts of each sheet, dealt anew if a sheet lacks a kind."""
    facts = sorted((fact for sheet in sheets for fact in sheet), key=_kind)
    kinds = set(map(_kind, facts))
    if all(set(map(_kind, sheet)) == kinds for sheet in sheets):
        return list(sheets)
    return [facts[first :: len(sheets)] for first in range(len(sheets))]


def _kind(fact: Entry) -> str:
    """Returns the fact's operator, such as "+"."""
    return fact.clue.text.strip("0123456789 ")
