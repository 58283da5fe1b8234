"""Counts the sheets of paper that a build takes, which are fewer than its pages if both sides are printed."""

import math
from collections.abc import Sequence
from itertools import groupby

from printkit.impose.booklet import PAGES_ON_A_SHEET
from printkit.impose.sheet import Setup, Sheet


def sheets_of_paper(pages: Sequence[Sheet], setup: Setup) -> int:
    """Counts the paper for the pages that `impose` returns. A booklet's pages must not have been paired yet."""
    if setup.booklet:
        booklets = (list(booklet) for _, booklet in groupby(pages, lambda page: page.copy))
        return sum(math.ceil(len(booklet) / PAGES_ON_A_SHEET) for booklet in booklets)
    return sum(not page.is_on_back for page in pages)
