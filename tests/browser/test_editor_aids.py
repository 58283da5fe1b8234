"""Inserting, help, translations, settings and text files in the editor."""

import io
import zipfile

import pytest
from browsing import button, choose, downloaded, editor, saved, settled, unfold, write
from drawing import flag
from playwright.sync_api import expect
from reading import reader, texts


def click_after(page, text):
    place = """(box, text) => {
      const at = box.value.indexOf(text) + text.length;
      box.focus();
      box.setSelectionRange(at, at);
    }"""
    editor(page).evaluate(place, text)


def replace(page, old, new):
    text = editor(page).input_value()
    assert old in text
    editor(page).fill(text.replace(old, new, 1))


def insert(page, name):
    before = editor(page).input_value()
    button(page, name).click()
    expect(editor(page)).not_to_have_value(before)


def members(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_picture_goes_on_the_card_and_can_be_undone(page):
    page.goto("?edit")
    text = write(page, "cards: {data: [Word: 🐸 frog], front: [text: $Word], border: true}")
    choose(page, "Add pictures", {"me.png": flag()})
    click_after(page, "text: $Word")
    insert(page, "me.png")
    (only,) = reader(downloaded(page)).pages
    assert len(only.images) == 1 and 'front: [text: $Word, {image: {file: "me.png"}}]' in editor(page).input_value()
    editor(page).press("ControlOrMeta+z")
    expect(editor(page)).to_have_value(text)


def test_before_any_click_a_block_goes_where_it_is_printed_and_is_shown(page):
    page.goto("?edit")
    long = "".join(f"      - text: Line {number}\n      - spacer: 30mm\n" for number in range(30))
    text = f"printkit: 1\nsections:\n  - blocks:\n{long}  - {{optional: true, blocks: [text: Key]}}\n"
    choose(page, "Open", {"long.yaml.txt": text})
    expect(editor(page)).to_have_value(text)
    count = len(texts(downloaded(page)))
    page.get_by_label("Block").select_option("checklist")
    insert(page, "Insert")
    expect(page.get_by_alt_text(f"Page {count}")).to_be_in_viewport()
    expect(page.locator(".gutter div", has_text="checklist")).to_be_in_viewport()
    assert count > 3 and "One die" in texts(downloaded(page))[count - 1]


def test_a_translated_pack_keeps_its_language_and_settings_in_the_editor_and_its_zip(page):
    page.goto("?pack=wall-off&language=es&set.small=2&set.large=0&with=answers")
    expected = texts(downloaded(page))
    page.get_by_role("link", name="Change it in the editor").click()
    page.get_by_label("Name", exact=True).fill("Muros")
    choose(page, "Open", {"Other.zip": saved(page, "Download zip")[1]})
    expect(page.get_by_label("Name", exact=True)).to_have_value("Other")
    assert texts(downloaded(page)) == expected
    expect(page.locator("#overriding")).to_contain_text("small: 2")
    replace(page, "small: {default: 5", "small: {default: 1")
    replace(page, "brick house", "casita")
    assert "prints as it is typed" in settled(page)
    pages = texts(downloaded(page))
    assert len(pages) == len(expected) - 1 and "casita" in pages[0]
    expect(page.locator("#overriding li")).to_have_text(["large: 0×"])
    button(page, "Edit the translation").click()
    expect(page.get_by_label("Text of Wall Off!.es.po")).to_be_visible()


def test_any_setting_is_in_the_download_and_a_start_has_none(page):
    page.goto("?edit")
    write(page, "text: Big", "title: Sign")
    unfold(page, "More settings")
    page.get_by_label("Poster").select_option("2x2")
    expected = downloaded(page)
    choose(page, "Open", {"Again.zip": saved(page, "Download zip")[1]})
    expect(page.get_by_label("Name", exact=True)).to_have_value("Again")
    assert downloaded(page) == expected and len(texts(expected)) == 4
    page.get_by_label("Start from").select_option(label="Flash cards")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Flash cards")
    assert settled(page) == ""


def test_a_layout_s_list_is_mended_where_its_problem_leads(page):
    page.goto("?edit")
    write(page, "cards: {data: deck.csv, copies: $Copies, front: [text: $Name]}")
    deck = "Name,Copies\r\nété,1\r\nhiver,many\r\n".encode("utf-16")
    choose(page, "Add pictures", {"deck.csv": deck})
    button(page, "Open deck.csv").click()
    box = page.get_by_label("Text of deck.csv")
    expect(box).to_be_focused()
    page.keyboard.type("x")
    box.press("ControlOrMeta+z")
    assert members(saved(page, "Download zip")[1])["deck.csv"] == deck
    box.press_sequentially("forêt,2")
    settled(page)
    page.reload()
    assert texts(downloaded(page))[0].startswith("été forêt forêt")
    button(page, "deck.csv").click()
    expect(box).to_have_value("Name,Copies\nété,1\nforêt,2\n")


@pytest.mark.also_on_site
def test_help_has_the_keys_within_keys_and_opens_the_manual(page):
    page.goto("?edit")
    page.get_by_label("Block").select_option("layers")
    expect(page.locator("#block-help dd dt").get_by_text("at", exact=True)).to_be_visible()
    with page.expect_popup() as manual:
        page.get_by_role("link", name="More in the manual").click()
    expect(manual.value.locator(":target")).to_contain_text("Layers")
    insert(page, "Insert")
    assert "On top" in " ".join(texts(downloaded(page)))
    choose(page, "Open", {"words.csv": "cat,dog"})
    expect(page.get_by_role("alert")).to_contain_text("“words.csv” is not a layout")
    expect(page.get_by_label("Your layouts").locator("option")).to_have_count(1)
