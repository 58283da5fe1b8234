"""Gathers the characters that no font has, so that each script gets one error and a font to try."""

import re
from collections.abc import Iterable
from pathlib import Path

from printkit.core.drawing_errors import MissingGlyph, font_hint
from printkit.core.problems import Problem
from printkit.core.script_names import CHINESE, JAPANESE, script_name

MOST_SEARCHES = 10


class MissingCharacters:
    def __init__(self) -> None:
        # By the hint that their errors carry, which names their script.
        self._by_hint: dict[str, dict[str, None]] = {}

    def noted(self, char: str, text: str) -> MissingGlyph:
        """The error to raise for `char`. A font that is to help must have the rest of that script in `text` too."""
        error = MissingGlyph(char, text)
        if error.needs_font:
            alike = [each for each in dict.fromkeys(text) if error.script and script_name(each) == error.script]
            self._by_hint.setdefault(error.hint, {}).update(dict.fromkeys([char, *alike]))
        return error

    def explained(self, problems: Iterable[Problem], language: str, may_search: bool) -> list[Problem]:
        """With only the first error for each script. `may_search` lets its hint name a font on this computer."""
        from printkit.text.installed_fonts import InstalledFonts

        installed = InstalledFonts(language)
        problems = list(problems)
        for number, hints in enumerate(self._scripts()):
            if not (errors := [each for each in problems if any(hint in each.hint for hint in hints)]):
                continue
            first = next((each for each in errors if hints[0] in each.hint), errors[0])
            message, hint = first.message + (", here and in other places" if errors[1:] else ""), first.hint
            chars = [char for hint in hints for char in self._by_hint[hint]]
            if may_search and number < MOST_SEARCHES and (path := installed.having(chars)):
                hint += f"; this computer has one: --font {_for_a_shell(path)}"
            repeats = set(map(id, errors)) - {id(first)}
            problems[problems.index(first)] = first._replace(message=message, hint=hint)
            problems = [each for each in problems if id(each) not in repeats]
        return problems

    def _scripts(self) -> list[list[str]]:
        """The hints that one font would answer. Japanese is written with Chinese characters too."""
        together = [hint for hint in map(font_hint, (JAPANESE, CHINESE)) if hint in self._by_hint]
        return [together, *([hint] for hint in self._by_hint if hint not in together)]


def _for_a_shell(path: Path) -> str:
    """Double quotes work in the shells of Windows too."""
    return str(path) if re.fullmatch(r"[\w./:\\-]+", str(path)) else f'"{path}"'
