"""Writes the web page as a folder for any static host: python3 run.py python tools/site.py DIR

It fetches the packages that run in the browser, and needs pip, Node.js and npm for that.
"""

import hashlib
import io
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from site_parts.engine import write_engine
from site_parts.notices import notices
from site_parts.packages import LARGE_FONTS, fetch

import printkit.web
from printkit.core.resources import FONTS, PICTURES
from printkit.output.png import pngs
from printkit.web import showcase, tasks
from printkit.web.editor.help import editor_help
from printkit.web.editor.manual import manual_page, manual_pages

STATIC = Path(printkit.web.__file__).with_name("static")
KEEPER = "keeper.js"
# Of the fonts, the page itself is set in these.
PAGE_FONTS = ("fonts/Andika-Regular.ttf", "fonts/Fredoka-SemiBold.ttf")


def write_page(site: Path) -> None:
    shutil.copytree(STATIC, site / "static", ignore=shutil.ignore_patterns("index.html", KEEPER))
    shutil.copy(STATIC / "index.html", site)
    shutil.copytree(FONTS, site / "fonts", ignore=shutil.ignore_patterns("*.txt", "*.md"))
    for folder in ("openmoji", "drawings"):
        shutil.copytree(PICTURES / folder, site / "pictures" / folder, ignore=shutil.ignore_patterns("*.txt"))
    (site / "catalog.json").write_text(json.dumps(showcase.catalog() | {"is_site": True}))
    (site / "editor.json").write_text(json.dumps(editor_help()))
    (site / "manual").mkdir()
    for name in manual_pages():
        (site / "manual" / f"{name}.html").write_text(manual_page(name), "utf-8")
    (site / "packs").mkdir()
    for name, order in showcase.thumbnails(showcase.catalog()["packs"]).items():
        shown = tasks.thumbnail_page(order)
        (png,) = pngs(shown["content"], showcase.THUMBNAIL_DPI, [shown["page"]])
        # With a palette, it is a third of the size.
        Image.open(io.BytesIO(png)).quantize(128, Image.Quantize.FASTOCTREE).save(
            site / "packs" / f"{name}.png", optimize=True
        )


def write_keeper(site: Path) -> None:
    """Any changed file changes the keeper too, which is how a browser learns of a new version."""
    paths = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    version = hashlib.sha256()
    for path in paths:
        version.update(path.encode() + (site / path).read_bytes())
    large = [f"fonts/{font.file}" for font in LARGE_FONTS.values()]
    page = [path for path in paths if path.startswith(("static/", "packs/", "catalog.json", *PAGE_FONTS))]
    rest = [path for path in paths if path not in (*large, *page, "index.html")]
    names = {"VERSION": version.hexdigest()[:16], "PAGE": ["./", *page], "REST": rest, "LARGE": large}
    heading = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in names.items())
    (site / KEEPER).write_text(heading + (STATIC / "site" / KEEPER).read_text("utf-8"), "utf-8")


def refusal(target: Path) -> str | None:
    if missing := [program for program in ("node", "npm") if not shutil.which(program)]:
        return f"This needs {' and '.join(missing)}. Install Node.js 20 or later, and run it again."
    is_site = (target / KEEPER).is_file() and (target / "engine" / "contents.json").is_file()
    if target.exists() and not (target.is_dir() and (is_site or not any(target.iterdir()))):
        return f"'{target}' has other things in it. Name a new or an empty folder, or that of an earlier site."
    return None


def main(target: Path) -> None:
    """An earlier site is replaced only once the new one is whole. Other files in its folder stay."""
    with tempfile.TemporaryDirectory() as scratch:
        site, fetched = Path(scratch, "site"), Path(scratch, "fetched")
        fetch(fetched)
        write_page(site)
        write_engine(site, fetched, Path(scratch, "packages"))
        (site / "notices.txt").write_text(notices(fetched), "utf-8-sig")
        write_keeper(site)
        for folder in (target / each.name for each in site.iterdir() if each.is_dir()):
            shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(site, target, dirs_exist_ok=True)
    print(f"{target}: the site is ready. To try it, run: python3 -m http.server --directory {target}")


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    if reason := refusal(folder := Path(sys.argv[1])):
        sys.exit(reason)
    try:
        main(folder)
    except subprocess.CalledProcessError as error:
        sys.exit(f"The site was not written, since {Path(error.cmd[0]).name} failed. Check the network connection.")
