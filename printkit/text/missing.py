"""Gathers the characters that no font has, so that each script gets one error and a font to try."""

import re
from collections.abc import Iterable
from pathlib import Path

from printkit.core.drawing_errors import MissingGlyph, NeededFont
from printkit.core.hints import Flag, Wording, find_part
from printkit.core.problems import Problem
from printkit.core.script_names import CHINESE, JAPANESE, script_name

MOST_SEARCHES = 10


class MissingCharacters:
    def __init__(self) -> None:
        self._by_font: dict[NeededFont, dict[str, None]] = {}

    def noted(self, char: str, text: str) -> MissingGlyph:
        """Returns the error for `char`, and notes the rest of its script in `text`, which the font must have too."""
        error = MissingGlyph(char, text)
        if font := find_part(error.hint, NeededFont):
            alike = [each for each in dict.fromkeys(text) if error.script and script_name(each) == error.script]
            self._by_font.setdefault(font, {}).update(dict.fromkeys([char, *alike]))
        return error

    def explained(self, problems: Iterable[Problem], language: str, may_search: bool) -> list[Problem]:
        """Keeps only the first error for each script. `may_search` lets its hint name a font on this computer."""
        from printkit.text.installed_fonts import InstalledFonts

        installed = InstalledFonts(language)
        problems = list(problems)
        for number, fonts in enumerate(self._font_groups()):
            if not (errors := [each for each in problems if find_part(each.hint, NeededFont) in fonts]):
                continue
            first = next((each for each in errors if find_part(each.hint, NeededFont) == fonts[0]), errors[0])
            message, hint = first.message + (", here and in other places" if errors[1:] else ""), first.hint
            chars = [char for font in fonts for char in self._by_font[font]]
            if may_search and number < MOST_SEARCHES and (path := installed.having(chars)):
                hint += Wording("; this computer has one: ", Flag("font", _for_a_shell(path)))
            repeats = set(map(id, errors)) - {id(first)}
            problems[problems.index(first)] = first._replace(message=message, hint=hint)
            problems = [each for each in problems if id(each) not in repeats]
        return problems

    def _font_groups(self) -> list[list[NeededFont]]:
        """Groups the needs that one font would meet. Japanese is written with Chinese characters too."""
        together = [font for font in map(NeededFont, (JAPANESE, CHINESE)) if font in self._by_font]
        return [together, *([font] for font in self._by_font if font not in together)]


def _for_a_shell(path: Path) -> str:
    """Quotes a path if it needs it, with double quotes, which work in the shells of Windows too."""
    return str(path) if re.fullmatch(r"[\w./:\\-]+", str(path)) else f'"{path}"'
