"""Hands out a build's random content, with no two alike."""

import unicodedata
from collections.abc import Hashable

from printkit.core.rng import Stream

StreamName = tuple[str | int, ...]


def name_key(pupil: str) -> str:
    """A pupil keeps her puzzles however her name is capitalized, and whichever computer stored its accents."""
    return unicodedata.normalize("NFC", pupil.casefold())


class Dealer:
    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._owners: dict[Hashable, Hashable] = {}
        # What another seed would change, such as "boards".
        self.random_content = ""

    def stream(self, name: StreamName, content: str) -> Stream:
        self.random_content = content
        return Stream(self._seed, *name)

    def claim(self, identity: Hashable, owner: Hashable) -> bool:
        """False if another owner already has the same."""
        return self._owners.setdefault(identity, owner) == owner
