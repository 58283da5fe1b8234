"""A teacher's lists, class and fonts."""

import io
from pathlib import Path
from urllib.parse import quote

import openpyxl
from browsing import button, chip, choose, downloaded, drop, settled, unfold
from lettering import write_font
from playwright.sync_api import expect
from reading import texts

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
    assert "otter" not in page.evaluate("JSON.stringify(localStorage)")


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
    choose(page, "Choose or drop files", {"week.csv": "café;coffee".encode("windows-1252")})
    expect(page.get_by_role("cell")).to_have_text(["café", "coffee"])
    page.reload()
    assert texts(downloaded(page))[0].startswith("café")
    expect(page.get_by_label("Paste words")).to_be_disabled()
    expect(page.get_by_text("To paste one, remove that file")).to_be_visible()
    chip(page, "week.csv").click()
    expect(page.get_by_label("Paste words")).to_be_editable()


def test_each_bookmark_keeps_its_own_list(page):
    bookmarks = {}
    for word in ("first", "second"):
        page.goto("?pack=flash-cards")
        choose(page, "Choose or drop files", {"words.csv": word})
        expect(page.get_by_role("cell")).to_have_text([word])
        bookmarks[word] = page.url
    page.goto(bookmarks["first"])
    expect(page.get_by_role("cell")).to_have_text(["first"])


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
    page.get_by_label("Sums in place").fill("times:7")
    assert downloaded(page) == printkit.build("dominoes", "letter", facts="times:7").pdf


def test_the_class_is_kept_and_its_names_are_in_no_address(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    page.goto("?pack=word-search")
    unfold(page, "Your class")
    page.get_by_label("Paste the names").fill("Zelda\nChloé\n")
    Path("class.txt").write_text("Zelda\nChloé\n", "utf-8")
    assert downloaded(page) == printkit.build("word-search", "letter", names="class.txt").pdf
    addresses.append(page.url)
    page.goto("?pack=bingo")
    assert "Zelda" in texts(downloaded(page))[0]
    page.get_by_label("A named copy").uncheck()
    assert "Zelda" not in texts(downloaded(page))[0]
    assert not any("Zelda" in address for address in addresses)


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
    assert "set “Separator” to “/”" in settled(page)
    button(page, "Do that").click()
    expect(page.get_by_role("cell")).to_have_text(["cat", "pet", "dog", "hound", "owl", "bird"])
