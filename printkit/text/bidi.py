"""Applies the Unicode bidirectional algorithm (UAX #9) to one paragraph.

Each character has a bidirectional class, here called its kind, such as L (left-to-right) or R (right-to-left). The
algorithm gives each character a level, which is odd for right-to-left text. Names such as X9 refer to rules of UAX #9.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple
from unicodedata import bidirectional

from printkit.text.bidi_sequence import ISOLATES, resolved_kinds

EMBEDDINGS = {"LRE", "RLE", "LRO", "RLO"}
# By rule X9, these classes take no part once the embeddings are known. Here PDF means Pop Directional Formatting.
REMOVED = EMBEDDINGS | {"PDF", "BN"}
BLANK = REMOVED | ISOLATES | {"PDI", "WS"}
HIGHEST_LEVEL = 125


class _Embedding(NamedTuple):
    level: int
    # The override is "L" or "R" if all text within the embedding is forced to run in that direction.
    override: str = ""
    is_isolate: bool = False


def kind_of(char: str) -> str:
    """Returns a character's bidirectional class. A character that is newer than Python's tables counts as neutral."""
    return bidirectional(char) or "ON"


def paragraph_levels(text: str, base: int | None = None) -> tuple[list[int], int]:
    """Returns each character's level, and the paragraph's base level.

    If `base` is None, the direction of the first letter decides the base level.
    """
    original_kinds = list(map(kind_of, text))
    isolate_ends = _isolate_ends(original_kinds)
    if base is None:
        base = _first_direction(original_kinds, 0, len(original_kinds), isolate_ends)
    explicit, kinds = _explicit_levels(original_kinds, base, isolate_ends)
    levels = list(explicit)
    for sequence, before, after in _isolating_run_sequences(original_kinds, explicit, base, isolate_ends):
        level = explicit[sequence[0]]
        chars = "".join(text[at] for at in sequence)
        resolved = resolved_kinds(chars, [kinds[at] for at in sequence], *("LR"[n % 2] for n in (level, before, after)))
        for at, kind in zip(sequence, resolved, strict=True):
            # Rules I1 and I2 raise the level of numbers, and of text that runs against its embedding's direction.
            levels[at] += int(kind != "R") if level % 2 else {"L": 0, "R": 1}.get(kind, 2)
    for at, kind in enumerate(original_kinds):
        # A character that rule X9 removed, such as a zero-width joiner, takes the level of the one before it.
        if kind in REMOVED:
            levels[at] = levels[at - 1] if at else base
    _reset_trailing_blanks(original_kinds, levels, base)
    return levels, base


def _isolate_ends(kinds: Sequence[str]) -> dict[int, int]:
    """Maps the start of each isolate to where it is closed, or else to the paragraph's end (BD9)."""
    ends, opened = {}, []
    for at, kind in enumerate(kinds):
        if kind in ISOLATES:
            opened.append(at)
        elif kind == "PDI" and opened:
            ends[opened.pop()] = at
    return ends | dict.fromkeys(opened, len(kinds))


def _first_direction(kinds: Sequence[str], start: int, end: int, isolate_ends: dict[int, int]) -> int:
    """Returns 1 if the first letter outside of any isolate is right-to-left, and otherwise 0 (P2 and P3)."""
    at = start
    while at < end:
        if kinds[at] in ("L", "R", "AL"):
            return int(kinds[at] != "L")
        at = isolate_ends.get(at, at) + 1
    return 0


def _explicit_levels(
    original_kinds: Sequence[str], base: int, isolate_ends: dict[int, int]
) -> tuple[list[int], list[str]]:
    """Returns the levels that the control characters ask for, and the classes after overrides (X1 to X8)."""
    stack = [_Embedding(base)]
    open_isolates = excess_isolates = excess_embeddings = 0
    levels, kinds = [], []
    for at, kind in enumerate(original_kinds):
        if kind == "PDI" and excess_isolates:
            excess_isolates -= 1
        elif kind == "PDI" and open_isolates:
            excess_embeddings, open_isolates = 0, open_isolates - 1
            while not stack.pop().is_isolate:
                pass
        elif kind == "PDF" and not excess_isolates:
            if excess_embeddings:
                excess_embeddings -= 1
            elif len(stack) > 1 and not stack[-1].is_isolate:
                stack.pop()
        outer = stack[0 if kind == "B" else -1]
        levels.append(outer.level)
        kinds.append(outer.override or kind)
        if (is_isolate := kind in ISOLATES) or kind in EMBEDDINGS:
            odd = (
                _first_direction(original_kinds, at + 1, isolate_ends[at], isolate_ends)
                if kind == "FSI"
                else kind[0] == "R"
            )
            level = outer.level + (2 if outer.level % 2 == odd else 1)
            if level <= HIGHEST_LEVEL and not excess_isolates and not excess_embeddings:
                stack.append(_Embedding(level, kind[0] if kind in ("LRO", "RLO") else "", is_isolate))
                open_isolates += is_isolate
            elif is_isolate:
                excess_isolates += 1
            elif not excess_isolates:
                excess_embeddings += 1
    return levels, kinds


def _isolating_run_sequences(
    original_kinds: Sequence[str], levels: Sequence[int], base: int, isolate_ends: dict[int, int]
) -> Iterator[tuple[list[int], int, int]]:
    """Yields the positions in each run of one level, with the runs on both sides of an isolate joined (X10).

    Each sequence comes with the two levels that give the directions before its start and after its end.
    """
    kept = [at for at, kind in enumerate(original_kinds) if kind not in REMOVED]
    runs = {run[0]: run for run in (list(group) for _, group in groupby(kept, levels.__getitem__))}
    preceding, following = dict(pairwise(reversed(kept))), dict(pairwise(kept))
    for first in list(runs):
        if not (sequence := runs.pop(first, None)):
            continue
        while (resumption := isolate_ends.get(sequence[-1], -1)) in runs:
            sequence += runs.pop(resumption)
        last = sequence[-1]
        before = levels[preceding[first]] if first in preceding else base
        after = levels[following[last]] if last in following and original_kinds[last] not in ISOLATES else base
        yield sequence, max(before, levels[first]), max(after, levels[first])


def _reset_trailing_blanks(original_kinds: Sequence[str], levels: list[int], base: int) -> None:
    """Gives the paragraph's level to white space at the end or before a tab (L1)."""
    is_trailing = True
    for at in reversed(range(len(original_kinds))):
        is_trailing = original_kinds[at] in ("B", "S") or (is_trailing and original_kinds[at] in BLANK)
        if is_trailing:
            levels[at] = base
