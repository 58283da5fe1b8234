"""Finds type that a later layer covers, or writes over."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.core.frame import Text
from printkit.core.geometry import Box
from printkit.core.paint import LEAST_CONTRAST, contrast
from printkit.impose.backgrounds import Fill, SpatialIndex

# Every letter fills this band above the baseline. END is left off at each end of a run. All are in ems.
BAND_FOOT, BAND_TOP, END = 0.05, 0.5, 0.15
MOST_STEPS = 40


class TextRun(NamedTuple):
    """Describes a run of text on a sheet. A point p of its frame lands on `origin + factor * p`."""

    text: Text
    em: float
    length: float
    origin: complex
    factor: complex
    # This number tells the layers of a sheet apart, and is 0 outside them.
    layer: int

    def point(self, along: float, ems_above: float) -> complex:
        return self.origin + self.factor * complex(self.text.x + along, self.text.y - ems_above * self.em)

    @property
    def ends(self) -> tuple[float, float]:
        end = min(END * self.em, self.length / 2)
        return end, self.length - end

    @property
    def box(self) -> Box:
        corners = [self.point(along, above) for along in self.ends for above in (BAND_FOOT, BAND_TOP)]
        xs, ys = [at.real for at in corners], [at.imag for at in corners]
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def points(self) -> Iterator[complex]:
        """There are two sample points for about every letter, at the foot and the top of the band."""
        first, last = self.ends
        steps = min(MOST_STEPS, int((last - first) / self.em * 2) + 1)
        alongs = (first + (last - first) * step / steps for step in range(steps + 1))
        return (self.point(along, above) for along in alongs for above in (BAND_FOOT, BAND_TOP))

    def contains(self, point: complex) -> bool:
        at = (point - self.origin) / self.factor - complex(self.text.x, self.text.y)
        first, last = self.ends
        return first - 1e-6 <= at.real <= last + 1e-6 and 0 <= -at.imag <= (BAND_TOP + BAND_FOOT) * self.em


class SheetText:
    """Collects the runs of text that have been painted on a sheet so far."""

    def __init__(self) -> None:
        self._runs: SpatialIndex[tuple[TextRun, Box]] = SpatialIndex()

    def add(self, run: TextRun) -> TextRun | None:
        """Adds a run, unless it spoils one of another layer, which it then returns.

        The same words twice are a shadow.
        """
        box = run.box
        for other in self._near(box, run.layer) if run.layer else ():
            is_alike = contrast(other.text.paint, run.text.paint) < LEAST_CONTRAST
            if is_alike and other.text.text != run.text.text and _overlap(run, other):
                return other
        self._runs.add((run, box), box)
        return None

    def covered_by(self, fill: Fill, layer: int) -> TextRun | None:
        return next((run for run in self._near(fill.box, layer) if any(map(fill.contains, run.points))), None)

    def _near(self, box: Box, layer: int) -> Iterator[TextRun]:
        x, y, width, height = box
        for run, (left, top, wide, tall) in self._runs.within(box):
            if run.layer != layer and left <= x + width and x <= left + wide and top <= y + height and y <= top + tall:
                yield run


def _overlap(one: TextRun, other: TextRun) -> bool:
    return any(map(other.contains, one.points)) or any(map(one.contains, other.points))
