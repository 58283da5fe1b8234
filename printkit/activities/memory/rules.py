"""Checks a memory deck by what its cards say."""

from collections.abc import Collection, Sequence
from itertools import permutations

# What a card says, and whether it is a clue's card, which looks different.
Face = tuple[str, bool]


def faults(faces: Sequence[Face], sets: Collection[Sequence[Face]]) -> list[str]:
    """Returns a fault for each card with too few or too many partners. `sets` has the faces that belong together."""
    indexes_by_face: dict[Face, list[int]] = {}
    for index, face in enumerate(faces):
        indexes_by_face.setdefault(face, []).append(index)
    partners: list[set[int]] = [set() for _ in faces]
    for one, other in (pair for together in sets for pair in permutations(together, 2)):
        for index in indexes_by_face.get(one, ()):
            partners[index].update(set(indexes_by_face.get(other, ())) - {index})
    needed = max(map(len, sets), default=2) - 1
    return [
        f"'{text}' has {len(its_partners)} partners"
        for (text, _), its_partners in zip(faces, partners, strict=True)
        if len(its_partners) != needed
    ]
