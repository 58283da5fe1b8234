"""A teacher's classes."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from browsing import button, chip, choose, downloaded, drop, location, saved, settled, unfold
from playwright.sync_api import expect
from reading import texts
from storing import all_stored_text

import printkit


def paste(page, names):
    page.get_by_label("Paste the names").fill(names)


def classes(page):
    return page.get_by_label("Your classes").locator("option")


def answer_with(page, accepts):
    """Answers the next question, and returns a list that then has its text."""
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept() if accepts else dialog.dismiss()))
    return asked


def test_each_tab_stays_with_its_class_and_follows_its_changes(page):
    page.goto("?pack=bingo&set.cards=20")
    unfold(page, "Your class")
    paste(page, "Ada\nZelda")
    page.get_by_label("Name of the class").fill("4B")
    other = page.context.new_page()
    other.goto("?pack=maze")
    unfold(other, "Your class")
    other.get_by_label("Paste the names").press("Control+End")
    other.keyboard.insert_text("\nYusuf")
    expect(page.locator("#class-names")).to_contain_text("Ada, Zelda, Yusuf")
    expect(page.locator("[name='set.cards']")).to_be_hidden()
    paste(other, "Omar\nNadia")
    expect(other.locator("#class-news")).to_contain_text("“4B” is still in the menu")
    expect(classes(page)).to_have_text(["4B", "Class 1"])
    page.reload()
    expect(page.locator("#printed-for")).to_contain_text("for the class “4B”")
    printed = "".join(texts(downloaded(page)))
    assert "Zelda" in printed and "Omar" not in printed
    drop(other.locator("#pupils"), "5C.csv", b"Name\nPetra\nIvo\n")
    expect(other.locator("#class > summary")).to_have_text("Your class 5C · 2 pupils")
    other.get_by_label("Your classes").select_option(label="4B")
    answer_with(other, accepts=True)
    button(other, "Delete the class").click()
    expect(page.locator("#notice")).to_contain_text("“4B” was deleted in another tab")
    expect(classes(page)).to_have_text(["A new class", "5C", "Class 1"])
    assert not re.search("Zelda|Omar|Petra", "".join(texts(downloaded(page))))


def test_deleting_a_class_leaves_none_of_its_names(page):
    page.goto("?pack=maze")
    unfold(page, "Your class")
    paste(page, "Omar\nNadia")
    downloaded(page)
    choose(page, "Choose a class list", {"5C.csv": "Name,Team\nZelda,Lions\nYusuf,Lions\n"})
    expect(page.locator("#class-names")).to_contain_text("Zelda")
    downloaded(page)
    page.get_by_text("Print again for").click()
    page.get_by_label("Yusuf").check()
    downloaded(page)
    page.wait_for_function("() => Object.keys(localStorage).filter((key) => key.includes('/printout/')).length === 3")
    # An emptied class stays, since its printouts are deleted through it.
    chip(page, "5C.csv").click()
    page.reload()
    unfold(page, "Your class")
    asked = answer_with(page, accepts=False)
    button(page, "Delete the class").click()
    assert asked == ["Delete the class “5C” from this browser, with the 2 printouts that have its names?"]
    assert "Zelda" in all_stored_text(page)
    answer_with(page, accepts=True)
    button(page, "Delete the class").click()
    expect(classes(page)).to_have_text(["A new class", "Class 1"])
    left = all_stored_text(page)
    assert not re.search("Zelda|Yusuf|Lions|5C[.]csv", left) and "Nadia" in left
    # A printout whose class the browser has lost can still be deleted.
    page.evaluate("Object.keys(localStorage).forEach((key) => key.includes('/class/') && localStorage.removeItem(key))")
    page.reload()
    unfold(page, "Your class")
    page.get_by_label("Your classes").select_option(label="An earlier class")
    answer_with(page, accepts=True)
    button(page, "Delete the class").click()
    assert "Nadia" not in all_stored_text(page)


def test_the_class_is_kept_and_its_names_are_in_no_address(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    page.goto("?pack=word-search")
    unfold(page, "Your class")
    page.get_by_label("Paste the names").fill("Zelda\nChloé\n")
    Path("class.txt").write_text("Zelda\nChloé\n", "utf-8")
    assert downloaded(page) == printkit.build("word-search", "letter", names="class.txt").pdf
    addresses.append(location(page))
    page.goto("?pack=bingo")
    assert "Zelda" in texts(downloaded(page))[0]
    unfold(page, "Your class")
    page.get_by_label("A named copy").uncheck()
    assert "Zelda" not in texts(downloaded(page))[0]
    assert not any("Zelda" in address for address in addresses)


def test_the_columns_of_a_class_list_are_chosen_on_the_page(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    page.goto("?pack=word-search")
    unfold(page, "Your class")
    listed = "Petra Quill,Zelda Quill,has asthma\nOmar Reed,Chloé Reed,needs glasses\n"
    choose(page, "Choose a class list", {"class.csv": listed})
    expect(page.locator("#problems")).to_contain_text("2 'Zelda Quill'")
    assert "“Column with the names”" in settled(page) and "--name-columns" not in settled(page)
    expect(page.locator("#class-names")).to_be_hidden()
    page.get_by_label("Column with the names").select_option(label="Column 2: Zelda Quill")
    Path("class.csv").write_text(listed, "utf-8")
    assert downloaded(page) == printkit.build("word-search", "letter", names="class.csv", name_columns="2").pdf
    expect(page.locator("#class > summary")).to_have_text("Your class class · 2 pupils")
    expect(page.locator("#command")).to_contain_text(re.compile("--names class.csv .*--name-columns 2"))
    addresses.append(location(page))
    page.goto("?pack=bingo")
    expect(page.locator("#class-names")).to_have_text("The names, as they are printed: Zelda Quill, Chloé Reed")
    assert not any("Quill" in address or "name-columns" in address for address in addresses)
    choose(page, "Choose a class list", {"other.csv": "Name,Notes\nAda,has asthma\n"})
    expect(page.locator("#class-names")).to_have_text("The names, as they are printed: Ada")
    expect(page.locator("#name-column option")).to_have_text(["Automatic", "Name", "Notes"])
    expect(page.get_by_label("Column with the names")).to_have_value("")
    choose(page, "Choose a class list", {"polish.csv": "Nazwisko,Imię\nNowak,Ola\nLis,Jan\n"})
    page.get_by_label("Column with the names").select_option(label="Column 2: Imię")
    page.get_by_label("Column with the surnames").select_option(label="Column 1: Nazwisko")
    page.get_by_label("The first row has headings").check()
    expect(page.locator("#class-names")).to_have_text("The names, as they are printed: Ola Nowak, Jan Lis")


@pytest.mark.also_on_site
def test_groups_are_kept_with_the_class_and_one_pupil_is_printed_again(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    page.goto("?pack=word-search")
    unfold(page, "Your class")
    Path("class.csv").write_text(listed := "Name,Team\nPetra Quill,Lions\nOmar Reed,Lions\n", "utf-8")
    choose(page, "Choose a class list", {"class.csv": listed})
    page.get_by_label("Column with the groups").select_option(label="Team")
    page.goto("?pack=maze")
    unfold(page, "Your class")
    page.get_by_text("Print again for").click()
    expect(page.locator("#reprint label")).to_have_text(["Petra Quill", "Omar Reed"])
    page.get_by_label("Omar Reed").check()
    expect(page.locator("#printed-for")).to_contain_text("only for Omar Reed")
    expected = printkit.build("maze", "letter", names="class.csv", group_by="Team", pupil="Omar Reed")
    assert downloaded(page) == expected.pdf
    assert [address for address in (*addresses, location(page)) if re.search("Reed|Team|Lions", address)] == []
    page.get_by_role("link", name="All games").click()
    page.go_back()
    assert downloaded(page) == printkit.build("maze", "letter", names="class.csv", group_by="Team").pdf


def test_the_groups_stay_when_a_pupil_leaves(page):
    def assert_grouped(file, text, **columns):
        Path(file).write_text(text, "utf-8")
        expect(page.locator("#class > summary")).to_contain_text("2 pupils")
        assert downloaded(page) == printkit.build("maze", "letter", names=file, **columns).pdf

    page.goto("?pack=maze")
    unfold(page, "Your class")
    rest = "Omar,Lions\nZelda,Lions\n"
    choose(page, "Choose a class list", {"4B.csv": f"Name,Team\nPetra,Owls\n{rest}"})
    page.get_by_label("Column with the groups").select_option(label="Team")
    choose(page, "Choose a class list", {"4B.csv": f"Name,Team\n{rest}"})
    button(page, "Update “4B”").click()
    assert_grouped("4B.csv", f"Name,Team\n{rest}", group_by="Team")
    expect(classes(page)).to_have_text(["4B"])

    button(page, "New class").click()
    paste(page, f"Petra,Owls\n{rest}".replace(",", "\t"))
    page.get_by_label("Column with the names").select_option(label="Column 1: Petra")
    page.get_by_label("Column with the groups").select_option(label="Column 2: Owls")
    for key in ("Control+Home", "Shift+ArrowDown", "Delete"):
        page.get_by_label("Paste the names").press(key)
    assert_grouped("class.txt", rest.replace(",", "\t"), name_columns="1", group_by="2")

    # In another file, the second column may hold anything.
    button(page, "New class").click()
    choose(page, "Choose a class list", {"5C.csv": rest})
    page.get_by_label("Column with the groups").select_option(label="Column 2: Lions")
    choose(page, "Choose a class list", {"5C.csv": "Name,Notes\nAda,has asthma\n"})
    button(page, "Update “5C”").click()
    expect(page.locator("#group-column option")).to_have_text(["None", "Name", "Notes"])
    expect(page.get_by_label("Column with the groups")).to_have_value("")


def test_the_one_class_of_earlier_releases_opens_with_its_typed_columns(page):
    page.goto("./")
    text = "Nazwisko,Imię,Stół\nNowak,Ola,A\nLis,Jan,A"
    kept = {"id": "only", "text": text, "files": [], "changed": 1, "columns": "imię, 1", "groups": "Stół"}
    page.evaluate("(kept) => localStorage.setItem('printkit/class/only', JSON.stringify(kept))", kept)
    page.goto("?pack=maze&pupil=Ola+Nowak")
    expect(page.locator("#class-columns option:checked")).to_have_text(["Imię", "Nazwisko", "Stół"])
    Path("class.txt").write_text(text, "utf-8")
    expected = printkit.build("maze", "letter", names="class.txt", name_columns="Imię,1", group_by="Stół")
    assert downloaded(page) == expected.pdf
    assert "Nowak" not in location(page)


def test_no_pupil_s_name_goes_into_an_address(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    # This event also comes for each address that the page writes into the history.
    page.on("framenavigated", lambda frame: addresses.append(frame.url))
    page.goto("?pack=word-search")
    page.get_by_label("Paste words").fill("otter\nbadger\nheron")
    unfold(page, "Your class")
    page.get_by_label("Paste the names").fill("Petra Quill\tZelda Quill\nOmar Reed\tNadia Reed")
    page.get_by_label("Column with the names").select_option(label="Column 2: Zelda Quill")
    # The column is then chosen by its heading, which here is a pupil's name.
    page.get_by_label("The first row has headings").check()
    expect(page.locator("#class-names")).to_contain_text("Nadia Reed")
    page.get_by_role("link", name="Change it in the editor").click()
    expect(page.get_by_label("Use my list")).to_be_checked()
    unfold(page, "Your class")
    page.get_by_label("A named copy for each pupil").check()
    expect(page.locator("#class-names")).to_contain_text("Nadia Reed")
    with zipfile.ZipFile(io.BytesIO(saved(page, "Download zip")[1])) as archive:
        zipped = [archive.read(name).decode() for name in archive.namelist()]
    page.get_by_label("Start from").select_option("crossword")
    expect(page).to_have_url(re.compile("from=crossword"))
    assert any("otter" in address for address in addresses)
    assert [text for text in (*addresses, *zipped) if re.search("Quill|Reed|name-columns", text)] == []
