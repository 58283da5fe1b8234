"""The licenses of all that a site hands to its visitors."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from printkit.core.resources import FONTS, PICTURES
from site_parts.packages import FROM_NPM, LARGE_FONTS, ROOT

RUDE_WORDS = ROOT / "printkit" / "activities" / "kit" / "rude"
# Its README says what each text covers.
SHIPPED = Path(__file__).with_name("licenses")
PYODIDE = f"""Pyodide is used unchanged under the Mozilla Public License 2.0, printed below. Its source code is at
https://github.com/pyodide/pyodide/tree/{FROM_NPM["pyodide"]} and that of its library hiwire is at
https://github.com/pyodide/hiwire"""
SQLITE = "SQLite, which Pyodide contains, is in the public domain."
# These packages come with no license file of their own.
COBBLE = """cobble is by Michael Williamson, and is used unchanged under the 2-Clause BSD license, whose terms are
printed below for mammoth. Its source code is at https://github.com/mwilliamson/python-cobble"""
LATEX2MATHML = """latex2mathml is used unchanged under the MIT license, which is printed below.
Its table of symbols, unimathsymbols.txt, is © 2011 Günter Milde, and is used unchanged under the LaTeX Project Public
License 1.3: https://www.latex-project.org/lppl.txt"""
STIX = """Copyright 2001-2020 The STIX Fonts Project Authors (https://github.com/stipub/stixfonts)
STIX Fonts and STIX Two are trademarks of The Institute of Electrical and Electronics Engineers, Inc."""
THAI_WORDS = "The list of Thai words is that of PyThaiNLP, and is in the public domain (CC0 1.0)."


def notices(fetched: Path) -> str:
    parts = (
        f"{'=' * 100}\n{name}\n{'=' * 100}\n\n{text if isinstance(text, str) else text.read_text('utf-8')}".strip()
        for name, text in _licenses(fetched)
    )
    return "\n\n\n".join(parts) + "\n"


def _licenses(fetched: Path) -> Iterator[tuple[str, Path | str]]:
    yield "printkit", ROOT / "LICENSE"
    yield f"Pyodide {FROM_NPM['pyodide']}", PYODIDE
    yield "SQLite", SQLITE
    yield f"PDF.js {FROM_NPM['pdfjs-dist']}", fetched / "pdfjs-dist" / "LICENSE"
    # PDF.js has the scripts that would load these decoders built in.
    for file in sorted((fetched / "pdfjs-dist" / "wasm").glob("LICENSE_*")):
        yield f"{file.name.removeprefix('LICENSE_')}, in PDF.js", file
    for wheel in sorted((fetched / "wheels").glob("*.dist-info")):
        files = [path for path in sorted(wheel.rglob("*")) if path.is_file() and re.match("LICEN|COPY", path.name)]
        if wheel.name.startswith("cobble-"):
            files = [COBBLE]
        elif wheel.name.startswith("latex2mathml-"):
            files = [LATEX2MATHML]
        if not files:
            sys.exit(f"{wheel.stem} has no license file. Add its notice to {Path(__file__).name}.")
        yield from ((wheel.stem.replace("-", " "), file) for file in files)
    yield from ((file.stem, file) for file in sorted(SHIPPED.glob("*.txt")))
    for file in sorted(FONTS.glob("*-OFL.txt")):
        yield f"The font {file.name.removesuffix('-OFL.txt')}", file
    # ziamath ships this font without its license, whose terms are the same as Andika's.
    terms = (FONTS / "Andika-OFL.txt").read_text("utf-8").partition("\n")[2]
    yield "The font STIX Two Math", f"{STIX}\n{terms}"
    for font in LARGE_FONTS.values():
        yield f"The font NotoSans{font.region}", fetched / font.package / "LICENSE_FONT"
    yield "The pictures", PICTURES / "README.md"
    yield "OpenMoji", PICTURES / "openmoji" / "LICENSE.txt"
    yield "Thai words", THAI_WORDS
    yield "Rude words", RUDE_WORDS / "README.md"
    for file in sorted(RUDE_WORDS.glob("*.txt")):
        yield f"A license of the rude words, {file.name}", file
