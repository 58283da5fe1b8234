"""The gallery's three ways in, and the form's menus and labels."""

import re

from browsing import button, downloaded, location, settled, unfold
from playwright.sync_api import expect

import printkit


def chosen(page, label):
    return page.get_by_label(label).locator("option:checked")


def test_a_maths_topic_goes_from_the_gallery_to_the_page(visit, address):
    page = visit(address, viewport={"width": 390, "height": 844})
    page.goto("./")
    for way in ("A list of words", "A maths topic", "Nothing yet"):
        expect(page.get_by_label(way)).to_be_in_viewport(ratio=1)
    page.get_by_label("A maths topic").check()
    expect(page.get_by_role("link", name="Crossword")).to_have_count(0)
    page.get_by_label("7", exact=True).check()
    button(page, "Mix in another topic").click()
    page.get_by_label("Mixed with").select_option(label="Addition")
    page.get_by_label("Numbers up to").select_option("100")
    page.get_by_label("Carrying").select_option(label="Always")
    page.get_by_role("link", name="Number practice").click()
    expect(page.get_by_label("Paste words")).to_be_hidden()
    expect(page.get_by_label("7", exact=True)).to_be_checked()
    assert downloaded(page) == printkit.build("drill", "letter", facts="times:7 add:100 with carry").pdf
    page.go_back()
    expect(chosen(page, "Carrying")).to_have_text("Always")


def test_an_old_link_keeps_its_facts_and_loses_what_is_foreign(page):
    page.goto("?pack=flash-cards&fbclid=abc&facts=times:2..3 by 1..10 count:4")
    expect(page.locator(".numbers label:has(:checked)")).to_have_text(["2", "3"])
    expect(page.get_by_label("Your facts")).to_have_value("count:4")
    unfold(page, "More settings")
    page.get_by_label("Card size").select_option(label="Your own…")
    page.get_by_label("Your own value").first.fill("big")
    assert "“Card size” must be" in settled(page)
    page.get_by_label("Your own value").first.fill("90x60mm")
    pdf = printkit.build("flash-cards", "letter", options={"card": "90x60mm"}, facts="times:2..3 by 1..10 count:4").pdf
    assert downloaded(page) == pdf and "fbclid" not in location(page)
    page.goto("?pack=maze&set.levle=hard")
    assert "did you mean 'level'" in settled(page)


def test_a_drill_starts_with_its_sums_and_a_class_set_can_be_two_sided(page):
    page.add_init_script("Object.defineProperty(navigator, 'language', {value: 'C'})")
    page.goto("?pack=drill")
    expect(chosen(page, "Mixed with")).to_have_text("Subtraction")
    assert downloaded(page) == printkit.build("drill", "a4").pdf
    expect(page.get_by_label("Two-sided printing")).to_be_hidden()
    page.get_by_label("Copies").fill("2")
    expect(page.get_by_label("Two-sided printing")).to_be_visible()
    expect(page.get_by_label("Two-sided printing").locator("option:enabled")).to_have_count(3)


def test_sections_and_options_go_by_their_labels_in_the_form_and_in_messages(page):
    page.goto("?pack=week&facts=add:5&only=flash-cards/cards")
    expect(chosen(page, "Pages to print")).to_have_text("Flash cards")
    page.get_by_label("Pages to print").select_option("")
    expect(page.locator("#problems")).to_contain_text("“Bingo cards” is left out")
    assert "Maths race" in page.get_by_label("Pages to print").text_content()
    page.goto("?pack=the-board&size=a5")
    assert not re.search(r"line \d|'piece'|--", settled(page))
    expect(page.get_by_label("Page for the teacher", exact=True)).not_to_be_checked()
