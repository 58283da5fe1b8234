"""Holds a cell's text, parts of which may be raised or lowered."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from printkit.core.shifts import Shift, shifted

Elevation = Shift | Literal["level"]
# As Excel and Word name them.
ELEVATIONS: dict[str | None, Elevation] = {"superscript": "super", "subscript": "sub"}


class CellRun(NamedTuple):
    text: str
    # None if it has no font of its own.
    elevation: Elevation | None = None


def joined(runs: Sequence[CellRun], of_cell: Elevation) -> str:
    """Programs split a run wherever its color or its spelling language changes, so neighbors are joined first."""
    if len(runs) == 1 and (runs[0].elevation or of_cell) == "level":
        return runs[0].text
    texts = []
    for elevation, group in groupby(runs, lambda run: run.elevation or of_cell):
        text = "".join(run.text for run in group)
        texts.append(text if elevation == "level" else "\n".join(shifted(line, elevation) for line in text.split("\n")))
    return "".join(texts)
