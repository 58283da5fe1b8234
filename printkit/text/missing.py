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
        self._chars_by_font: dict[NeededFont, dict[str, None]] = {}

    def error_for(self, char: str, text: str) -> MissingGlyph:
        """Returns the error for a character that no font has.

        It also records the other characters of the same script in `text`, since a font that is recommended should have
        those too.
        """
        error = MissingGlyph(char, text)
        if font := find_part(error.hint, NeededFont):
            same_script = [each for each in dict.fromkeys(text) if error.script and script_name(each) == error.script]
            self._chars_by_font.setdefault(font, {}).update(dict.fromkeys([char, *same_script]))
        return error

    def merge_errors(self, problems: Iterable[Problem], language: str, may_search: bool) -> list[Problem]:
        """Returns the problems with only the first missing-character error for each script.

        If `may_search` is set, that error's hint names a suitable font on this computer, if there is one.
        """
        from printkit.text.installed_fonts import InstalledFonts

        installed = InstalledFonts(language)
        problems = list(problems)
        for number, fonts in enumerate(self._font_groups()):
            if not (errors := [each for each in problems if find_part(each.hint, NeededFont) in fonts]):
                continue
            first = next((each for each in errors if find_part(each.hint, NeededFont) == fonts[0]), errors[0])
            message, hint = first.message + (", here and in other places" if errors[1:] else ""), first.hint
            chars = [char for font in fonts for char in self._chars_by_font[font]]
            if may_search and number < MOST_SEARCHES and (path := installed.font_with(chars)):
                hint += Wording("; this computer has one: ", Flag("font", _quoted_for_shell(path)))
            repeats = set(map(id, errors)) - {id(first)}
            problems[problems.index(first)] = first._replace(message=message, hint=hint)
            problems = [each for each in problems if id(each) not in repeats]
        return problems

    def _font_groups(self) -> list[list[NeededFont]]:
        """Groups the needed fonts that one file could supply. Japanese is written with Chinese characters too."""
        together = [font for font in map(NeededFont, (JAPANESE, CHINESE)) if font in self._chars_by_font]
        return [together, *([font] for font in self._chars_by_font if font not in together)]


def _quoted_for_shell(path: Path) -> str:
    """Quotes a path if it needs it, with double quotes, which work in the shells of Windows too."""
    return str(path) if re.fullmatch(r"[\w./:\\-]+", str(path)) else f'"{path}"'
