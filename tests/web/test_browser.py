"""The page's main paths, in a real Chromium."""

import os
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from reading import reader, texts

import printkit

NAMES = (os.environ.get("PRINTKIT_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("PRINTKIT_NEED_BROWSER"),
    reason="the browser tests need Chromium on PATH, or its path in PRINTKIT_CHROMIUM",
)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    assert CHROMIUM, "PRINTKIT_NEED_BROWSER is set, and there is no Chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, server):
    with browser.new_context(base_url=server, locale="en-US") as context:
        page, troubles = context.new_page(), []
        page.on("pageerror", lambda error: troubles.append(error))
        page.on(
            "request",
            lambda request: request.url.startswith((server, "blob:", "chrome")) or troubles.append(request.url),
        )
        yield page
    assert not troubles


def downloaded(page, button="Download PDF"):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return Path(download.value.path()).read_bytes()


def test_pick_change_preview_download_and_bookmark(page):
    page.goto("/")
    page.wait_for_function("() => document.images.length == 6 && [...document.images].every(i => i.naturalWidth)")
    page.get_by_role("link", name="Wall Off!").click()
    expect(page.get_by_role("status")).to_contain_text("11 pages")
    page.get_by_label("Long games").fill("1")
    page.get_by_role("checkbox", name="answers").check()
    page.get_by_role("button", name="New boards").click()
    expect(page.get_by_role("img", name=re.compile("^Page"))).to_have_count(9)
    pdf = downloaded(page)
    seed = re.search(r"--seed (\d+)", page.locator("#command").inner_text())[1]
    assert pdf == printkit.build("wall-off", "letter", seed, {"large": 1}, include=["answers"]).pdf
    page.reload()
    assert downloaded(page) == pdf


def test_choose_a_language(page):
    page.goto("/?pack=flash-cards")
    page.get_by_label("Language").select_option("Deutsch")
    expect(page.locator("#command")).to_contain_text("--language de")
    assert downloaded(page) == printkit.build("flash-cards", "letter", language="de").pdf


def test_print_hands_the_pdf_to_the_browser(page):
    page.goto("/?pack=the-board")
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    with page.context.expect_event("response", lambda response: response.request.is_navigation_request()) as answer:
        page.get_by_role("button", name="Print").press("Enter")
    assert len(reader(page.request.get(answer.value.url).body()).pages) == 6


def test_the_paper_follows_the_locale_and_is_remembered(browser, server):
    with browser.new_context(base_url=server, locale="de-DE") as context:
        page = context.new_page()
        page.goto("/?pack=the-board")
        expect(page.locator("#command")).to_contain_text("--size a4")
        page.get_by_label("Paper").select_option("legal")
        page.goto("/?pack=bingo")
        expect(page.locator("#command")).to_contain_text("--size legal")


def test_a_slow_build_shows_progress_and_never_replaces_a_newer_one(page):
    page.goto("/?pack=wall-off&set.large=0&set.small=1")
    expect(page.get_by_role("status")).to_contain_text("2 pages")
    page.get_by_label("Short games").fill("1000")
    expect(page.get_by_role("progressbar")).to_be_visible()
    with page.expect_event("requestfailed", lambda request: "small=1000" in request.url):
        page.get_by_label("Short games").fill("2")
    expect(page.get_by_role("status")).to_contain_text("3 pages")
    assert len(reader(downloaded(page)).pages) == 3


def test_paste_a_list_or_choose_a_file(page):
    page.goto("/?pack=flash-cards")
    page.get_by_label("Paste words").fill("Word\tMeaning\n<b>cat</b>\tQ&A\n")
    expect(page.get_by_role("cell")).to_have_text(["<b>cat</b>", "Q&A"])
    expect(page.get_by_role("columnheader")).to_have_text(["Word", "Meaning"])
    page.reload()
    assert [text.split()[0] for text in texts(downloaded(page))] == ["<b>cat</b>", "Q&A"]
    Path("week.csv").write_bytes("café;coffee".encode("windows-1252"))
    page.get_by_label("Choose or drop files").set_input_files("week.csv")
    expect(page.get_by_role("cell")).to_have_text(["café", "coffee"])
    page.reload()
    assert texts(downloaded(page))[0].startswith("café")


def test_each_bookmark_keeps_its_own_list(page):
    bookmarks = {}
    for word in ("first", "second"):
        page.goto("/?pack=flash-cards")
        Path("words.csv").write_text(word)
        page.get_by_label("Choose or drop files").set_input_files("words.csv")
        expect(page.get_by_role("cell")).to_have_text([word])
        bookmarks[word] = page.url
    page.goto(bookmarks["first"])
    expect(page.get_by_role("cell")).to_have_text(["first"])


def test_two_editors_keep_their_own_work(page):
    other = page.context.new_page()
    for tab, word in ((page, "one"), (other, "two")):
        tab.goto("/?edit")
        expect(tab.get_by_role("button", name="Print")).to_be_enabled()
        tab.get_by_label("Layout", exact=True).fill(f"printkit: 1\nsections: [blocks: [text: {word}]]")
    page.reload()
    assert texts(downloaded(page))[0].startswith("one")


def test_a_download_outlives_the_server_s_copy(page):
    page.goto("/?pack=the-board")
    page.route("**/*.pdf", lambda route: route.fulfill(status=404), times=1)
    with (
        page.expect_request(lambda request: request.url.endswith(".pdf")) as forgotten,
        page.expect_download() as download,
    ):
        page.get_by_role("button", name="Download PDF").click()
    assert (
        download.value.url != forgotten.value.url and len(reader(Path(download.value.path()).read_bytes()).pages) == 6
    )


def test_a_board_s_playtest_follows_its_preview(page):
    text = "printkit: 1\nsections: [blocks: [tiles: {grid: 6x6}]]\n"
    page.goto("/?edit")
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    page.get_by_label("Layout", exact=True).fill(text)
    expect(page.locator("#playtest")).to_contain_text(re.compile(r"takes \d+ turns .* has \d\.\d claims, which win"))
    expect(page.get_by_role("button", name="Print")).to_be_enabled()


def test_mend_an_error_in_the_editor(page):
    page.goto("/?edit")
    page.get_by_label("Start from").select_option("frog-race")
    expect(page.locator("#playtest")).to_contain_text("With 2 players, a game takes 20 rolls")
    editor = page.get_by_label("Layout", exact=True)
    good = editor.input_value()
    editor.fill(good.replace("squares:", "sqares:"))
    expect(page.locator("#problems")).to_contain_text("did you mean 'squares'?")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()
    page.get_by_role("button", name="Line 10").click()
    page.keyboard.type("          squares: 31")
    expect(page.locator("#problems")).to_be_empty()
    editor.fill(editor.input_value() + "  - blocks: [image: {file: me.png, size: 2cm}]\n")
    expect(page.locator("#problems")).to_contain_text("'me.png' was not sent")
    Image.new("RGB", (200, 200), "red").save("me.png")
    page.get_by_label("Add pictures").set_input_files("me.png")
    page.get_by_role("checkbox", name="teacher").check()
    expect(page.get_by_role("status")).to_contain_text("4 pages")
    page.reload()
    pdf = downloaded(page)
    assert "31" in texts(pdf)[0].split() and len(reader(pdf).pages[3].images) == 1
    assert b"squares: 31" in downloaded(page, "Download YAML")


def test_an_included_file_is_added_beside_the_layout(page):
    page.goto("/?edit")
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    Path("quiz.yaml").write_text("printkit: 1\ninclude: [house.yaml]\nsections: [blocks: [use: motto]]")
    Path("house.yaml").write_text("parts: {motto: [txet: Onward]}")
    page.get_by_label("Add pictures").set_input_files(["house.yaml", "quiz.yaml"])
    expect(page.locator("#problems")).to_contain_text("In house.yaml, line 1.")
    expect(page.get_by_role("button", name="Line 3")).to_be_visible()
    Path("house.yaml").write_text("parts: {motto: [text: Onward]}")
    page.get_by_label("Add pictures").set_input_files("house.yaml")
    expect(page.locator("#problems")).to_be_empty()
    assert texts(downloaded(page))[0].startswith("Onward")


@pytest.mark.parametrize("size", [{"width": 1280, "height": 720}, {"width": 768, "height": 1024}])
@pytest.mark.parametrize("address", ["/?pack=bingo", "/?edit"])
def test_the_page_fits_and_every_control_has_a_label(page, size, address):
    page.set_viewport_size(size)
    page.goto(address)
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    assert page.evaluate(
        "() => [...document.querySelectorAll('html, #side, #result')].every(e => e.scrollWidth <= e.clientWidth)"
    )
    assert page.evaluate(
        "() => [...document.querySelectorAll('input, select, textarea')].every(e => e.labels.length || e.ariaLabel)"
    )
