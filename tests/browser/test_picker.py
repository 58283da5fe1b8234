"""Each row of a list shows its picture, and the teacher can choose another."""

from pathlib import Path

import pytest
from browsing import button, choose, downloaded, settled
from playwright.sync_api import expect

import printkit


def with_pictures(page, pack, words):
    page.goto(f"?pack={pack}&size=a4")
    page.get_by_label("Paste words").fill(words)
    page.locator("[name='set.pictures']").select_option("Yes")
    settled(page)


def offer(page, word):
    return page.get_by_role("dialog").get_by_role("button", name=word, exact=True)


@pytest.mark.also_on_site
def test_a_choice_is_written_into_the_list_and_is_what_prints(page):
    with_pictures(page, "flash-cards", "cat\ndog\nsun\nbecause")
    expect(button(page, "Picture for cat: cat").locator("img")).not_to_have_js_property("naturalWidth", 0)
    button(page, "Picture for because: none").click()
    page.get_by_label("Search").fill("tiger")
    offer(page, "tiger").click()
    expect(button(page, "Picture for because: tiger")).to_be_focused()
    settled(page)
    button(page, "Picture for sun: sun").press("Enter")
    offer(page, "No picture").press("Enter")
    expect(button(page, "Picture for sun: none")).to_be_focused()
    page.reload()
    text = "Word\tPicture\ncat\t\ndog\t\nsun\tnone\nbecause\t🐅\n"
    expect(page.get_by_label("Paste words")).to_have_value(text)
    expect(page.locator("#lists option")).to_have_count(1)
    Path("list.txt").write_text(text, "utf-8")
    assert downloaded(page) == printkit.build("flash-cards", "a4", data="list.txt", options={"pictures": "auto"}).pdf


def test_a_file_stays_among_the_lists_and_a_phone_has_room_to_choose(visit, address):
    page = visit(address, viewport={"width": 360, "height": 640})
    with_pictures(page, "matching", "")
    choose(page, "Choose or drop files", {"words.csv": "Word;Clue\ngato;maúlla\nperro;ladra\nmesa;tiene patas\n"})
    button(page, "Picture for perro: dog").click()
    page.get_by_label("Search").fill("falda")
    expect(offer(page, "Cancel")).to_be_in_viewport(ratio=1)
    offer(page, "falda").click()
    expect(button(page, "Picture for perro: skirt")).to_be_visible()
    assert "perro\tladra\tfalda" in page.get_by_label("Paste words").input_value()
    expect(page.locator("#lists option")).to_have_text(["words (with pictures)", "words"])
