"""Applies the rules of UAX #9 that give numbers, brackets and spaces a direction, within text of one level."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from unicodedata import bidirectional

ISOLATES = {"LRI", "RLI", "FSI"}
NEUTRAL = ISOLATES | {"PDI", "B", "S", "WS", "ON"}
# Numbers count as right-to-left when they decide the direction of a neutral character or a bracket.
DIRECTION = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
# Each opening bracket is followed by its partner, as in Unicode's BidiBrackets.txt.
BRACKETS = (
    "()[]{}༺༻༼༽᚛᚜⁅⁆⁽⁾₍₎⌈⌉⌊⌋\u2329\u232a❨❩❪❫❬❭❮❯❰❱❲❳❴❵⟅⟆⟦⟧⟨⟩⟪⟫⟬⟭⟮⟯⦃⦄⦅⦆⦇⦈⦉⦊⦋⦌⦍⦐⦏⦎⦑⦒⦓⦔⦕⦖⦗⦘⧘⧙⧚⧛⧼⧽"
    "⸢⸣⸤⸥⸦⸧⸨⸩\u2e55\u2e56\u2e57\u2e58\u2e59\u2e5a\u2e5b\u2e5c\u3008\u3009"
    "《》「」『』【】〔〕〖〗〘〙〚〛﹙﹚﹛﹜﹝﹞（）［］｛｝｟｠｢｣"
)
CLOSING = dict(zip(BRACKETS[::2], BRACKETS[1::2], strict=True))
# Unicode has two codes for each angle bracket, and either code may pair with the other.
EQUIVALENT_BRACKETS = {0x2329: 0x3008, 0x232A: 0x3009}
MOST_OPEN_BRACKETS = 63


def resolved_kinds(text: str, kinds: Sequence[str], embedding: str, before: str, after: str) -> list[str]:
    """Returns the resolved class of each character, which is L, R, EN (European number) or AN (Arabic number).

    `embedding` is the direction of the text's level, and `before` and `after` are the directions at the text's two
    ends.
    """
    resolved = _resolve_weak_kinds(kinds, before)
    _resolve_brackets(text, resolved, embedding, before)
    # By N1 and N2, neutral characters take their neighbors' direction if both agree, or else the embedding's.
    for start, end in _stretches(resolved, NEUTRAL):
        left = DIRECTION[resolved[start - 1]] if start else before
        right = DIRECTION[resolved[end]] if end < len(resolved) else after
        resolved[start:end] = [left if left == right else embedding] * (end - start)
    return resolved


def _resolve_weak_kinds(original_kinds: Sequence[str], before: str) -> list[str]:
    """Resolves the weak classes, which are combining marks, digits and the symbols around numbers (W1 to W7)."""
    kinds: list[str] = []
    previous = letter = before
    # By W1 to W3, a combining mark takes its letter's class, and digits after an Arabic letter are an Arabic number.
    for kind in original_kinds:
        if kind == "NSM":
            kind = "ON" if previous in ISOLATES or previous == "PDI" else previous
        previous = kind
        letter = kind if kind in ("L", "R", "AL") else letter
        kinds.append("R" if kind == "AL" else "AN" if (kind, letter) == ("EN", "AL") else kind)
    # By W4, a single separator within a number is part of the number.
    for at in range(1, len(kinds) - 1):
        if kinds[at - 1] == kinds[at + 1] and (kinds[at], kinds[at - 1]) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            kinds[at] = kinds[at - 1]
    # By W5, symbols such as $ and % beside a number are part of it too.
    for start, end in _stretches(kinds, {"ET"}):
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    # By W6 and W7, other separators are neutral, and digits after a left-to-right letter are left-to-right.
    letter = before
    for at, kind in enumerate(kinds):
        if kind in ("L", "R"):
            letter = kind
        elif kind in ("ES", "ET", "CS"):
            kinds[at] = "ON"
        elif (kind, letter) == ("EN", "L"):
            kinds[at] = "L"
    return kinds


def _resolve_brackets(text: str, kinds: list[str], embedding: str, before: str) -> None:
    """Gives both brackets of each pair the same direction (N0)."""
    context, seen = before, 0
    for start, end in sorted(_bracket_pairs(text, kinds)):
        context = next((DIRECTION[kind] for kind in reversed(kinds[seen:start]) if kind in DIRECTION), context)
        seen = start
        if inside := {DIRECTION[kind] for kind in kinds[start:end] if kind in DIRECTION}:
            for at in (start, end):
                kinds[at] = embedding if embedding in inside else context
                while at + 1 < len(text) and bidirectional(text[at + 1]) == "NSM":
                    kinds[at + 1] = kinds[at]
                    at += 1


def _bracket_pairs(text: str, kinds: Sequence[str]) -> list[tuple[int, int]]:
    """Returns the positions of each closing bracket and of the nearest open bracket that matches it (BD16).

    Any bracket that is still open between the two stays unpaired.
    """
    pairs = []
    awaited: list[str] = []
    starts: list[int] = []
    for at, char in enumerate(text.translate(EQUIVALENT_BRACKETS)):
        if kinds[at] != "ON":
            continue
        if char in CLOSING:
            if len(awaited) == MOST_OPEN_BRACKETS:
                return []
            awaited.append(CLOSING[char])
            starts.append(at)
        elif char in awaited:
            depth = len(awaited) - 1 - awaited[::-1].index(char)
            pairs.append((starts[depth], at))
            del awaited[depth:], starts[depth:]
    return pairs


def _stretches(kinds: Sequence[str], wanted: Collection[str]) -> Iterator[tuple[int, int]]:
    """Yields the start and the end of each stretch of the `wanted` classes."""
    start = 0
    for is_wanted, group in groupby([kind in wanted for kind in kinds]):
        end = start + len(list(group))
        if is_wanted:
            yield start, end
        start = end
