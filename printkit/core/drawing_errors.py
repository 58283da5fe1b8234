"""Defines the errors that drawing raises. A caller that knows the place in the layout adds it with `at`."""

import unicodedata
from typing import NamedTuple

from printkit.core.hints import Flag, Variants, Wording
from printkit.core.problems import LayoutError, Place, mistake
from printkit.core.script_names import script_name

# This is the hint for a text that does not fit.
SHORTEN = "shorten it, or give it more room"


class NeededFont(NamedTuple):
    """Names the font that a hint asks for."""

    # This is a script's name such as "Korean", or the code of one character.
    script: str

    def __str__(self) -> str:
        return f"a font that has {self.script}"


class DrawingError(Exception):
    """Something cannot be drawn as the layout asks."""

    hint: str
    # A board sets this to the place of the entry that does not fit, so that the error can be reported there later.
    place: Place | None = None

    def at(self, place: Place) -> LayoutError:
        """Returns the error for the user, marked at this place in the layout."""
        return mistake(str(self), place, self.hint)


class Overflow(DrawingError):
    """Something needs more room than it has."""

    def __init__(self, what: str, excess: float, way: str = "wide", hint: str = "", culprit: str = "") -> None:
        """Takes the excess in mm. `way` is a word such as "wide", and `culprit` is the text that does not fit."""
        super().__init__(f"{what} is {max(excess, 0.1):,.1f} mm too {way} for the room that it has")
        self.excess, self.way, self.culprit = excess, way, culprit
        self.hint = hint or "make it smaller, put less beside it, or use larger paper"


class MissingGlyph(DrawingError):
    """No font has a character that the text needs."""

    def __init__(self, char: str, text: str = "") -> None:
        self.char = char
        # This is a plain name such as "Korean". It is "" for a symbol, and for a script that the bundled fonts cover.
        self.script = script_name(char, text)
        code = f"U+{ord(char):04X}"
        if self.script:
            super().__init__(f"no font has the character {char!r} ({code}): a font for {self.script} is needed")
        else:
            name = f"{code} {unicodedata.name(char, '')}".strip()
            super().__init__(f"no font has the character {char!r} ({name})")
        if unicodedata.category(char) != "Cc":
            self.hint = _font_hint(self.script or code)
        else:
            self.hint = "it is an invisible control character: delete it, or type the text again"

    def at(self, place: Place) -> LayoutError:
        return super().at(place.narrowed_to(self.char))


def _font_hint(script: str) -> str:
    in_layout = Variants(" or under 'fonts' in the layout", page="")
    return Wording("add ", NeededFont(script), ", with ", Flag("font", "FILE"), in_layout)
