"""What an earlier printkit has stored or saved opens whole. The frozen files are in tests/promises."""

import io

from browsing import downloaded
from playwright.sync_api import expect
from pypdf import PdfReader
from reading import texts
from storing import PROMISES, RELEASED, open_with_released_work, restore, stored

BOOKMARKS = RELEASED["bookmarks"]


def printed(page, bookmark):
    """Opens a bookmark in a tab of its own, and returns the PDF's text, its first page's width and its pictures."""
    with page.context.new_page() as tab:
        tab.goto(BOOKMARKS[bookmark])
        pdf = downloaded(tab)
    pages = PdfReader(io.BytesIO(pdf)).pages
    return " ".join(texts(pdf)), round(max(pages[0].mediabox.upper_right)), sum(len(each.images) for each in pages)


def test_what_release_b37d70b_stored_opens_whole(page):
    open_with_released_work(page, "?pack=flash-cards")
    expect(page.get_by_label("Paste words")).to_have_value("otter\tIt swims\nbadger\tIt digs\nheron\tIt wades")
    expect(page.get_by_label("Paper")).to_have_value("legal")
    # The list remembers its columns, also with no bookmark to name them.
    option = page.locator("#lists option", has_text="week 2")
    page.locator("#lists").select_option(option.get_attribute("value"))
    assert "búho" in (text := " ".join(texts(downloaded(page)))) and "hibou" not in text
    text, length, _ = printed(page, "file")
    assert "búho" in text and length == 842
    text, _, pictures = printed(page, "font")
    assert "ᚠ" in text and pictures == 1
    text, _, _ = printed(page, "class")
    assert all(word in text for word in ("Zelda Quill", "Omar Reed", "badger", "Seed 7"))
    text, length, pictures = printed(page, "layout")
    assert "Life in the pond" in text and (length, pictures) == (1008, 1)
    expect(page.locator("#lists option")).to_have_count(3)
    assert RELEASED["files"].items() <= stored(page)["files"].items()


def test_a_file_of_saved_work_of_version_1_is_restored(page):
    page.goto("?backup")
    report = restore(page, PROMISES / "saved-work-1.printkit")
    assert report == "Restored: 3 lists, 1 class, 1 layout, 1 font, and 1 printout."
    assert RELEASED["files"].items() <= stored(page)["files"].items()
    page.goto("?printouts")
    expect(page.get_by_role("heading", name="Word search").first).to_be_visible()
    assert "Zelda Quill" in printed(page, "class")[0]
