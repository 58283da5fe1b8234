"""Solves a jigsaw from its printed edges, as a pupil would, and finds every way in which it goes together."""

from collections.abc import Collection, Iterator, Mapping, Sequence

# The search gives up after trying so many pieces in a place. A sound jigsaw of 25 pieces needs fewer than 1,000.
MOST_STEPS = 20_000
# A side of a printed piece: the piece's index, and the index of the side.
Side = tuple[int, int]


class _TooManySteps(Exception):
    pass


def faults(
    places: Sequence[Sequence[complex]],
    pieces: Sequence[Sequence[str | None]],
    partners: Mapping[str, Collection[str]],
) -> list[str]:
    """Lists what is wrong with a jigsaw.

    `places` has the corners of each place in the shape, and `pieces` has what stands on each piece's edges, with None
    for a bare edge. Both run clockwise. `partners` gives all that goes with each text.
    """
    if len(pieces) != len(places):
        return [f"{len(pieces)} pieces cannot fill {len(places)} places"]
    texts = {(index, side): text for index, piece in enumerate(pieces) for side, text in enumerate(piece)}
    fits = {
        side: [other for other in texts if other != side and texts[other] in partners.get(text or "", ())]
        for side, text in texts.items()
    }
    found = [f"{texts[side]!r} goes with {len(others)} edges" for side, others in fits.items() if others[1:]]
    try:
        # Turning the whole shape changes no join, so solutions with the same joins are one.
        ways = set(_solutions(places, fits))
    except _TooManySteps:
        return [*found, f"the pieces were not solved in {MOST_STEPS:,} steps"]
    if len(ways) != 1:
        return [*found, f"the pieces go together in {len(ways)} ways"]
    joined = {side for join in ways.pop() for side in join}
    return found + [f"{texts[side]!r} is on the rim, but has a partner" for side in fits.keys() - joined if fits[side]]


def _solutions(
    places: Sequence[Sequence[complex]], fits: Mapping[Side, Sequence[Side]]
) -> Iterator[frozenset[frozenset[Side]]]:
    """Yields the joins of each way to fill the places."""
    sides, steps = len(places[0]), iter(range(MOST_STEPS))
    contacts = _contacts_in_order(places)

    def fill(laid: list[Side], joins: list[frozenset[Side]]) -> Iterator[frozenset[frozenset[Side]]]:
        """`laid` has, for each filled place, the side of its piece that lies on the place's first edge."""
        if len(laid) == len(places):
            yield frozenset(joins)
            return
        facing = [(edge, (laid[at][0], (laid[at][1] + its) % sides)) for edge, at, its in contacts[len(laid)]]
        used = {piece for piece, _ in laid}
        first_edge, candidates = (facing[0][0], fits[facing[0][1]]) if facing else (0, list(fits))
        for piece, side in candidates:
            if next(steps, None) is None:
                raise _TooManySteps
            touching = [((piece, (side - first_edge + edge) % sides), other) for edge, other in facing]
            if piece not in used and all(own in fits[other] for own, other in touching):
                yield from fill([*laid, (piece, (side - first_edge) % sides)], [*joins, *map(frozenset, touching)])

    return fill([], [])


def _contacts_in_order(places: Sequence[Sequence[complex]]) -> list[list[tuple[int, int, int]]]:
    """Orders the places so that each touches an earlier one, and lists how: by which edge, which place, which edge."""
    waiting = [[(start + end) / 2 for start, end in zip(each, [*each[1:], each[0]], strict=True)] for each in places]
    open_edges: list[tuple[complex, int, int]] = []
    contacts: list[list[tuple[int, int, int]]] = []

    def touching(middles: Sequence[complex]) -> list[tuple[int, int, int]]:
        near = ((edge, other) for edge, middle in enumerate(middles) for other in open_edges)
        return [(edge, at, its) for edge, (point, at, its) in near if abs(middles[edge] - point) < 1e-6]

    while waiting:
        place = next(filter(touching, waiting), waiting[0])
        waiting.remove(place)
        contacts.append(touching(place))
        open_edges += [(middle, len(contacts) - 1, edge) for edge, middle in enumerate(place)]
    return contacts
