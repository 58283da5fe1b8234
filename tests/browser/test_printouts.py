"""What a teacher has printed is kept, and she never gets the keys of other puzzles for it."""

import re

import pytest
from browsing import button, downloaded, saved, settled, unfold
from playwright.sync_api import expect
from reading import texts

MARK = re.compile(r"\b[A-Z]{2}\d[A-Z]{2}\b")
STORED_FILES = """async () => {
  const { inStore } = await import("./static/files.js");
  return (await inStore("readonly", (store) => store.getAllKeys())).map((key) => key.split("/")[1]).sort();
}"""
# The record then has what an earlier printkit with other puzzles would have stored.
CHANGE_MARK = """(mark) => {
  for (const [name, value] of Object.entries(localStorage)) localStorage.setItem(name, value.replaceAll(mark, "XX2XX"));
}"""
# Nobody closes the print dialog of a headless browser, so Print is sent to a tab that never opens.
NO_REAL_PRINTING = """() => {
  Object.defineProperty(navigator, "pdfViewerEnabled", { value: false });
  window.open = () => null;
}"""
FULL_BROWSER = """
const { put } = IDBObjectStore.prototype, { setItem } = Storage.prototype;
const refuse = (name) => { if (window.refused?.test(name)) throw new DOMException("full", "QuotaExceededError"); };
IDBObjectStore.prototype.put = function (value, key) { refuse(key); return put.call(this, value, key); };
Storage.prototype.setItem = function (name, value) { refuse(name); setItem.call(this, name, value); };
"""
# No file can be read, and so none stored, until `goOn` is called.
SLOW_BROWSER = """() => {
  const { arrayBuffer } = Blob.prototype, waiting = new Promise((resolve) => (window.goOn = resolve));
  Blob.prototype.arrayBuffer = function () { return waiting.then(() => arrayBuffer.call(this)); };
}"""


def printouts(page):
    return page.locator("#printout-list summary").locator("visible=true")


def kept(page):
    """Downloads the PDF, and waits until it is stored, since a test leaves the page sooner than a teacher can."""
    pdf = downloaded(page)
    page.evaluate("import('./static/printouts/keeping.js').then((keeping) => keeping.storing)")
    return pdf


def fetched(page, part):
    page.get_by_role("radio", name=part).check()
    expect(page.get_by_role("status")).to_contain_text("actual size")
    return saved(page, "Download PDF")


@pytest.mark.also_on_site
def test_on_friday_she_gets_mondays_pages_keys_and_one_pupils_sheet(page):
    page.goto("?pack=word-search&set.level=easy")
    page.locator("#pasted").fill("otter\nbadger\nheron\nstoat")
    unfold(page, "Your class")
    page.locator("#pupils").fill("Ada Quill\nBen Ode")
    button(page, "New puzzles").click()
    monday = downloaded(page)
    assert downloaded(page) == monday
    marks = MARK.findall(" ".join(texts(monday)))
    page.locator("#pasted").press_sequentially("s")
    page.locator("#pupils").fill("Ada Quill\nCy Park")
    assert kept(page) != monday

    page.get_by_role("link", name="Your printouts").click()
    expect(printouts(page)).to_have_count(2)
    expect(page.locator("#printouts-size")).to_have_text(re.compile(r"keeps 2 printouts, in 0\.\d MB"))
    expect(printouts(page).last).to_contain_text(re.compile(f"otter.*2 pupils · 2 pages.*{' '.join(marks)}"))
    printouts(page).last.click()
    assert fetched(page, "The same PDF")[1] == monday
    name, keys = fetched(page, "Keys alone")
    assert name.endswith("-keys.pdf") and [MARK.findall(text) for text in texts(keys)] == [marks]
    page.get_by_role("radio", name="One pupil’s pages").check()
    expect(button(page, "Print")).to_be_disabled()
    page.get_by_role("combobox", name="Pupil").select_option("Ben Ode")
    name, sheet = fetched(page, "One pupil’s pages")
    assert "Ben" not in name and texts(sheet) == texts(monday)[1:]

    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Delete this printout").click()
    expect(printouts(page)).to_have_count(1)
    assert page.evaluate(STORED_FILES) == ["Word search-letter.pdf", "class.txt", "list.txt"]


def test_she_finds_a_sheet_by_its_mark_and_is_told_if_printkit_now_makes_other_puzzles(page):
    page.goto("?pack=maze&set.level=easy&seed=1&with=answers&copies=7")
    first = kept(page)
    page.goto("?pack=drill&facts=times:2,5")
    settled(page)
    page.evaluate(NO_REAL_PRINTING)
    button(page, "Print").click()
    page.evaluate(CHANGE_MARK, MARK.findall(texts(first)[-1])[0])
    page.get_by_role("link", name="Your printouts").click()
    expect(printouts(page).first).to_contain_text("Times tables (2, 5)")
    page.get_by_role("searchbox").fill("xx2xx")
    expect(printouts(page).locator("h2")).to_have_text(["Maze"])
    expect(page.locator("mark")).to_have_text("XX2XX")
    page.get_by_role("radio", name="Keys alone").check()
    expect(page.get_by_role("status")).to_contain_text(re.compile("would not fit.*right keys. The first is on page 2"))
    expect(button(page, "Print")).to_be_disabled()
    expect(button(page, "Download PDF")).to_be_disabled()
    assert fetched(page, "The same PDF")[1] == first
    page.get_by_role("link", name="Open the game with these settings").click()
    assert downloaded(page) == first


def test_a_full_browser_still_prints_and_says_what_it_has_not_kept(page):
    page.add_init_script(FULL_BROWSER)
    page.goto("?pack=maze&set.level=easy")
    page.evaluate("window.refused = /^printkit.printout/")
    assert downloaded(page).startswith(b"%PDF")
    expect(page.get_by_role("alert")).to_contain_text("no room to keep this printout")
    assert page.evaluate(STORED_FILES) == []

    page.evaluate(r"window.refused = /\.pdf$/")
    pdf = downloaded(page)
    expect(page.get_by_role("alert")).to_contain_text("no room to keep the PDF")
    page.goto("?printouts")
    assert fetched(page, "The same PDF")[1] == pdf
    assert MARK.findall(texts(fetched(page, "Keys alone")[1])[0]) == MARK.findall(texts(pdf)[0])


def test_the_same_puzzles_in_another_language_or_in_large_print_are_told_apart(page):
    page.goto("?pack=maze&set.level=easy")
    kept(page)
    page.goto("?pack=maze&set.level=easy&language=es&large-print=true")
    kept(page)
    page.goto("?printouts")
    expect(printouts(page).locator(".about")).to_have_text([re.compile("^Español · Large print"), "1 page · Seed 1"])


def test_she_is_asked_before_leaving_only_while_a_printout_is_being_stored(page):
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.goto("?pack=maze&set.level=easy")
    settled(page)
    page.evaluate(SLOW_BROWSER)
    downloaded(page)
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    page.evaluate("goOn()")
    kept(page)
    page.reload()
    assert asked == ["beforeunload"] and page.evaluate(STORED_FILES) == ["Maze-letter.pdf"]
