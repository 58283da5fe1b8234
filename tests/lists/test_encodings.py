"""How the bytes of lists and layouts become text."""

import random
import subprocess
import sys
from pathlib import Path

import pytest
from listing import cards_from, cells_from
from reading import ROOT, texts

import printkit
from printkit.core.encodings import candidates_for, detect_encoding

GUESSED = [
    ("windows-1252", "Mädchen Tür Straße Käse Löwe grün"),
    ("windows-1252", "école frère garçon fenêtre été château"),
    ("windows-1252", "niño árbol corazón mañana lápiz país"),
    ("windows-1252", "£1.50 90° cm² ½ don’t"),
    ("windows-1251", "дом вода хлеб школа книга собака"),
    ("windows-1253", "σπίτι νερό ψωμί σχολείο βιβλίο σκύλος"),
    ("windows-1256", "بيت ماء خبز مدرسة كتاب كلب"),
    ("windows-1255", "בית מים לחם שולחן ספר כלב"),
    ("cp874", "บ้าน น้ำ โรงเรียน หนังสือ แมว สุนัข"),
    ("gb18030", "房子 学校 老师 朋友 苹果 时间"),
    ("big5hkscs", "房子 學校 老師 朋友 蘋果 時間"),
    ("cp932", "学校 りんご 先生 ともだち テレビ 時間"),
    ("cp949", "학교 사과 선생님 친구 시간 가족"),
]
BY_LANGUAGE = [
    ("pl", "windows-1250", "łąka ręka żółw książka jabłko słońce gęś źródło"),
    ("cs-CZ", "windows-1250", "řeka kůň dítě město čaj učitel kočka škola"),
    ("lt", "windows-1257", "ąžuolas žuvis mėnulis šuo katė duoną"),
    ("tr", "windows-1254", "ağaç kuş ışık öğretmen güneş kapı"),
]
NAMED = [("mac-roman", "école frère garçon"), ("koi8-r", "дом вода"), *(each[1:] for each in BY_LANGUAGE), *GUESSED]


def saved(words, encoding):
    return "".join(f"{word},thing\r\n" for word in words.split()).encode(encoding)


def read(content, **settings):
    cells, warnings = cells_from(content, "a.csv", **settings)
    return " ".join(row[0] for row in cells), warnings


@pytest.mark.parametrize(("language", "encoding", "words"), [*(("en", *each) for each in GUESSED), *BY_LANGUAGE])
def test_a_code_page_is_guessed_with_one_warning_that_shows_the_words(language, encoding, words):
    found, warnings = read(saved(words, encoding), language=language)
    assert found == words and warnings.count("warning:") == 1
    assert f"read as {encoding}: '{words.split()[0]}', " in warnings and f"--set encoding={encoding}" in warnings


def test_a_wrong_guess_shows_in_the_warning():
    assert "'raèun'" in read(saved("račun kuća čaj", "cp1250"))[1]
    assert "'cafÃ©'" in read(saved("café", "utf-8") + saved("thé crème été", "cp1252"))[1]


@pytest.mark.parametrize(("encoding", "words"), NAMED)
def test_a_named_encoding_overrules_the_guess_and_gets_no_warning(encoding, words):
    assert read(saved(words, encoding), encoding=encoding) == (words, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("words", ["cat dog", "café дом 学校", "BMW Käfer", "OTTO ZOË"])
def test_unicode_gets_no_warning(encoding, words):
    assert read(saved(words, encoding)) == (words, "")


def test_an_accent_at_the_end_of_a_long_file_counts():
    content = b"cat,thing\n" * 30_000
    for encoding in ("utf-8", "windows-1252"):
        assert detect_encoding(content + saved("café", encoding), ["ascii", "utf-8", "windows-1252"]) == encoding


def test_short_texts_in_utf_8_are_never_misread():
    chance = random.Random(1)
    words = [*" ".join(words for _, words in NAMED).split(), "BMW", "+/v8", "Ã©", "£", "#coding:cp1251", "a"]
    for _ in range(300):
        text = chance.choice(" ,\n").join(chance.sample(words, chance.randint(1, 3)))
        assert text.encode().decode(detect_encoding(text.encode(), candidates_for("pl"))) == text


def test_an_encoding_that_cannot_be_right():
    with pytest.raises(printkit.LayoutError, match="not readable as UTF-8"):
        cards_from("дом".encode("cp1251"), encoding="utf-8")
    for name in ("russian", "base64", "unicode_escape", "idna", "undefined"):
        with pytest.raises(printkit.LayoutError, match="'encoding' must be an encoding"):
            cards_from("a", encoding=name)


@pytest.mark.parametrize(("encoding", "words"), [GUESSED[0], GUESSED[4]])
@pytest.mark.parametrize("built", ["inner.yaml", "outer.yaml"])
def test_a_layout_that_is_not_unicode_is_read_with_a_warning(built, encoding, words):
    Path("inner.yaml").write_bytes(f"printkit: 1\nsections: [blocks: [text: {words}]]".encode(encoding))
    Path("outer.yaml").write_text("printkit: 1\nsections: [from: inner.yaml]")
    result = printkit.build(built)
    assert texts(result.pdf)[0].startswith(words)
    assert [(each.place.file, words.split()[0] in each.message) for each in result.warnings] == [("inner.yaml", True)]


def test_our_own_files_need_no_detection():
    script = "import sys, printkit; printkit.build('week', language='fr'); assert 'chardet' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
