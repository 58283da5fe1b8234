"""Parses a paper, which is given by its name or by its size."""

import re
from typing import Annotated

from printkit.core.geometry import PAPERS, Size
from printkit.core.problems import suggest
from printkit.spec.fields import Syntax
from printkit.spec.values import BY, parse_size

# These limits are in mm.
SMALLEST_SIDE, LARGEST_SIDE = 40, 2000
# A size that is written like this can go into a file's name as it is.
TIDY_SIZE = re.compile(r"[0-9.]+x[0-9.]+(mm|cm|in|pt)")


def parse_paper(text: str) -> str:
    """Checks a paper, and returns it in a spelling that can be part of a file's name."""
    name = text.lower()
    if name in PAPERS:
        return name
    if not (BY.search(name) and re.match(r"[0-9.]", name)):
        raise ValueError(suggest(text, PAPERS, "papers") + " (or give a size such as 148x105mm)")
    try:
        size = parse_size(name)
    except ValueError as error:
        raise ValueError(str(error) or "write width x height and a unit, as in 148x105mm") from None
    if not SMALLEST_SIDE <= min(size) <= max(size) <= LARGEST_SIDE:
        raise ValueError(f"each side may be from {SMALLEST_SIDE} to {LARGEST_SIDE:,} mm")
    return name if TIDY_SIZE.fullmatch(name) else f"{size.width:g}x{size.height:g}mm"


def size_of(paper: str) -> Size:
    return PAPERS.get(paper) or parse_size(paper)


Paper = Annotated[str, Syntax("a paper", "letter", parse_paper)]
