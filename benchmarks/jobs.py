"""The inputs that printkit and its peers share. Each function writes its files in the current folder."""

import csv
import json
import random
from pathlib import Path

WORDS = "a the of in and water plant animal light small moves grows slowly under living energy through every".split()  # noqa: SIM905


def sentence(chance, words):
    return " ".join(chance.choices(WORDS, k=words)).capitalize() + "."


def layout(name, section):
    Path(name).write_text(f"printkit: 1\nsections:\n{section}")


def text():
    chance = random.Random(1)
    words = " ".join(sentence(chance, 12) for _ in range(35))
    Path("text.txt").write_text(words)
    layout("text.yaml", f"  - blocks:\n      - text: {words}\n")
    return "text.yaml", "text.txt"


def cards(count):
    chance = random.Random(count)
    with Path("cards.csv").open("w", newline="") as file:
        rows = [(f"{chance.choice(WORDS)} {number}", sentence(chance, 20)) for number in range(count)]
        csv.writer(file).writerows([("Word", "Definition"), *rows])
    blocks = "          front:\n            - text: '## $Word'\n            - text: $Definition\n"
    layout("cards.yaml", f"  - blocks:\n      - cards:\n          data: cards.csv\n{blocks}")
    return "cards.yaml", "cards.csv"


def boards(count):
    """The peers get the tiles, and the same drawings as lists of shapes."""
    from printkit.art.tiles import tile
    from printkit.core.rng import Stream
    from printkit.games.wall_off.board import KINDS, code_of
    from printkit.games.wall_off.generate import generate

    made = [generate(10, 10, Stream("benchmark", number))[0] for number in range(count)]
    layout("boards.yaml", "".join(f"  - blocks: [tiles: {{code: {code_of(board)}}}]\n" for board in made))
    art = [[_shape(shape) for shape in tile(kind, 15).items] for kind in KINDS]
    for kind, shapes in enumerate(art):
        paths = "".join(_svg(shape) for shape in shapes)
        Path(f"tile{kind}.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 15 15">{paths}</svg>')
    listed = [{"code": code_of(board), "tiles": list(board.tiles)} for board in made]
    Path("boards.json").write_text(json.dumps({"art": art, "boards": listed}))
    return "boards.yaml", "boards.json"


def _shape(shape):
    steps = [[verb, [round(part, 2) for at in points for part in (at.real, at.imag)]] for verb, points in shape.path]
    return {"steps": steps, "fill": shape.fill and shape.fill[:3], "weight": shape.weight}


def _svg(shape):
    steps = " ".join(
        f"{verb.replace('h', 'z').upper()} {' '.join(map(str, numbers))}" for verb, numbers in shape["steps"]
    )
    fill = "#" + bytes(round(part * 255) for part in shape["fill"]).hex() if shape["fill"] else "none"
    return f'<path d="{steps}" fill="{fill}" stroke="black" stroke-width="{shape["weight"]}"/>'


def photo():
    from PIL import Image

    # Noise at two scales, which compresses about as badly as foliage.
    bands = [Image.effect_noise((400, 300), 80).resize((4000, 3000), Image.Resampling.BICUBIC) for _ in range(3)]
    Image.blend(Image.merge("RGB", bands), Image.effect_noise((4000, 3000), 40).convert("RGB"), 0.3).save("photo.jpg")
    layout("photo.yaml", "  - blocks:\n      - cards: {data: 1..60, front: [image: photo.jpg, text: '${1}']}\n")
