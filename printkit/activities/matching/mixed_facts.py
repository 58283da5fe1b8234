"""Shares facts among the sheets, so that each sheet has every kind, such as addition and subtraction."""

from collections.abc import Sequence
from operator import attrgetter

from printkit.lists.select.entries import Entry


def with_every_kind(sheets: Sequence[Sequence[Entry]]) -> list[Sequence[Entry]]:
    """Returns the facts of each sheet, dealt anew if a sheet lacks a kind."""
    facts = sorted((fact for sheet in sheets for fact in sheet), key=attrgetter("fact_kind"))
    kinds = {fact.fact_kind for fact in facts}
    if all({fact.fact_kind for fact in sheet} == kinds for sheet in sheets):
        return list(sheets)
    return [facts[first :: len(sheets)] for first in range(len(sheets))]
