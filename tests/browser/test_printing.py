"""From the gallery to the printer."""

import re

import pytest
from browsing import ENDLESS, WATCH_PRINTING, button, downloaded, drop, saved, settled, unfold, write
from playwright.sync_api import expect
from reading import reader, texts

import printkit
from printkit.core.resources import packs


@pytest.mark.also_on_site
def test_pick_change_preview_download_and_bookmark(page):
    page.goto("./")
    ready = ["Wall Off!", "Maze", "Odds and Evens", "Sudoku", "The Board"]
    expect(page.locator("#ready-packs h3")).to_have_text([*ready, "Make your own"])
    assert len(set(page.locator(".packs h3").all_text_contents()) - {"Make your own"}) == len(packs())
    page.locator("#list-packs img").first.evaluate("(picture) => picture.decode()")
    page.get_by_label("Nothing yet").check()
    page.get_by_role("link", name="Wall Off!").click()
    expect(page.get_by_role("status")).to_contain_text("11 pages")
    page.get_by_role("spinbutton", name="Long games").fill("1")
    page.get_by_role("checkbox", name="Answer key").check()
    button(page, "New boards").click()
    expect(page.get_by_role("img", name=re.compile("^Page"))).to_have_count(9)
    page.get_by_role("img", name="Page 1").evaluate("(picture) => picture.decode()")
    pdf = downloaded(page)
    seed = re.search(r"--seed (\d+)", page.locator("#command").text_content())[1]
    assert pdf == printkit.build("wall-off", "letter", seed, {"large": 1}, include=["answers"]).pdf
    page.reload()
    assert downloaded(page) == pdf


def test_a_quiz_s_form_gives_the_same_bytes_as_the_command(page):
    page.goto("?pack=quiz")
    page.get_by_label("Kind").select_option("choice")
    page.get_by_label("How many to use").fill("6")
    page.get_by_role("checkbox", name="Answer key").check()
    expect(page.get_by_role("status")).to_contain_text("2 pages")
    pdf, options = downloaded(page), {"kind": "choice", "take": 6}
    seed = re.search(r"--seed (\d+)", page.locator("#command").text_content())
    assert pdf == printkit.build("quiz", "letter", seed and seed[1], options, include=["answers"]).pdf


@pytest.mark.parametrize("pack", ["tracing", "first-words", "jigsaw", "drill"])
def test_a_pack_with_drawn_letters_or_pictures_gives_the_same_bytes_as_the_command(page, pack):
    page.goto(f"?pack={pack}")
    expect(page.get_by_role("status")).to_contain_text("page")
    pdf = downloaded(page)
    seed = re.search(r"--seed (\d+)", page.locator("#command").text_content())
    assert pdf == printkit.build(pack, "letter", seed and seed[1]).pdf


def test_a_maze_s_form_gives_the_same_bytes_as_the_command(page):
    page.goto("./")
    page.get_by_label("Nothing yet").check()
    page.get_by_role("link", name="Maze").click()
    page.get_by_label("Level").select_option("hard")
    page.get_by_label("Shape").select_option("circle")
    page.get_by_role("checkbox", name="Answer key").check()
    expect(page.get_by_role("status")).to_contain_text("2 pages")
    pdf, options = downloaded(page), {"level": "hard", "shape": "circle"}
    seed = re.search(r"--seed (\d+)", page.locator("#command").text_content())
    assert pdf == printkit.build("maze", "letter", seed and seed[1], options, include=["answers"]).pdf


def test_a_sudoku_s_form_offers_the_grid_that_suits_its_symbols_and_takes_no_list(page):
    page.goto("./")
    page.get_by_label("Nothing yet").check()
    page.get_by_role("link", name="Sudoku").click()
    page.get_by_label("Cells in a row").select_option("9")
    page.get_by_label("Symbols").fill("FROG")
    button(page, "Do that").click()
    expect(page.get_by_label("Cells in a row")).to_have_value("4")
    expect(page.get_by_role("status")).to_contain_text("1 page")
    assert downloaded(page) == printkit.build("sudoku", "letter", options={"grid": 4, "symbols": "FROG"}).pdf
    drop(page.locator("body"), "words.csv", b"cat\ndog\n")
    expect(page.get_by_text("This game takes no list")).to_be_visible()


def test_a_download_has_the_language_and_is_named_after_the_title(page):
    page.goto("?pack=bingo&set.cards=2")
    page.get_by_role("combobox", name="Language", exact=True).select_option("Deutsch")
    page.get_by_label("Title").fill("Ż: <b>frogs/toads")
    expected = printkit.build("bingo", "letter", None, {"cards": 2, "title": "Ż: <b>frogs/toads"}, language="de")
    assert saved(page, "Download PDF") == ("Ż b frogs toads-letter-de.pdf", expected.pdf)


def test_print_hands_the_pdf_to_a_frame_and_prints_that(page):
    page.goto("?pack=flash-cards")
    settled(page)
    page.evaluate(f"""() => {{
      {WATCH_PRINTING}
      const notePrint = ({{ target }}) => target.contentWindow && (target.contentWindow.print = () => window.calls++);
      window.calls = 0;
      document.addEventListener("load", notePrint, true);
    }}""")
    button(page, "Print").press("Enter")
    assert page.evaluate("printed") == ["frame", list(printkit.build("flash-cards", "letter").pdf)]
    assert page.evaluate("calls") == 1


def test_only_an_everyday_paper_is_remembered(visit, address):
    page = visit(address, locale="en-GB")
    page.goto("?pack=flash-cards")
    expect(page.get_by_label("Paper")).to_have_value("a4")
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Paper").select_option("a5")
    page.goto("?pack=the-board")
    assert downloaded(page) == printkit.build("the-board", "letter").pdf


@pytest.mark.also_on_site
def test_a_slow_build_shows_progress_stops_and_never_replaces_a_newer_one(page):
    page.goto(ENDLESS)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"^0\.\d"))
    button(page, "Stop").click()
    expect(page.get_by_role("status")).to_have_text("Stopped.")
    expect(button(page, "Download PDF")).to_be_disabled()
    button(page, "Build again").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("spinbutton", name="Short games").fill("2")
    page.get_by_role("spinbutton", name="Long games").fill("0")
    assert len(reader(downloaded(page)).pages) == 3


def test_while_it_works_print_is_off_but_keeps_its_place_for_the_tab_key(page):
    page.goto("?pack=wall-off&set.large=0")
    settled(page)
    page.get_by_role("spinbutton", name="Short games").fill("1000")
    assert [button(page, name).is_disabled() for name in ("Print", "Download PDF")] == [True, True]
    button(page, "Usual settings").press("Tab")
    expect(button(page, "Print")).to_be_focused()


def test_print_follows_the_form_where_the_address_cannot_be_changed(page):
    page.add_init_script("history.replaceState = () => { throw new DOMException('too often', 'SecurityError'); }")
    page.goto("?pack=flash-cards")
    settled(page)
    page.get_by_label("Paste words").fill("otter")
    assert texts(downloaded(page))[0].startswith("otter")


def test_a_poster_enlarges_only_the_board(page):
    page.goto("?pack=odds-and-evens")
    unfold(page, "More settings")
    page.get_by_label("Poster").select_option("2x2")
    assert [bool(re.search(r"Sheet [AB][12]", text)) for text in texts(downloaded(page))] == [0, 1, 1, 1, 1, 0]


def test_copies_are_explained_and_idle_settings_are_hidden(page):
    page.goto("?pack=bingo&set.cards=1")
    settled(page)
    page.get_by_label("Copies").fill("2")
    expect(page.locator("#copies-note")).to_contain_text("Each copy differs")
    expect(page.get_by_label("Ink")).to_be_hidden()
    page.goto("?pack=the-board")
    settled(page)
    unfold(page, "More settings")
    shown = [
        page.get_by_label(label).is_visible() for label in ("Ink", "Shuffle code", "Two-sided printing", "Maths topic")
    ]
    assert shown == [True, False, False, False]


@pytest.mark.also_on_site
def test_a_pack_can_be_playtested(page):
    page.goto("?pack=word-race")
    button(page, "Playtest").click()
    expect(page.locator("#playtest")).to_contain_text(re.compile(r"a game takes \d+ rolls"))


def test_an_error_is_in_view_on_a_narrow_screen(page):
    page.set_viewport_size({"width": 600, "height": 800})
    page.goto("?edit")
    write(page, "txet: a")
    expect(page.locator("#problems .error")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("view", ["./", "?pack=bingo", "?edit"])
def test_the_page_fits_and_every_control_has_a_label(page, view):
    page.goto(view)
    expect(page.get_by_role("img", name="Page 1", exact=True).or_(page.locator("#gallery"))).to_be_visible()
    for width in (1280, 768, 360):
        page.set_viewport_size({"width": width, "height": 720})
        parts = page.locator("html, #side, #result")
        assert parts.evaluate_all("(all) => all.every((each) => each.scrollWidth <= each.clientWidth)"), width
    controls = page.locator("input:not([hidden]), select, textarea")
    assert controls.evaluate_all("(all) => all.every((each) => each.labels.length || each.ariaLabel)")


def test_an_activity_can_be_left_out_and_a_bookmark_keeps_that(page):
    page.goto("?pack=week&set.cards=1")
    settled(page)
    unfold(page, "Leave something out")
    page.get_by_label("Leave out “Bingo cards”").check()
    settled(page)
    assert "without=bingo" in page.url
    page.reload()
    settled(page)
    expect(page.get_by_label("Leave out “Bingo cards”")).to_be_checked()
    expect(page.locator("#command")).to_contain_text("--without bingo")
    expect(page.locator("#status")).not_to_contain_text("both sides")
    unfold(page, "More settings")
    page.get_by_label("Two-sided printing").select_option("long")
    expect(page.locator("#status")).to_contain_text("on both sides")
