"""Fetches the pinned packages that a site needs, each into a folder of its own."""

import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from printkit.core.script_names import CHINESE, JAPANESE

ROOT = Path(__file__).resolve().parents[2]


class LargeFont(NamedTuple):
    region: str

    @property
    def package(self) -> str:
        return f"@expo-google-fonts/noto-sans-{self.region.lower()}"

    @property
    def path(self) -> str:
        return f"400Regular/NotoSans{self.region}_400Regular.ttf"

    @property
    def file(self) -> str:
        return f"NotoSans{self.region}-Regular.ttf"


# Japanese comes first, since it has Chinese characters too.
LARGE_FONTS = {JAPANESE: LargeFont("JP"), CHINESE: LargeFont("SC"), "Korean": LargeFont("KR")}
FROM_NPM = {"pyodide": "314.0.8", "pdfjs-dist": "5.6.205", **{font.package: "0.4.3" for font in LARGE_FONTS.values()}}
# These two go with the version of Pyodide.
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
# By the name that each is imported under. Their versions are those of constraints.txt, for the same bytes.
AT_THE_START = {
    "reportlab": "reportlab",
    "yaml": "pyyaml",
    "markdown_it": "markdown-it-py",
    "mdurl": "mdurl",
    "uharfbuzz": "uharfbuzz",
}
WHEN_NEEDED = {
    "chardet": "chardet",
    "cobble": "cobble",
    "cssselect2": "cssselect2",
    "et_xmlfile": "et-xmlfile",
    "fontTools": "fonttools",
    "latex2mathml": "latex2mathml",
    "mammoth": "mammoth",
    "openpyxl": "openpyxl",
    "polib": "polib",
    "svgelements": "svgelements",
    "tinycss2": "tinycss2",
    "uniseg": "uniseg",
    "webencodings": "webencodings",
    "ziafont": "ziafont",
    "ziamath": "ziamath",
}


def fetch(folder: Path) -> None:
    """The wheels are unpacked together, under `wheels`."""
    folder.mkdir()
    for name, version in FROM_NPM.items():
        fetch_from_npm(name, version, folder)
    # PyYAML has no wheel for a browser. That for Linux has its pure Python too.
    platforms = ["--platform", PLATFORM, "--platform", "manylinux2014_x86_64", "--python-version", PYTHON]
    download = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "--only-binary", ":all:", *platforms]
    wanted = ["--constraint", ROOT / "constraints.txt", *AT_THE_START.values(), *WHEN_NEEDED.values()]
    subprocess.run([*download, *wanted], cwd=folder, check=True)
    for wheel in folder.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            usable = [name for name in archive.namelist() if not name.endswith("-linux-gnu.so")]
            archive.extractall(folder / "wheels", usable)


def fetch_from_npm(name: str, version: str, folder: Path) -> Path:
    """Unpacks a package within the folder, and returns where it is."""
    command = [shutil.which("npm"), "pack", "--loglevel=error", f"{name}@{version}"]
    packed = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout.split()[-1]
    _untar(folder / packed, folder / name)
    return folder / name


def _untar(file: Path, folder: Path) -> None:
    with tarfile.open(file) as archive:
        for member in archive:
            _, *parts = Path(member.name).parts
            if member.isfile() and ".." not in parts:
                (path := folder.joinpath(*parts)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(archive.extractfile(member).read())
