"""The main path in Firefox."""

from pathlib import Path

from browsing import button, program, settled
from playwright.sync_api import expect

import printkit

WORDS = "otter\tIt swims\nbadger\tIt digs\nheron\tIt wades\nferret\tIt hunts\n"
# Firefox cannot emulate these.
MEDIA = ("color_scheme", "reduced_motion", "forced_colors", "contrast")


def test_paste_pick_preview_and_download(playwright, address):
    firefox = program("Firefox", "PRINTKIT_FIREFOX", "firefox-esr", "firefox")
    with playwright.firefox.launch(executable_path=firefox, channel="moz-firefox") as browser:
        page = browser.new_page(locale="en-US", **dict.fromkeys(MEDIA, "null"))
        page.goto(address)
        page.get_by_label("Paste words").fill(WORDS)
        page.get_by_role("heading", name="Crossword").click()
        assert settled(page) == ""
        expect(page.get_by_role("img", name="Page 1")).not_to_have_js_property("naturalWidth", 0)
        with page.expect_download() as download:
            button(page, "Download PDF").click()
        Path("list.txt").write_text(WORDS)
        assert Path(download.value.path()).read_bytes() == printkit.build("crossword", "letter", data="list.txt").pdf
