"""The fonts and layouts that ship with printkit."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package; a checkout has them at its top level.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

FONTS = _ROOT / "fonts"
LAYOUTS = _ROOT / "layouts"
EXAMPLES = _ROOT / "examples"
STARTER = LAYOUTS / "extra" / "starter.yaml"
CALIBRATION = LAYOUTS / "extra" / "calibration.yaml"
WORD_CATALOGS = LAYOUTS / "words"


def packs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(LAYOUTS.glob("*.yaml"))}


def languages() -> list[str]:
    """Those that the packs are translated into."""
    return sorted(path.suffixes[0][1:] for path in WORD_CATALOGS.glob("printkit.*.po"))
