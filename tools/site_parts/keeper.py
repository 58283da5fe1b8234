"""Writes a site's service worker, with the hash of each file that it keeps."""

import hashlib
import json
import shutil
from pathlib import Path

import printkit.web
from site_parts.packages import LARGE_FONTS

KEEPER = "keeper.js"
SOURCE = Path(printkit.web.__file__).with_name("static") / "site" / KEEPER
SIGN_IN = "sign-in.html"
# Every visitor downloads the list, and this many digits are enough to tell a file from another.
DIGITS = 12
# The paths of the files that show the gallery start like this. The page itself is set in these two fonts.
OF_THE_PAGE = ("index.html", "static/", "packs/", "catalog.", "fonts/Andika-Regular.ttf", "fonts/Fredoka-SemiBold.ttf")


def write_keeper(site: Path) -> None:
    """Any changed file changes the keeper too, which is how a browser learns of a new version."""
    large = {f"fonts/{font.file}" for font in LARGE_FONTS.values()}
    groups: dict[str, dict[str, str]] = {"PAGE": {}, "REST": {}, "LARGE": {}}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        if file.is_dir() or path in (KEEPER, SIGN_IN) or path.endswith("-html.txt"):
            continue
        group = "PAGE" if path.startswith(OF_THE_PAGE) else "LARGE" if path in large else "REST"
        groups[group][path] = hashlib.sha256(file.read_bytes()).hexdigest()[:DIGITS]
        if file.suffix == ".html":
            shutil.copy(file, file.with_name(f"{file.stem}-html.txt"))
    heading = "".join(f"const {name} = {json.dumps(hashes)};\n" for name, hashes in groups.items())
    (site / KEEPER).write_text(heading + SOURCE.read_text("utf-8"), "utf-8")
