"""Renders a frame roughly, in gray. It uses no library, so that the result is the same in the browser."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from printkit.core.frame import Drawing, Frame, Image, Placed, Shape
from printkit.core.geometry import Path, moved
from printkit.core.outlines import flattened
from printkit.core.paint import Paint

# For each row, this lists the runs of pixels, each as its first column and the column after its last.
Runs = dict[int, list[tuple[int, int]]]


class RoughPicture:
    """Holds a rendering as two arrays with a byte for each pixel, row by row: `gray` (on white paper) and `opacity`."""

    def __init__(self, frame: Frame, scale: float = 1) -> None:
        """Renders the frame at `scale` pixels per mm."""
        self.width, self.height = max(1, round(frame.width * scale)), max(1, round(frame.height * scale))
        self.gray, self.opacity = bytearray(b"\xff" * self.width * self.height), bytearray(self.width * self.height)
        self._draw(frame, 0, scale, {row: [(0, self.width)] for row in range(self.height)})

    def _draw(self, frame: Frame, origin: complex, factor: complex, clip: Runs) -> None:
        if frame.clip:
            clip = _intersection(
                clip, self._inside(flattened(moved(frame.clip, origin, factor)).parts, frame.clips_even_odd)
            )
        for item in frame.items:
            if isinstance(item, Shape) and item.path and not item.is_stand_in:
                self._shape(item, moved(item.path, origin, factor), item.weight * abs(factor), clip)
            elif isinstance(item, Placed):
                self._draw(item.frame, origin + factor * complex(item.x, item.y), factor * item.factor, clip)
            elif isinstance(item, Image):
                self._image(item, origin, factor, clip)

    def _shape(self, shape: Shape, path: Path, weight: float, clip: Runs) -> None:
        parts, opacity = flattened(path).parts, shape.finish.opacity if shape.finish else 1
        if shape.fill:
            inside = self._inside(parts, bool(shape.finish and shape.finish.even_odd))
            self._cover(_intersection(clip, inside), shape.fill, opacity)
        if shape.stroke:
            self._cover(_intersection(clip, self._inside(_strips(parts, max(1, weight)), False)), shape.stroke, opacity)

    def _cover(self, runs: Runs, paint: Paint, opacity: float) -> None:
        grays = bytes(round(below + (paint.gray * 255 - below) * opacity) for below in range(256))
        opacities = bytes(round(below + (255 - below) * opacity) for below in range(256))
        for row, spans in runs.items():
            for start, end in spans:
                span = slice(row * self.width + start, row * self.width + end)
                self.gray[span] = self.gray[span].translate(grays)
                self.opacity[span] = self.opacity[span].translate(opacities)

    def _image(self, image: Image, origin: complex, factor: complex, clip: Runs) -> None:
        if isinstance(picture := image.picture, Drawing):
            self._draw(picture.frame, origin, factor * image.width / picture.width, clip)
            return
        wide, tall = picture.size_at(round(image.width * abs(factor)))
        pixels, step = picture.pixels((wide, tall)), wide / (image.width * factor)
        for row, spans in clip.items():
            for column in (column for span in spans for column in range(*span)):
                spot = (complex(column + 0.5, row + 0.5) - origin) * step
                if 0 <= spot.real < wide and 0 <= spot.imag < tall:
                    start, at = 4 * (int(spot.imag) * wide + int(spot.real)), row * self.width + column
                    red, green, blue, alpha = pixels[start : start + 4]
                    self.gray[at] += round((Paint(red, green, blue).gray - self.gray[at]) * alpha / 255)
                    self.opacity[at] += round((255 - self.opacity[at]) * alpha / 255)

    def _inside(self, parts: Iterable[Sequence[complex]], even_odd: bool) -> Runs:
        """Returns the pixels whose centers lie within an outline."""
        crossings = defaultdict(list)
        for part in parts:
            for start, end in pairwise((*part, part[0])):
                top, bottom = sorted((start.imag, end.imag))
                for row in range(max(0, math.ceil(top - 0.5)), min(self.height, math.ceil(bottom - 0.5))):
                    x = start.real + (row + 0.5 - start.imag) / (end.imag - start.imag) * (end.real - start.real)
                    crossings[row].append((max(0, min(self.width, round(x))), 1 if end.imag > start.imag else -1))
        runs: Runs = {}
        for row, found in crossings.items():
            winding, runs[row] = 0, []
            for (left, turn), (right, _) in pairwise(sorted(found)):
                winding += turn
                if winding % 2 if even_odd else winding:
                    runs[row].append((left, right))
        return runs


def _strips(parts: Iterable[Sequence[complex]], weight: float) -> Iterator[list[complex]]:
    """Yields a rectangle for each straight piece of a stroke, so that the stroke can be drawn by filling."""
    for start, end in (piece for part in parts for piece in pairwise(part) if piece[0] != piece[1]):
        aside = (end - start) / abs(end - start) * weight / 2 * 1j
        yield [start + aside, end + aside, end - aside, start - aside]


def _intersection(one: Runs, other: Runs) -> Runs:
    return {
        row: [(max(a, c), min(b, d)) for a, b in spans for c, d in one.get(row, ()) if max(a, c) < min(b, d)]
        for row, spans in other.items()
    }
