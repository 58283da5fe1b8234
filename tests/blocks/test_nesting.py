"""Every kind of block in a row, in a column and on both sides of a card."""

from pathlib import Path
from typing import NamedTuple

import pytest
from drawing import flag
from PIL import ImageChops, ImageDraw
from reading import cut, items, overlap, picture, text_in

CODES = {"owl": "6x6-30636-QEASG-PEF0H-ZC3TD-4ET", "hen": "6x6-874WE-K51C3-07JZT-CHBEC-0Y8"}
# For the blocks that show another block.
TRACK, BOARD = "track: 12", "tiles: {grid: 6x6, name: Meadow}"
TEST = "spelling-test: {data: [one, two]}"


class Sample(NamedTuple):
    # WORD and CODE differ between a card's sides.
    block: str
    says: str = "WORD"
    # The kind of each item that it adds to the manifest, texts aside.
    items: tuple = ()
    # Color shows that a drawing is there, and not only its caption.
    has_color: bool = False
    needs: str = ""


SAMPLES = {
    "text": Sample('text: "## WORD\\n- one\\n- two"', "WORD one two"),
    "row": Sample("row: [text: WORD, text: beside]", "WORD beside"),
    "column": Sample("column: {panel: green, blocks: [text: WORD, text: under]}", "WORD under", has_color=True),
    "table": Sample("table: {header: [head, WORD], rows: [[one, two]]}", "head WORD one two"),
    "checklist": Sample("checklist: [WORD, two]", "WORD two"),
    "figure": Sample("figure: {symbols: [tree, die-3], caption: WORD}", has_color=True),
    "picture-sheet": Sample('picture-sheet: "cat, WORD"', "cat WORD", ("image",) * 2, True),
    "image": Sample("image: {file: flag.png, size: 60mm}", "", ("image",), True),
    "track": Sample("track: {squares: 6, labels: [WORD], jumps: {2: 5}}", "WORD Finish Climb", ("square",) * 6, True),
    "move": Sample("move: {square: 1, roll: 3, caption: WORD}", "WORD 1 2 3 4", has_color=True, needs=TRACK),
    "playtest": Sample("playtest: [1]", "practices 12 100% bar", has_color=True, needs=TRACK),
    "fields": Sample("fields: {labels: [WORD, two], captions: [small]}", "WORD two small", ("field",) * 2),
    "score-pad": Sample("score-pad: {names: [WORD, two], rounds: 3}", "WORD two 3 Total", ("score-pad",)),
    "score-boxes": Sample("score-boxes: 2", "Name Score"),
    "lines": Sample("lines: {count: 2, style: dashed}", ""),
    "name-line": Sample("name-line: [WORD, two]", "WORD two"),
    "math": Sample("column: [text: WORD, math: 'x^2']", "WORD", ("math",)),
    "spacer": Sample("column: [text: WORD, spacer: 10mm, text: under]", "WORD under"),
    "board": Sample("board: {map: [a b], legend: {a: WORD, b: {color: red}}}", "WORD", ("cell",) * 2, True),
    "layers": Sample("layers: [[shape: {fill: red}], {at: top, blocks: [text: WORD]}]", has_color=True),
    "shape": Sample("shape: {kind: ellipse, fill: red, stroke: black}", "", has_color=True),
    "pieces": Sample("pieces: {labels: [WORD, two], colors: red}", "WORD two", ("piece",) * 2, True),
    "die": Sample("die: {faces: [WORD, two], size: 25mm}", "WORD two glue", ("die",)),
    "spinner": Sample("spinner: [WORD, two]", "WORD two", ("spinner",), True),
    "entry": Sample("entry: WORD"),
    "tiles": Sample("tiles: {code: CODE}", "CODE", ("tiles",), True),
    "tile-picture": Sample("tile-picture: {rows: [b w, g t], caption: WORD}", has_color=True),
    "sudoku": Sample(
        "sudoku: {grid: 4, count: 1, color: red, symbols: [WORD, b, c, d]}", "WORD b Easy", ("sudoku",), True
    ),
    "maze": Sample("maze: {title: WORD}", "WORD Draw the way", ("maze",), True),
    "the-board": Sample("the-board: {goals: {2: 9}}", "Players Pieces 2 9"),
    "word-search": Sample("word-search: {data: [WORD, two]}", "WORD two circle", ("word-search",), True),
    "crossword": Sample(
        "crossword: {data: [[WORD, first], [whole, second]]}", "first second Down", ("crossword",), True
    ),
    "quiz": Sample("quiz: {word: 2, data: [[WORD, x], [two, y], [six, z]]}", "WORD two six", ("questions",), True),
    "drill": Sample("drill: {word: 2, data: [[WORD, x], [two, y], [six, z]]}", "WORD two six", ("questions",), True),
    "matching": Sample("matching: {data: [[WORD, x], [two, y], [six, z]]}", "WORD two x y", ("matching",), True),
    "spelling-practice": Sample(
        "spelling-practice: {data: [WORD, two]}", "WORD two Look", ("spelling-practice",), True
    ),
    "tracing": Sample("tracing: {data: [WORD, two]}", "WORD two Trace", ("tracing",) * 2),
    "scramble": Sample("scramble: {data: [WORD, two]}", "WORD two Sort", ("questions",), True),
    "missing-letters": Sample("missing-letters: {data: [WORD, six]}", "WORD six gaps", ("questions",), True),
    "alphabetical-order": Sample("alphabetical-order: {data: [WORD, two]}", "WORD two order", ("questions",), True),
    "spelling-test": Sample("spelling-test: {title: WORD, data: [one, two]}", "WORD Listen", ("questions",), True),
    "read-out-list": Sample("read-out-list: {}", "1 one 2 two", ("read-out-list",), True, TEST),
    "word-race": Sample(
        "word-race: {data: [WORD, two], minutes: 2}", "WORD two Finish", ("word-race", *["square"] * 15), True
    ),
    "contents": Sample("contents: [{section: section-1, name: WORD}]", "WORD Page 1"),
    "picture-of": Sample("picture-of: {section: section-2, caption: WORD}", "WORD", ("picture-of",), True, TRACK),
    "answers": Sample("answers: {}", "Meadow 6x6", ("answer",), True, BOARD),
}
ON_THEIR_OWN = {
    "cards": "cards: {data: [cat], front: [text: Hello]}",
    "bingo": "bingo: {cards: 2, data: [a, b, c, d, e, f, g, h, i]}",
    "calling-cards": "calling-cards: {}",
    "memory": "memory: {data: [a, b]}",
    "dominoes": "dominoes: {data: [a, b, c]}",
    "loop-cards": "loop-cards: {data: [a, b, c]}",
    "jigsaw": "jigsaw: {data: [a, b, c]}",
    "calibration": "calibration: {front: One, back: Two}",
    "tuck-box": "tuck-box: {size: poker, depth: 18mm}",
}
CARD_PADDING = 10


def filled(text, word):
    return text.replace("WORD", word).replace("CODE", CODES[word])


def card(front, back):
    # The table's one column has a use, or there would be a warning.
    table = "data: [{Copies: 1}], copies: $Copies"
    return f"- cards: {{{table}, size: 150x220mm, padding: {CARD_PADDING}mm, front: [{front}], back: [{back}]}}"


def later_section(block):
    """Text for the `top` of a layout, which follows its first section."""
    return f"# A second section.\n  - blocks: [{block}]" if block else ""


def inset(box, by):
    x, y, width, height = box
    return (x + by, y + by, width - 2 * by, height - 2 * by)


def is_within(box, room):
    return all(room[axis] <= box[axis] and box[axis] + box[axis + 2] <= room[axis] + room[axis + 2] for axis in (0, 1))


def assert_is_there(sample, word, result, page, room, around, others=()):
    """The sample is in its room, and the rest of `around` is blank but for the boxes of `others`."""
    # Half of a line's width lies outside its box.
    room = inset(room, -0.75)
    said = text_in(result.pdf, page, room)
    assert [each for each in filled(sample.says, word).split() if each not in said] == []
    found = [item for item in result.manifest["pages"][page]["items"] if item["kind"] not in ("text", "card")]
    assert tuple(item["kind"] for item in found) == sample.items
    assert [item for item in found if not is_within(item["box"], room)] == []
    image = picture(result.pdf, page)
    red, green, blue = cut(image, room).split()
    assert red.getextrema()[0] < 128
    if sample.has_color:
        assert max(ImageChops.difference(green, other).getextrema()[1] for other in (red, blue)) > 30
    for x, y, width, height in (room, *(inset(box, -0.75) for box in others)):
        ImageDraw.Draw(image).rectangle([4 * length for length in (x, y, x + width, y + height)], "white")
    assert ImageChops.invert(cut(image, around)).getbbox() is None


def assert_is_between(sample, result, left, right):
    """Between the texts Above and Below, and between two distances from the left edge."""
    boxes = {item["text"].strip(): item["box"] for item in result.manifest["pages"][0]["items"]}
    top, bottom = boxes["Above"][1] + boxes["Above"][3], boxes["Below"][1]
    others = [boxes[name] for name in ("Above", "Below", "Left", "Right") if name in boxes]
    # All of an A4 page but its footer.
    assert_is_there(sample, "owl", result, 0, (left, top, right - left, bottom - top), (0, 0, 210, 280), others)
    assert result.warnings == []


@pytest.fixture(autouse=True)
def _picture():
    Path("flag.png").write_bytes(flag())


def test_every_kind_has_a_sample(kinds):
    assert {*SAMPLES, *ON_THEIR_OWN} == kinds


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_block_in_a_row(build, kind):
    sample = SAMPLES[kind]
    row = f"{{widths: [20, 138, 20], gap: 4mm, blocks: [text: Left, {filled(sample.block, 'owl')}, text: Right]}}"
    result = build(f"- text: Above\n- row: {row}\n- text: Below", later_section(sample.needs))
    assert_is_between(sample, result, 12 + 20 + 4, 210 - 12 - 20 - 4)


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_block_in_a_column(build, kind):
    sample = SAMPLES[kind]
    result = build(f"- column: [text: Above, {filled(sample.block, 'owl')}, text: Below]", later_section(sample.needs))
    assert_is_between(sample, result, 12, 210 - 12)


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_block_on_both_sides_of_a_card(build, kind):
    sample = SAMPLES[kind]
    result = build(card(filled(sample.block, "owl"), filled(sample.block, "hen")), later_section(sample.needs))
    sides = items(result, "card")
    assert [side["side"] for side in sides] == ["front", "back"]
    for page, (side, word) in enumerate(zip(sides, ("owl", "hen"), strict=True)):
        assert_is_there(sample, word, result, page, inset(side["box"], CARD_PADDING), inset(side["box"], 1))
    assert result.warnings == []


@pytest.mark.parametrize(
    "nest",
    [
        "- row: [text: Left, BLOCK]",
        "- column: [text: Above, BLOCK]",
        card("BLOCK", "text: B"),
        card("text: A", "BLOCK"),
    ],
    ids=["row", "column", "front", "back"],
)
@pytest.mark.parametrize("kind", ON_THEIR_OWN)
def test_a_block_that_needs_sheets_of_its_own_says_so(refused, kind, nest):
    message = refused(nest.replace("BLOCK", ON_THEIR_OWN[kind]))
    assert message.startswith("game.yaml:4:")
    assert f"'{kind}' needs sheets of its own" in message.replace("needs pages", "needs sheets")
    assert "put it directly in a section's blocks" in message


def test_bingo_may_follow_a_block_that_takes_the_room_that_is_left(build):
    assert len(items(build(f"- score-pad\n- {ON_THEIR_OWN['bingo']}"), "bingo")) == 2


def test_each_side_of_a_card_has_its_own_random_board(build):
    result = build(card("tiles: {grid: 6x6}", "tiles: {grid: 8x8}"))
    assert [len(board["tiles"]) for board in items(result, "tiles")] == [6, 8]


def test_a_picture_entry_stays_on_a_card_that_is_already_full(build):
    result = build("- cards: {data: [x], size: 60x60mm, front: [spinner: {size: 50mm}, text: Spin, entry: flag.png]}")
    (front,), (spinner,), (image,) = (items(result, kind) for kind in ("card", "spinner", "image"))
    assert is_within(image["box"], front["box"])
    assert not overlap(image["box"], spinner["box"])


@pytest.mark.parametrize(
    "nest",
    [
        pytest.param("row: [BLOCK]", id="row"),
        pytest.param("column: [BLOCK]", id="column"),
        pytest.param("cards: {data: [x], front: [BLOCK]}", id="front"),
        pytest.param("cards: {data: [x], front: [text: A], back: [BLOCK]}", id="back"),
    ],
)
@pytest.mark.parametrize("kind", [kind for kind, sample in SAMPLES.items() if sample.needs])
def test_a_block_finds_the_nested_block_that_it_shows(build, kind, nest):
    sample = SAMPLES[kind]
    result = build(f"- {filled(sample.block, 'owl')}", later_section(nest.replace("BLOCK", sample.needs)))
    said = text_in(result.pdf, 0, (0, 0, 210, 280))
    assert [each for each in filled(sample.says, "owl").split() if each not in said] == []


def test_a_block_never_spills_out_of_its_column(refused):
    assert "9.0 mm too wide" in refused("- row: [text: a, spinner: {size: 100mm}]")
