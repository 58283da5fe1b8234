"""Turns a paragraph that is broken into lines into a frame."""

from bisect import bisect_right
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from printkit.core.face import Face
from printkit.core.frame import Cluster, Frame, Item, Placed, Text
from printkit.core.geometry import PT
from printkit.text.direction import visual_order
from printkit.text.fonts import body_face
from printkit.text.measured import HYPHEN_WIDTH, SYMBOL, SYMBOL_HEIGHT, Measured, Run
from printkit.text.style import Style

# The baseline lies so many ems below the middle of a line, which centers capitals and digits.
BASELINE = 0.35
END_OF = attrgetter("end")


class Lines(NamedTuple):
    measured: Measured
    style: Style
    # Each range says where a line starts and ends in the text.
    ranges: list[tuple[int, int]]

    @property
    def leading(self) -> float:
        """The leading is the distance from one line to the next, in mm."""
        return self.style.leading * self.measured.tallness * self.style.size * PT

    @property
    def height(self) -> float:
        return self.leading * len(self.ranges)

    @property
    def width(self) -> float:
        """The width is that of the widest line, in mm."""
        return max(self.measured.width_of(*line) for line in self.ranges) * self.style.size * PT

    def split(self, count: int) -> tuple["Lines", "Lines"]:
        """Returns the first `count` lines, and the rest."""
        return self._replace(ranges=self.ranges[:count]), self._replace(ranges=self.ranges[count:])

    def frame(self, width: float, share_before: float | None = 0, role: str = "P") -> Frame:
        items, text = self.placed(width, share_before)
        return Frame(width, self.height, items, role, text=text)

    def placed(self, width: float, share_before: float | None) -> tuple[tuple[Item, ...], str]:
        """Returns the runs of text in their places, and the text that a screen reader gets.

        `share_before` is the share of a line's spare room that lies to its left. With None, each line keeps to the side
        that it is read from.
        """
        measured, style, ranges = self
        text, edges, runs = measured.text, measured.edges, measured.runs
        size, paint, hyphens = style.size, style.paint, measured.hyphens
        em, leading = size * PT, self.leading
        # Most paragraphs are one plain run, whose lines need no sorting out.
        face = runs[0].look if len(runs) == 1 and not (runs[0].clusters or runs[0].rise) else None
        items: list[Item] = []
        baseline = leading / 2 + BASELINE * em
        for start, end in ranges:
            hyphen = HYPHEN_WIDTH if end in hyphens else 0
            shown = text[start:end].rstrip(" \n")
            end = start + len(shown)
            share = measured.is_backward_at(start) if share_before is None else share_before
            length = (edges[end] - edges[start]) * em
            x = (width - length - hyphen * em) * share
            if shown and type(face) is Face:
                items.append(Text(x, baseline, shown, face, size, paint))
            elif shown:
                items += self._mixed_line(start, end, x, baseline)
            if hyphen:
                hyphen_face = body_face(style.bold or style.title, style.italic)
                items.append(Text(x + length, baseline, "-", hyphen_face, size, paint))
            baseline += leading
        first, last = ranges[0][0], ranges[-1][1]
        said = text[first:last]
        if SYMBOL in said:
            said = _with_symbols_named(said, _within(runs, first, last))
        return tuple(items), said + "\n" if last == len(text) else said

    def _mixed_line(self, start: int, end: int, x: float, baseline: float) -> Iterator[Item]:
        measured, style, _ = self
        text, edges, em = measured.text, measured.edges, style.size * PT
        for run in _from_left_to_right(measured.runs, start, end):
            first, last, look = max(run.start, start), min(run.end, end), run.look
            if isinstance(look, Frame):
                tall = SYMBOL_HEIGHT * em
                yield Placed(look, x, baseline - BASELINE * em - tall / 2, tall / look.height)
            elif (clusters := _clusters(run, first, last)) or not run.clusters:
                size = style.size * measured.shifted_size if run.rise else style.size
                yield Text(x, baseline - run.rise * em, text[first:last], look, size, style.paint, clusters)
            x += (edges[last] - edges[first]) * em


def _clusters(run: Run, start: int, end: int) -> tuple[Cluster, ...]:
    """Returns a run's clusters between two positions, from left to right."""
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
    if len(runs) == 1:
        return runs
    found = _within(runs, start, end)
    return [found[index] for index in visual_order([run.level for run in found])]


def _with_symbols_named(text: str, runs: list[Run]) -> str:
    for run in runs:
        if isinstance(run.look, Frame):
            text = text.replace(SYMBOL, f"[{run.look.alt}]", 1)
    return text
