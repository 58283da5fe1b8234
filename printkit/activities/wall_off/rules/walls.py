"""Defines the wall that each roll of the die builds."""

# A wall is given as the junctions (corners of tiles) that it runs through, each as column + row * 1j.
WALLS: dict[int, tuple[complex, ...]] = {
    1: (0, 1),
    2: (0, 1, 2),
    3: (0, 1, 2, 3),
    4: (0, 1j, 1 + 1j),
    5: (0, 1j, 1 + 1j, 2 + 1j),
    6: (0, 1j, 1 + 1j, 2 + 1j, 2),
}
