"""Holds the fonts that a theme puts in place of the bundled ones. They are always shaped, for joined handwriting."""

from functools import lru_cache

from printkit.core.face import Face

# Letters usually span this many ems from the highest ascender to the lowest descender. A taller font gets more leading.
USUAL_HEIGHT = 1.1
TALLEST_AND_DEEPEST_LETTERS = "HÅbfgjpy"


class ThemeFonts:
    def __init__(self, body: Face | None = None, title: Face | None = None) -> None:
        self.title = title and title.as_title()
        self._bodies = {(False, False): body} if body else {}
        # This collects the letters that each font lacks, for a warning, under the theme's YAML key for that font.
        self.lacking: dict[str, dict[str, None]] = {"body-font": {}, "title-font": {}}

    @property
    def faces(self) -> list[Face]:
        return [face for face in (self.body(False, False), self.title) if face]

    def __contains__(self, face: object) -> bool:
        return face is self.title or face in self._bodies.values()

    def body(self, bold: bool, italic: bool) -> Face | None:
        if self._bodies and (bold, italic) not in self._bodies:
            self._bodies[bold, italic] = self._bodies[False, False].styled(bold, italic)
        return self._bodies.get((bold, italic))

    def note_lacking(self, face: Face, text: str) -> None:
        letters = dict.fromkeys(char for char in text if char.isalnum() and not face.has(char))
        self.lacking["title-font" if face is self.title else "body-font"] |= letters


@lru_cache(maxsize=8)
def leading_factor_of(face: Face) -> float:
    """Returns the factor by which a face needs more leading than usual."""
    font = face.harfbuzz
    boxes = [
        font.get_glyph_extents(font.get_nominal_glyph(ord(char)))
        for char in TALLEST_AND_DEEPEST_LETTERS
        if face.has(char)
    ]
    top = max((box.y_bearing for box in boxes if box), default=0)
    bottom = min((box.y_bearing + box.height for box in boxes if box), default=0)
    return max(1, float(top - bottom) / face.units_per_em / USUAL_HEIGHT)
