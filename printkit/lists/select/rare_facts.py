"""Knows the facts that a sheet should ask only when the others have run out."""

import re

from printkit.core.shifts import unmarked
from printkit.lists.table import Row

LARGEST_FAMILIAR_DENOMINATOR = 20


def is_rarely_asked(row: Row) -> bool:
    """Says whether a row from `facts` is as easy as 12 + 1, or as unfamiliar as 37/50."""
    if not (numbers := re.fullmatch(r"(\d+)(?:/| \D )(\d+)", unmarked(row.cells[0])) if row.fact_kind else None):
        return False
    first, second = map(int, numbers.groups())
    if row.fact_kind in ("percent", "decimals"):
        return second > LARGEST_FAMILIAR_DENOMINATOR
    return 1 in (first, second) or (first == second and row.fact_kind in ("subtract", "divide"))
