"""Finds a font on this computer to recommend. Only an error's hint depends on it, and never a PDF."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from printkit.core.face import LARGEST_FONT, Face

MOST_PATHS, MOST_FONTS, MOST_CHARACTERS = 20_000, 3_000, 50
EXTENSIONS = (".ttf", ".otf", ".ttc", ".otc")
# Fonts with these names have a box or a blank for every character, so they are never recommended.
PLACEHOLDERS = re.compile("last.?resort|blank|notdef|tofu", re.IGNORECASE)
STYLED = re.compile("bold|italic|oblique|light|thin|black|heavy|medium|condensed|mono|unifont", re.IGNORECASE)


def font_folders() -> list[Path]:
    """Returns the folders in which Linux, macOS and Windows keep fonts, whether or not they exist here."""
    folders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    folders += ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    subfolders_by_variable = {"XDG_DATA_HOME": "fonts", "WINDIR": "Fonts", "LOCALAPPDATA": "Microsoft/Windows/Fonts"}
    folders += [
        f"{os.environ[name]}/{folder}" for name, folder in subfolders_by_variable.items() if os.environ.get(name)
    ]
    # Unlike Path.expanduser, this does not fail for a user with no home.
    return [Path(os.path.expanduser(folder)) for folder in folders]  # noqa: PTH111


class InstalledFonts:
    def __init__(self, language: str) -> None:
        self._language = language
        self._open_cached = cache(self._open)

    def font_with(self, chars: Sequence[str]) -> Path | None:
        """Returns a usable font that has the first of `chars`, and as many of the others as possible."""
        # A private-use character means something different in each font, so no font can be recommended for it.
        if unicodedata.category(chars[0]) == "Co":
            return None
        chars = chars[:MOST_CHARACTERS]
        best, most = None, 0
        for path in self._paths:
            face = self._open_cached(path)
            if face and face.has(chars[0]) and (count := sum(map(face.has, chars))) > most:
                best, most = path, count
            if most == len(chars):
                break
        return best

    @cached_property
    def _paths(self) -> list[Path]:
        """Lists the font files. Regular sans-serif fonts come first, since they go well with the bundled fonts."""
        found = [path for path in islice(_paths_in_font_folders(), MOST_PATHS) if path.suffix.lower() in EXTENSIONS]
        found = [path for path in found if not PLACEHOLDERS.search(path.name)]
        found.sort(key=lambda path: (bool(STYLED.search(path.name)), "sans" not in path.name.lower(), str(path)))
        return found[:MOST_FONTS]

    def _open(self, path: Path) -> Face | None:
        try:
            return Face(path, self._language) if path.is_file() and path.stat().st_size <= LARGEST_FONT else None
        except (OSError, ValueError):
            return None


def _paths_in_font_folders() -> Iterator[Path]:
    for root in font_folders():
        for folder, _, names in os.walk(root):
            yield Path(folder)
            yield from (Path(folder, name) for name in names)
