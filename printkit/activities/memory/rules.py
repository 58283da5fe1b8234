"""Checks a memory deck by what its cards say."""

from collections.abc import Collection, Sequence

# What a card says, and whether it is a clue's card, which looks different.
Face = tuple[str, bool]


def faults(faces: Sequence[Face], pairs: Collection[tuple[Face, Face]]) -> list[str]:
    """Returns a fault for each card that has not exactly one partner. `pairs` has the faces that belong together."""
    lines: dict[Face, list[int]] = {}
    for index, face in enumerate(faces):
        lines.setdefault(face, []).append(index)
    partners: list[set[int]] = [set() for _ in faces]
    for one, other in pairs:
        for index in lines.get(one, ()):
            for its in lines.get(other, ()):
                if index != its:
                    partners[index].add(its)
                    partners[its].add(index)
    return [
        f"'{text}' has {len(own)} partners" for (text, _), own in zip(faces, partners, strict=True) if len(own) != 1
    ]
