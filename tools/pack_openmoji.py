"""Makes pictures/openmoji from the pinned package: python3 run.py python tools/pack_openmoji.py

It needs npm. The SVG files are copied unchanged, each with the square that holds its ink.
Those with neighboring code points share a bundle, since they pack three times better together, and a browser
fetches only the bundles that a list needs.
"""

import gzip
import json
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path

from site_parts.packages import fetch_from_npm

from printkit.core.problems import Problems
from printkit.core.resources import PICTURES
from printkit.pictures.library.drawings import INDEX, PictureFiles, bundle_name, code_of, read_svg, view_around

VERSION = "17.0.0"
VARIANTS = ("color", "black")


def pack(package: Path) -> None:
    bundles = defaultdict(dict)
    for listed in json.loads((package / "data" / "openmoji.json").read_bytes()):
        # Trademarks are no pictures for a classroom.
        if listed["subgroups"] != "brand" and (files := _files(listed, package)):
            code = code_of(listed["emoji"])
            bundles[bundle_name(code)][code] = files
    shutil.rmtree(PICTURES / "openmoji", ignore_errors=True)
    (PICTURES / "openmoji").mkdir()
    for name, pictures in bundles.items():
        _write(name, pictures)
    _write(INDEX, sorted(code for pictures in bundles.values() for code in pictures))
    shutil.copy(package / "LICENSE.txt", PICTURES / "openmoji")


def _files(listed: dict[str, str], package: Path) -> PictureFiles | None:
    """Reads and measures both variants of a picture. It returns None if the picture would not print exactly."""
    color, black = ((package / each / "svg" / f"{listed['hexcode']}.svg").read_bytes().decode() for each in VARIANTS)
    problems, of_black = Problems(), Problems()
    frames = read_svg(color, problems), read_svg(black, of_black)
    # Flags, swatches and shapes such as the black circle are all color, so their black variant is an empty outline.
    is_all_color = "flag" in listed["subgroups"] or listed["subgroups"] in ("skin-tone", "geometric")
    if of_black.warnings or (is_all_color and len(frames[1].items) == 1):
        black = ""
    if problems.warnings:
        print(f"{listed['annotation']} is left out: {problems.warnings[0].message}")
        return None
    return PictureFiles(color, black, view_around(*frames))


def _write(name: str, content: object) -> None:
    (PICTURES / name).write_bytes(gzip.compress(json.dumps(content, sort_keys=True).encode(), mtime=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        pack(fetch_from_npm("openmoji", VERSION, Path(scratch)))
