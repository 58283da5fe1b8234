"""A printout's keys and a pupil's pages are made again only if they belong to the sheets that were printed."""

import json
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from reading import reader, texts

from printkit.core.problems import LayoutError
from printkit.web.orders import WorkOrder
from printkit.web.reprints import keys, reprint
from printkit.web.tasks import build

WORDS = ["cat", "dog", "horse", "pig", "sheep", "cow", "rabbit", "mouse", "frog", "turtle", "snake", "fish"]
CLASS = b"Name,Table\nAda Quill,red\nBen Ode,blue\nCy Park,red\n"
EASY = "set.level=easy"


def order_for(pack, settings="", words=None, names=None, layout=None):
    files = {"list.txt": words and "\n".join(words).encode(), "class.csv": names, "own.yaml": layout}
    return WorkOrder(
        settings,
        pack,
        layout="own.yaml" if layout else "",
        data="list.txt" if words else "",
        names="class.csv" if names else "",
        files={name: content for name, content in files.items() if content},
    )


def printed(order):
    """Returns the PDF, what the page stores of it, and the order that the page sends later."""
    built = build(order)
    kept = json.loads(json.dumps(built["printout"]))
    return built["content"], kept, replace(order, settings=kept["settings"], printed=kept["fingerprints"])


def with_settings(order, **changes):
    return replace(
        order, settings=urlencode([*(pair for pair in order.pairs if pair[0] not in changes), *changes.items()])
    )


def text_of(pdf):
    return " ".join(" ".join(texts(pdf)).split())


def test_keys_that_were_not_printed_come_with_the_marks_of_the_sheets():
    pdf, kept, later = printed(order_for("maze", f"{EASY}&seed=random&group-by=Table", names=CLASS))
    assert (kept["lacks_keys"], kept["first_key_page"]) == (True, None)
    assert kept["pupils"] == ["Ada Quill", "Ben Ode", "Cy Park"]
    (sheet,) = texts(keys(later)["content"])
    assert kept["marks"] and all(mark in sheet and mark in text_of(pdf) for mark in kept["marks"])
    assert "Ada Quill, Cy Park" in sheet
    assert texts(reprint(with_settings(later, pupil="Ben Ode"))["content"]) == texts(pdf)[1:2]
    assert reprint(later)["content"] == pdf


def test_the_same_marks_in_other_hands_give_no_key_and_no_sheet_to_those_pupils():
    _, _, later = printed(order_for("maze", EASY, names=CLASS))
    had = json.loads(later.printed)
    swapped = replace(later, printed=json.dumps(had | {"Ada Quill": had["Ben Ode"], "Ben Ode": had["Ada Quill"]}))
    assert keys(swapped) == reprint(with_settings(swapped, pupil="Ada Quill")) == {"is_changed": True}
    assert "Cy Park" in text_of(reprint(with_settings(swapped, pupil="Cy Park"))["content"])


def test_bingo_has_no_marks_and_is_checked_by_its_cards_and_its_calls():
    _, kept, later = printed(order_for("bingo", "set.grid=3", WORDS, CLASS))
    assert (kept["marks"], kept["first_key_page"], kept["lacks_keys"]) == ([], 2, False)
    (sheet,) = texts(keys(later)["content"])
    assert "Caller" in sheet
    assert "Ben Ode" in text_of(reprint(with_settings(later, pupil="Ben Ode"))["content"])
    other = with_settings(later, seed="other")
    assert keys(other) == reprint(with_settings(other, pupil="Ben Ode")) == {"is_changed": True}


def test_a_key_with_no_mark_is_refused_for_another_list():
    pairs = [f"{word}\t{word.upper()}{number}" for number, word in enumerate(WORDS[:6])]
    _, kept, later = printed(order_for("memory", "", pairs))
    assert not kept["marks"] and "HORSE2" in text_of(keys(later)["content"])
    other = order_for("memory", "", [pair.replace("HORSE", "PONY") for pair in pairs])
    assert keys(replace(later, files=other.files)) == {"is_changed": True}


@pytest.mark.parametrize("settings", ["booklet=true", "per-sheet=2&versions=2", "poster=1x2", "only=answers"])
def test_keys_alone_are_one_whole_sheet_however_the_puzzles_were_printed(settings):
    _, kept, later = printed(order_for("maze", f"{EASY}&{settings}"))
    (page,) = reader(pdf := keys(later)["content"]).pages
    assert [round(side) for side in page.mediabox[2:]] == [595, 842]
    assert kept["marks"] and all(mark in text_of(pdf) for mark in kept["marks"])
    assert keys(with_settings(later, seed="other")) == {"is_changed": True}


@pytest.mark.parametrize(
    ("settings", "wanted", "unwanted"),
    [
        ("only=scramble", "Scrambled words", "Words to read out"),
        ("only=test&without=test-list", "Words to read out", "Scrambled words"),
    ],
)
def test_only_what_was_printed_gets_a_key(settings, wanted, unwanted):
    _, kept, later = printed(order_for("spelling", settings, WORDS[:5]))
    text = text_of(keys(later)["content"])
    assert kept["lacks_keys"] and wanted in text and unwanted not in text


def test_a_week_without_its_answers_gets_them_and_the_callers_sheet_but_no_cards():
    _, kept, later = printed(order_for("week", "only=bingo&only=word-search&without=answers", WORDS, CLASS))
    caller, answers, *more = texts(keys(later)["content"])
    assert "Caller" in caller and all(mark in " ".join([answers, *more]) for mark in kept["marks"])
    assert len(kept["marks"]) == 3 and kept["lacks_keys"]


def test_a_board_is_checked_by_its_whole_code_though_its_mark_is_only_the_start():
    layout = b"printkit: 1\nsections:\n  - blocks: [tiles: {grid: 6x6}]\n  - {optional: true, blocks: [answers]}\n"
    pdf, kept, later = printed(order_for("", layout=layout))
    (mark,) = kept["marks"]
    assert mark in text_of(pdf) and mark in text_of(keys(later)["content"]) and mark not in later.printed
    assert keys(with_settings(later, seed="other")) == {"is_changed": True}


@pytest.mark.parametrize("pack", ["crossword", "dominoes", "drill", "loop-cards", "matching", "quiz"])
def test_a_pack_with_groups_passes_the_check_only_with_its_own_seed(pack):
    _, _, later = printed(order_for(pack, "group-by=Table", names=CLASS))
    assert not keys(later)["is_changed"] and keys(with_settings(later, seed="other"))["is_changed"]


def test_a_layout_gets_the_keys_of_the_packs_that_it_takes_in_on_the_paper_that_it_had():
    layout = b"printkit: 1\nsections:\n  - {from: maze, set: {level: easy}}\n  - {from: sudoku, set: {level: easy}}\n"
    _, kept, later = printed(replace(order_for("", layout=layout), usual_paper="letter"))
    pdf = keys(replace(later, usual_paper=""))["content"]
    assert [page.mediabox.width for page in reader(pdf).pages] == [612, 612]
    assert all(mark in text_of(pdf) for mark in kept["marks"])


@pytest.mark.parametrize(
    ("pack", "settings", "words"),
    [("flash-cards", "", WORDS[:2]), ("memory", "", WORDS[:6]), ("spelling", "only=practice", WORDS[:3])],
)
def test_no_keys_are_offered_where_there_are_none(pack, settings, words):
    _, kept, _ = printed(order_for(pack, settings, words))
    assert (kept["lacks_keys"], kept["first_key_page"]) == (False, None)


@pytest.mark.parametrize("damaged", ["", "{}", "[1]", '{"#1": 5}'])
def test_a_record_with_no_fingerprints_proves_nothing(damaged):
    with pytest.raises(LayoutError, match="damaged"):
        keys(WorkOrder(pack="maze", printed=damaged))
