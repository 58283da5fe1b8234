"""The page's catalog in each language, and how the page's words are found."""

import re
from importlib import import_module

import polib
import pytest
from reading import ROOT

from printkit.core.resources import TRANSLATIONS
from printkit.web.page_languages import page_languages

STATIC = ROOT / "printkit" / "web" / "static"


@pytest.fixture
def texts_in(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "tools")

    def found(name, content):
        (tmp_path / name).write_text(content, "utf-8")
        return [each.text + each.plural for each in import_module("page_texts").texts_in(tmp_path / name) if each.text]

    return found


def test_the_words_of_html_files_and_scripts_are_found(texts_in):
    html = '<p title="Tip">Two\n  lines &amp; more <b translate="no">abc</b> after</p><input placeholder="Type">'
    assert texts_in("a.html", html) == ["Tip", "Two lines & more", "after", "Type"]
    script = 'say(\n  "A \\"{b}\\"", { b }); essay("No"); sayCounted(\n"One|",\n"Many", 2)'
    assert texts_in("a.js", script) == ['A "{b}"', "One|Many"]


def test_a_script_says_only_texts_that_can_be_found():
    """These names hold a section's label, a layout's title or a playtest's highlight, which come from Python."""
    scripts = [file.read_text("utf-8") for file in STATIC.rglob("*.js") if file.name != "words.js"]
    unwritten = {each for text in scripts for each in re.findall(r'\bsay(?:Counted)?\(\s*([^\s"][^,)]*)', text)}
    assert unwritten == {"part", "title", "text", "sectionLabels[name]"}


def test_the_menu_and_the_first_script_have_each_language_that_has_a_catalog():
    in_menu = re.findall(r'<option value="(\w+)" lang', (STATIC / "index.html").read_text("utf-8"))
    in_script = re.findall(r"^    (\w+): \{$", (STATIC / "start.js").read_text("utf-8"), re.MULTILINE)
    assert sorted(in_menu) == sorted(in_script) == sorted(page_languages())


def test_no_entry_is_left_over():
    assert [path.name for path in TRANSLATIONS.glob("*.po") if "\n#~" in path.read_text("utf-8")] == []


def test_a_teacher_who_translates_a_pack_is_not_asked_for_the_form_s_texts(cli):
    assert polib.pofile(TRANSLATIONS / "maze.es.po").find("Number of mazes", msgctxt="form")
    assert ", 0 still to translate" in cli("translate", "maze", "--language", "es").stderr
    assert not polib.pofile("maze.es.po").find("Number of mazes")
