"""A teacher's lists, class and fonts."""

import io
import re
from pathlib import Path
from urllib.parse import quote

import openpyxl
import pytest
from browsing import button, chip, choose, downloaded, drop, settled
from lettering import write_font
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader
from reading import texts
from workbook_files import ods_of, ods_row

import printkit

WORDS = "otter\tIt swims\nbadger\tIt digs\nheron\tIt wades\nferret\tIt hunts\n"
# As a private window of Safari does.
REFUSE_BLOBS = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (value, key) {
  if (value instanceof Blob) throw new DOMException("no blobs", "UnknownError");
  return put.call(this, value, key);
};"""


def test_a_list_is_pasted_once_and_kept_until_it_is_deleted(page):
    page.goto("./")
    page.get_by_label("Paste words").fill(WORDS)
    Path("list.txt").write_text(WORDS)
    for pack, title in (("crossword", "Crossword"), ("matching", "Matching")):
        page.get_by_role("heading", name=title).click()
        assert downloaded(page) == printkit.build(pack, "letter", data="list.txt").pdf
        page.get_by_role("link", name="All games").click()
    page.close()
    page = page.context.new_page()
    page.goto("./")
    expect(page.get_by_label("Paste words")).to_have_value(WORDS)
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Delete list").click()
    page.reload()
    expect(page.get_by_label("Paste words")).to_have_value("")
    # Her printouts keep the list's name, which is its first words.
    assert "It swims" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_list_s_text_stays_text(page):
    page.goto("?pack=flash-cards")
    page.get_by_label("Paste words").fill("Word\tMeaning\n<b>cat</b>\tQ&A\n")
    expect(page.get_by_role("cell")).to_have_text(["<b>cat</b>", "Q&A"])
    expect(page.get_by_role("columnheader")).to_have_text(["Word", "Meaning"])
    page.reload()
    assert [text.split()[0] for text in texts(downloaded(page))] == ["<b>cat</b>", "Q&A"]


def test_a_chosen_file_says_that_it_is_in_the_way_of_pasting(page):
    page.add_init_script(REFUSE_BLOBS)
    page.goto("?pack=flash-cards")
    choose(page, "Choose or drop files", {"week.csv": "café;coffee".encode("utf-16")})
    expect(page.get_by_role("cell")).to_have_text(["café", "coffee"])
    page.reload()
    assert texts(downloaded(page))[0].startswith("café")
    expect(page.get_by_label("Paste words")).to_be_hidden()
    expect(page.get_by_text("To paste one, remove that file")).to_be_visible()
    chip(page, "week.csv").click()
    expect(page.get_by_label("Paste words")).to_be_editable()
    expect(page.get_by_label("Your lists")).to_contain_text("week")


def test_new_words_in_place_of_the_old_are_a_new_list_and_are_read_afresh(page):
    page.goto("?pack=flash-cards&set.header=yes#list=otter%0Acat%0Adog")
    expect(page.get_by_role("cell")).to_have_text(["cat", "dog"])
    page.get_by_label("Paste words").fill("red\nblue")
    expect(page.get_by_role("cell")).to_have_text(["red", "blue"])
    page.keyboard.type("\npink")
    expect(page.locator("#lists option")).to_have_text([re.compile("^red, blue, pink"), re.compile("^otter")])
    page.get_by_label("Your lists").select_option(index=1)
    expect(page.get_by_role("cell")).to_have_text(["cat", "dog"])


def test_a_bookmark_keeps_its_columns(page):
    page.goto(bookmark := f"?pack=flash-cards#list={quote(WORDS)}")
    settled(page)
    page.get_by_label("Column on the front").select_option("Column 2")
    assert texts(downloaded(page))[0].startswith("It swims")
    other = page.context.new_page()
    other.goto(bookmark)
    assert texts(downloaded(other))[0].startswith("otter")


def test_a_damaged_font_says_how_to_remove_it(page):
    page.goto("./")
    choose(page, "Choose or drop files", {"broken.ttf": "no font"})
    expect(page.get_by_role("alert")).to_contain_text("Your font is added")
    page.get_by_label("Nothing yet").check()
    page.get_by_role("heading", name="The Board").click()
    assert "use its ×" in settled(page)
    chip(page, "broken.ttf").click()
    expect(button(page, "Print")).to_be_enabled()


@pytest.mark.also_on_site
def test_all_rows_show_when_the_build_fails_and_columns_are_picked_there(page):
    book = openpyxl.Workbook()
    for row in [
        ("Word", "Short"),
        *((f"{'long' * 12}{'abcdefghijkl'[n]}", f"ox{'abcdefghijkl'[n]}") for n in range(12)),
    ]:
        book.active.append(row)
    book.save(content := io.BytesIO())
    page.goto("?pack=word-search")
    choose(page, "Choose or drop files", {"words.xlsx": content.getvalue()})
    expect(page.locator("#problems .error").first).to_contain_text("letters")
    expect(page.locator("#rows tbody tr")).to_have_count(12)
    page.get_by_label("Word column").select_option(index=2)
    page.get_by_label("Clue column").select_option("None")
    assert "OXL" in texts(downloaded(page))[0].upper()
    page.get_by_role("link", name="All games").click()
    page.get_by_role("heading", name="Flash cards").click()
    assert texts(downloaded(page))[0].startswith("oxa")


def test_sums_take_the_place_of_the_list(page):
    page.goto(f"?pack=dominoes#list={quote(WORDS)}")
    page.get_by_label("Maths topic").select_option(label="Times tables")
    page.get_by_label("7", exact=True).check()
    assert downloaded(page) == printkit.build("dominoes", "letter", facts="times:7").pdf


@pytest.mark.also_on_site
def test_a_dropped_font_is_a_font_and_not_the_list(page):
    page.goto("?pack=flash-cards")
    page.get_by_label("Paste words").fill("ᚠᚢ")
    assert "“Add a font”" in settled(page)
    write_font("runes.ttf", "ᚠᚢ")
    drop(page.get_by_label("Paste words"), "runes.ttf", Path("runes.ttf").read_bytes())
    expect(chip(page, "runes.ttf")).to_be_visible()
    assert texts(downloaded(page))[0].startswith("ᚠᚢ")


def test_a_hint_names_a_control_and_can_set_it(page):
    page.goto("?pack=flash-cards")
    page.get_by_label("Paste words").fill("cat / pet\ndog / hound\nowl / bird")
    assert "set “Columns are divided by” to “/”" in settled(page)
    button(page, "Do that").click()
    expect(page.get_by_role("cell")).to_have_text(["cat", "pet", "dog", "hound", "owl", "bird"])


@pytest.mark.also_on_site
def test_a_spreadsheet_and_its_pictures_are_chosen_together(page):
    colors = {"otter": "brown", "badger": "black", "heron": "gray", "ferret": "gold"}
    for word, color in colors.items():
        Image.new("RGB", (300, 200), color).save(f"{word}.png")
    rows = [ods_row(word, f"{word}.png") for word in colors]
    Path("animals.ods").write_bytes(ods_of(ods_row("Word", "Picture"), *rows))
    names = ["animals.ods", *(f"{word}.png" for word in colors)]
    page.goto("?pack=matching")
    choose(page, "Choose or drop files", {name: Path(name).read_bytes() for name in names})
    expect(page.locator("#rows tbody tr")).to_have_count(4)
    pdf = downloaded(page)
    assert texts(pdf) == texts(printkit.build("matching", "letter", data="animals.ods").pdf)
    assert len(PdfReader(io.BytesIO(pdf)).pages[0].images) == 4
