"""Puts pairs on the edges of a shape's pieces, and then shuffles and turns the pieces for printing."""

from collections.abc import Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from printkit.activities.jigsaw.rules.shapes import FinishedShape
from printkit.core.rng import Stream

T = TypeVar("T")
# An edge is the index of a slot, and the index of one of its sides.
Edge = tuple[int, int]


class DealtPieces(NamedTuple, Generic[T]):
    """Holds the same pieces twice. Each is what stands on its edges, clockwise, with None for a bare edge."""

    # These lie in the shape's slots.
    solved: list[tuple[T | None, ...]]
    printed: list[tuple[T | None, ...]]


def deal(shape: FinishedShape, pairs: Sequence[tuple[T, T]], false: Sequence[T], stream: Stream) -> DealtPieces[T]:
    """Puts each pair where two pieces touch, either way round, and the `false` answers on outer edges."""
    across = _edges_across(shape)
    edges = [(slot, side) for slot in range(len(shape.slots)) for side in range(shape.sides)]
    joins = [edge for edge in edges if edge in across and edge < across[edge]]
    on_edge = dict(zip(stream.shuffled(edge for edge in edges if edge not in across), false, strict=False))
    for edge, pair in zip(joins, stream.shuffled(pairs), strict=True):
        on_edge[edge], on_edge[across[edge]] = stream.shuffled(pair)
    solved = [tuple(on_edge.get((slot, side)) for side in range(shape.sides)) for slot in range(len(shape.slots))]
    turns = _turns(shape, stream)
    turned = (piece[turns[slot] :] + piece[: turns[slot]] for slot, piece in enumerate(solved))
    return DealtPieces(solved, stream.shuffled(turned))


@cache
def _edges_across(shape: FinishedShape) -> dict[Edge, Edge]:
    """Maps each inner edge to the edge that it touches."""
    by_middle: dict[tuple[int, int], list[Edge]] = {}
    for index, slot in enumerate(shape.slots):
        corners = slot.corners
        for side, corner in enumerate(corners):
            middle = 50 * (corner + corners[(side + 1) % slot.sides])
            by_middle.setdefault((round(middle.real), round(middle.imag)), []).append((index, side))
    return {edge: other for both in by_middle.values() for edge in both for other in both if other != edge}


def _turns(shape: FinishedShape, stream: Stream) -> dict[int, int]:
    """Chooses the side with which each printed piece starts, so that no pair can touch on the sheet, on any paper.

    On a sheet, a triangle's side touches the same side of its neighbor, and a square's touches the opposite one. So
    each neighbor in the solution rules out one turn. The pieces choose from the farthest to the first, which lies on
    the rim, so each has a side whose neighbor has not chosen yet, or that has none, and a turn is always left.
    """
    across, sides = _edges_across(shape), shape.sides
    facing = 2 if sides == 4 else 0
    order = [0]
    for slot in order:
        order += [across[slot, side][0] for side in range(sides) if across.get((slot, side), (0,))[0] not in order]
    turns: dict[int, int] = {}
    for slot in reversed(order):
        neighbors = ((side, *across[slot, side]) for side in range(sides) if (slot, side) in across)
        joined = {(side - its + turns[other] + facing) % sides for side, other, its in neighbors if other in turns}
        turns[slot] = stream.choice([turn for turn in range(sides) if turn not in joined])
    return turns
