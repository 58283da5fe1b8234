"""Finds a font on this computer to recommend. Only an error's hint depends on it, and never a PDF."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from printkit.core.face import LARGEST_FONT, Face

MOST_ENTRIES, MOST_FONTS, MOST_CHARACTERS = 20_000, 3_000, 50
ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
# These have a box or a blank for every character.
PLACEHOLDERS = re.compile("last.?resort|blank|notdef|tofu", re.IGNORECASE)
STYLED = re.compile("bold|italic|oblique|light|thin|black|heavy|medium|condensed|mono|unifont", re.IGNORECASE)


def font_folders() -> list[Path]:
    """Returns the folders in which Linux, macOS and Windows keep fonts, whether or not they exist here."""
    folders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    folders += ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    within = {"XDG_DATA_HOME": "fonts", "WINDIR": "Fonts", "LOCALAPPDATA": "Microsoft/Windows/Fonts"}
    folders += [f"{os.environ[name]}/{folder}" for name, folder in within.items() if os.environ.get(name)]
    # Unlike Path.expanduser, this does not fail for a user with no home.
    return [Path(os.path.expanduser(folder)) for folder in folders]  # noqa: PTH111


class InstalledFonts:
    def __init__(self, language: str) -> None:
        self._language = language
        self._opened = cache(self._open)

    def having(self, chars: Sequence[str]) -> Path | None:
        """Returns a usable font that has the first of `chars`, and as many of the others as possible."""
        # Each font has a drawing of its own for a private-use character, so another's would be the wrong one.
        if unicodedata.category(chars[0]) == "Co":
            return None
        chars = chars[:MOST_CHARACTERS]
        best, most = None, 0
        for path in self._paths:
            face = self._opened(path)
            if face and face.has(chars[0]) and (count := sum(map(face.has, chars))) > most:
                best, most = path, count
            if most == len(chars):
                break
        return best

    @cached_property
    def _paths(self) -> list[Path]:
        """Lists the font files. Plain ones without serifs come first, since they go with the bundled ones."""
        found = [path for path in islice(_entries(), MOST_ENTRIES) if path.suffix.lower() in ENDINGS]
        found = [path for path in found if not PLACEHOLDERS.search(path.name)]
        found.sort(key=lambda path: (bool(STYLED.search(path.name)), "sans" not in path.name.lower(), str(path)))
        return found[:MOST_FONTS]

    def _open(self, path: Path) -> Face | None:
        try:
            return Face(path, self._language) if path.is_file() and path.stat().st_size <= LARGEST_FONT else None
        except (OSError, ValueError):
            return None


def _entries() -> Iterator[Path]:
    for root in font_folders():
        for folder, _, names in os.walk(root):
            yield Path(folder)
            yield from (Path(folder, name) for name in names)
