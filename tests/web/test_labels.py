"""What the page's form and gallery show comes from the catalog, and must be in a teacher's words."""

import io
import re
from itertools import product

import pytest
from pypdf import PdfReader

import printkit
from printkit.catalog import describe
from printkit.core.files import Files
from printkit.spec.facts import READERS, parse_facts
from printkit.spec.load import load
from printkit.web import showcase, tasks
from printkit.web.fact_menus import TOPICS
from printkit.web.orders import WorkOrder
from printkit.web.problems import described_problems

INNER_NAME = re.compile(r"--|\b(auto|true|false)\b|^[a-z]|^\w+[-/_]\w+$|=|\$|\bline \d")


@pytest.fixture(scope="module")
def catalog():
    return showcase.catalog()


def group(catalog, way):
    return {pack["name"] for pack in catalog["packs"] if way in pack["thumbnails"]}


def test_no_shown_text_is_an_inner_name_or_has_a_flag(catalog):
    shown = []
    for pack in catalog["packs"]:
        shown += [pack["title"], pack["about"], *pack["section_labels"].values()]
        shown += [section["label"] for section in pack["sections"] if not section["optional"]]
        for option in pack["options"].values():
            shown += [option["label"], option["help"], *(each["label"] for each in option["labels"])]
            assert set(option["choices"]) <= {each["value"] for each in option["labels"]}
    for setting in catalog["settings"]:
        shown += [setting["label"], setting["help"], *dict(setting["choices"]).values()]
    assert len(shown) > 1000 and {text for text in shown if INNER_NAME.search(text)} == set()


def test_every_option_of_a_pack_has_a_label_that_was_written_for_it(catalog):
    for pack in catalog["packs"]:
        written = load(pack["name"], Files()).root.pairs.get("options")
        assert not written or all("label" in option.pairs for _, option in written[1].pairs.values()), pack["name"]
        labels = [option["label"] for option in pack["options"].values()]
        assert len(set(labels)) == len(labels), pack["name"]


def test_a_layout_with_no_labels_gets_readable_ones(layout):
    top = "options: {per-row: {default: auto, choices: [auto, two-lines, 8x8]}, card: {default: a, labels: {b: Big}}}"
    options = describe(load(layout("- text: a", top), Files()))["options"]
    assert options["per-row"]["label"] == "Per row"
    assert [each["label"] for each in options["per-row"]["labels"]] == ["Automatic", "Two lines", "8x8"]
    assert options["card"]["labels"] == [{"value": "b", "label": "Big"}, {"value": "a", "label": "A"}]


def test_a_label_for_no_choice_is_refused(refused):
    message = refused("- text: a", "options: {level: {default: easy, choices: [easy, hard], labels: {hrad: Tough}}}")
    assert "not 'hrad'" in message and "did you mean 'hard'" in message


def test_sections_from_other_layouts_are_labelled_and_told_apart():
    sections = "[{from: maze, label: Way out}, {from: sudoku}, {name: my-notes, blocks: [text: a]}]"
    order = WorkOrder(layout="a.yaml", files={"a.yaml": f"printkit: 1\nsections: {sections}".encode()})
    labels = [section["label"] for section in tasks.build(order)["sections"]]
    assert labels == ["Way out", "Maze · Answer key", "Sudoku", "Sudoku · Answer key", "My notes"]


@pytest.mark.parametrize(
    ("pack", "name", "value"),
    [("bingo", "cards", 0), ("quiz", "take", "x"), ("flash-cards", "card", "big"), ("week", "card", "big")],
)
def test_an_error_names_its_option_as_data(pack, name, value):
    with pytest.raises(printkit.LayoutError) as caught:
        printkit.build(pack, options={name: value})
    (first, *rest) = described_problems(caught.value.problems)[0]["message_parts"]
    assert first["option"] == name and "".join(rest).startswith(" must be")


def test_every_choice_of_the_fact_menus_is_accepted_and_differs():
    def pieces(menu):
        assert menu.is_multiple or menu.default in menu.choices
        return [*menu.choices, *([menu.default, ",".join(menu.choices)] if menu.is_multiple else [])]

    texts = [topic.start + "".join(each) for topic in TOPICS for each in product(*map(pieces, topic.menus))]
    topics = [parse_facts(text) for text in texts]
    assert len(set(topics)) == len(texts) and {topic.kind for (topic,) in topics} == set(READERS)
    for text, (topic,) in zip(texts, topics, strict=True):
        assert parse_facts(f"{text} percent {text}")[0] == topic


def test_the_gallery_has_each_pack_in_the_groups_that_it_suits(catalog):
    words, maths, ready = (group(catalog, way) for way in ("list", "maths", "nothing"))
    assert words | maths | ready == {pack["name"] for pack in catalog["packs"]} and not ready & (words | maths)
    assert maths - words == {"drill"} and {"week", "bingo"} <= maths and {"first-words", "crossword"} <= words - maths


def test_a_thumbnail_shows_what_its_group_is_about(catalog):
    orders = showcase.thumbnails(catalog["packs"])
    (pictures,) = (pack["thumbnails"] for pack in catalog["packs"] if pack["name"] == "dominoes")
    pdfs = {way: tasks.thumbnail_page(orders[name])["content"] for way, name in pictures.items()}
    texts = {way: " ".join(PdfReader(io.BytesIO(pdf)).pages[0].extract_text().split()) for way, pdf in pdfs.items()}
    assert "7 × 8" in texts["maths"] and "cold" in texts["list"] and "×" not in texts["list"]
    assert {name for pack in catalog["packs"] for name in pack["thumbnails"].values()} <= orders.keys()
