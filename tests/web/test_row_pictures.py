"""The page shows the pictures that a build takes, and what it writes for a choice asks for that picture."""

import pytest

import printkit
from printkit.pictures.library.table import LANGUAGES, all_pictures
from printkit.pictures.library.words import Vocabulary
from printkit.web import tasks
from printkit.web.orders import WorkOrder


def row_pictures(text, settings="set.pictures=auto"):
    return tasks.table(WorkOrder(settings, data="list.txt", files={"list.txt": text.encode()})).get("pictures")


def test_rows_have_pictures_only_when_they_are_on():
    assert row_pictures("cat\ndog", "") is None
    shown = row_pictures("cat\ncats\nbecause\nskirt")
    assert shown["names"] == ["cat", "", "", "skirt"]
    assert shown["drawings"].keys() == {"cat", "skirt"} and "<svg" in shown["drawings"]["cat"]
    assert shown["cells"][:2] == [["Word", "Picture"], ["cat", ""]]


def test_her_own_columns_are_kept_and_her_choice_of_column_is_followed():
    text = "English\tSpanish\tPicture\ncat\tperro\t\nsun\tluna\tnone\nbus\tmesa\tme.png\n"
    assert row_pictures(text)["cells"] == [line.split("\t") for line in text.splitlines()]
    assert row_pictures(text, "set.pictures=auto&set.word=Spanish")["names"] == ["dog", "", "me.png"]


def test_a_chosen_column_has_the_pictures_and_takes_her_choices():
    shown = row_pictures("Rex\tdog\nTom\tcat\n", "set.pictures=auto&set.picture-column=2")
    assert (shown["names"], shown["column"], shown["cells"][0]) == (["dog", "cat"], 1, ["Word", "Picture"])


def test_the_rewritten_list_prints_as_the_pasted_one_did():
    text = "It says meow\tcat\nIt barks at night\tdog\nIt is very hot\tsun\n"
    rewritten = "".join("\t".join(cells) + "\n" for cells in row_pictures(text)["cells"])
    first, second = (
        printkit.build("matching", data="list.txt", files={"list.txt": each.encode()}, options={"pictures": "auto"})
        for each in (text, rewritten)
    )
    assert first.pdf == second.pdf


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_offer_s_cell_asks_for_that_picture(language):
    by_name = {picture.name: picture for picture in all_pictures()}
    offers = tasks.pictures(WorkOrder(f"set.pictures={language}", search="orange"))["offers"]
    assert len(offers) > 10
    assert all(Vocabulary(language).named(offer["cell"]) == by_name[offer["name"]] for offer in offers)
