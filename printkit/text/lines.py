"""Turns a paragraph that is broken into lines into a frame."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.core.face import Face
from printkit.core.frame import Cluster, Frame, Item, Placed, Text
from printkit.core.geometry import PT
from printkit.text.direction import visual_order
from printkit.text.emoji_runs import picture_over
from printkit.text.fonts import body_face
from printkit.text.measured import BASELINE, HYPHEN_WIDTH, SYMBOL_HEIGHT, Measured, Run, runs_between
from printkit.text.style import Style

# A line leaves this many ems free above and below its maths.
AROUND_MATHS = 0.16


class Lines(NamedTuple):
    """Holds a paragraph that has been broken into lines."""

    measured: Measured
    style: Style
    # Each range says where a line starts and ends in the text.
    ranges: list[tuple[int, int]]

    @property
    def leading(self) -> float:
        """Returns the distance from one baseline to the next, in mm."""
        return self.style.leading * self.measured.leading_factor * self.style.size * PT

    @property
    def height(self) -> float:
        return sum(self.heights) if self.measured.has_maths else self.leading * len(self.ranges)

    @property
    def heights(self) -> list[float]:
        """Returns the height of each line, in mm."""
        return [self.leading + sum(self._growth(*line)) for line in self.ranges]

    @property
    def drop(self) -> float:
        """Returns how many mm lower the first baseline lies than it would without maths."""
        return self._growth(*self.ranges[0])[0]

    def _growth(self, start: int, end: int) -> tuple[float, float]:
        """Returns how many mm a line needs above and below its leading, for its maths."""
        above = below = 0.0
        if self.measured.has_maths:
            em = self.style.size * PT
            for run in runs_between(self.measured.runs, start, end):
                if not isinstance(maths := run.face_or_symbol, Face | Frame):
                    above = max(above, (maths.above + run.rise + AROUND_MATHS - BASELINE) * em - self.leading / 2)
                    below = max(below, (maths.below - run.rise + AROUND_MATHS + BASELINE) * em - self.leading / 2)
        return above, below

    @property
    def width(self) -> float:
        """Returns the width of the widest line, in mm."""
        return max(self.measured.width_of(*line) for line in self.ranges) * self.style.size * PT

    def split(self, count: int) -> tuple["Lines", "Lines"]:
        """Returns the first `count` lines, and the rest."""
        return self._replace(ranges=self.ranges[:count]), self._replace(ranges=self.ranges[count:])

    def frame(self, width: float, share_before: float | None = 0, role: str = "P") -> Frame:
        items, text = self.placed(width, share_before)
        return Frame(width, self.height, items, role, text=text)

    def placed(self, width: float, share_before: float | None) -> tuple[tuple[Item, ...], str]:
        """Returns the positioned runs of text, and the text that a screen reader gets.

        `share_before` is the share of a line's spare width that lies to its left. If it is None, left-to-right lines
        are aligned left and right-to-left lines are aligned right.
        """
        measured, style, ranges = self
        text, edges, runs = measured.text, measured.edges, measured.runs
        size, paint, hyphens = style.size, style.paint, measured.hyphens
        em, leading = size * PT, self.leading
        # Most paragraphs are one unshaped run in one face, so each line is one `Text` and needs no reordering.
        face = runs[0].face_or_symbol if len(runs) == 1 and not (runs[0].clusters or runs[0].rise) else None
        items: list[Item] = []
        # The emoji's pictures are painted before all the text, since pypdf starts a new line at each picture.
        pictures: list[Item] = []
        baseline = leading / 2 + BASELINE * em
        for start, end in ranges:
            above, below = self._growth(start, end) if measured.has_maths else (0, 0)
            baseline += above
            hyphen_width = HYPHEN_WIDTH if end in hyphens else 0
            shown = text[start:end].rstrip(" \n")
            end = start + len(shown)
            share = measured.is_right_to_left_at(start) if share_before is None else share_before
            length = (edges[end] - edges[start]) * em
            x = (width - length - hyphen_width * em) * share
            if shown and type(face) is Face:
                items.append(Text(x, baseline, shown, face, size, paint))
            elif shown:
                items += self._mixed_line(start, end, x, baseline, pictures)
            if hyphen_width:
                hyphen_face = body_face(style.bold or style.title, style.italic)
                items.append(Text(x + length, baseline, "-", hyphen_face, size, paint))
            baseline += leading + below
        first, last = ranges[0][0], ranges[-1][1]
        spoken_text = measured.spoken(first, last)
        return (*pictures, *items), spoken_text + "\n" if last == len(text) else spoken_text

    def _mixed_line(self, start: int, end: int, x: float, baseline: float, pictures: list[Item]) -> Iterator[Item]:
        """Yields the items of a line that has several faces, symbols, maths, shaped text, superscripts or subscripts.

        The picture of each emoji is added to `pictures`.
        """
        measured, style, _ = self
        text, edges, em = measured.text, measured.edges, style.size * PT
        for run in _from_left_to_right(measured.runs, start, end):
            first, last, face_or_symbol = max(run.start, start), min(run.end, end), run.face_or_symbol
            size = style.size * measured.shifted_scale if run.rise else style.size
            y = baseline - run.rise * em
            if isinstance(face_or_symbol, Frame):
                height = SYMBOL_HEIGHT * em
                yield Placed(face_or_symbol, x, baseline - BASELINE * em - height / 2, height / face_or_symbol.height)
            elif not isinstance(face_or_symbol, Face):
                yield from face_or_symbol.drawn(complex(x, y), size, style.paint)
            elif (clusters := _clusters(run, first, last)) or not run.clusters:
                piece = Text(x, y, text[first:last], face_or_symbol, size, style.paint, clusters, bool(run.picture))
                if run.picture:
                    pictures.append(picture_over(piece, run.picture))
                yield piece
            x += (edges[last] - edges[first]) * em


def _clusters(run: Run, start: int, end: int) -> tuple[Cluster, ...]:
    """Returns a run's clusters between two positions, from left to right."""
    clusters = tuple(filter(None, run.clusters[start - run.start : end - run.start]))
    return clusters[::-1] if run.level % 2 else clusters


def _from_left_to_right(runs: list[Run], start: int, end: int) -> list[Run]:
    if len(runs) == 1:
        return runs
    found = runs_between(runs, start, end)
    return [found[index] for index in visual_order([run.level for run in found])]
