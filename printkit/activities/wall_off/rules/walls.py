"""The six walls of the die."""

# What each roll builds: in words, and as the junctions that it passes.
WALLS: dict[int, tuple[str, tuple[complex, ...]]] = {
    1: ("one line", (0, 1)),
    2: ("two lines, straight", (0, 1, 2)),
    3: ("three lines, straight", (0, 1, 2, 3)),
    4: ("a corner of one line and one line", (0, 1j, 1 + 1j)),
    5: ("an L of one line and two lines", (0, 1j, 1 + 1j, 2 + 1j)),
    6: ("a U of one line, two lines and one line", (0, 1j, 1 + 1j, 2 + 1j, 2)),
}
