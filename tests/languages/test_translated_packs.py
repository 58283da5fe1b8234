"""Every pack, those to come too, is wholly in each language."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
import yaml
from building import SINGLE_PACKS
from catalogs import all_said, fill_with_invented_words, latin_words, write_po
from reading import EXAMPLES, PAPERS, ROOT, items, reader, sizes_of, texts

import printkit
from printkit.core.resources import CALIBRATION, languages, packs
from printkit.translation.catalog import catalog_of
from printkit.translation.drafting import po_at

CODES = [code for code in languages() if "-" not in code]
GAMES = {"wall-off": 3, "odds-and-evens": 3, "the-board": 6}
FEW = {"wall-off": {"small": 1, "large": 1}, "bingo": {"cards": 4}, "week": {"cards": 2}}
# The library has no pictures for invented words.
INVENTED = FEW | {"tracing": {"pictures": "none"}, "first-words": {"pictures": "none", "cards": 2}}


def test_there_are_three_translations():
    assert {"es", "fr", "de"} <= set(CODES)


@pytest.mark.parametrize("code", CODES)
def test_every_text_and_word_has_its_translation(code, monkeypatch):
    """That includes the web page's. Reading a catalog also checks the placeholders of each translation."""
    monkeypatch.syspath_prepend(ROOT / "tools")
    for path, messages in import_module("update_translations").catalogs(code).items():
        translated = catalog_of(po_at(path), code).texts
        assert translated.keys() == {each.key for each in messages}, "run tools/update_translations.py"


@pytest.mark.parametrize("name", [*packs(), "calibration"])
def test_an_invented_language_leaves_no_english_in_a_pack(name, cli):
    assert cli("translate", name, "--language", "xx").exit_code == 0
    fill_with_invented_words(f"{name}.xx.po")
    sections = yaml.safe_load(packs().get(name, CALIBRATION).read_text("utf-8"))["sections"]
    optional = [section["name"] for section in sections if section.get("optional")]
    source = name if name in packs() else CALIBRATION
    without = ["matching", "crossword"] if name == "first-words" else []
    result = printkit.build(source, options=INVENTED.get(name), include=optional, without=without, language="xx")
    assert (latin_words(result.pdf), result.warnings) == (set(), [])
    assert "ж" in texts(result.pdf)[0]


@pytest.mark.parametrize(
    "name", ["chutes", "frog-race", "dice-score-sheet", "word-dice", "pencil-games", "islands", "busy-bees"]
)
def test_nor_in_the_other_blocks(name, cli):
    Path("own.yaml").write_bytes((EXAMPLES / f"{name}.yaml").read_bytes())
    cli("translate", "own.yaml", "--language", "xx")
    fill_with_invented_words("own.xx.po")
    assert latin_words(printkit.build("own.yaml", language="xx").pdf) <= {"section"}


def test_the_search_for_english_finds_it_everywhere(build):
    pdf = build("- column: {alt: picture, blocks: [text: page]}", "    name: outline\ntitle: title\nabout: subject").pdf
    assert latin_words(pdf) >= {"picture", "page", "outline", "title", "subject"}


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("size", PAPERS)
def test_the_games_keep_their_pages(size, code):
    for name, pages in GAMES.items():
        result = printkit.build(name, size, options=FEW.get(name), language=code)
        assert (result.pages, result.warnings, reader(result.pdf).root_object["/Lang"]) == (pages, [], code)
        if name == "wall-off":
            assert sizes_of(result.pdf, [{"es": "Puedes", "fr": "Une", "de": "Würfelt"}.get(code, "•")]) >= [11]


@pytest.mark.parametrize(("code", "size"), [("es", "letter"), ("fr", "a4"), ("de", "letter")])
def test_every_pack_builds_in_large_print_too(code, size):
    for name in SINGLE_PACKS:
        assert printkit.build(name, size, options=FEW.get(name), language=code, large_print=True).warnings == []


def test_boards_and_deals_are_the_same_in_any_language():
    def content(code):
        boards = printkit.build("wall-off", seed=5, options=FEW["wall-off"], only="small", language=code)
        bingo = printkit.build("bingo", seed=5, options=FEW["bingo"], language=code)
        return [items(boards, "tiles")[0]["code"], [each["cells"] for each in items(bingo, "bingo")]]

    assert content("de") == content("en")


@pytest.mark.parametrize(
    ("code", "figure"), [("es", "20.000"), ("es-MX", "20,000"), ("fr", "20 000"), ("de", "20.000")]
)
def test_numbers_have_the_language_s_marks(build, code, figure):
    result = build("- board: {map: 50x40}", language=code)
    assert any(figure.replace("20", "2") in " ".join(each.split()) for each in all_said(result.pdf))


def test_a_country_falls_back_to_its_language():
    mexican, spanish = (printkit.build("flash-cards", language=code) for code in ("es_mx", "es"))
    assert texts(mexican.pdf) == texts(spanish.pdf) and "depredador" in texts(mexican.pdf)[0]


def test_a_teacher_s_list_and_title_are_never_translated():
    Path("pets.csv").write_text("cat\ndog\nhorse\npig\nsheep\ncow\nrabbit\nmouse\nfrog\n")
    write_po("bingo.es.po", ("Bingo", "Lotería"))
    options = {"cards": 1, "title": "Bingo"}
    page = texts(printkit.build("bingo", options=options, data="pets.csv", language="es").pdf)[0]
    assert "horse" in page and "caballo" not in page and page.startswith("Bingo") and "Cartón 1" in page
    assert texts(printkit.build("bingo", options={"cards": 1}, language="es").pdf)[0].startswith("Lotería")


def test_an_english_build_loads_nothing_for_translations():
    script = "import printkit, sys; printkit.build('flash-cards'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "reportlab" in loaded and "polib" not in loaded and "printkit.translation" not in loaded
