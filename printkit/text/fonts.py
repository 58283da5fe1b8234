"""The fonts of a build. Each bundled one is loaded when it is first needed."""

from collections.abc import Sequence
from functools import cache
from threading import Lock

from printkit.core.face import Face
from printkit.core.resources import font_content
from printkit.text.missing import MissingCharacters
from printkit.text.theme_fonts import ThemeFonts

# By whether it is bold, and whether it is italic.
BODY_FONTS = {
    (False, False): "Andika-Regular",
    (True, False): "Andika-Bold",
    (False, True): "Andika-Italic",
    (True, True): "Andika-BoldItalic",
}
TITLE_FONT = "Fredoka-SemiBold"
# The letters that the body font draws in another way for a language. Only shaping finds those forms.
LOCAL_LETTERS = {"sr": "бгдптѓ", "mk": "бгдптѓ", "vi": "ẤấẦầẨẩẪẫẮắẰằẲẳẴẵẾếỀềỂểỄễỐốỒồỔổỖỗ"}

_loaded: dict[str, Face] = {}
_loading = Lock()


class FontSet:
    """The user's fonts for what the bundled ones lack, the theme's, and the language that chooses among forms."""

    def __init__(self, own: Sequence[Face] = (), language: str = "en", theme: ThemeFonts | None = None) -> None:
        self.own, self.language, self.theme = own, language, theme or ThemeFonts()
        self.local_letters = LOCAL_LETTERS.get(language.lower().partition("-")[0], "")
        self.missing = MissingCharacters()

    def without_theme(self) -> "FontSet":
        """For small print such as a seed, which in handwriting could not be read back."""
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
