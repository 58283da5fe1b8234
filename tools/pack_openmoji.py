"""Makes pictures/openmoji from the pinned package: python3 run.py python tools/pack_openmoji.py

It needs npm. The SVG files are copied unchanged. Those with neighboring code points share a bundle, since they pack
three times better together, and a browser fetches only the bundles that a list needs.
"""

import gzip
import json
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path

from site_parts.packages import fetch_from_npm

from printkit.core.resources import PICTURES
from printkit.pictures.library.drawings import INDEX, bundle_name, code_of

VERSION = "17.0.0"
VARIANTS = ("color", "black")


def pack(package: Path) -> None:
    bundles = defaultdict(dict)
    for listed in json.loads((package / "data" / "openmoji.json").read_bytes()):
        # Trademarks are no pictures for a classroom.
        if listed["subgroups"] != "brand":
            code = code_of(listed["emoji"])
            files = (package / variant / "svg" / f"{listed['hexcode']}.svg" for variant in VARIANTS)
            bundles[bundle_name(code)][code] = [file.read_bytes().decode() for file in files]
    shutil.rmtree(PICTURES / "openmoji", ignore_errors=True)
    (PICTURES / "openmoji").mkdir()
    for name, pictures in bundles.items():
        _write(name, pictures)
    _write(INDEX, sorted(code for pictures in bundles.values() for code in pictures))
    shutil.copy(package / "LICENSE.txt", PICTURES / "openmoji")


def _write(name: str, content: object) -> None:
    (PICTURES / name).write_bytes(gzip.compress(json.dumps(content, sort_keys=True).encode(), mtime=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        pack(fetch_from_npm("openmoji", VERSION, Path(scratch)))
