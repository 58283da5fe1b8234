"""The bundled fonts. Each is loaded when it is first needed."""

from functools import cache
from threading import Lock

from printkit.core.face import Face
from printkit.core.resources import FONTS

# By whether it is bold, and whether it is italic.
BODY_FONTS = {
    (False, False): "Andika-Regular",
    (True, False): "Andika-Bold",
    (False, True): "Andika-Italic",
    (True, True): "Andika-BoldItalic",
}
TITLE_FONT = "Fredoka-SemiBold"

_loaded: dict[str, Face] = {}
_loading = Lock()


def bundled(name: str) -> Face:
    # If two threads each loaded a font, a PDF could hold it twice.
    with _loading:
        if name not in _loaded:
            _loaded[name] = Face((FONTS / f"{name}.ttf").read_bytes())
        return _loaded[name]


@cache
def body_face(bold: bool = False, italic: bool = False) -> Face:
    return bundled(BODY_FONTS[bold, italic])


@cache
def title_face() -> Face:
    return bundled(TITLE_FONT)
