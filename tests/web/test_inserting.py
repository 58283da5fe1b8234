"""Where the editor inserts a block or a file. In each layout here, ‸ marks the cursor."""

import random

import pytest
import yaml
from drawing import flag
from reading import reader, texts

import printkit
from printkit.core.resources import examples, packs
from printkit.web.editor.inserting import inserting_edit
from printkit.web.orders import WorkOrder

PICTURE = {"image": {"file": "me.png"}}
NEW = {"text": "New, é 🐸"}
SNIPPET = "- text: |-\n    New, é 🐸"


def inserted(marked, settings="", **wanted):
    text, cursor = marked.replace("‸", ""), marked.find("‸") if "‸" in marked else None
    order = WorkOrder(settings, layout="a.yaml", files={"a.yaml": text.encode()}, cursor=cursor, **wanted)
    edit = inserting_edit(order)
    return text[: edit.start] + edit.text + text[edit.end :]


def in_section(blocks):
    return f"printkit: 1\ntitle: 🐸\nsections:\n  - blocks:\n      - {blocks.replace(chr(10), chr(10) + ' ' * 8)}\n"


def blocks_of(text):
    return yaml.safe_load(text)["sections"][0]["blocks"]


@pytest.mark.parametrize(
    "front",
    [
        "\n    - text: $A‸",
        "\n  - te‸xt: $A  # a note",
        "\n‸    - text: $A",
        "\n    - text: $A\n    ‸",
        "\n    - text: $A\n    - ‸",
        "‸\n    - text: $A",
        " &front\n    - text: $A‸",
        "\n    text: $A‸",
        " [text: $A‸]",
        " [‸text: $A]",
        " [text: $A, ‸]",
        " [{text: $A}]‸",
        " [\n    text: $A‸\n    ]",
        " {text: $A‸}",
    ],
)
def test_a_picture_goes_on_the_front_that_has_the_cursor(front):
    text = inserted(in_section(f"cards:\n  data: [[cat]]\n  front:{front}\n  back: [text: B]"), inserted_file="me.png")
    assert blocks_of(text) == [
        {"cards": {"data": [["cat"]], "front": [{"text": "$A"}, PICTURE], "back": [{"text": "B"}]}}
    ]


def test_a_picture_fits_a_small_card():
    text = in_section("cards: {size: 40x50mm, data: [[cat]], front: [text: '${1}'], back: [text: Ba‸ck]}")
    files = {"a.yaml": inserted(text, inserted_file="me.png").encode(), "me.png": flag()}
    built = printkit.build("a.yaml", files=files)
    assert built.warnings == [] and len(reader(built.pdf).pages[1].images) == 1
    assert [page.split()[0] for page in texts(built.pdf)] == ["cat", "Back"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("cards:\n  front: ‸\n  data: a", "cards: {front: [NEW], data: a}"),
        ("cards: {front: ‸, data: a}", "cards: {front: [NEW], data: a}"),
        ("cards: {front: [‸], data: a}", "cards: {front: [NEW], data: a}"),
        ("cards: {front: [text: a], da‸ta: a}", "cards: {front: [text: a], data: a}, NEW"),
        ("cards: {front: [row: [text: a]]‸}", "cards: {front: [row: [text: a], NEW]}"),
        ("row:\n  - text: a‸\n  - text: b", "row: [text: a, NEW, text: b]"),
        ("ro‸w:\n  - text: a", "row: [text: a], NEW"),
        ("column:\n  panel: re‸d\n  blocks: [text: a]", "column: {panel: red, blocks: [text: a, NEW]}"),
        ("column:\n  - text: |\n      a‸\n\n  - lines: 1", 'column: [text: "a\\n", NEW, lines: 1]'),
        ("layers:\n  - {at: top‸, blocks: [text: a]}", "layers: [{at: top, blocks: [text: a, NEW]}]"),
        ("layers: [[text: a], [text: b‸]]", "layers: [[text: a], [text: b, NEW]]"),
        ("tuck-box:\n  top: [text: a]\n  si‸des: [text: b]", "tuck-box: {top: [text: a], sides: [text: b, NEW]}"),
        ("board: {legend: {a: {blocks: name-line‸}}}", "board: {legend: {a: {blocks: [name-line, NEW]}}}"),
    ],
)
def test_a_block_goes_into_the_innermost_list_around_the_cursor(before, after):
    expected = yaml.safe_load(f"[{after}]".replace("NEW", yaml.safe_dump(NEW, default_flow_style=True)))
    assert blocks_of(inserted(in_section(before), snippet=SNIPPET)) == expected


def test_a_deck_never_goes_on_a_card():
    text = inserted(in_section("cards: {front: [text: a‸]}"), snippet="- cards: {}")
    assert blocks_of(text) == [{"cards": {"front": [{"text": "a"}]}}, {"cards": {}}]


@pytest.mark.parametrize("block", ["image: ‸", "image: {file: ‸, size: 1cm}", "image: {file: ‸", "die: [a, ‸]"])
def test_a_name_alone_is_inserted_where_a_value_is_missing(block):
    assert inserted(in_section(block), inserted_file="$A #2.png") == in_section(block.replace("‸", '"$$A #2.png"'))


def test_a_comma_in_a_sentence_asks_for_no_value():
    assert blocks_of(inserted(in_section("text: Hello, ‸"), inserted_file="a.csv"))[0] == {"text": "Hello,"}


SECTIONS = """printkit: 1
options: {tables: 0}
sections:
  - {name: key, optional: true, blocks: [text: Key]}
  - {name: tables, repeat: $tables, blocks: [text: Tables]}
  - {name: game, blocks: [text: Game]}
  - {name: teacher, optional: true, blocks: [text: Teacher]}
"""


@pytest.mark.parametrize(
    ("text", "settings", "section"),
    [
        (SECTIONS, "", "game"),
        ("‸" + SECTIONS, "", "game"),
        (SECTIONS + "‸", "", "game"),
        (SECTIONS, "set.tables=1", "tables"),
        (SECTIONS, "only=teacher", "teacher"),
        (SECTIONS.replace("Key", "K‸ey"), "", "key"),
    ],
)
def test_with_the_cursor_in_no_section_a_block_goes_where_it_is_printed(text, settings, section):
    sections = yaml.safe_load(inserted(text, settings, snippet=SNIPPET))["sections"]
    assert [each["name"] for each in sections if NEW in each["blocks"]] == [section]


def test_a_layout_with_only_borrowed_sections_gains_one():
    text = inserted("```yaml\nprintkit: 1\nsections:\n- from: maze\n```", snippet="- text: New")
    assert texts(printkit.build("a.yaml", files={"a.yaml": text.encode()}).pdf)[-1].startswith("New")


def test_a_picture_of_a_section_names_the_deck():
    text = "sections: [{name: a, blocks: [text: a]}, {name: deck, blocks: [cards: {}]}, {name: c, blocks: [‸]}]"
    assert '{section: "deck"}' in inserted(text, snippet="- picture-of: {section: NAME-OF-A-SECTION}")


@pytest.mark.parametrize(
    ("block", "file", "message"), [("text: [a‸ b", "me.png", "cannot be read"), ("text: a‸", "a.ttf", "neither")]
)
def test_what_cannot_be_inserted_is_refused(block, file, message):
    with pytest.raises(printkit.LayoutError, match=message):
        inserted(in_section(block), inserted_file=file)


def without_new(value):
    if isinstance(value, list):
        return [without_new(each) for each in value if each != NEW]
    return {key: without_new(each) for key, each in value.items()} if isinstance(value, dict) else value


@pytest.mark.parametrize("path", [packs()["flash-cards"], examples()["salt-and-gold"]], ids=lambda path: path.stem)
def test_wherever_the_cursor_is_one_block_is_added_and_nothing_else_changes(path):
    text = path.read_text("utf-8")
    for cursor in random.Random(1).sample(range(text.index("sections:") + 20, len(text)), 8):
        changed = yaml.load(inserted(f"{text[:cursor]}‸{text[cursor:]}", snippet=SNIPPET), yaml.CSafeLoader)
        assert str(changed).count(str(NEW)) == 1 and without_new(changed) == yaml.load(text, yaml.CSafeLoader), cursor
