"""What can go wrong while drawing. Each rises to whoever knows where in the layout it came from."""

import unicodedata

from printkit.core.problems import LayoutError, Place, mistake

SHORTEN = "shorten it, or give it more room"


class Misfit(Exception):
    hint: str

    def at(self, place: Place) -> LayoutError:
        return mistake(str(self), place, self.hint)


class Overflow(Misfit):
    """Something needs more room than it has."""

    def __init__(self, what: str, excess: float, way: str = "wide", hint: str = "", culprit: str = "") -> None:
        """`culprit` is the text that does not fit, if it is known."""
        super().__init__(f"{what} is {max(excess, 0.1):,.1f} mm too {way} for the room that it has")
        self.excess, self.way, self.culprit = excess, way, culprit
        self.hint = hint or "make it smaller, put less beside it, or use larger paper"


class MissingGlyph(Misfit):
    """No font has this character."""

    def __init__(self, char: str) -> None:
        name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
        super().__init__(f"no font has the character {char!r} ({name})")
        self.char = self.script = char
        self.hint = "add a font that has it, with --font FILE or under 'fonts' in the layout"
        if unicodedata.category(char) == "Cc":
            self.hint = "it is an invisible control character: delete it, or type the text again"

    def at(self, place: Place) -> LayoutError:
        return super().at(place.narrowed_to(self.char))
