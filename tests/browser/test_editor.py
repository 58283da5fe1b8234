"""Layouts of one's own."""

import io
import re
from pathlib import Path

import pytest
from browsing import button, chip, choose, downloaded, editor, location, saved, settled, write
from PIL import Image
from playwright.sync_api import expect
from reading import reader, texts

import printkit

# What the release with one slot for all tabs left in the browser.
FORMER_STORE = """async ([layout, bytes]) => {
  const request = indexedDB.open("printkit");
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction("files", "readwrite");
  transaction.objectStore("files").put(new File([new Uint8Array(bytes)], "frog.png"), "1a2b/frog.png");
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  localStorage.setItem("layout", layout);
  localStorage.setItem("files", JSON.stringify(["1a2b/frog.png"]));
}"""


def photo(color, kind="PNG"):
    Image.new("RGB", (600, 600), color).save(file := io.BytesIO(), kind)
    return file.getvalue()


def color_in(pdf):
    (found,) = [each.image for page in reader(pdf).pages for each in page.images]
    return tuple(round(part / 255) for part in found.convert("RGB").getpixel((5, 5)))


def add(page, files):
    choose(page, "Add pictures", files)
    for name in files:
        expect(chip(page, name)).to_be_visible()


def kept_texts(page):
    page.goto("?edit")
    expect(editor(page)).to_be_visible()
    found = []
    for kept in page.locator("#layouts option").evaluate_all("(all) => all.map((each) => each.value)"):
        page.goto(f"?edit={kept}")
        found.append(editor(page).input_value())
    return found


def test_two_tabs_that_are_closed_both_keep_their_work(page):
    tabs, written = [page, page.context.new_page()], []
    for tab, word in zip(tabs, ("one", "two"), strict=True):
        tab.goto("?edit")
        written.append(write(tab, f"text: {word}"))
    later = page.context.new_page()
    for tab in tabs:
        tab.close()
    assert set(written) <= set(kept_texts(later))


def test_an_older_tab_never_overwrites_a_newer_one(page):
    page.goto("?edit")
    write(page, "text: first")
    other = page.context.new_page()
    other.goto(location(page))
    newer = write(other, "text: newer")
    page.reload()
    expect(editor(page)).to_have_value(newer)
    written = [write(other, "text: newest"), write(page, "text: rival")]
    assert set(written) <= set(kept_texts(page))


def test_the_layout_of_the_last_release_is_carried_over(page):
    text = "printkit: 1\nsections: [blocks: [image: frog.png]]"
    page.goto("./")
    page.evaluate(FORMER_STORE, [text, list(photo("lime"))])
    page.goto("?edit")
    expect(editor(page)).to_have_value(text)
    page.reload()
    assert color_in(downloaded(page)) == (0, 1, 0)


def test_downloaded_yaml_has_the_boards_that_were_chosen(page):
    page.goto("?edit")
    first = downloaded(page)
    button(page, "New boards").click()
    chosen = downloaded(page)
    name, text = saved(page, "Download YAML")
    Path(name).write_bytes(text)
    assert first != chosen and texts(printkit.build(name, "letter").pdf) == texts(chosen)
    choose(page, "Open", {name: text})
    expect(editor(page)).to_have_value(text.decode())
    assert texts(downloaded(page)) == texts(chosen)


def test_each_layout_has_its_own_files_and_settings(page):
    page.goto("?edit")
    for name, color, paper in (("Pond", "lime", "a5"), ("Fire", "red", "a4")):
        page.get_by_label("Name", exact=True).fill(name)
        write(page, "image: {file: frog.png, size: 3cm}")
        add(page, {"frog.png": photo(color)})
        page.get_by_label("Paper").select_option(paper)
        button(page, "New").click()
        expect(page.get_by_label("Name", exact=True)).to_have_value("My layout")
    page.get_by_label("Your layouts").select_option(label="Pond")
    expect(page.get_by_label("Paper")).to_have_value("a5")
    assert color_in(downloaded(page)) == (0, 1, 0)


def test_a_file_that_replaces_another_says_so(page):
    page.goto("?edit")
    add(page, {"1.png": photo("red")})
    add(page, {"1.png": photo("lime")})
    expect(page.get_by_role("alert")).to_contain_text("“1.png” has replaced")


def test_the_layout_s_paper_and_players_count(page):
    page.goto("?edit")
    write(page, "track: {squares: 20}", "size: a3\nplayers: 4")
    assert round(reader(downloaded(page)).pages[0].mediabox.height) in (842, 1191)
    assert saved(page, "Download PDF")[0].endswith("-a3.pdf")
    expect(page.locator("#playtest")).to_contain_text("With 4 players")
    page.get_by_label("Players").fill("3")
    expect(page.locator("#playtest")).to_contain_text("With 3 players")


def test_a_click_inserts_a_file_whatever_its_name(page):
    page.goto("?edit")
    write(page, "text: Our class")
    add(page, {"class photo #2.jpg": photo("blue", "JPEG")})
    button(page, "class photo #2.jpg").click()
    assert color_in(downloaded(page)) == (0, 0, 1)


def test_a_block_is_inserted_with_its_help(page):
    page.goto("?edit")
    write(page, "text: Find them")
    page.get_by_label("Block").select_option("word-search")
    expect(page.locator("#block-help dt", has_text="level")).to_be_visible()
    button(page, "Insert").click()
    assert re.search("Find them.*cherry", texts(downloaded(page))[0], re.IGNORECASE)


def test_a_start_can_be_undone(page):
    page.goto("?edit")
    mine = write(page, "text: mine")
    for undo in (lambda: page.keyboard.press("ControlOrMeta+z"), button(page, "Undo").click):
        page.get_by_label("Start from").select_option(label="Frog race")
        expect(editor(page)).not_to_have_value(mine)
        undo()
        expect(editor(page)).to_have_value(mine)


def test_a_pack_opens_in_the_editor_with_the_list(page):
    page.goto("?pack=flash-cards#list=otter")
    page.get_by_role("link", name="Change it in the editor").click()
    expect(editor(page)).to_have_value(re.compile("title: Flash cards|default: Flash cards"))
    assert texts(downloaded(page))[0].startswith("otter")


def test_a_start_is_a_new_layout_and_leaves_the_one_before(page):
    page.goto("?pack=flash-cards#list=otter")
    settled(page)
    page.get_by_role("link", name="Make your own").click()
    mine = write(page, "text: mine")
    for start in ("Frog race", "Flash cards"):
        page.get_by_label("Start from").select_option(label=start)
        expect(page.get_by_label("Name", exact=True)).to_have_value(start)
    assert texts(downloaded(page))[0].startswith("otter")
    assert kept_texts(page) == [mine]


def test_a_pack_s_choices_and_list_go_into_the_editor_and_its_zip(page, visit, address, cli):
    page.goto("?pack=word-search#list=English%09French%0Aapple%09pomme%0Apear%09poire")
    settled(page)
    page.get_by_label("Word column").select_option("French")
    page.get_by_label("Title").fill("Fruit")
    expected = texts(downloaded(page))
    page.get_by_role("link", name="Change it in the editor").click()
    page.get_by_label("Name", exact=True).fill("Search")
    kept = location(page)
    page.get_by_role("link", name="All games").click()
    page.get_by_label("Paste words").fill("cat\ndog")
    page.goto(kept)
    assert texts(downloaded(page)) == expected and "pomme" in expected[0].lower()
    name, content = saved(page, "Download zip")
    Path(name).write_bytes(content)
    assert texts(cli("build", name, "--size=letter", "-o", "-").stdout_bytes) == expected
    other = visit(address)
    other.goto("?edit")
    choose(other, "Open", {name: content})
    expect(other.get_by_label("Name", exact=True)).to_have_value("Search")
    assert texts(downloaded(other)) == expected


def test_a_started_pack_reads_each_list_with_its_own_columns(page):
    page.goto("?pack=word-search#list=English%09French%0Aapple%09pomme%0Apear%09poire")
    settled(page)
    page.get_by_label("Word column").select_option("French")
    settled(page)
    page.get_by_role("link", name="Make your own").click()
    page.get_by_label("Start from").select_option(label="Flash cards")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Flash cards")
    assert texts(downloaded(page))[0].startswith("pomme")
    page.reload()
    assert texts(downloaded(page))[0].startswith("pomme")
    page.get_by_label("Paste words").fill("cat\ndog")
    assert texts(downloaded(page))[0].startswith("cat")
    page.get_by_label("Your lists").select_option(index=1)
    assert texts(downloaded(page))[0].startswith("pomme")


def test_an_older_tab_neither_deletes_nor_loses_what_a_newer_one_has(page):
    page.goto("?edit")
    write(page, "image: {file: frog.png, size: 3cm}")
    add(page, {"frog.png": photo("lime")})
    older, oldest = (page.context.new_page() for _ in range(2))
    for tab in (older, oldest):
        tab.goto(location(page))
        settled(tab)
    chip(page, "frog.png").click()
    newer = write(page, "text: newer")
    oldest.on("dialog", lambda dialog: dialog.accept())
    button(oldest, "Delete").click()
    expect(oldest.get_by_role("alert")).to_contain_text("was not deleted")
    write(older, "image: {file: frog.png, size: 4cm}")
    settled(older)
    older.reload()
    assert color_in(downloaded(older)) == (0, 1, 0) and newer in kept_texts(page)


@pytest.mark.also_on_site
def test_mend_an_error(page):
    page.goto("?edit&from=frog-race")
    expect(page.locator("#playtest")).to_contain_text("With 2 players, a game takes 20 rolls")
    editor(page).fill(editor(page).input_value().replace("squares:", "sqares:"))
    assert "did you mean 'squares'?" in settled(page)
    expect(button(page, "Print")).to_be_disabled()
    button(page, "Line 10").click()
    page.keyboard.type("          squares: 31")
    assert "31" in texts(downloaded(page))[0].split()
    editor(page).fill(editor(page).input_value() + "  - blocks: [image: me.png]\n")
    assert "add the file with “Add pictures or files”" in settled(page)


def test_an_included_file_is_added_beside_the_layout(page):
    page.goto("?edit")
    quiz = "printkit: 1\ninclude: [house.yaml]\nsections: [blocks: [use: motto]]"
    choose(page, "Add pictures", {"house.yaml": "parts: {motto: [txet: Onward]}", "quiz.yaml": quiz})
    expect(page.locator("#problems")).to_contain_text("In house.yaml, line 1.")
    expect(button(page, "Line 3")).to_be_visible()
    choose(page, "Add pictures", {"house.yaml": "parts: {motto: [text: Onward]}"})
    expect(page.locator("#problems")).to_be_empty()
    assert texts(downloaded(page))[0].startswith("Onward")


@pytest.mark.also_on_site
def test_a_zip_opens_whole_in_another_browser_and_on_the_command_line(page, visit, address, cli):
    page.goto("?edit")
    write(page, "image: {file: frog.png, size: 3cm}\n      - tiles: {grid: 6x6}")
    add(page, {"frog.png": photo("lime")})
    button(page, "New boards").click()
    page.get_by_label("Paper").select_option("legal")
    pdf, (name, content) = downloaded(page), saved(page, "Download zip")
    Path(name).write_bytes(content)
    built = cli("build", name, "--size=legal", "-o", "-").stdout_bytes
    assert (texts(built), color_in(built)) == (texts(pdf), (0, 1, 0))
    other = visit(address)
    other.goto("?edit")
    choose(other, "Open", {name: content})
    expect(chip(other, "frog.png")).to_be_visible()
    assert downloaded(other) == pdf


def test_a_bad_zip_leaves_the_layout_at_hand(page):
    page.goto("?edit")
    mine = write(page, "text: mine")
    choose(page, "Open", {"game.zip": "no zip"})
    expect(page.get_by_role("alert")).to_contain_text("not a zip file")
    expect(editor(page)).to_have_value(mine)


def test_an_added_translation_can_be_chosen_and_outlives_a_new_name(page):
    page.goto("?edit")
    write(page, "text: Onward")
    add(page, {"My layout.it.po": 'msgid "Onward"\nmsgstr "Avanti"\n'})
    page.get_by_role("combobox", name="Language", exact=True).select_option("it")
    choose(page, "Open", {"Renamed (1).zip": saved(page, "Download zip")[1]})
    expect(page.get_by_label("Name", exact=True)).to_have_value("Renamed (1)")
    assert texts(downloaded(page))[0].startswith("Avanti")


def test_an_opened_layout_is_read_as_the_command_line_reads_it(page):
    page.goto("?edit")
    for encoding, words in (("utf-16", "Café crème"), ("windows-1251", "дом вода хлеб школа книга собака")):
        text = f"printkit: 1\nsections: [blocks: [text: {words}]]\n"
        choose(page, "Open", {"old.yaml": text.encode(encoding)})
        expect(editor(page)).to_have_value(text)
    choose(page, "Add pictures or files", {"scan.yaml": b"%PDF-1.7"})
    expect(page.get_by_role("alert")).to_contain_text("this is a PDF")


def test_a_layout_is_pasted_with_its_fence(page):
    page.goto("?edit")
    editor(page).fill(text := "```yaml\nprintkit: 1\nsections:\n  - blocks:\n      - txet: Read aloud\n```\n")
    expect(button(page, "Line 5")).to_be_visible()
    editor(page).fill(text.replace("txet", "text"))
    assert texts(downloaded(page))[0].startswith("Read aloud")
