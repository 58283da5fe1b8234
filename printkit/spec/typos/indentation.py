"""Suggests repairs for the spaces at the start of a line."""

from collections import Counter
from collections.abc import Iterator, Sequence

from printkit.core.problems import counted
from printkit.spec.typos.repair import Repair, indent_of

# These changes to a line's indent are tried, in this order.
SHIFTS = (-1, 1, -2, 2, -3, 3, -4, 4)


class Indents:
    """Counts how far the lines of a file are indented, so that an unusual indent can be told from a usual one."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._line_counts = Counter(indent_of(line) for line in lines if line.strip())
        odd = sum(count for indent, count in self._line_counts.items() if indent % 2)
        self._is_mostly_even = odd <= max(1, self._line_counts.total() / 5)

    def repairs(self, line: str) -> Iterator[Repair]:
        indent = indent_of(line)
        for shift in SHIFTS:
            if (new_indent := indent + shift) >= 0:
                amount = "one space" if abs(shift) == 1 else counted(abs(shift), "space")
                message = f"this line starts with {amount} too {'few' if shift > 0 else 'many'}"
                hint = f"{'add' if shift > 0 else 'remove'} {amount}, so that it lines up with the lines it belongs to"
                is_likely = abs(shift) == 1 and self._is_unusual(indent, new_indent)
                yield Repair(" " * new_indent + line[indent:], indent, message, is_likely, hint)

    def _is_unusual(self, indent: int, new_indent: int) -> bool:
        """Says whether an indent looks wrong: it is odd in a file of even indents, or else rarer than the new one."""
        return indent % 2 == 1 if self._is_mostly_even else self._line_counts[indent] < self._line_counts[new_indent]
