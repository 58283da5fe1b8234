"""Writes the inputs that printkit and its peers share, into the current folder."""

import csv
import json
import random
import zipfile
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
WORDS = "a the of in and water plant animal light small moves grows slowly under living energy through every".split()  # noqa: SIM905
LONG_WORDS = ("ecosystem", "herbivore", "magnetism", "pollination", "evaporate")
SCIENCE_WORDS = (
    *WORDS,
    *LONG_WORDS,
    *("current", "mixture", "gravity", "pressure", "liquid", "crystal", "organism", "reflects", "orbit", "circuit"),
    *("habitat", "friction", "dissolves", "around", "without", "mineral", "oxygen", "climate", "névé", "façade"),
)
PREFIXES = ("mega", "peri", "ultra", "stereo", "endo", "iso", "spectro", "baro", "litho", "poly")
SUFFIXES = ("morph", "plasm", "therm", "sonic", "type", "pod", "vision", "lysis", "metric")
ARABIC_LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"


def sentence(chance, words):
    return " ".join(chance.choices(WORDS, k=words)).capitalize() + "."


def layout(name, section):
    Path(name).write_text(f"printkit: 1\nsections:\n{section}", encoding="utf-8")


def text():
    chance = random.Random(1)
    words = " ".join(sentence(chance, 12) for _ in range(35))
    Path("text.txt").write_text(words)
    layout("text.yaml", f"  - blocks:\n      - text: {words}\n")
    return "text.yaml", "text.txt"


def deck(name, rows, *texts):
    with Path(f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    front = json.dumps([{"text": text} for text in texts])
    layout(f"{name}.yaml", f"  - blocks:\n      - cards:\n          data: {name}.csv\n          front: {front}\n")
    return f"{name}.yaml", f"{name}.csv"


def cards(count, name="cards"):
    chance = random.Random(count)
    rows = [(f"{chance.choice(WORDS)} {number}", sentence(chance, 20)) for number in range(count)]
    return deck(name, [("Word", "Definition"), *rows], "## $Word", "$Definition")


def tokens(count):
    """Writes round tokens with a bleed, each with its own number on the front and on the back."""
    keys = f"data: 1..{count}, shape: circle, size: 25mm, bleed: 1mm, color: yellow, back-color: blue"
    sides = "front: [text: ':star: ${1}'], back: [text: '${1}']"
    layout(name := f"tokens{count}.yaml", f"  - blocks:\n      - cards: {{{keys}, {sides}}}\n")
    return name


def shrinking_cards(count):
    """Writes cards of which every other has too wide a heading. No two are the same, so no cache can help."""
    chance = random.Random(count)
    words = [f"{chance.choice(LONG_WORDS if number % 2 else WORDS[:4])}{number}" for number in range(count)]
    rows = [(word, f"noun {number}", sentence(chance, 20)) for number, word in enumerate(words)]
    return deck("shrinking", [("Word", "Kind", "Definition"), *rows], "# $Word", "*$Kind*", "$Definition")


def numbered_cards(count):
    """Writes cards with a large word, a definition of 15 to 25 longer words, some with accents, and a number."""
    chance = random.Random(count)
    rows = []
    for number in range(1, count + 1):
        word = f"{number % 10}{chance.choice(PREFIXES)}{chance.choice(SUFFIXES)}"
        definition = " ".join(chance.choices(SCIENCE_WORDS, k=chance.randint(15, 25)))
        rows.append((word, f"{definition.capitalize()}.", number))
    return deck("numbered", [("Word", "Definition", "Number"), *rows], "# $Word", "$Definition", "$Number")


def arabic_cards(count):
    """Writes the same job as `cards`, with a new, made-up Arabic word of the same length for each word."""
    chance = random.Random(count)

    def words(count):
        return " ".join("".join(chance.choices(ARABIC_LETTERS, k=len(word))) for word in chance.choices(WORDS, k=count))

    rows = [(f"{words(1)} {number}", f"{words(20)}.") for number in range(count)]
    return deck("arabic", [("Word", "Definition"), *rows], "## $Word", "$Definition")


def playing_cards(decks):
    """Writes the example of playing cards with so many decks. A serial number makes each card differ."""
    head, *rows = (EXAMPLES / "playing-cards.csv").read_text("utf-8").splitlines()
    numbered = [f"{head},Serial", *(f"{row},{number}" for number, row in enumerate(rows * decks))]
    Path(f"decks{decks}.csv").write_text("\n".join(numbered), "utf-8")
    text = (EXAMPLES / "playing-cards.yaml").read_text("utf-8").replace("playing-cards.csv", f"decks{decks}.csv")
    serial = "                - {at: bottom-left, blocks: [text: $Serial]}\n"
    Path(name := f"decks{decks}.yaml").write_text(text.replace("          back:", f"{serial}          back:"), "utf-8")
    return name


def dealt_board(name, cell, deal):
    """Writes a board of 50 x 50 labeled cells. All keys but the last stay apart."""
    colors = ("black", "red", "green", "blue")
    legend = {key: {"color": color, "label": key} for key, color in zip(deal, colors, strict=False)}
    board = {"cell": cell, "map": "50x50", "deal": deal, "apart": list(deal)[:-1], "legend": legend}
    layout(name, f"  - blocks: [board: {json.dumps(board)}]\n")
    return name


def long_paragraph(name, middle):
    """Writes a layout with one paragraph of about 100,000 characters."""
    chance = random.Random(1)
    halves = (" ".join(sentence(chance, 12) for _ in range(750)) for _ in range(2))
    layout(name, f"  - blocks:\n      - text: {middle.join(halves)}\n")
    return name


# Each set has so many kinds, kinds in an area, homes and joining kinds.
TILE_SETS = {
    "6 kinds, as in Wall Off!": (6, 3, 2, 1),
    "7 kinds, 4 to an area": (7, 4, 2, 1),
    "4 kinds": (4, 3, 2, 1),
    "9 kinds, 5 to an area": (9, 5, 2, 1),
    "9 kinds, 6 to an area": (9, 6, 2, 1),
    "2 kinds to an area": (6, 2, 2, 1),
    "4 joining kinds": (6, 3, 2, 4),
    "no joining kind": (6, 3, 2, 0),
    "one home": (6, 3, 1, 1),
}


def tile_set(name, boards, kinds, per_area, homes, joining, side=8, checks=""):
    tiles = ", ".join(
        f"t{kind}: {{picture: {emoji}, home: {kind < homes}, joins: {kind >= kinds - joining}}}"
        for kind, emoji in enumerate("🚀🛸🌞🪐🐝🦋🌷🐌🌀"[:kinds])
    )
    sets = f"tile-sets: {{own: {{kinds-per-area: {per_area}, checks: {{{checks}}}, tiles: {{{tiles}}}}}}}\n"
    layout(name, f"  - {{repeat: {boards}, blocks: [tiles: {{set: own, grid: {side}}}]}}\n{sets}")
    return name


def boards(count):
    """Writes 10x10 boards. The peers get their tiles, and the same drawings as lists of shapes."""
    from printkit.activities.wall_off.rules.code import code_of
    from printkit.activities.wall_off.rules.generate import generate
    from printkit.activities.wall_off.rules.tile_set import KINDS
    from printkit.activities.wall_off.tile_art import BUILT_IN, tile
    from printkit.core.rng import Stream

    made = [generate(10, 10, Stream("benchmark", number))[0] for number in range(count)]
    layout("boards.yaml", "".join(f"  - blocks: [tiles: {{code: {code_of(board)}}}]\n" for board in made))
    art = [[_shape(shape) for shape in tile(BUILT_IN[kind], 15).items] for kind in KINDS]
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


def photos(count):
    """Writes copies of one photo, each shifted further so that no two are the same."""
    from PIL import Image, ImageChops

    with Image.open("photo.jpg") as first:
        for number in range(count):
            ImageChops.offset(first, 17 * number).save(f"photo{number}.jpg", quality=90)
    names = [f"photo{number}.jpg" for number in range(count)]
    layout("photos.yaml", f"  - blocks:\n      - cards: {{data: {names}, front: [image: '${{1}}']}}\n")


def school_list(name):
    """Writes one of the lists in lists.txt, with a clue for each word."""
    lists = dict(line.split(": ") for line in Path(__file__).with_name("lists.txt").read_text("utf-8").splitlines()[1:])
    chance = random.Random(1)
    rows = "".join(f"{word}\t{sentence(chance, 6)}\n" for word in lists[name].split(", "))
    Path(f"{name}.tsv").write_text(rows, "utf-8")
    return f"{name}.tsv"


def formulas(count):
    """Writes a list whose clues and answers are all LaTeX."""
    row = r"\(\frac{d}{dx}\sqrt{N+x^2}\)" + "\t" + r"\(\frac{x}{\sqrt{N+x^2}}\)"
    rows = (row.replace("N", str(number)) for number in range(1, count + 1))
    Path("formulas.tsv").write_text("\n".join(["Clue\tAnswer", *rows]), "utf-8")
    return "formulas.tsv"


def picture_words():
    words = "cat dog sun moon star tree house car bus train ball book apple banana fish bird horse cow pig duck"
    more = "frog hat shoe sock bed chair table key cake egg"
    Path("pictures.txt").write_text("\n".join(f"{words} {more}".split()), "utf-8")
    return "pictures.txt"


def class_list(pupils):
    rows = "".join(f"Pupil {number},{('easy', 'medium', 'hard')[number % 3]}\n" for number in range(pupils))
    Path(f"class{pupils}.csv").write_text(f"Name,Level\n{rows}")
    return f"class{pupils}.csv"


def paragraph():
    Path("paragraph.txt").write_text(sentence(random.Random(1), 60))


def track(squares):
    """Writes a race with a jump from about every fifth square, as in Chutes and Ladders."""
    ends = random.Random(1).sample(range(2, squares), squares // 100 * 38)
    jumps = dict(zip(ends[::2], ends[1::2], strict=True))
    layout(
        name := f"track{squares}.yaml", f"  - blocks: [track: {{squares: {squares}, finish: exact, jumps: {jumps}}}]"
    )
    return name


def excesses():
    """Returns inputs past the limits, each as a build's arguments and the memory that refusing it may take."""
    from PIL import Image

    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30))
    Path("bomb.yaml").write_text("a0: &a0 [x]\n" + levels)
    Path("wide.yaml").write_text("a: [" + "x," * 900_000 + "]")
    Path("long.csv").write_text("a word,what that word means in a dozen other words\n" * 900_000)
    with zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive, archive.open("xl/a.xml", "w") as member:
        for _ in range(1000):
            member.write(bytes(10**6))
    Image.new("1", (12_000, 11_000)).save("vast.png")
    layout("vast.yaml", "  - blocks: [image: vast.png]")
    Path("many.csv").write_text("".join(f"word {number},what that word means\n" for number in range(30_000)))
    return {
        "30,000 two-sided cards": (["flash-cards", "--data=many.csv"], 300),
        "a deal that cannot work": ([dealt_board("stuck.yaml", "hex", {"A": 840, "B": 840, "C": 820})], 200),
        "an alias bomb": (["bomb.yaml"], 200),
        "900,000 YAML nodes": (["wide.yaml"], 200),
        "900,000 rows": (["flash-cards", "--data=long.csv"], 300),
        "a 1 GB zip bomb": (["flash-cards", "--data=bomb.xlsx"], 300),
        "132 megapixels": (["vast.yaml"], 300),
    }
