"""A paragraph that is broken into lines, and how it becomes a frame."""

from bisect import bisect_right
from operator import attrgetter
from typing import NamedTuple

from printkit.core.frame import Cluster, Frame, Item, Placed, Text
from printkit.core.geometry import PT
from printkit.text.direction import visual_order
from printkit.text.fonts import body_face
from printkit.text.measured import HYPHEN_WIDTH, SHIFTED_SIZE, SYMBOL, SYMBOL_HEIGHT, Measured, Run
from printkit.text.style import Style

# This far below the middle of a line, in ems, it centers capitals and digits.
BASELINE = 0.35
END_OF = attrgetter("end")


class Lines(NamedTuple):
    measured: Measured
    style: Style
    # Where each line starts and ends in the text.
    ranges: list[tuple[int, int]]

    @property
    def leading(self) -> float:
        """From one line to the next, in mm."""
        return self.style.leading * self.measured.tallness * self.style.size * PT

    @property
    def height(self) -> float:
        return self.leading * len(self.ranges)

    @property
    def width(self) -> float:
        """Of the widest line."""
        return max(self.measured.width_of(*line) for line in self.ranges) * self.style.size * PT

    def split(self, count: int) -> tuple["Lines", "Lines"]:
        """The first `count` lines, and the rest."""
        return self._replace(ranges=self.ranges[:count]), self._replace(ranges=self.ranges[count:])

    def frame(self, width: float, share_before: float | None = 0, role: str = "P") -> Frame:
        items, text = self.placed(width, share_before)
        return Frame(width, self.height, items, role, text=text)

    def placed(self, width: float, share_before: float | None) -> tuple[tuple[Item, ...], str]:
        """The runs in their places, and what they say. `share_before` is how much spare room lies left of a line.

        With None, each line keeps to the side that it is read from.
        """
        measured, style, ranges = self
        text, edges = measured.text, measured.edges
        em, leading = style.size * PT, self.leading
        items: list[Item] = []
        said = text[ranges[0][0] : ranges[-1][1]]
        middle = leading / 2
        for start, end in ranges:
            hyphen = HYPHEN_WIDTH if end in measured.hyphens else 0
            end = start + len(text[start:end].rstrip(" \n"))
            share = measured.is_backward_at(start) if share_before is None else share_before
            x = (width - (edges[end] - edges[start] + hyphen) * em) * share
            for run in _from_left_to_right(measured.runs, start, end):
                first, last, look = max(run.start, start), min(run.end, end), run.look
                if isinstance(look, Frame):
                    tall = SYMBOL_HEIGHT * em
                    items.append(Placed(look, x, middle - tall / 2, tall / look.height))
                else:
                    size = style.size * SHIFTED_SIZE if run.rise else style.size
                    y = middle + (BASELINE - run.rise) * em
                    if not run.clusters:
                        items.append(Text(x, y, text[first:last], look, size, style.paint))
                    elif clusters := _clusters(run, first, last):
                        items.append(Text(x, y, text[first:last], look, size, style.paint, clusters))
                x += (edges[last] - edges[first]) * em
            if hyphen:
                face = body_face(style.bold or style.title, style.italic)
                items.append(Text(x, middle + BASELINE * em, "-", face, style.size, style.paint))
            middle += leading
        if SYMBOL in said:
            said = _with_symbols_named(said, _within(measured.runs, ranges[0][0], ranges[-1][1]))
        ending = "\n" if ranges[-1][1] == len(text) else ""
        return tuple(items), said + ending


def _clusters(run: Run, start: int, end: int) -> tuple[Cluster, ...]:
    """From left to right."""
    clusters = tuple(filter(None, run.clusters[start - run.start : end - run.start]))
    return clusters[::-1] if run.level % 2 else clusters


def _within(runs: list[Run], start: int, end: int) -> list[Run]:
    found = []
    for index in range(bisect_right(runs, start, key=END_OF), len(runs)):
        if runs[index].start >= end:
            break
        found.append(runs[index])
    return found


def _from_left_to_right(runs: list[Run], start: int, end: int) -> list[Run]:
    if start == end:
        return []
    if len(runs) == 1:
        return runs
    found = _within(runs, start, end)
    return [found[index] for index in visual_order([run.level for run in found])]


def _with_symbols_named(text: str, runs: list[Run]) -> str:
    for run in runs:
        if isinstance(run.look, Frame):
            text = text.replace(SYMBOL, f"[{run.look.alt}]", 1)
    return text
