"""Finds text that a later layer covers with a fill or with other text."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.core.frame import Text
from printkit.core.geometry import Box
from printkit.core.paint import LEAST_CONTRAST, contrast
from printkit.impose.backgrounds import Fill, SpatialIndex

# A run of text is checked only within a band that every letter fills, between these heights above the baseline.
# END_INSET is left off at each end of the band. All three are in ems.
BAND_BOTTOM, BAND_TOP, END_INSET = 0.05, 0.5, 0.15
MOST_SAMPLE_STEPS = 40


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
        """Returns the point on the sheet that is `along` mm from the run's start and `ems_above` its baseline."""
        return self.origin + self.factor * complex(self.text.x + along, self.text.y - ems_above * self.em)

    @property
    def ends(self) -> tuple[float, float]:
        """Returns the distances from the run's start at which the checked band starts and ends."""
        end = min(END_INSET * self.em, self.length / 2)
        return end, self.length - end

    @property
    def box(self) -> Box:
        corners = [self.point(along, above) for along in self.ends for above in (BAND_BOTTOM, BAND_TOP)]
        xs, ys = [at.real for at in corners], [at.imag for at in corners]
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def sample_points(self) -> Iterator[complex]:
        """Yields points along the bottom and the top of the band, about half an em apart."""
        first, last = self.ends
        steps = min(MOST_SAMPLE_STEPS, int((last - first) / self.em * 2) + 1)
        distances = (first + (last - first) * step / steps for step in range(steps + 1))
        return (self.point(along, above) for along in distances for above in (BAND_BOTTOM, BAND_TOP))

    def contains(self, point: complex) -> bool:
        at = (point - self.origin) / self.factor - complex(self.text.x, self.text.y)
        first, last = self.ends
        return first - 1e-6 <= at.real <= last + 1e-6 and 0 <= -at.imag <= (BAND_TOP + BAND_BOTTOM) * self.em


class SheetText:
    """Collects the runs of text that have been painted on a sheet so far."""

    def __init__(self) -> None:
        self._runs: SpatialIndex[tuple[TextRun, Box]] = SpatialIndex()

    def add(self, run: TextRun) -> TextRun | None:
        """Adds a run and returns None, unless it overlaps text of a similar color in another layer.

        In that case it returns the other run. Two runs with the same words may overlap, since that makes a drop shadow.
        """
        box = run.box
        for other in self._near(box, run.layer) if run.layer else ():
            has_similar_color = contrast(other.text.paint, run.text.paint) < LEAST_CONTRAST
            if has_similar_color and other.text.text != run.text.text and _overlap(run, other):
                return other
        self._runs.add((run, box), box)
        return None

    def covered_by(self, fill: Fill, layer: int) -> TextRun | None:
        """Returns a run from another layer that the fill covers at least partly, or None."""
        return next((run for run in self._near(fill.box, layer) if any(map(fill.contains, run.sample_points))), None)

    def _near(self, box: Box, layer: int) -> Iterator[TextRun]:
        x, y, width, height = box
        for run, (left, top, run_width, run_height) in self._runs.within(box):
            if (
                run.layer != layer
                and left <= x + width
                and x <= left + run_width
                and top <= y + height
                and y <= top + run_height
            ):
                yield run


def _overlap(one: TextRun, other: TextRun) -> bool:
    return any(map(other.contains, one.sample_points)) or any(map(one.contains, other.sample_points))
