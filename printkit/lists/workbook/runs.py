"""Holds a cell's text as runs. A run is a piece of text with one formatting, which may be raised or lowered."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from printkit.core.shifts import Shift, shifted

# Text is a superscript, a subscript, or "level", which is on the baseline.
Elevation = Shift | Literal["level"]
# The keys are the values of `vertAlign` in Excel's and Word's files.
ELEVATIONS: dict[str | None, Elevation] = {"superscript": "super", "subscript": "sub"}


class CellRun(NamedTuple):
    text: str
    # This is None if the run has no font of its own, and so has the elevation of its cell.
    elevation: Elevation | None = None


def joined(runs: Sequence[CellRun], cell_elevation: Elevation) -> str:
    """Returns the runs as one text, with its superscripts and subscripts.

    Neighbors with the same elevation are joined first, since programs also start a run at each change of color or of
    spelling language.
    """
    if len(runs) == 1 and (runs[0].elevation or cell_elevation) == "level":
        return runs[0].text
    texts = []
    for elevation, group in groupby(runs, lambda run: run.elevation or cell_elevation):
        text = "".join(run.text for run in group)
        texts.append(text if elevation == "level" else "\n".join(shifted(line, elevation) for line in text.split("\n")))
    return "".join(texts)
