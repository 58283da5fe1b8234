"""Regenerates the ready-made PDFs, the docs' pictures and the reference: python3 run.py python tools/regenerate.py"""

import io
import subprocess
import sys
from functools import cache
from pathlib import Path

from PIL import Image, ImageOps
from reference import reference

import printkit
from printkit.output.png import pngs

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES, PICTURES = ROOT / "examples", ROOT / "docs" / "pictures"
GAP, DESK = 16, "#f1ecdd"
# The README's picture: rows of a pack and a page's index.
PACK_PAGES = [
    [("first-words", index) for index in (1, 2, 5, 11, 10)],
    [("wall-off", 1), ("word-search", 0), ("drill", 0), ("jigsaw", 0), ("sudoku", 0), ("maze", 0)],
]
WEEK_PAGES = [
    [("week", 0), ("word-search", 0), ("matching", 0), ("crossword", 0), ("memory", 0)],
    [("dominoes", 0), ("word-race", 0), ("loop-cards", 0), ("spelling", 2), ("quiz", 0)],
]
GAME, RULES = (EXAMPLES / "salt-and-gold" / f"salt-and-gold{end}.yaml" for end in ("", "-rules"))
GAME_PAGES = [
    [(GAME, 0), (GAME, 10), (GAME, 16)],
    [(GAME, 4), (GAME, 6), (GAME, 22)],
    [(RULES, 0), (RULES, 1), (GAME, 20)],
]


@cache
def pdf_of(source):
    return printkit.build(source, "a4").pdf


def page(source, index):
    (png,) = pngs(pdf_of(source), 110, [index])
    return ImageOps.expand(Image.open(io.BytesIO(png)).convert("RGB"), 2, "#b9b2a0")


def row_of(pages, width):
    height = round((width - GAP * (len(pages) + 1)) / sum(each.width / each.height for each in pages))
    row, x = Image.new("RGB", (width, height + GAP), DESK), GAP
    for each in pages:
        fitted = each.resize((round(each.width * height / each.height), height), Image.Resampling.LANCZOS)
        row.paste(fitted, (x, 0))
        x += fitted.width + GAP
    return row


def save(name, rows):
    picture, y = Image.new("RGB", (rows[0].width, GAP + sum(row.height for row in rows)), DESK), GAP
    for row in rows:
        picture.paste(row, (0, y))
        y += row.height
    picture.save(PICTURES / f"{name}.png", optimize=True)


def main():
    sizes = ["--size", "a4", "--size", "letter"]
    subprocess.run(
        [sys.executable, "-m", "printkit", "build", "--all", *sizes, "--out-dir", EXAMPLES / "pdf"], check=True
    )
    (ROOT / "docs" / "reference.md").write_text(reference(), "utf-8", newline="\n")
    PICTURES.mkdir(exist_ok=True)
    save("packs", [row_of([page(*each) for each in row], 1500) for row in PACK_PAGES])
    save("week", [row_of([page(*each) for each in row], 1500) for row in WEEK_PAGES])
    save("salt-and-gold", [row_of([page(*each) for each in row], 1500) for row in GAME_PAGES])
    for path in sorted(EXAMPLES.glob("*.yaml")):
        save(path.stem, [row_of([page(path, 0)], 420)])


if __name__ == "__main__":
    main()
