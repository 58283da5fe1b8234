"""Puts dots along the middle of a letter's strokes, where a pencil goes.

A font has only the edges of its strokes. The middle is where the largest circles lie that fit between two edges.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from printkit.core.geometry import Path
from printkit.core.outlines import Outline, flattened

SAMPLES_PER_DOT = 3
# Two edges belong to one stroke if the cosine of the angle between their normals is below this.
FACING = -0.4
# A circle between two such edges may cross a third edge, until this share of its radius is left.
LEAST_CLEARANCE = 0.72
# As a share of the spacing: no dot is nearer than this to a dot of another stroke.
CLOSEST = 0.8


class EdgePoint(NamedTuple):
    at: complex
    # This vector of length 1 points into the letter.
    inward: complex


def stroke_dots(path: Path, spacing: float) -> list[complex]:
    """Returns points about `spacing` apart, along the middle of each stroke of a filled path."""
    edge = list(_edge_points(flattened(path), spacing / SAMPLES_PER_DOT))
    strokes: list[list[complex]] = []
    for center in _circle_centers(edge):
        if not strokes or abs(center - strokes[-1][-1]) > spacing:
            strokes.append([])
        strokes[-1].append(center)
    found: list[complex] = []
    for stroke in sorted(strokes, key=len, reverse=True):
        are_free = [all(abs(center - dot) > CLOSEST * spacing for dot in found) for center in stroke]
        for is_free, run in groupby(zip(stroke, are_free, strict=True), key=lambda pair: pair[1]):
            for dot in _evenly_along([center for center, _ in run], spacing) if is_free else ():
                if all(abs(dot - other) > spacing / 2 for other in found):
                    found.append(dot)
    return found


def _edge_points(outline: Outline, step: float) -> Iterator[EdgePoint]:
    """Yields points along the letter's edge. Where contours overlap, the parts within the letter are no edge."""
    for part in outline.parts:
        points = _evenly_along(part, step)[:-1]
        for index, at in enumerate(points):
            if along := points[(index + 1) % len(points)] - points[index - 1]:
                normal = 1j * along / abs(along)
                if not outline.contains(at - normal * step / 20):
                    yield EdgePoint(at, normal)
                elif not outline.contains(at + normal * step / 20):
                    yield EdgePoint(at, -normal)


def _circle_centers(edge: Sequence[EdgePoint]) -> Iterator[complex]:
    """Yields the centers of the circles that touch both edges of a stroke, in the order of the earlier edge."""
    points = [each.at for each in edge]
    for index, (at, inward) in enumerate(edge):
        # A circle that touches the edge here, and passes through another point, has a diameter of 1 / its nearness.
        nearness = [(inward / (other - at)).real if other != at else 0 for other in points]
        least = LEAST_CLEARANCE * max(nearness)
        opposite = [
            (near, other)
            for other, near in enumerate(nearness)
            if near > least and (edge[other].inward / inward).real < FACING
        ]
        if opposite and (nearest := max(opposite))[1] > index:
            yield at + inward / nearest[0] / 2


def _evenly_along(points: Sequence[complex], spacing: float) -> list[complex]:
    """Returns points at equal distances along a line, with both its ends. A very short line gives just its middle."""
    distances = [0.0, *accumulate(abs(end - start) for start, end in pairwise(points))]
    if not (count := math.floor(distances[-1] / spacing + 0.4)):
        return [sum(points) / len(points)]
    found = [points[0]]
    for step in range(1, count):
        end = bisect_left(distances, wanted := distances[-1] * step / count)
        share = (distances[end] - wanted) / (distances[end] - distances[end - 1])
        found.append(points[end] + (points[end - 1] - points[end]) * share)
    return [*found, points[-1]]
