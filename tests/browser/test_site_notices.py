"""The site has the license of all that it hands out."""

import gzip
import re
import tarfile

import pytest

# Each part that is built into another: its file, a sign of it there, its notice, and some words of its license.
BUILT_IN = [
    ("python-gz.bin", b"PyInit__pyodide_core", "Pyodide", "Mozilla Public License Version 2.0"),
    ("python-gz.bin", b"Python Software Foundation", "CPython", "PSF hereby grants"),
    ("python-gz.bin", b"PyInit__random", "CPython-parts", "Makoto Matsumoto"),
    ("python-gz.bin", b"emscripten_", "Emscripten", "Emscripten authors"),
    ("python-gz.bin", b"__errno_location", "musl", "Rich Felker"),
    ("python-gz.bin", b"__cxa_throw", "LLVM", "LLVM Exceptions"),
    ("python-gz.bin", b"PyInit_zlib", "zlib", "Mark Adler"),
    ("python-gz.bin", b"PyInit__bz2", "bzip2", "Julian R Seward"),
    ("python-gz.bin", b"PyInit__lzma", "liblzma", "Permission to use, copy"),
    ("python-gz.bin", b"PyInit__zstd", "Zstandard", "Meta Platforms"),
    ("python-gz.bin", b"PyInit__sqlite3", "SQLite", "public domain"),
    ("python-gz.bin", b"PyInit_pyexpat", "Expat", "Thai Open Source Software Center"),
    ("python-gz.bin", b"PyInit_unicodedata", "Unicode", "Unicode, Inc."),
    ("python-gz.bin", b"ffi_call", "libffi", "Anthony Green"),
    ("python-gz.bin", b"libmpdec", "libmpdec", "Stefan Krah"),
    ("python-gz.bin", b"mimalloc", "mimalloc", "Daan Leijen"),
    ("python-gz.bin", b"HACL*", "HACL", "INRIA"),
    ("pyodide.asm.js", b"MiniLZ4", "MiniLZ4", "Pierre Curto"),
    ("pyodide.js", b"getFunctionName", "StackFrame", "Eric Wendelin"),
    ("core-tgz.bin", b"hb_shape", "HarfBuzz", "Behdad Esfahbod"),
    ("pdf.js", b"core-js", "core-js", "Denis Pushkarev"),
    ("pdf.worker.js", b"Brotli", "Brotli", "Brotli Authors"),
    ("pdf.worker.js", b"openjpeg", "OPENJPEG, in PDF.js", "Redistribution and use"),
]
# These are distributed under another name than they are imported by.
DISTRIBUTIONS = {"yaml": "pyyaml", "markdown_it": "markdown_it_py"}


@pytest.fixture
def notices(site):
    _, *parts = re.split(r"={100}\n(.+)\n={100}\n", (site / "notices.txt").read_text("utf-8-sig"))
    return {name: " ".join(text.split()) for name, text in zip(parts[::2], parts[1::2], strict=True)}


def test_every_package_has_its_notice(site, notices):
    packages = set()
    for file in (site / "engine").glob("*-tgz.bin"):
        with tarfile.open(file) as archive:
            packages |= {re.split("[-./]", name)[0].lower() for name in archive.getnames()}
    assert {"reportlab", "mammoth"} < packages
    names = {DISTRIBUTIONS.get(name, name) for name in packages} | {"pdf.js", "openmoji", "thai"}
    assert names - {name.split()[0].lower() for name in notices} == set()
    families = {font.name.split("-")[0] for font in (site / "fonts").iterdir()} | {"STIX Two Math"}
    assert [family for family in families if "Open Font License" not in notices.get(f"The font {family}", "")] == []


def test_what_is_built_into_a_package_has_the_text_of_its_license(site, notices):
    contents = {file: (site / "engine" / file).read_bytes() for file, *_ in BUILT_IN}
    contents |= {file: gzip.decompress(content) for file, content in contents.items() if file.endswith(".bin")}
    assert [name for file, sign, name, _ in BUILT_IN if sign not in contents[file]] == []
    assert [name for _, _, name, words in BUILT_IN if words not in notices.get(name, "")] == []
