"""The page that is shown while a class set is being built."""

import random

import pytest
from reading import picture, reader, texts

from printkit.web.early import early_page
from printkit.web.orders import WorkOrder
from printkit.web.tasks import build

CLASS = b"Name,Skip\nAda,yes\nBen,no\nCleo,yes\nDev,yes\n"
TOP = "printkit: 1\noptions: {skip: {default: true}}\n"
CONTENTS = "{name: front, once: true, blocks: [text: 'Sheets: $sheets, last: ${page of last}']}"
SECTIONS = [
    CONTENTS,
    "{name: own, blocks: [name-line, maze: {level: easy}]}",
    "{name: shared, once: true, blocks: [text: For all]}",
    "{name: more, unless: $skip, blocks: [text: More for $pupil]}",
    "{name: deck, once: true, blocks: [cards: {data: [a, b], front: [text: '${1}'], back: [text: b]}]}",
    "{name: twice, repeat: 2, blocks: [text: Again]}",
]
SETTINGS = ["", "order=activity", "duplex=short", "per-sheet=2", "large-print=true"]


def order_for(sections, settings="", top=""):
    text = f"{TOP}{top}sections: [{', '.join(sections)}, {{name: last, blocks: [text: End]}}]"
    return WorkOrder(settings, layout="a.yaml", names="c.csv", files={"a.yaml": text.encode(), "c.csv": CLASS})


def true_index(order):
    """Returns the early page's index, after comparing it with that page of the whole PDF."""
    early = early_page(order)
    if (index := early["index"]) is not None:
        whole = build(order)["content"]
        assert len(reader(early["content"]).pages) == 1
        assert picture(early["content"], 0, 2).tobytes() == picture(whole, index, 2).tobytes(), order
    return index


def test_a_week_s_early_page_follows_its_contents():
    assert (
        true_index(
            WorkOrder(
                "only=contents&only=flash-cards&only=quiz",
                "week",
                names="c.csv",
                files={"c.csv": CLASS},
                usual_paper="letter",
            )
        )
        == 1
    )


def test_it_is_the_first_pupil_s_sheet():
    order = order_for(SECTIONS[1:2])
    assert true_index(order) == 0 and "Ada" in texts(early_page(order)["content"])[0]


def test_a_random_layout_s_early_page_is_one_of_its_pages():
    chance, found = random.Random(1), []
    for _ in range(16):
        sections, top = chance.sample(SECTIONS, chance.randint(1, 3)), chance.choice(["", "one-sided: true\n"])
        found.append(true_index(order_for(sections, chance.choice(SETTINGS), top)))
    assert found.count(0) > 5 and 1 in found


@pytest.mark.parametrize(
    "order",
    [
        order_for(SECTIONS[1:2], "seed=random"),
        order_for(SECTIONS[1:2], top="seed: random\n"),
        *(order_for(SECTIONS[1:2], each) for each in ("booklet=true", "pupil=Dev")),
        order_for(SECTIONS[4:5], "duplex=manual"),
        order_for(SECTIONS[3:4], "order=activity"),
        order_for([CONTENTS, SECTIONS[1], SECTIONS[4]]),
        order_for([CONTENTS.replace("Sheets: $sheets", "$sheets " * 900), SECTIONS[1]], top="one-sided: true\n"),
    ],
    ids=[
        "random seed",
        "the layout's",
        "booklet",
        "reprint",
        "by hand",
        "only Ben's",
        "blank side",
        "growing contents",
    ],
)
def test_there_is_none_where_it_could_differ(order):
    assert early_page(order) == {"index": None, "pages": []} and build(order)["pages"]


def test_a_mistake_is_left_for_the_build_to_report():
    assert early_page(order_for(["{blocks: [txet: a]}"]))["index"] is None
