"""Checks the plain table from word to picture, in pictures/words."""

import csv
import re
import unicodedata
from collections import Counter, defaultdict

import pytest

from printkit.core.resources import PICTURES
from printkit.pictures.library.drawings import HEX_CODE, code_of, has_emoji, library_drawing

LANGUAGES = ["en", "es", "fr", "de"]
FILES = sorted((PICTURES / "words").glob("*.tsv"))
WORD = r"[^\W_]+(?:[ '-][^\W_]+)*"
CELL = re.compile(f"{WORD}(?:/{WORD})?(?:, {WORD}(?:/{WORD})?)*")
UNSUITABLE = {
    "weapons": "🔫 🗡 ⚔ 💣 🏹 🪓 🔪 🧨 🤺 🥷 🧌 🧜‍♀️ 🪖 E2DA E347",
    "alcohol": "🍺 🍻 🍷 🥂 🍸 🍹 🥃 🍾 🍶 E181",
    # OpenMoji's maple leaf looks like a leaf of cannabis.
    "tobacco and drugs": "🚬 💊 💉 🍁 E143 E305 E307",
    "rude": "🖕 🤬 💩 🤮 🫦 🩲 👙 🏩",
    "gambling": "🎰 🃏 🀄",
    "gore": "🩸 🧟 ☠ ⚰ E30D",
    "real people": "E183 E188",
}


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def code(source):
    return source if source.endswith(".svg") or HEX_CODE.fullmatch(source) else code_of(source)


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


ROWS = [row for path in FILES for row in rows_of(path)]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_row_has_a_name_a_source_and_words_in_every_language(path):
    text = path.read_text(encoding="utf-8")
    assert unicodedata.is_normalized("NFC", text)
    header, *lines = [line.split("\t") for line in text.splitlines()]
    assert header == ["picture", "source", *LANGUAGES]
    assert [line for line in lines if len(line) != len(header)] == []
    assert [name for name, *_ in lines if not re.fullmatch("[a-z]+(?:[ '-][a-z]+)*", name)] == []
    assert [cell for line in lines for cell in line[2:] if not CELL.fullmatch(cell)] == []


def test_the_table_has_at_least_700_pictures():
    assert len(ROWS) >= 700


def test_no_name_or_source_has_two_rows():
    assert repeated(row["picture"] for row in ROWS) == []
    assert repeated(code(row["source"]) for row in ROWS) == []


def test_every_source_is_in_the_library():
    def exists(source):
        if source.endswith(".svg"):
            return (PICTURES / "drawings" / source).is_file()
        return library_drawing(source).credit if HEX_CODE.fullmatch(source) else has_emoji(source)

    assert [row["source"] for row in ROWS if not exists(row["source"])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_word_has_one_picture_apart_from_its_color(language):
    pictures = defaultdict(list)
    for path in FILES:
        for row in rows_of(path):
            for word in row[language].split(", "):
                pictures[word.partition("/")[0].lower(), path.stem == "colors"].append(row["picture"])
    assert {word: names for (word, _), names in pictures.items() if len(names) > 1} == {}


@pytest.mark.parametrize("kind", UNSUITABLE)
def test_no_word_leads_to_an_unsuitable_picture(kind):
    unsuitable = {code(source) for source in UNSUITABLE[kind].split()}
    assert [row["picture"] for row in ROWS if code(row["source"]) in unsuitable] == []
