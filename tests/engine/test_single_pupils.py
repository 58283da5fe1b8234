"""`--pupil`, and a class list's column `large-print`."""

from pathlib import Path

import pytest
from reading import items, picture, runs, texts

import printkit

CLASS = "Name,Team,Large print,Notes\nAda Quill,a,,has asthma\nBen Ross,b,Yes,\nCy Young,a,no,\nDee Marsh,b,,\n"
LAYOUT = """
printkit: 1
order: activity
sections:
  - {name: contents, once: true, blocks: [text: "The keys are on page ${page of keys}."]}
  - {name: letter, blocks: [name-line, text: "Your maze is on page ${page of maze}."]}
  - {from: maze}
  - {from: bingo, set: {grid: 3}}
  - {from: dominoes, once: true}
  - {name: keys, blocks: [answers]}
"""


def build(listed=CLASS, source="day.yaml", **settings):
    Path("class.csv").write_text(listed, "utf-8")
    Path("day.yaml").write_text(LAYOUT)
    return printkit.build(source, names="class.csv", **settings)


def pages_of(result, pupil):
    return [number for number, page in enumerate(result.manifest["pages"]) if page["pupil"] == pupil]


def pixels(result, pupil):
    return [picture(result.pdf, number, per_mm=2).tobytes() for number in pages_of(result, pupil)]


def card_of(result, pupil):
    (card,) = (each for each in items(result, "bingo") if each["pupil"] == pupil)
    return card["cells"], card["number"], card["box"][2:]


@pytest.mark.parametrize(
    ("pupil", "settings"),
    [("Cy Young", {}), ("Ben Ross", {"group_by": "Team", "order": "pupil"}), ("Dee Marsh", {"versions": 2})],
)
def test_a_reprint_has_one_pupils_pages_card_and_keys_as_in_the_class_set(pupil, settings):
    whole, reprint = build(**settings), build(pupil=pupil.upper(), **settings)
    assert pixels(reprint, pupil) == pixels(whole, pupil) != []
    assert [page["section"] for page in reprint.manifest["pages"]] == ["letter", "maze", "cards", "keys"]
    assert card_of(reprint, pupil) == card_of(whole, pupil)
    marks = [key["mark"] for key in items(whole, "answer") if pupil in key.get("pupils", [key.get("pupil")])]
    assert [key["mark"] for key in items(reprint, "answer")] == marks
    shown = " ".join(texts(reprint.pdf)) + str(reprint.manifest)
    assert [name for name in whole.pupils if name in shown] == [pupil] and reprint.name_ending == "a4-reprint"


@pytest.mark.parametrize("wanted", [["Dee Marsh", "ada  quill"], "Dee Marsh, Ada Quill"])
def test_several_pupils_are_reprinted_in_the_order_of_the_list(wanted):
    assert [card["pupil"] for card in items(build(source="bingo", pupil=wanted), "bingo")] == ["Ada Quill", "Dee Marsh"]


def test_two_pupils_of_one_name_are_both_reprinted():
    result = build("Name\nAda\nBen\nAda\n", "maze", pupil="Ada")
    assert [page["copy"] for page in result.manifest["pages"]] == [1, 3]
    assert "2 pupils are named 'Ada'" in result.warnings[-1].message


@pytest.mark.parametrize("typed", ["Ada", "Ada Quil", "quill", "Ida Kwill"])
def test_an_unknown_pupil_is_an_error_that_offers_the_nearest(typed):
    with pytest.raises(printkit.LayoutError, match=f"has no pupil '{typed}'") as caught:
        build(source="maze", pupil=typed)
    assert caught.value.problems[0].hint == "did you mean 'Ada Quill'?" and "asthma" not in str(caught.value)


def test_a_reprint_needs_a_class_list_and_a_page_of_the_pupils_own():
    with pytest.raises(printkit.LayoutError, match="no class list to take the pupil from"):
        printkit.build("maze", pupil="Ada")
    with pytest.raises(printkit.LayoutError, match="the class shares all these pages"):
        build(pupil="Ada Quill", only="contents")


def test_one_pupil_gets_large_print_and_the_others_keep_their_pages():
    settings = {"source": "word-search", "group_by": "Team"}
    mixed, ordinary = build(**settings), build(CLASS.replace("Yes", ""), **settings)
    assert pixels(mixed, "Ben Ross") == pixels(build(large_print=True, **settings), "Ben Ross")
    assert pixels(mixed, "Ben Ross") != pixels(ordinary, "Ben Ross")
    assert pixels(mixed, "Dee Marsh") == pixels(ordinary, "Dee Marsh") and mixed.warnings == []


def test_her_bingo_card_is_in_large_print_and_in_the_same_game():
    mixed, ordinary = build(source="bingo"), build(CLASS.replace("Yes", ""), "bingo")
    assert [card["pupil"] for card in items(mixed, "bingo")] == ["Ben Ross", "Ada Quill", "Cy Young", "Dee Marsh"]
    assert card_of(mixed, "Ben Ross")[0] == card_of(ordinary, "Ben Ross")[0]
    small_print = ("Page", "Seed", "OpenMoji")
    assert min(size for text, size, _ in runs(mixed.pdf) if not any(word in text for word in small_print)) >= 18
    assert items(mixed, "caller") == items(ordinary, "caller")


def test_a_cell_that_is_neither_yes_nor_no_is_an_error_that_does_not_show_it():
    with pytest.raises(printkit.LayoutError, match="row 3 has neither yes nor no in column 'Large print'") as caught:
        build(CLASS.replace("Yes", "partially sighted"))
    assert "sighted" not in str(caught.value)
    assert build("Name,Large prnt\nAda,yes\n", "maze").warnings[0].hint == "did you mean 'large-print'?"


def test_a_reprint_has_the_words_to_read_out_for_her_spelling_test():
    Path("words.csv").write_text("Word,Team\notter,\nheron,a\nbadger,b\n")
    result = build(source="spelling", data="words.csv", group_by="Team", only="test", pupil="Dee Marsh")
    assert [each["words"] for each in items(result, "read-out-list")] == [["otter", "badger"]]
    assert [name for name in result.pupils if name in " ".join(texts(result.pdf))] == ["Dee Marsh"]


@pytest.mark.parametrize("settings", [{}, {"group_by": "Team", "size": "letter"}])
def test_each_key_of_a_reprint_has_the_content_and_size_that_it_has_in_the_class_set(settings):
    Path("mixed.yaml").write_text(
        "printkit: 1\nsections: [{from: word-search}, {from: quiz}, {from: maze}, {from: spelling, only: order},"
        " {name: keys, blocks: [answers: {size: 45mm}]}]"
    )

    def her_keys(result):
        """Returns each key's facts and its width."""
        return [
            ({name: key[name] for name in key.keys() - {"box", "text", "pupil", "pupils"}}, key["box"][2])
            for key in items(result, "answer")
            if "Cy Young" in key.get("pupils", [key.get("pupil")])
        ]

    listed = CLASS.replace("Yes", "")
    whole, reprint = (build(listed, "mixed.yaml", pupil=pupil, **settings) for pupil in ((), "Cy Young"))
    assert her_keys(reprint) == her_keys(whole) and len(items(reprint, "answer")) == 4
    assert [name for name in whole.pupils if name in " ".join(texts(reprint.pdf))] == ["Cy Young"]
