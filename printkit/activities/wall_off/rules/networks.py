"""Keeps track of which walls touch, so that the tiles inside a new loop are known without a search.

The shadow of a path is the set of tiles that lie below an odd number of its horizontal lines. The shadow of a loop is
therefore the tiles inside it, and the shadow of two paths together is the exclusive or of their shadows. Each dot keeps
the shadow of some path along the walls to one fixed dot of its network. So the shadows of two dots in one network give
the shadow of a path between those dots.
"""

from dataclasses import dataclass

from printkit.activities.wall_off.rules.placements import Placement, Placements


@dataclass(slots=True)
class Networks:
    """A network is a group of walls that touch. A dot with no wall is a network by itself."""

    # For each dot: the number of its network, and its shadow.
    numbers: list[int]
    shadows: list[int]
    # For each network: its dots, and the placements that touch it.
    dots: list[tuple[int, ...]]
    touching: list[int]

    @classmethod
    def without_walls(cls, placements: Placements) -> "Networks":
        every = range(max(placements.touching) + 1)
        touching = [placements.touching[dot] for dot in every]
        return cls(list(every), [0] * len(every), [(dot,) for dot in every], touching)

    def copy(self) -> "Networks":
        return Networks(self.numbers.copy(), self.shadows.copy(), self.dots.copy(), self.touching.copy())

    def loops(self, wall: Placement) -> list[int]:
        """Returns the tiles inside each loop that the wall would close."""
        numbers, shadows = self.numbers, self.shadows
        met: dict[int, int] = {}
        insides = []
        for dot, shadow in wall.stops:
            network = numbers[dot]
            if network in met:
                insides.append(met[network] ^ shadows[dot] ^ shadow)
            else:
                met[network] = shadows[dot] ^ shadow
        return insides

    def add(self, wall: Placement) -> int:
        """Joins the networks that the wall touches. Returns the placements that would now close one more loop."""
        numbers, shadows, dots, touching = self.numbers, self.shadows, self.dots, self.touching
        first, newly_closing = wall.stops[0][0], 0
        for dot, shadow in wall.stops:
            small, large = numbers[dot], numbers[first]
            if small == large:
                continue
            if len(dots[small]) > len(dots[large]):
                small, large = large, small
            between = shadows[first] ^ shadow ^ shadows[dot]
            for moved in dots[small]:
                numbers[moved] = large
                shadows[moved] ^= between
            newly_closing |= touching[small] & touching[large]
            touching[large] |= touching[small]
            dots[large] += dots[small]
        return newly_closing
