"""The main path in Firefox, and in WebKit, which is Safari's engine.

Playwright drives only its own builds of them, so this uses their makers' drivers.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest
from browsing import WATCH_PRINTING
from installed import program
from reading import reader
from selenium.webdriver import Keys, WebKitGTK, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

import printkit

WORDS = "otter,swims\nbadger,digs\nheron,wades\nferret,hunts\n"
PATIENCE = 120
# The drivers' own libraries cause these.
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::ResourceWarning")


class Driven(NamedTuple):
    go_to: Callable
    find: Callable
    run: Callable


@pytest.fixture
def firefox(tmp_path):
    binary = program("Firefox")
    from marionette_driver.marionette import Marionette

    preferences = {
        "browser.download.folderList": 2,
        "browser.download.dir": str(tmp_path),
        # Printing goes to a file, with no dialog.
        "print.always_print_silent": True,
        "print_printer": "Mozilla Save to PDF",
        "print.printer_Mozilla_Save_to_PDF.print_to_file": True,
        "print.printer_Mozilla_Save_to_PDF.print_to_filename": str(tmp_path / "paper.pdf"),
    }
    driver = Marionette(bin=binary, port=0, headless=True, prefs=preferences, workspace=str(tmp_path))
    try:
        driver.start_session()
        driver.timeout.implicit = driver.timeout.script = PATIENCE
        yield Driven(driver.navigate, driver.find_element, partial(driver.execute_script, sandbox=None))
    finally:
        driver.cleanup()


@pytest.fixture
def screen():
    """Yields the name of a virtual screen, since WebKit cannot run without one."""
    if sys.platform != "linux":
        pytest.skip("WebKitGTK and Xvfb are for Linux")
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@pytest.fixture
def webkit(screen, tmp_path):
    # With no LANG, its language is en-US. It saves downloads in HOME.
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "DISPLAY": screen}
    # With no graphics card, compositing a moving progress bar takes more time than the build.
    environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    with WebKitGTK(service=WebKitGTKService(program("WebKitWebDriver"), env=environment)) as driver:
        driver.implicitly_wait(PATIENCE)
        driver.set_script_timeout(PATIENCE)
        yield Driven(driver.get, driver.find_element, driver.execute_script)


def finished(name):
    """Waits until the browser has written a whole PDF, and returns it."""
    path = Path(name)
    WebDriverWait(path, PATIENCE).until(lambda _: path.exists() and path.read_bytes().endswith(b"%%EOF\n"), name)
    return path.read_bytes()


@pytest.mark.also_on_site
@pytest.mark.parametrize(("name", "way"), [("firefox", "frame"), ("webkit", "tab")])
def test_paste_pick_preview_download_and_print(name, way, address, request):
    Path("list.txt").write_text(WORDS)
    expected = printkit.build("crossword", "letter", data="list.txt").pdf
    browser = request.getfixturevalue(name)
    browser.go_to(address)
    browser.find("id", "pasted").send_keys(WORDS.replace("\n", Keys.ENTER))
    browser.find("css selector", "a[href='?pack=crossword']").click()
    assert browser.find("css selector", "#pages img").get_property("naturalWidth") > 500
    browser.find("css selector", "#download:enabled").click()
    assert finished("Crossword-letter.pdf") == expected
    browser.run(WATCH_PRINTING)
    browser.find("css selector", "#print:enabled").click()
    assert browser.run("return window.printed") == [way, list(expected)]
    if name == "firefox":
        assert len(reader(finished("paper.pdf")).pages) == len(reader(expected).pages)
