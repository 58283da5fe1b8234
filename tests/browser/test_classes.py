"""A teacher's lists, class and fonts."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from browsing import choose, downloaded, location, saved, settled, unfold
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


def test_every_tab_follows_the_class(page):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto("?pack=bingo&set.cards=20")
        unfold(tab, "Your class")
    page.get_by_label("Paste the names").fill("Ada\nZelda")
    expect(other.get_by_label("Paste the names")).to_have_value("Ada\nZelda")
    assert "Zelda" in texts(downloaded(other))[0]
    expect(other.locator("[name='set.cards']")).to_be_hidden()


def test_the_class_is_kept_and_its_names_are_in_no_address(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    page.goto("?pack=word-search")
    unfold(page, "Your class")
    page.get_by_label("Paste the names").fill("Zelda\nChloé\n")
    Path("class.txt").write_text("Zelda\nChloé\n", "utf-8")
    assert downloaded(page) == printkit.build("word-search", "letter", names="class.txt").pdf
    addresses.append(location(page))
    page.goto("?pack=bingo")
    assert "Zelda" in texts(downloaded(page))[0]
    page.get_by_label("A named copy").uncheck()
    assert "Zelda" not in texts(downloaded(page))[0]
    assert not any("Zelda" in address for address in addresses)


def test_the_columns_of_a_class_list_are_chosen_on_the_page(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    page.goto("?pack=word-search")
    unfold(page, "Your class")
    listed = "Petra Quill,Zelda Quill,has asthma\nOmar Reed,Chloé Reed,needs glasses\n"
    choose(page, "Choose a class list", {"class.csv": listed})
    expect(page.locator("#problems")).to_contain_text("2 'Zelda Quill'")
    assert "“Columns with the names”" in settled(page) and "--name-columns" not in settled(page)
    expect(page.locator("#class-names")).to_be_hidden()
    page.get_by_label("Columns with the names").fill("2")
    Path("class.csv").write_text(listed, "utf-8")
    assert downloaded(page) == printkit.build("word-search", "letter", names="class.csv", name_columns="2").pdf
    expect(page.locator("#class summary")).to_have_text("Your class 2 pupils")
    expect(page.locator("#command")).to_contain_text(re.compile("--names class.csv .*--name-columns 2"))
    addresses.append(location(page))
    page.goto("?pack=bingo")
    expect(page.locator("#class-names")).to_have_text("The names, as they are printed: Zelda Quill, Chloé Reed")
    assert not any("Quill" in address or "columns" in address for address in addresses)
    choose(page, "Choose a class list", {"other.csv": "Name,Notes\nAda,has asthma\n"})
    expect(page.get_by_label("Columns with the names")).to_have_value("")
    expect(page.locator("#class-names")).to_have_text("The names, as they are printed: Ada")


@pytest.mark.also_on_site
def test_groups_are_kept_with_the_class_and_one_pupil_is_printed_again(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    page.goto("?pack=word-search")
    unfold(page, "Your class")
    Path("class.csv").write_text(listed := "Name,Team\nPetra Quill,Lions\nOmar Reed,Lions\n", "utf-8")
    choose(page, "Choose a class list", {"class.csv": listed})
    page.get_by_label("Column with the groups").fill("Team")
    page.goto("?pack=maze")
    expect(page.locator("#pupil-names option")).to_have_text(["Petra Quill", "Omar Reed"])
    page.get_by_label("Print again for").fill("Omar Reed")
    expected = printkit.build("maze", "letter", names="class.csv", group_by="Team", pupil="Omar Reed")
    assert downloaded(page) == expected.pdf
    assert [address for address in (*addresses, location(page)) if re.search("Reed|Team|Lions", address)] == []


def test_a_class_that_was_kept_with_no_columns_opens(page):
    page.goto("./")
    kept = '{"id": "only", "text": "Ada\\nBen", "files": [], "changed": 1}'
    page.evaluate("(kept) => localStorage.setItem('printkit/class/only', kept)", kept)
    page.goto("?pack=word-search&large-print=true&only=answers")
    expect(page.locator("#class-names")).to_contain_text("Ada, Ben")
    assert saved(page, "Download PDF")[0] == "Word search-letter-large-print-answers.pdf"


def test_no_pupil_s_name_goes_into_an_address(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    # This event also comes for each address that the page writes into the history.
    page.on("framenavigated", lambda frame: addresses.append(frame.url))
    page.goto("?pack=word-search")
    page.get_by_label("Paste words").fill("otter\nbadger\nheron")
    unfold(page, "Your class")
    page.get_by_label("Paste the names").fill("Petra Quill\tZelda Quill\nOmar Reed\tNadia Reed")
    # With no header, a column's heading is a pupil's name.
    page.get_by_label("Columns with the names").fill("Zelda Quill")
    expect(page.locator("#class-names")).to_contain_text("Nadia Reed")
    page.get_by_role("link", name="Change it in the editor").click()
    expect(page.get_by_label("Use my list")).to_be_checked()
    unfold(page, "Your class")
    page.get_by_label("A named copy for each pupil").check()
    expect(page.locator("#class-names")).to_contain_text("Nadia Reed")
    with zipfile.ZipFile(io.BytesIO(saved(page, "Download zip")[1])) as archive:
        zipped = [archive.read(name).decode() for name in archive.namelist()]
    page.get_by_label("Start from").select_option("crossword")
    expect(page).to_have_url(re.compile("from=crossword"))
    assert any("otter" in address for address in addresses)
    assert [text for text in (*addresses, *zipped) if re.search("Quill|Reed|name-columns", text)] == []
