"""Describes the words on a board's fields, which are its squares or spaces."""

from typing import NamedTuple


class FieldWording(NamedTuple):
    """A field of a board has a label, and may have a caption below it."""

    label: str
    caption: str = ""
    # This names the picture that fills the field.
    picture: str = ""


# For each wording that has moved to a legend, the letter or short label that its fields show in its place.
Signs = dict[FieldWording, str]
