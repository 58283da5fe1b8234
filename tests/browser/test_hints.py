"""The page words each hint with its own controls, and never with a flag."""

from browsing import button, choose, downloaded, editor, settled, unfold, write
from playwright.sync_api import expect

NOTES = "Petra Quill,Zelda Quill,has asthma\nOmar Reed,Chloé Reed,needs glasses\n"


def says(page, *texts):
    for text in texts:
        expect(page.locator("#problems")).to_contain_text(text)
    assert "--" not in settled(page)


def paste_class(page, text):
    unfold(page, "Your class")
    page.get_by_label("Paste the names").fill(text)


def test_one_button_makes_all_the_changes_that_belong_together(page):
    page.goto("?pack=word-search")
    page.get_by_label("Paste words").fill("Week 1\tWeek 2\tWeek 3\ncat\tsun\tred\ndog\tmoon\tblue\nowl\tstar\tpink")
    says(page, "for one list, set “Word column” to “Week 2” and set “Clue column” to “None”")
    expect(button(page, "Do that")).to_have_count(2)
    button(page, "Do that").last.click()
    expect(page.get_by_label("Word column")).to_have_value("Week 2")
    expect(page.get_by_label("Clue column")).to_have_value("none")
    assert "separate lists" not in settled(page)


def test_a_value_that_a_shell_needs_quoted_is_set_without_quotes(page):
    page.goto("?pack=flash-cards")
    page.get_by_label("Paste words").fill("cat # pet\ndog # hound\nowl # bird")
    says(page, "set “Columns are divided by” to “#”")
    button(page, "Do that").click()
    expect(page.get_by_role("cell")).to_have_text(["cat", "pet", "dog", "hound", "owl", "bird"])


def test_a_setting_within_a_message_is_worded_too(page):
    page.goto("?pack=bingo")
    page.get_by_label("Paste words").fill("Word\tMeaning\ncat\ta small pet\ndog\ta large pet")
    says(page, "(for another, set “Column on the cards” to “Meaning”")


def test_a_hint_sets_a_setting_of_printing(page):
    page.goto("?pack=flash-cards&booklet=true")
    says(page, "fold the cards (set “Two-sided printing” to “Fold and glue”")
    button(page, "Do that").click()
    expect(page.get_by_label("Two-sided printing")).to_have_value("fold")
    assert downloaded(page).startswith(b"%PDF")


def test_hints_about_files_name_the_buttons_of_a_pack(page):
    page.goto("?pack=flash-cards")
    page.get_by_label("Paste words").fill("otter\totter.png\nheron\tbird")
    says(page, "add the file with “Choose or drop files”")
    expect(page.get_by_text("Add a font", exact=True)).to_be_hidden()
    page.get_by_label("Paste words").fill("ᚠᚢ")
    says(page, "with “Add a font” under “More settings”")
    expect(page.get_by_text("Add a font", exact=True)).to_be_visible()
    choose(page, "Add a font", {"broken.ttf": "no font"})
    says(page, "cannot use the font", "to remove it, use its × below “Add a font” under “More settings”")


def test_a_box_is_said_to_be_empty_where_a_layout_says_auto(page):
    page.goto("?pack=sudoku&set.count=99")
    says(page, "“Number of puzzles” must be 1 to 60, or empty")


def test_hints_about_a_class_name_its_controls(page):
    page.goto("?pack=word-search&copies=2&language=it")
    says(page, "choose another “Language”")
    paste_class(page, "Ada\nBen")
    says(page, "set “Copies” to “1”", "or untick “A named copy for each pupil”")
    button(page, "Do that").click()
    expect(page.locator("#class-names")).to_contain_text("Ada, Ben")
    paste_class(page, "Name\tTitle\nAda\tHello\nBen\tHi")
    says(page, "to set it for the whole class, fill in “Title”")
    expect(button(page, "Do that")).to_have_count(0)
    paste_class(page, NOTES)
    says(page, "choose it in “Column with the names” under “Your class”")
    choose(page, "Choose a class list", {"class.csv": "Name\nChloé\nZoë\nRené\n".encode("cp1252")})
    says(page, "'Chloé'", "save the class list as XLSX")


def test_hints_in_the_editor_name_its_controls(page):
    page.goto("?edit")
    for blocks, expected in [
        ("image: otter.png", ["'otter.png' has not been added", "add the file with “Add pictures or files”"]),
        ("text: ᚠᚢ", ["with “Add pictures or files”"]),
        ("word-search: {}", ["add the key 'data', or tick “Use my list”"]),
    ]:
        write(page, blocks)
        says(page, *expected)
    editor(page).fill("")
    says(page, "choose one under “Start from”")
    write(page, "text: Good morning to all")
    page.get_by_label("Use my list").check()
    page.get_by_label("Paste words").fill("cat / pet\ndog / hound\nowl / bird")
    says(page, "untick “Use my list”")
    write(page, "cards: {front: [text: $1]}", "options: {separator: {default: auto}}")
    says(page, "in the editor, give the option 'separator' the default \"/\"")
    page.get_by_role("combobox", name="Language", exact=True).select_option("fr")
    write(page, "cards: {front: [text: $1], back: [text: Good morning]}")
    says(page, "choose another “Language”, or add a translation named “My layout.fr.po”")


def test_a_button_undoes_a_setting_that_cannot_work(page):
    page.goto("?edit&size=50x50mm&poster=2x2&facts=times:2")
    write(page, "text: a")
    says(page, "turn off “Maths topic”", "use larger paper: set “Paper” to “A4”")
    button(page.locator("#problems li", has_text="turn off"), "Do that").click()
    expect(button(page, "Do that")).to_have_count(1)
    button(page, "Do that").click()
    expect(page.get_by_label("Paper")).to_have_value("a4")
    assert downloaded(page).startswith(b"%PDF")
