"""The words on the fields of a board."""

from typing import NamedTuple


class Wording(NamedTuple):
    """What one field says."""

    label: str
    caption: str = ""


# For each wording that has moved to a legend, the letter or short label that its fields show in its place.
Signs = dict[Wording, str]
