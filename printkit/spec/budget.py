"""Limits the size of a layout, counting its parts once for each use, and all the other files that it names."""

from printkit.core.files import MB
from printkit.core.limits import DEEPEST_NESTING, MOST_CHARACTERS, MOST_NODES
from printkit.core.problems import LayoutError, Place, Problem
from printkit.spec.convert import LONGEST_RANGE, RANGE
from printkit.spec.source import Items, Node, Scalar

# A range such as 1..100 counts as one node for every this many numbers in it.
NUMBERS_IN_A_NODE = 10


class PastLimit(LayoutError):
    """The layout is too large. This ends the reading at once, and no search for typos follows."""


class Budget:
    """Counts the nodes and characters of a layout, and raises PastLimit as soon as there are too many."""

    def __init__(self) -> None:
        self._nodes = self._characters = self._file_bytes = 0

    def spend(self, nodes: int, characters: int, depth: int, place: Place) -> None:
        """Counts nodes and characters. Call it before they are made, so that a huge layout is refused quickly."""
        self._nodes += nodes
        self._characters += characters
        if depth > DEEPEST_NESTING:
            limit = f"{DEEPEST_NESTING} levels of nesting"
        elif self._nodes > MOST_NODES:
            limit = f"{MOST_NODES:,} nodes"
        elif max(self._characters, self._file_bytes) > MOST_CHARACTERS:
            limit = f"{MOST_CHARACTERS // MB} MB of text"
        else:
            return
        message = f"with its parts and other files written out, the layout is past the limit of {limit}"
        hint = "nest less" if depth > DEEPEST_NESTING else "use 'repeat' or 'cards', or build it as several layouts"
        raise PastLimit([Problem(message, place, hint)])

    def spend_on_file(self, size: int, place: Place) -> None:
        """Counts a file's bytes, since its comments take time to read too."""
        self._file_bytes += size
        self.spend(0, 0, 0, place)

    def spend_on_range(self, node: Scalar, place: Place) -> None:
        if node.plain and ".." in node.text and (span := RANGE.fullmatch(node.text)):
            self.spend(min(abs(int(span[2]) - int(span[1])), LONGEST_RANGE) // NUMBERS_IN_A_NODE, 0, 0, place)

    def spend_on(self, node: Node, depth: int, place: Place) -> None:
        """Counts a node and all the nodes within it."""
        self.spend(1, len(node.text) if isinstance(node, Scalar) else 0, depth, place)
        if isinstance(node, Scalar):
            self.spend_on_range(node, place)
            return
        for inner in node.items if isinstance(node, Items) else [each for pair in node.pairs.values() for each in pair]:
            self.spend_on(inner, depth + 1, place)
