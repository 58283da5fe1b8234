"""Writes the web page as a folder for any static host: python3 run.py python tools/site.py DIR

It fetches the packages that run in the browser, and needs pip, Node.js and npm for that.
"""

import io
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from site_parts.engine import write_engine
from site_parts.keeper import KEEPER, SIGN_IN, write_keeper
from site_parts.notices import notices
from site_parts.packages import fetch

import printkit.web
from printkit.core.resources import FONTS, PICTURES
from printkit.output.png import pngs
from printkit.web import showcase, tasks
from printkit.web.editor.help import editor_help
from printkit.web.editor.manual import manual_page, manual_pages
from printkit.web.page_languages import catalog_in, page_languages

STATIC = Path(printkit.web.__file__).with_name("static")
# Some hosts refuse files with these endings, and others have the browser unpack them.
UNUSUAL = (".gz", ".tgz")


def write_page(site: Path) -> None:
    shutil.copytree(STATIC, site / "static", ignore=shutil.ignore_patterns("index.html", KEEPER, SIGN_IN))
    shutil.copy(STATIC / "index.html", site)
    shutil.copy(STATIC / "site" / SIGN_IN, site)
    shutil.copytree(FONTS, site / "fonts", ignore=shutil.ignore_patterns("*.txt", "*.md"))
    for folder in ("openmoji", "drawings"):
        shutil.copytree(PICTURES / folder, site / "pictures" / folder, ignore=shutil.ignore_patterns("*.txt"))
    catalog = showcase.catalog() | {"is_site": True}
    (site / "catalog.json").write_text(json.dumps(catalog))
    for code in page_languages():
        (site / f"catalog.{code}.json").write_text(json.dumps(catalog_in(code, catalog)))
    (site / "editor.json").write_text(json.dumps(editor_help()))
    (site / "manual").mkdir()
    for name in manual_pages():
        (site / "manual" / f"{name}.html").write_text(manual_page(name), "utf-8")
    (site / "packs").mkdir()
    for name, order in showcase.thumbnails(catalog["packs"]).items():
        shown = tasks.thumbnail_page(order)
        (png,) = pngs(shown["content"], showcase.THUMBNAIL_DPI, [shown["page"]])
        # With a palette, it is a third of the size.
        Image.open(io.BytesIO(png)).quantize(128, Image.Quantize.FASTOCTREE).save(
            site / "packs" / f"{name}.png", optimize=True
        )


def rename_archives(site: Path) -> None:
    """Gives core.tgz the name core-tgz.bin, and so on. static/site/fetching.js asks for them by these names."""
    for file in [path for path in site.rglob("*") if path.suffix in UNUSUAL]:
        file.rename(file.with_name(f"{file.stem}-{file.suffix[1:]}.bin"))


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
        rename_archives(site)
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
