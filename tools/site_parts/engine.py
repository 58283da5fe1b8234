"""Writes a site's `engine` folder: Python for the browser, printkit with its libraries, and PDF.js."""

import gzip
import io
import json
import shutil
import subprocess
import tarfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from printkit.block.kinds import ACTIVITIES
from site_parts.packages import AT_THE_START, LARGE_FONTS, ROOT, WHEN_NEEDED

# Many hosts do not know that .mjs is JavaScript.
COPIED = {
    "pyodide/pyodide.mjs": "pyodide.js",
    "pyodide/pyodide.asm.mjs": "pyodide.asm.js",
    "pdfjs-dist/legacy/build/pdf.min.mjs": "pdf.js",
    "pdfjs-dist/legacy/build/pdf.worker.min.mjs": "pdf.worker.js",
}
UNUSED = (
    "printkit/cli",
    "printkit/web/static",
    "printkit/web/types",
    "reportlab/fonts",
    "reportlab/graphics",
    "reportlab/platypus",
    "uniseg/docs",
    "ziafont/fonts",
)
# Without these, the first PDF of a pasted list stays within 12 MB.
UNUSED_OF_REPORTLAB = (
    *(f"lib/{name}.py" for name in ("codecharts", "corp", "fontfinder", "normalDate", "randomtext", "testutils")),
    *(f"lib/{name}.py" for name in ("attrmap", "pdfencrypt", "validators")),
    *(f"pdfbase/{name}.py" for name in ("_can_cmap_data", "_cidfontdata", "acroform", "cidfonts", "pdfform")),
)
# These parts of the standard library are for debugging, or need processes or sockets, which a browser does not have.
UNUSED_OF_PYTHON = (
    *("_pyrepl", "bdb", "doctest", "pdb", "pickletools", "pstats", "pydoc", "trace", "unittest"),
    *("ftplib", "imaplib", "mailbox", "multiprocessing", "poplib", "smtplib", "wsgiref", "xmlrpc"),
)
# Each of these modules is fetched with its files when it is first imported, which most builds never do.
LATE_MODULES = {
    "printkit.text.thai": ("printkit/text/thai.pyc", "printkit/text/thai_words.txt.gz"),
    "printkit.pictures.library.table": ("printkit/pictures/library/table.pyc", "printkit/_data/pictures/words/*"),
    "printkit.pictures.svg": ("printkit/pictures/svg/*.pyc",),
    "printkit.text.latex": ("printkit/text/latex/*.pyc",),
    "printkit.text.fractions": ("printkit/text/fractions.pyc",),
    "printkit.web.editor": ("printkit/web/editor/*.pyc", "printkit/spec/spans.pyc"),
}
# The rest of an activity is fetched when a layout first uses it.
READ_BY_EVERY_BUILD = ("__init__", "words", "symbols", "extension")


def write_engine(site: Path, fetched: Path, packages: Path) -> None:
    (engine := site / "engine").mkdir()
    for source, name in COPIED.items():
        shutil.copy(fetched / source, engine / name)
    _write_python(fetched / "pyodide", engine)
    for font in LARGE_FONTS.values():
        shutil.copy(fetched / font.package / font.path, site / "fonts" / font.file)
    _gather(fetched / "wheels", packages)
    subprocess.run(["node", Path(__file__).with_name("compile.mjs"), fetched / "pyodide", packages], check=True)
    core = _files_of(packages, ["printkit", *AT_THE_START])
    for name, patterns in LATE_MODULES.items():
        files = {path for pattern in patterns for path in packages.glob(pattern)}
        _pack(packages, files, engine / f"{name}.tgz")
        core -= files
    archives = {name: name for name in (*WHEN_NEEDED, *LATE_MODULES)}
    (engine / "activities").mkdir()
    for activity in ACTIVITIES:
        folder = packages / "printkit" / "activities" / activity
        files = set(folder.rglob("*.pyc")) - {folder / f"{name}.pyc" for name in READ_BY_EVERY_BUILD}
        _pack(packages, files, engine / "activities" / f"{activity}.tgz")
        archives |= {_module_name(file.relative_to(packages)): f"activities/{activity}" for file in sorted(files)}
        core -= files
    _pack(packages, core, engine / "core.tgz")
    for name in WHEN_NEEDED:
        _pack(packages, {*_files_of(packages, [name]), *packages.glob(f"{name}-*/METADATA")}, engine / f"{name}.tgz")
    large_fonts = {script: font.file for script, font in LARGE_FONTS.items()}
    (engine / "contents.json").write_text(json.dumps({"archives": archives, "large_fonts": large_fonts}))


def _write_python(pyodide: Path, engine: Path) -> None:
    """Packs Pyodide's two large files, since many hosts do not compress them."""
    (engine / "python.gz").write_bytes(gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), mtime=0))
    # The standard library is smaller if it is compressed as a whole, and not file by file.
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as given, zipfile.ZipFile(stored := io.BytesIO(), "w") as plain:
        for name in given.namelist():
            if name.split("/")[0].removesuffix(".py") not in UNUSED_OF_PYTHON:
                plain.writestr(zipfile.ZipInfo(name), given.read(name))
    (engine / "stdlib.gz").write_bytes(gzip.compress(stored.getvalue(), mtime=0))
    # The site has none of the packages that this lists.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    (engine / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))


def _module_name(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _gather(wheels: Path, packages: Path) -> None:
    shutil.copytree(wheels, packages, ignore=shutil.ignore_patterns("*.dist-info", "*.data", "*.pyi", "*.c", "*.pyx"))
    shutil.copytree(ROOT / "printkit", packages / "printkit", ignore=shutil.ignore_patterns("__pycache__"))
    # The page's own words reach the browser in catalog.CODE.json.
    shutil.copytree(
        ROOT / "layouts", packages / "printkit" / "_data" / "layouts", ignore=shutil.ignore_patterns("page.*.po")
    )
    shutil.copytree(ROOT / "pictures" / "words", packages / "printkit" / "_data" / "pictures" / "words")
    # latex2mathml looks up its own version when it is imported.
    for metadata in wheels.glob("latex2mathml-*.dist-info/METADATA"):
        (packages / metadata.parent.name).mkdir()
        shutil.copy(metadata, packages / metadata.parent.name)
    for folder in UNUSED:
        shutil.rmtree(packages / folder)
    for file in UNUSED_OF_REPORTLAB:
        (packages / "reportlab" / file).unlink()


def _files_of(packages: Path, names: Iterable[str]) -> set[Path]:
    found = (path for name in names for path in (packages / f"{name}.pyc", *(packages / name).rglob("*")))
    return {path for path in found if path.is_file() and path.suffix != ".py"}


def _pack(packages: Path, paths: Iterable[Path], file: Path) -> None:
    """Many small files pack better together than in a zip. With no dates, the same sources give the same site."""
    with gzip.GzipFile(file, "wb", mtime=0) as packed, tarfile.open(fileobj=packed, mode="w") as archive:
        for path in sorted(paths):
            entry = tarfile.TarInfo(path.relative_to(packages).as_posix())
            entry.size = path.stat().st_size
            with path.open("rb") as content:
                archive.addfile(entry, content)
