"""A game reopens as she last had it, and no address or file takes a list's place unasked."""

from pathlib import Path
from urllib.parse import quote

from browsing import button, choose, downloaded, drop, location, settled
from playwright.sync_api import expect

import printkit

WORDS = "otter\tIt swims\nbadger\tIt digs\nheron\tIt wades\nferret\tIt hunts\n"
COLORS = "red\tBlood\ngreen\tGrass\nblue\tSky\nwhite\tSnow\n"
PETS = "Word,Kind,Clue\nRex,dog,bones\nTom,cat,fish\n"


def setting(page, name):
    return page.locator(f"[name='{name}']")


def through_the_gallery(page, pack):
    page.get_by_role("link", name="All games").click()
    card = page.locator(f"a[href='?pack={pack}']").first
    page.locator(f"#ways [value={card.evaluate('link => link.closest(`section`).dataset.way')}]").press("Space")
    card.click()


def answer(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def lists(page):
    return page.locator("#lists option")


def test_each_list_reopens_a_game_as_she_last_had_it(page):
    page.goto("?pack=matching")
    page.get_by_label("Paste words").fill(WORDS)
    page.get_by_label("List name").fill("Week 3")
    setting(page, "set.title").fill("River animals")
    setting(page, "language").select_option("fr")
    settled(page)
    bookmark = location(page)
    page.locator("#shuffle").click()
    monday = downloaded(page)

    page.get_by_label("Paste words").fill(COLORS)
    Path("list.txt").write_text(COLORS)
    assert downloaded(page) == printkit.build("matching", "letter", data="list.txt", language="fr").pdf
    expect(page.locator("#unusual-text")).to_have_text("You have changed: Language")
    button(page, "Usual settings").click()
    expect(setting(page, "language")).to_have_value("")

    page.goto("./")
    expect(lists(page)).to_have_text(["red, green, blue", "Week 3"])
    page.get_by_label("Your lists").select_option("Week 3")
    through_the_gallery(page, "matching")
    assert downloaded(page) == monday

    page.goto(bookmark)
    expect(button(page, "As I last had it")).to_be_visible()
    expect(setting(page, "seed")).to_have_value("")
    button(page, "As I last had it").click()
    assert downloaded(page) == monday
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Delete list").click()
    notes = page.evaluate("({ ...localStorage })")
    stored = "".join(text for name, text in notes.items() if not name.startswith("printkit/printout/"))
    assert "River" not in stored and "seed" not in stored


def test_a_new_list_starts_with_all_pages_and_another_tab_makes_no_copy(page):
    page.goto(f"?pack=matching&only=answers&ink=gray#list={quote(WORDS)}")
    page.get_by_label("Paste words").fill(COLORS)
    expect(setting(page, "only")).to_have_value("")
    expect(setting(page, "ink")).to_have_value("gray")
    other = page.context.new_page()
    other.goto("?pack=flash-cards")
    other.get_by_label("List name").fill("Colors")
    page.get_by_label("Paste words").press("Control+End")
    page.keyboard.type("pink")
    expect(lists(page)).to_have_text(["Colors", "otter, badger, heron"])
    settled(page)
    page.get_by_role("link", name="All games").click()
    page.get_by_label("Paste words").press("Control+End")
    page.keyboard.type("ish")
    page.go_back()
    expect(page.get_by_role("cell", name="pinkish")).to_be_visible()


def test_another_list_leaves_the_paper_as_it_is(page):
    page.goto("?pack=flash-cards&size=a4")
    choose(page, "Choose or drop files", {"pets.csv": PETS})
    expect(page.get_by_role("cell", name="Rex")).to_be_visible()
    expect(setting(page, "size")).to_have_value("a4")
    button(page, "New list").click()
    setting(page, "size").select_option("a5")
    page.get_by_label("Your lists").select_option("pets")
    expect(setting(page, "size")).to_have_value("a5")
    button(page, "As I last had it").click()
    expect(setting(page, "size")).to_have_value("a4")


def test_a_game_without_a_list_reopens_too_and_an_address_says_all(page):
    page.goto("?pack=maze")
    settled(page)
    expect(page.locator("#unusual")).to_be_hidden()
    page.locator("#shuffle").click()
    seed = setting(page, "seed").input_value()
    through_the_gallery(page, "maze")
    expect(setting(page, "seed")).to_have_value(seed)
    page.goto("?pack=maze&size=a4")
    assert downloaded(page) == printkit.build("maze", "a4").pdf


def test_sums_reopen_and_a_dropped_file_takes_their_place(page):
    def open_from_maths():
        page.get_by_role("link", name="All games").click()
        page.get_by_role("radio", name="A maths topic").press("Space")
        page.locator("#maths-packs").get_by_role("heading", name="Matching").click()

    page.goto("./")
    open_from_maths()
    usual = downloaded(page)
    page.locator("#shuffle").click()
    monday = downloaded(page)
    open_from_maths()
    assert downloaded(page) == monday != usual
    drop(page.locator("#title"), "river.tsv", WORDS.encode())
    expect(page.get_by_role("cell").first).to_have_text("otter")
    expect(setting(page, "facts")).to_have_value("")
    # Sums from the gallery leave the list's own game as it was.
    page.goto("?pack=matching&facts=times:8")
    settled(page)
    through_the_gallery(page, "matching")
    expect(page.get_by_role("cell").first).to_have_text("otter")


def test_an_address_brings_back_no_list_unasked(page):
    page.goto(bookmark := f"?pack=flash-cards&size=a4#list={quote(WORDS)}")
    box = page.get_by_label("Paste words")
    settled(page)
    box.press("Control+End")
    page.keyboard.type("mole")
    page.goto("./")
    page.goto(bookmark)
    expect(page.get_by_role("dialog")).to_contain_text("Only your list has: mole")
    answer(page, "just this once")
    expect(page.locator("#rows tbody tr")).to_have_count(4)
    through_the_gallery(page, "flash-cards")
    expect(box).to_have_value(WORDS + "mole")
    expect(lists(page)).to_have_count(1)

    page.on("dialog", lambda dialog: dialog.accept())
    settled(page)
    button(page, "Delete list").click()
    page.goto("./")
    page.goto(bookmark)
    expect(page.get_by_role("dialog")).to_contain_text("not among yours")
    assert "otter" not in page.evaluate("JSON.stringify(localStorage)")
    answer(page, "Add the link's list")
    through_the_gallery(page, "flash-cards")
    expect(box).to_have_value(WORDS)


def test_a_file_of_the_same_name_updates_the_list_only_if_she_says_so(page):
    def drop_again(content, reply):
        choose(page, "Choose or drop files", {"pets.csv": content})
        answer(page, reply)

    page.goto("?pack=flash-cards")
    choose(page, "Choose or drop files", {"pets.csv": PETS})
    page.get_by_label("Column on the back").select_option("Clue")
    settled(page)
    before_mending = location(page)
    drop_again(mended := PETS.replace("bones", "meat"), "Update “pets”")
    expect(page.get_by_role("cell", name="meat")).to_be_visible()
    expect(page.get_by_label("Column on the back")).to_have_value("Clue")
    expect(lists(page)).to_have_text(["pets"])
    after_mending = location(page)

    drop_again("Polly,parrot\nNemo,fish\n", "Keep both")
    expect(page.get_by_role("cell").first).to_have_text("Polly")
    expect(lists(page)).to_have_text(["pets (2)", "pets"])
    page.goto(after_mending)
    expect(page.get_by_role("cell", name="meat")).to_be_visible()
    # A bookmark alone does not make its list that of all games.
    through_the_gallery(page, "flash-cards")
    expect(page.get_by_role("cell").first).to_have_text("Polly")
    choose(page, "Choose or drop files", {"pets.csv": mended})
    expect(page.get_by_role("cell", name="meat")).to_be_visible()
    expect(lists(page)).to_have_count(2)
    page.goto(before_mending)
    expect(page.get_by_role("dialog")).to_contain_text("another version of the file “pets.csv”")


def test_pictures_and_their_column_carry_to_the_next_game(page):
    page.goto(f"?pack=flash-cards#list={quote(PETS)}")
    page.get_by_label("Picture column").select_option("Kind")
    setting(page, "set.pictures").select_option("auto")
    expect(button(page, "Picture for Rex: dog")).to_be_visible()
    # Tracing has pictures unless told otherwise, which must not make the list forget them.
    for pack in ("tracing", "flash-cards"):
        through_the_gallery(page, pack)
        expect(button(page, "Picture for Tom: cat")).to_be_visible()
    Path("list.txt").write_text(PETS)
    options = {"pictures": "auto", "picture-column": "Kind"}
    assert downloaded(page) == printkit.build("flash-cards", "letter", data="list.txt", options=options).pdf
