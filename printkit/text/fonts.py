"""Holds the fonts of a build, and loads each bundled one when it is first needed."""

from collections.abc import Sequence
from functools import cache
from threading import Lock

from printkit.core.face import Face
from printkit.core.resources import font_content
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
# The body font draws these letters in another way for these languages. Only shaping finds those forms.
LOCAL_LETTERS = {"sr": "бгдптѓ", "mk": "бгдптѓ", "vi": "ẤấẦầẨẩẪẫẮắẰằẲẳẴẵẾếỀềỂểỄễỐốỒồỔổỖỗ"}

_loaded: dict[str, Face] = {}
_loading = Lock()


class FontSet:
    """Holds the theme's fonts, the user's own for what the bundled ones lack, and the language of the text."""

    def __init__(self, own: Sequence[Face] = (), language: str = "en", theme: ThemeFonts | None = None) -> None:
        self.own, self.language, self.theme = own, language, theme or ThemeFonts()
        self.local_letters = LOCAL_LETTERS.get(language.lower().partition("-")[0], "")
        self.missing = MissingCharacters()

    def without_theme(self) -> "FontSet":
        """Returns the fonts for small print such as a seed, which could not be read back in handwriting."""
        plain = FontSet([*self.own, *self.theme.faces], self.language)
        plain.missing = self.missing
        return plain

    def body(self, bold: bool, italic: bool) -> Face:
        return self.theme.body(bold, italic) or body_face(bold, italic)

    @property
    def title(self) -> Face:
        return self.theme.title or title_face()


def bundled(name: str) -> Face:
    # If two threads each loaded a font, a PDF could hold it twice.
    with _loading:
        if name not in _loaded:
            _loaded[name] = Face(font_content(f"{name}.ttf"))
        return _loaded[name]


@cache
def body_face(bold: bool = False, italic: bool = False) -> Face:
    return bundled(BODY_FONTS[bold, italic])


@cache
def title_face() -> Face:
    return bundled(TITLE_FONT)
