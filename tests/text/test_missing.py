from pathlib import Path

import pytest
from lettering import write_font

import printkit
from printkit.core.drawing_errors import MissingGlyph
from printkit.text import installed_fonts


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    """The only folder of fonts that this computer seems to have."""
    (folder := tmp_path / "My Fonts" / "more").mkdir(parents=True)
    monkeypatch.setattr(installed_fonts, "font_folders", lambda: [tmp_path / "absent", folder.parent])
    return folder


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("中", "Chinese characters"),
        ("。", "Chinese characters"),
        ("猫です", "Japanese"),
        ("ー", "Japanese"),
        ("한", "Korean"),
        ("ሰ", "Amharic (Ethiopic)"),
        ("త", "Telugu"),
        ("\ue000", ""),
        ("\x07", ""),
        ("\U0001df00", ""),
    ],
)
def test_a_script_is_named_in_plain_words(text, script):
    error = MissingGlyph(text[0], text)
    assert error.script == script and script in str(error)


def test_each_script_gives_one_error(build):
    with pytest.raises(printkit.LayoutError) as caught:
        build("- text: 中文\n- text: 한국\n- text: 你好\n- text: 。\n- text: 글\n- text: ሰ")
    found = [(problem.place.line, problem.message.partition("): ")[2]) for problem in caught.value.problems]
    assert found == [
        (4, "a font for Chinese characters is needed, here and in other places"),
        (5, "a font for Korean is needed, here and in other places"),
        (9, "a font for Amharic (Ethiopic) is needed"),
    ]


def test_a_japanese_list_gives_one_error():
    Path("words.csv").write_text("猫,cat\n犬,dog\nねずみ,mouse\n", "utf-8")
    with pytest.raises(printkit.LayoutError) as caught:
        printkit.build("flash-cards", data="words.csv")
    (problem,) = caught.value.problems
    assert "Japanese" in problem.message


def test_the_hint_names_an_installed_font_that_works(build, refused, installed):
    (installed / "a-broken.ttf").write_bytes(b"no font")
    (installed / "a-empty.ttf").touch()
    (installed / "a-folder.ttf").mkdir()
    write_font(installed / "b-forbidden.otf", "中文们", fsType=2)
    write_font(installed / "c-partial.otf", "中文")
    write_font(installed / "LastResort.otf", "中文们")
    write_font(installed / "d-bold.otf", "中文们")
    write_font(wanted := installed / "e-whole.OTF", "中文们")
    assert refused("- text: 中文们").endswith(f'this computer has one: --font "{wanted}"')
    assert build("- text: 中文们", fonts=[wanted]).warnings == []
    assert "this computer" not in refused("- text: 한")


def test_the_search_is_bounded(refused, installed, monkeypatch):
    monkeypatch.setattr(installed_fonts, "MOST_FONTS", 1)
    write_font(installed / "a.otf", "한")
    write_font(installed / "b.otf", "中")
    assert "this computer" not in refused("- text: 中")


def test_only_a_reported_error_of_a_build_on_the_disk_searches(build, refused, layout, monkeypatch):
    monkeypatch.setattr(installed_fonts, "font_folders", lambda: pytest.fail("fonts were searched for"))
    build("- text: ไทย שלום")
    refused('- text: "\\x07"')
    sent = {"game.yaml": Path(layout("- text: 中")).read_bytes()}
    with pytest.raises(printkit.LayoutError, match="Chinese characters"):
        printkit.build("game.yaml", files=sent)
