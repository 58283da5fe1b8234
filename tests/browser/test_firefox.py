"""The main path in Firefox. Playwright cannot drive a release of it, so this uses Mozilla's own driver."""

from pathlib import Path

import pytest
from browsing import program

import printkit

WORDS = "otter,swims\nbadger,digs\nheron,wades\nferret,hunts\n"
PATIENCE = 120
# The driver's own libraries cause these.
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::ResourceWarning")


@pytest.fixture
def firefox(tmp_path):
    binary = program("Firefox", "PRINTKIT_FIREFOX", "firefox-esr", "firefox")
    from marionette_driver.marionette import Marionette

    preferences = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path)}
    driver = Marionette(bin=binary, port=0, headless=True, prefs=preferences, workspace=str(tmp_path))
    try:
        driver.start_session()
        driver.timeout.implicit = PATIENCE
        yield driver
    finally:
        driver.cleanup()


@pytest.mark.also_on_site
def test_paste_pick_preview_and_download(firefox, address):
    from marionette_driver import Wait

    firefox.navigate(address)
    firefox.find_element("id", "pasted").send_keys(WORDS)
    firefox.find_element("css selector", "a[href='?pack=crossword']").click()
    preview = firefox.find_element("css selector", "#pages img")
    assert preview.get_property("naturalWidth") > 500
    firefox.find_element("id", "download").click()
    pdf = Path("Crossword-letter.pdf")
    Wait(firefox, PATIENCE).until(lambda _: pdf.exists() and pdf.read_bytes().endswith(b"%%EOF\n"))
    Path("list.txt").write_text(WORDS)
    assert pdf.read_bytes() == printkit.build("crossword", "letter", data="list.txt").pdf
