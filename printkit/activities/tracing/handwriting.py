"""Chooses the school's own font for the words to trace, among the fonts that the user has added."""

from printkit.block.build import Build
from printkit.core.face import Face
from printkit.core.problems import quoted
from printkit.text.typesetter import Typesetter

# A font with one of these was added for Chinese, Japanese or Korean, and not for its Latin letters.
EAST_ASIAN = "一あ가"
MOST_LETTERS_SHOWN = 12


def handwriting_for(text: str, how_to_undo: str, build: Build) -> Typesetter | None:
    """Returns a typesetter for the first added font that has letters of the text, unless a theme sets the font."""
    if not build.typesetter or build.typesetter.fonts.theme.body(False, False):
        return None
    letters = dict.fromkeys(filter(str.isalnum, text))
    for face in build.typesetter.fonts.user_fonts:
        if any(map(face.has, letters)) and not any(map(face.has, EAST_ASIAN)):
            if lacking := [letter for letter in letters if not face.has(letter)][:MOST_LETTERS_SHOWN]:
                message = f"the font {quoted(face.name)} lacks {quoted(' '.join(lacking))}, so another font stands in"
                build.problems.warn(message, None, "add a font that has all the letters, or " + how_to_undo)
            return build.once(_typesetter_with, build.typesetter, face)
    return None


def _typesetter_with(usual: Typesetter, face: Face) -> Typesetter:
    return Typesetter(usual.fonts.with_body(face))
