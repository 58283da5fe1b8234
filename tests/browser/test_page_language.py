"""The page speaks the browser's language, and the sheets follow it."""

import json
import re

import pytest
from browsing import button, location, saved
from playwright.sync_api import expect

import printkit
from printkit.web.page_languages import reworded

# This returns what can be seen or heard outside of the parts that are marked as being in some other language.
SHOWN = """() => {
  const texts = [document.title], walker = document.createTreeWalker(document.body, 5);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement && node instanceof Text ? node.parentElement : node;
    if (element.closest("[lang]:not([lang=es]), option[lang], [translate=no], noscript, time, pre, code")) continue;
    if (node instanceof Text) texts.push(node.data);
    else texts.push(...["aria-label", "placeholder", "title", "alt"].map((name) => node.getAttribute(name) ?? ""));
  }
  return texts.join(" ");
}"""


@pytest.fixture
def page(visit, address):
    page = visit(address, locale="es-MX")
    # The gallery's pictures would keep the server busy.
    page.route("**/packs/*.png", lambda route: route.abort())
    return page


def invented(text):
    return re.sub(r"(\{\w+\})|[^\W\d]", lambda found: found[1] or "ж", text)


def answer_in_invented_words(route):
    """Gives the Spanish catalog with other letters, so that any word in Latin letters has not come from it."""
    catalog = reworded(route.fetch().json(), lambda name, text: invented(text))
    for pack in catalog["packs"]:
        pack |= {"title": invented(pack["title"]), "about": invented(pack["about"])}
    catalog["words"] = {english: list(map(invented, forms)) for english, forms in catalog["words"].items()}
    route.fulfill(body=json.dumps(catalog))


def test_no_english_is_left_but_what_is_marked_as_english(page):
    page.route("**/catalog.es.json", answer_in_invented_words)

    def latin_words():
        return set(re.findall(r"[A-Za-zñ]{2,}", page.evaluate(SHOWN))) - {"printkit", "MB"}

    page.goto("./")
    expect(page.locator("#list-packs li").first).to_be_visible()
    assert latin_words() == set()

    page.goto("?pack=matching&language=es&set.title=жж&with=answers")
    page.locator("#pasted").fill("да,жа\nде,же\nди,жи\nдо,жо\nду,жу\nду,жу")
    expect(page.locator("#problems [lang=en]").first).to_be_visible()
    page.locator("#class > summary").click()
    page.locator("#pupils").fill("Жанна\nЖора")
    expect(page.locator("#stop")).to_be_hidden()
    with page.expect_download():
        page.locator("#download").click()
    assert latin_words() == set()

    page.locator("nav [href='?printouts']").click()
    expect(page.locator("#printout-list h2")).to_have_text("жж")
    mark = re.compile("[A-Z]+")
    # A printout names its language as that language does.
    assert {word for word in latin_words() if not mark.fullmatch(word)} == {"Español"}

    page.goto("?backup")
    expect(page.locator("h1")).to_be_visible()
    assert latin_words() == set()


def test_the_sheets_follow_the_page_but_a_bookmark_stays_as_it_was(page):
    title, language = page.locator("[name='set.title']"), page.locator("[name=language]")

    def downloaded():
        expect(page.get_by_role("status")).to_contain_text("tamaño real")
        return saved(page, "Descargar PDF")[1]

    page.goto("?pack=maze")
    expect(title).to_have_value("Laberinto")
    assert downloaded() == printkit.build("maze", "letter", language="es-MX").pdf
    assert location(page).endswith("?pack=maze&size=letter&language=es-MX")
    expect(page.locator("#unusual")).to_be_hidden()

    page.goto("?pack=maze&size=a4")
    expect(title).to_have_value("Maze")
    assert downloaded() == printkit.build("maze", "a4").pdf

    language.select_option("de")
    expect(title).to_have_value("Labyrinth")
    title.fill("Mío")
    language.select_option("fr")
    expect(title).to_have_value("Mío")
    page.goto("./")
    expect(page.locator("#maths-packs a").first).to_have_attribute("href", re.compile("language=fr"))
    page.goto("?pack=sudoku")
    expect(language).to_have_value("fr")
    button(page, "Ajustes habituales").click()
    downloaded()

    page.get_by_label("Idioma de esta página").select_option("de")
    expect(button(page, "Drucken")).to_be_visible()
    expect(language).to_have_value("de")
    page.goto("./")
    expect(page.locator("html[lang=de] h1")).to_have_text("Was spielen wir heute?")
