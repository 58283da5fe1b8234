"""Checks a memory deck by what its cards say."""

from collections.abc import Collection, Sequence

# What a card says, and whether it is a clue's card, which looks different.
Face = tuple[str, bool]


def faults(faces: Sequence[Face], pairs: Collection[tuple[Face, Face]]) -> list[str]:
    """Returns a fault for each card without exactly one partner. `pairs` has the faces that belong together."""
    indexes_by_face: dict[Face, list[int]] = {}
    for index, face in enumerate(faces):
        indexes_by_face.setdefault(face, []).append(index)
    partners: list[set[int]] = [set() for _ in faces]
    for one, other in pairs:
        for index in indexes_by_face.get(one, ()):
            for other_index in indexes_by_face.get(other, ()):
                if index != other_index:
                    partners[index].add(other_index)
                    partners[other_index].add(index)
    return [
        f"'{text}' has {len(its_partners)} partners"
        for (text, _), its_partners in zip(faces, partners, strict=True)
        if len(its_partners) != 1
    ]
