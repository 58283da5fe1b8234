"""Writes a site's `engine` folder: Python for the browser, printkit with its libraries, and PDF.js."""

import json
import shutil
import subprocess
import zipfile
from collections.abc import Iterable
from pathlib import Path

from site_parts.packages import AT_THE_START, LARGE_FONTS, ROOT, WHEN_NEEDED

# Many hosts do not know that .mjs is JavaScript.
COPIED = {
    "pyodide/pyodide.mjs": "pyodide.js",
    "pyodide/pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide/pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide/pyodide-lock.json": "pyodide-lock.json",
    "pyodide/python_stdlib.zip": "python_stdlib.zip",
    "pdfjs-dist/legacy/build/pdf.min.mjs": "pdf.js",
    "pdfjs-dist/legacy/build/pdf.worker.min.mjs": "pdf.worker.js",
}
UNUSED = (
    "printkit/cli",
    "printkit/web/static",
    "reportlab/fonts",
    "reportlab/graphics",
    "reportlab/platypus",
    "uniseg/docs",
)


def write_engine(site: Path, fetched: Path, packages: Path) -> None:
    (engine := site / "engine").mkdir()
    for source, name in COPIED.items():
        shutil.copy(fetched / source, engine / name)
    for font in LARGE_FONTS.values():
        shutil.copy(fetched / font.package / font.path, site / "fonts" / font.file)
    _gather(fetched / "wheels", packages)
    subprocess.run(["node", Path(__file__).with_name("compile.mjs"), fetched / "pyodide", packages], check=True)
    _zip(packages, ["printkit", *AT_THE_START], engine / "core.zip")
    for name in WHEN_NEEDED:
        _zip(packages, [name], engine / f"{name}.zip")
    large_fonts = {script: font.file for script, font in LARGE_FONTS.items()}
    (engine / "contents.json").write_text(json.dumps({"packages": list(WHEN_NEEDED), "large_fonts": large_fonts}))


def _gather(wheels: Path, packages: Path) -> None:
    shutil.copytree(wheels, packages, ignore=shutil.ignore_patterns("*.dist-info", "*.data", "*.pyi", "*.c", "*.pyx"))
    shutil.copytree(ROOT / "printkit", packages / "printkit", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(ROOT / "layouts", packages / "printkit" / "_data" / "layouts")
    for folder in UNUSED:
        shutil.rmtree(packages / folder)


def _zip(packages: Path, names: Iterable[str], file: Path) -> None:
    """With no dates, so that the same sources give the same site."""
    found = (path for name in names for path in (packages / f"{name}.pyc", *(packages / name).rglob("*")))
    with zipfile.ZipFile(file, "w") as archive:
        for path in sorted(path for path in found if path.is_file() and path.suffix != ".py"):
            entry = zipfile.ZipInfo(path.relative_to(packages).as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED, 9)
