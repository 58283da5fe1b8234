"""Looking at the pages, also while they are being made or the server is away."""

import re
import signal

import pytest
from browsing import ENDLESS, button, downloaded, settled, unfold
from playwright.sync_api import expect
from serving import serving

import printkit

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}


def picture(page, number):
    return page.get_by_role("img", name=f"Page {number}", exact=True)


@pytest.mark.also_on_site
def test_a_page_is_enlarged_turned_and_closed_by_keyboard(page):
    page.goto("?pack=odds-and-evens&size=letter")
    button(page, "Page 1").press("Enter")
    large = page.get_by_role("img", name="Enlarged page")
    # At 192 dpi, type of 6 pt is 16 pixels high.
    expect(large).to_have_js_property("naturalWidth", 1632)
    assert large.bounding_box()["width"] > 1000
    expect(button(page, "Previous")).to_be_disabled()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog")).to_contain_text("Page 2 of")
    button(page, "Zoom out").click()
    expect(large).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(button(page, "Page 2")).to_be_focused()


def test_a_class_s_early_page_shows_while_print_is_still_off(page):
    held = []
    page.goto("?pack=maze")
    settled(page)
    unfold(page, "Your class")
    page.route("**/api/build", lambda route: held.append(route))
    with page.expect_request("**/api/build"):
        page.locator("#pupils").fill("Ada\nBen\nCleo\nDev")
    fresh = page.locator("#pages button:not(.stale) img")
    expect(fresh).to_have_count(1)
    expect(button(page, "Print")).to_be_disabled()
    held[-1].continue_()
    expect(fresh).to_have_count(4)
    expect(button(page, "Print")).to_be_enabled()


def test_the_page_outlasts_its_server(visit, tmp_path):
    with serving(tmp_path, stop=signal.SIGINT) as server:
        page = visit(f"{server}/", viewport={"width": 900, "height": 600})
        page.goto(ENDLESS)
        expect(page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"^0\.\d"))
    expect(page.locator("#problems")).to_contain_text("printkit does not answer")
    port = server.rpartition(":")[2]
    with serving(tmp_path, "--port", port):
        expect(page.get_by_role("progressbar")).to_be_visible()
        button(page, "Usual settings").click()
        expect(picture(page, 11)).to_be_attached()
    page.locator("#result").evaluate("(part) => part.scrollTo(0, 1e6)")
    expect(page.locator("#pages button").last).to_contain_text("It is in the PDF")
    assert downloaded(page) == printkit.build("wall-off", "letter").pdf
    with serving(tmp_path, "--port", port):
        expect(picture(page, 11)).not_to_have_js_property("naturalWidth", 0)
        expect(page.locator("#pages button").last).to_have_text("")


def test_on_a_phone_whose_language_is_c_a_playtest_comes_into_view(visit, address):
    page = visit(address, **PHONE)
    page.add_init_script(
        "Object.defineProperties(navigator, { language: { value: 'C' }, languages: { value: ['C'] } })"
    )
    page.goto("?pack=bingo&set.cards=2")
    button(page, "Playtest").tap()
    answer = page.get_by_text(re.compile(r"takes \d+ calls.*Chance of a tie: \d+%"))
    expect(answer).to_be_in_viewport(ratio=1)
    assert (box := answer.bounding_box())["y"] + box["height"] < page.locator("#bar").bounding_box()["y"]


def test_a_page_that_cannot_start_says_why(browser, address):
    def told(pattern="**/nothing", locale="en-US", script="", **answer):
        with browser.new_context(locale=locale) as context:
            context.add_init_script(script)
            context.route(pattern, lambda route: route.fulfill(**answer))
            page = context.new_page()
            page.goto(address)
            return page.get_by_role("alert").inner_text()

    assert "update your browser" in told("**/dom.js", content_type="text/javascript", body="a syntax of the future")
    assert "Safari ab 16.4" in told(locale="de-AT", script="delete AbortSignal.prototype.throwIfAborted")
    assert "rechargez" in told("**/catalog.fr.json", "fr-FR", body="<p>Sign in</p>")
    for part in ("pages.js", "server.js", "preview.html", "style.css"):
        assert "did not load" in told(f"**/{part}", status=404)
