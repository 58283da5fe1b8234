"""Finds the fonts, pictures, layouts, translations and manual that ship with printkit."""

from collections.abc import Callable
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the data inside the package, and a checkout has it at its top level.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

FONTS = _ROOT / "fonts"
PICTURES = _ROOT / "pictures"
LAYOUTS = _ROOT / "layouts"
EXAMPLES = _ROOT / "examples"
MANUAL = _ROOT / "docs"
STARTER = LAYOUTS / "extra" / "starter.yaml"
SNIPPETS = LAYOUTS / "extra" / "snippets.yaml"
GALLERY_ORDER = LAYOUTS / "extra" / "gallery.txt"
CALIBRATION = LAYOUTS / "extra" / "calibration.yaml"
PICTURE_SHEET = LAYOUTS / "extra" / "pictures.yaml"
# Each of these layouts is printed by a command of its own.
COMMAND_LAYOUTS = (CALIBRATION, PICTURE_SHEET)
TRANSLATIONS = LAYOUTS / "translations"

_fetch: Callable[[str], bytes] | None = None


def fetch_with(fetch: Callable[[str], bytes]) -> None:
    """Sets the function with which a browser fetches each bundled font or picture when it is first needed."""
    global _fetch
    _fetch = fetch


def font_source(name: str) -> bytes | Path:
    """Returns a bundled font's content in a browser, and elsewhere its path, so that only a part need be read."""
    return _fetch(f"fonts/{name}") if _fetch else FONTS / name


def picture_content(name: str) -> bytes:
    return _fetch(f"pictures/{name}") if _fetch else (PICTURES / name).read_bytes()


def packs() -> dict[str, Path]:
    """Returns the path of each pack, which is a layout that ships with printkit, by the pack's name."""
    return {path.stem: path for path in sorted(LAYOUTS.glob("*.yaml"))}


def examples() -> dict[str, Path]:
    """Returns the path of each example by its name. A large example has a folder, which may hold several layouts."""
    return {path.stem: path for pattern in ("*.yaml", "*/*.yaml") for path in sorted(EXAMPLES.glob(pattern))}


def has_own_folder(layout: Path) -> bool:
    return layout.parent.parent == EXAMPLES


def files_with(layout: Path) -> dict[str, Path]:
    """Returns the tables, drawings and other layouts that a bundled layout needs, by their names from its folder."""
    folder, text = layout.parent, layout.read_text("utf-8")
    if has_own_folder(layout):
        named = [path for path in folder.glob("*.yaml") if path.name in text]
        found = [*named, *folder.rglob("*.csv"), *folder.rglob("*.svg")]
    else:
        found = [path for path in folder.glob("*.csv") if path.name in text]
    return {path.relative_to(folder).as_posix(): path for path in sorted(found)}


def languages() -> list[str]:
    """Returns the codes of the languages that the packs are translated into."""
    return sorted(path.suffixes[0][1:] for path in TRANSLATIONS.glob("printkit.*.po"))


def is_bundled(path: Path) -> bool:
    """Says whether a layout or a translation catalog ships with printkit."""
    return path.is_relative_to(LAYOUTS)
