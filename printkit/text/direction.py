"""The order of text that mixes right-to-left and left-to-right, by the Unicode bidirectional algorithm."""

import re
from collections.abc import Sequence
from typing import Any
from unicodedata import bidirectional

RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO"}
# python-bidi knows no isolates, and unassigned characters have no class.
STAND_INS = {"LRI": "BN", "RLI": "BN", "FSI": "BN", "PDI": "BN", "": "ON", "B": "WS", "S": "WS"}
BRACKETS = dict(zip(")]}", "([{", strict=True))
# One character for each class: the three kinds of letter, and "-" for what takes the direction of its neighbors.
CODES = {"L": "L", "R": "R", "AL": "A"} | dict.fromkeys(("WS", "ON", "CS", "ES", "ET", "NSM", "BN"), "-")
# Words of one direction go the same way, with all that stands between them. So the slow algorithm sees them as one.
PHRASE = re.compile("L[L-]*L|R[R-]*R|A[A-]*A|.")


def levels_of(text: str) -> tuple[list[int], int]:
    """The level of each character, and that of the paragraph: even for left to right, odd for right to left."""
    kinds = {char: STAND_INS.get(kind := bidirectional(char), kind) for char in set(text)}
    if RIGHT_TO_LEFT.isdisjoint(kinds.values()):
        return [0] * len(text), 0
    from bidi import algorithm

    codes = {ord(char): "?" if char in "()[]{}" else CODES.get(kind, "?") for char, kind in kinds.items()}
    phrases = [(text[match.start()], len(match[0])) for match in PHRASE.finditer(text.translate(codes))]
    base = int(next((kinds[char] for char, _ in phrases if kinds[char] in ("L", "R", "AL")), "L") != "L")
    chars: list[dict[str, Any]] = [
        {"ch": char, "level": base, "type": kinds[char], "orig": kinds[char]} for char, _ in phrases
    ]
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base], "chars": chars}
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    _pair_brackets(storage["chars"], "LR"[base])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    levels: list[int] = []
    for char, (_, length) in zip(chars, phrases, strict=True):
        # A joiner belongs with the letter before it.
        levels += [levels[-1] if char["orig"] == "BN" and levels else char["level"]] * length
    return levels, base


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
