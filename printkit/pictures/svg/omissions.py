"""Gathers omissions, which are the parts of a drawing that do not print exactly, into one warning."""

from pathlib import PurePath
from typing import NamedTuple

from printkit.core.problems import Place, Problems, quoted

MOST_NAMED = 20
AS_PNG = "export the drawing as a PNG"
SAVE_AGAIN = "save it again from a drawing program, as a plain SVG"


class Omission(NamedTuple):
    what: str
    fix: str = AS_PNG


TEXT = Omission("text is left out", "turn the text into paths or outlines in your drawing program")
IMAGE = Omission("an embedded or linked image is left out")
OTHER_FILE = Omission("a link to another file is not followed", "put all that it needs into the one file")
LOST_PART = Omission("it refers to a part that it does not have", SAVE_AGAIN)
GRADIENT = Omission("a gradient prints as one color")
PATTERN = Omission("a pattern prints as plain gray")
FILTER = Omission("a filter, such as a blur or a shadow, is not applied")
MASK = Omission("a mask is only roughly applied")
CLIP = Omission("a clip path of several parts is only roughly applied")
BLEND = Omission("a blend mode is not applied")
MARKER = Omission("markers, such as arrowheads, are left out", "turn the strokes into paths in your drawing program")
DASHES = Omission("a dashed line prints solid", "turn the strokes into paths in your drawing program")
SCRIPT = Omission("a script is not run", SAVE_AGAIN)
ANIMATION = Omission("an animation is not played", SAVE_AGAIN)
BROKEN_STYLE = Omission("a part of its styles cannot be read", SAVE_AGAIN)
NESTED_RULE = Omission("a rule within a rule of its style sheet is not applied", SAVE_AGAIN)
SCREEN_ONLY = Omission("the rules of its style sheet for the media 'screen' are not applied", SAVE_AGAIN)
EMS = Omission("a length in 'em' is taken as 16 pixels, and one in 'ex' as 8", SAVE_AGAIN)
LANGUAGE = Omission("where 'systemLanguage' chooses a part, English is assumed", SAVE_AGAIN)
BROKEN_PATH = Omission("a path is drawn only up to a mistake in it", SAVE_AGAIN)
BAD_NUMBER = Omission("a shape with a number that is unreadable or far too large is left out", SAVE_AGAIN)
OFF_PAGE = Omission("all its shapes lie outside its own page", "fit the page to the drawing in your drawing program")
NOTHING = Omission("it has nothing to draw", "check that its shapes are visible")


def unreadable_value(name: str) -> Omission:
    return Omission(f"a value of {quoted(name)} cannot be used", SAVE_AGAIN)


def unapplied_rule(head: str) -> Omission:
    # A CSS escape can stand for a lone surrogate, which cannot be printed, so it is replaced.
    """Returns the omission for a CSS rule that is not applied. `head` is the rule's selector or its at-keyword."""
    shown = " ".join(head.split()).encode(errors="replace").decode()
    return Omission(f"the rule {quoted(shown)} of its style sheet is not applied", SAVE_AGAIN)


def unknown_element(tag: str) -> Omission:
    return Omission(f"the element {quoted(tag)} is left out")


class Omissions(dict[Omission, int]):
    """Maps each omission to the line where it was first met."""

    def note(self, omission: Omission, line: int) -> None:
        self.setdefault(omission, line)

    def warn(self, file: str, place: Place, problems: Problems) -> None:
        if not self:
            return
        named = sorted(self, key=self.__getitem__)[:MOST_NAMED]
        causes = [f"{each.what} (line {self[each]})" for each in named]
        if len(self) > MOST_NAMED:
            causes.append(f"and {len(self) - MOST_NAMED:,} more")
        message = f"the picture '{PurePath(file).name}' does not print exactly: {'; '.join(causes)}"
        fixes = [*dict.fromkeys(each.fix for each in named if each.fix != AS_PNG)]
        hint = f"{'; '.join(fixes)}; or {AS_PNG}" if fixes else AS_PNG
        problems.warn(message, place, hint, kind="svg")
