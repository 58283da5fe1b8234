"""Holds the fonts of a build, and loads each bundled one when it is first needed."""

from collections.abc import Sequence
from functools import cache
from threading import Lock

from printkit.core.face import Face
from printkit.core.resources import font_source
from printkit.text.missing import MissingCharacters
from printkit.text.theme_fonts import ThemeFonts

# The key says whether the font is bold, and whether it is italic.
BODY_FONTS = {
    (False, False): "Andika-Regular",
    (True, False): "Andika-Bold",
    (False, True): "Andika-Italic",
    (True, True): "Andika-BoldItalic",
}
TITLE_FONT = "Fredoka-SemiBold"
# The body font has other forms of these letters for these languages. Only shaping finds those forms.
LOCAL_LETTERS = {"sr": "бгдптѓ", "mk": "бгдптѓ", "vi": "ẤấẦầẨẩẪẫẮắẰằẲẳẴẵẾếỀềỂểỄễỐốỒồỔổỖỗ"}

_loaded: dict[str, Face] = {}
_loading = Lock()


class FontSet:
    """Holds the theme's fonts, the user's fonts for characters that the bundled fonts lack, and the text's language."""

    def __init__(self, user_fonts: Sequence[Face] = (), language: str = "en", theme: ThemeFonts | None = None) -> None:
        self.user_fonts, self.language, self.theme = user_fonts, language, theme or ThemeFonts()
        self.local_letters = LOCAL_LETTERS.get(language.lower().partition("-")[0], "")
        self.missing = MissingCharacters()

    def without_theme(self) -> "FontSet":
        """Returns a font set in which the theme's fonts are only fallbacks.

        It is for small print such as a seed, which would be hard to read in a handwriting font.
        """
        plain = FontSet([*self.user_fonts, *self.theme.faces], self.language)
        plain.missing = self.missing
        return plain

    def with_body(self, face: Face) -> "FontSet":
        """Returns a font set with this face for body text, as if a theme had named it."""
        themed = FontSet(self.user_fonts, self.language, ThemeFonts(face))
        themed.missing = self.missing
        return themed

    def body(self, bold: bool, italic: bool) -> Face:
        return self.theme.body(bold, italic) or body_face(bold, italic)

    @property
    def title(self) -> Face:
        return self.theme.title or title_face()


def bundled(name: str) -> Face:
    # The lock keeps two threads from each loading the font, which could put it into a PDF twice.
    with _loading:
        if name not in _loaded:
            _loaded[name] = Face(font_source(f"{name}.ttf"))
        return _loaded[name]


@cache
def body_face(bold: bool = False, italic: bool = False) -> Face:
    return bundled(BODY_FONTS[bold, italic])


@cache
def title_face() -> Face:
    return bundled(TITLE_FONT)
