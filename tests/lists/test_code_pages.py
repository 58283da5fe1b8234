import random

import pytest
from listing import cards_from, cells_from

import printkit

LISTS = [
    ("windows-1252", "Mädchen Tür Straße Käse Löwe grün"),
    ("windows-1252", "école frère garçon fenêtre été château"),
    ("windows-1252", "niño árbol corazón mañana lápiz país"),
    ("windows-1250", "łąka ręka mąka żółw książka jabłko"),
    ("windows-1250", "řeka kůň dítě město čaj učitel"),
    ("windows-1257", "ąžuolas žuvis mėnulis šuo katė duoną"),
    ("windows-1251", "дом вода хлеб школа книга собака"),
    ("windows-1253", "σπίτι νερό ψωμί σχολείο βιβλίο σκύλος"),
    ("windows-1254", "ağaç kuş ışık öğretmen güneş kapı"),
    ("windows-1256", "بيت ماء خبز مدرسة كتاب كلب"),
    ("windows-1255", "בית מים לחם שולחן ספר כלב"),
    ("gbk", "房子 学校 老师 朋友 苹果 时间"),
    ("big5", "房子 學校 老師 朋友 蘋果 時間"),
    ("shift_jis", "学校 りんご 先生 ともだち テレビ 時間"),
    ("euc_kr", "학교 사과 선생님 친구 시간 가족"),
    ("mac_roman", "école frère garçon fenêtre été château"),
    ("mac_cyrillic", "яблоко Москва семья школа Россия время"),
]


def saved(words, encoding):
    return "".join(f"{word},thing\r" for word in words).encode(encoding)


@pytest.mark.parametrize(("encoding", "words"), LISTS)
def test_a_short_list_is_read_rightly(encoding, words):
    cells, _ = cells_from(saved(words.split(), encoding), "a.csv")
    assert [row[0] for row in cells] == words.split()


@pytest.mark.parametrize(("encoding", "words"), LISTS)
def test_no_wrong_guess_is_silent_and_the_option_mends_it(encoding, words):
    chance = random.Random(1)
    for count in (2, 2, 2, 3, 3, 4):
        chosen = chance.sample(words.split(), count)
        try:
            cells, message = cells_from(saved(chosen, encoding), "a.csv")
        except printkit.LayoutError as error:
            cells, message = [], str(error)
        assert [row[0] for row in cells] == chosen or "--set encoding=" in message
        assert [row[0] for row in cells_from(saved(chosen, encoding), "a.csv", encoding=encoding)[0]] == chosen


@pytest.mark.parametrize(("encoding", "words"), [("cp1251", "дом вода хлеб"), ("cp1250", "łąka ręka mąka")])
def test_a_sure_guess_gets_no_warning(encoding, words):
    assert cards_from(saved(words.split(), encoding)) == ([[word, "thing"] for word in words.split()], "")


def test_an_unsure_guess_shows_both_readings():
    warnings = cards_from(saved(["račun"], "cp1250"))[1]
    assert "'račun'" in warnings and "'raèun'" in warnings and "--set encoding=windows-125" in warnings


def test_an_encoding_that_cannot_be_right():
    assert "seems to be in UTF-8" in cells_from("дом,house", encoding="windows-1251")[1]
    with pytest.raises(printkit.LayoutError, match="not readable as UTF-8"):
        cards_from("дом".encode("cp1251"), encoding="utf-8")
    for name in ("russian", "base64", "unicode_escape", "idna", "undefined"):
        with pytest.raises(printkit.LayoutError, match="'encoding' must be an encoding"):
            cards_from("a", encoding=name)
