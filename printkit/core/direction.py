"""The order of text that mixes right-to-left and left-to-right, by the Unicode bidirectional algorithm."""

from collections.abc import Sequence
from typing import Any
from unicodedata import bidirectional

RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO"}
# python-bidi knows no isolates, and unassigned characters have no class.
STAND_INS = {"LRI": "BN", "RLI": "BN", "FSI": "BN", "PDI": "BN", "": "ON", "B": "WS", "S": "WS"}
BRACKETS = dict(zip(")]}", "([{", strict=True))


def levels_of(text: str) -> list[int]:
    """For each character, and last for the paragraph: even for left to right, odd for right to left."""
    kinds = [STAND_INS.get(kind, kind) for kind in map(bidirectional, text)]
    if RIGHT_TO_LEFT.isdisjoint(kinds):
        return [0] * (len(text) + 1)
    from bidi import algorithm

    base = int(next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L")
    chars: list[dict[str, Any]] = [
        {"ch": char, "level": base, "type": kind, "orig": kind} for char, kind in zip(text, kinds, strict=True)
    ]
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base], "chars": chars}
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    _pair_brackets(storage["chars"], "LR"[base])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    levels: list[int] = []
    for char in chars:
        # A joiner belongs with the letter before it.
        levels.append(levels[-1] if char["orig"] == "BN" and levels else char["level"])
    return [*levels, base]


def _pair_brackets(chars: list[dict[str, Any]], base: str) -> None:
    """Rule N0, which python-bidi lacks: both brackets of a pair face the same way."""
    strong = [{"L": "L", "R": "R", "EN": "R", "AN": "R"}.get(char["type"], "") for char in chars]
    opened: list[int] = []
    for end, char in enumerate(chars):
        if char["ch"] in BRACKETS.values():
            opened.append(end)
        elif opened and BRACKETS.get(char["ch"]) == chars[opened[-1]]["ch"]:
            start = opened.pop()
            if inside := "".join(strong[start:end]):
                before = next((strong[at] for at in range(start, -1, -1) if strong[at]), base)
                char["type"] = chars[start]["type"] = base if base in inside else before


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indexes of a line's runs, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = reversed(order[start:end])
                start = end + 1
    return order
