import re
from functools import cache

import pytest
from large_type import small_type
from listing import class_list, from_rows, refusal, warned
from reading import items, text_in, texts

import printkit

SHEETS = ["practice", "scramble", "missing", "order", "test"]
WORDS = "because friend people school would every again laugh enough thought answer different Monday island listen"
TWENTY = [*WORDS.split(), "before", "around", "father", "always", "together"]


@cache
def sample(level):
    return printkit.build("spelling", options={"level": level}, include="answers")


def sheet(result, name):
    (found,) = (each for each in items(result, "questions") if each["type"] == name)
    return found


def answers(result, name):
    return [question["answer"] for question in sheet(result, name)["questions"]]


def sections(result):
    return [page["section"] for page in result.manifest["pages"]]


def squeezed(text):
    return re.sub(r"[\s_]", "", text)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_pages_show_the_questions_and_the_keys_show_their_answers(level):
    result = sample(level)
    assert sections(result) == [*SHEETS, "test-list", "answers"] and result.warnings == []
    for name, key in zip(SHEETS[1:4], items(result, "answer"), strict=True):
        page, printed = SHEETS.index(name), sheet(result, name)
        on_sheet, on_key = squeezed(texts(result.pdf)[page]), text_in(result.pdf, 6, key["box"])
        assert sorted(answers(result, name)) == sorted(WORDS.split())
        assert all(squeezed(question["shown"]) in on_sheet for question in printed["questions"])
        assert re.search(".*".join(answers(result, name)), on_key)
        assert printed["mark"] in on_sheet and printed["mark"] in on_key


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_each_question_has_one_answer(level):
    result, listed = sample(level), WORDS.split()
    for question in sheet(result, "scramble")["questions"]:
        assert [word for word in listed if sorted(word) == sorted(question["shown"])] == [question["answer"]]
        assert question["shown"] not in listed
    for question in sheet(result, "missing")["questions"]:
        fitting = [word for word in listed if re.fullmatch(question["shown"].replace("_", "."), word)]
        assert fitting == [question["answer"]]
    shown = [question["shown"] for question in sheet(result, "order")["questions"]]
    assert answers(result, "order") == sorted(shown, key=str.lower) != shown


def test_easy_gives_help_that_hard_takes_away():
    easy, medium, hard = (texts(sample(level).pdf) for level in ("easy", "medium", "hard"))
    assert [pages[0].count("because") for pages in (easy, medium, hard)] == [2, 1, 1]
    assert "Trace" in easy[0] and "Copy" in medium[0] and "Write again" in hard[0]
    for page in (1, 2):
        assert WORDS in easy[page] and WORDS in medium[page] and not any(word in hard[page] for word in WORDS.split())
    assert ["a b c d" in pages[3] for pages in (easy, medium, hard)] == [True, True, False]
    assert "1 b 2 f 3 p" in easy[4] and "1 2 3" in hard[4] and "because" not in easy[4]
    gaps = [
        sum(question["shown"].count("_") for question in sheet(sample(level), "missing")["questions"])
        for level in ("easy", "medium", "hard")
    ]
    assert gaps[0] < gaps[1] < gaps[2]
    for name in ("scramble", "order"):
        assert all(each["given"] == each["answer"][0] for each in sheet(sample("easy"), name)["questions"])
        assert not any("given" in each for each in sheet(sample("hard"), name)["questions"])


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("size", "count"), [("letter", 20), ("a5", 15)])
def test_a_week_s_words_fit_one_page(size, count, level):
    result = from_rows("spelling", TWENTY[:count], {"level": level}, size=size)
    assert sections(result) == [*SHEETS, "test-list"] and result.warnings == []


def test_a_long_list_goes_on_to_further_pages_with_every_word():
    listed = [first + last for first in ("pl", "tr", "sw", "gr", "bl") for last in TWENTY[:9]]
    result = from_rows("spelling", listed, only=["practice", "test"])
    for kind in ("spelling-practice", "read-out-list"):
        assert [word for item in items(result, kind) for word in item["words"]] == listed
    assert all(" ".join(texts(result.pdf)).count(f"{word} ") == 2 for word in listed)


def test_large_print_has_the_same_puzzles():
    large = printkit.build("spelling", large_print=True)
    assert small_type(large.pdf) == [] and large.warnings == []
    assert {each["mark"] for each in items(large, "questions")} == {
        each["mark"] for each in items(sample("medium"), "questions")
    }


def test_pupils_get_their_own_puzzles_and_the_teacher_gets_one_list():
    result = printkit.build("spelling", names=class_list(["Ana", "Ben"]), only=["scramble", "test"])
    assert sections(result) == ["scramble", "scramble", "test", "test", "test-list"]
    pages = texts(result.pdf)
    assert "Ana" in pages[0] and "Ben" in pages[1] and len({each["mark"] for each in items(result, "questions")}) == 3
    assert " ".join(f"{number} {word}" for number, word in enumerate(WORDS.split(), 1)) in pages[-1]
    assert pages[-1].count("because") == 1 and "Ana" not in pages[-1]


def test_the_teacher_s_list_is_never_on_the_back_of_a_form():
    result = printkit.build("spelling", only="test", duplex="long")
    assert sections(result) == ["test", "test", "test-list"] and "Blank" in texts(result.pdf)[1]
    booklet = printkit.build("spelling", only="test", booklet=True)
    # A sheet of paper has two pages of the PDF, and each booklet starts on a sheet of its own.
    assert ["because" in " ".join(texts(booklet.pdf)[at : at + 2]) for at in (0, 2)] == [False, True]


def test_the_teacher_s_list_is_left_out_with_the_test(layout):
    assert sections(printkit.build("spelling", without=SHEETS[1:])) == ["practice"]
    assert sections(printkit.build("spelling", only="test-list")) == ["test-list"]
    with pytest.raises(printkit.LayoutError, match="unknown section 'tset'"):
        printkit.build(layout("- text: Hello", section="goes-with: tset"))


def test_a_clue_settles_a_scramble_without_its_word_and_is_read_out_whole():
    result = from_rows("spelling", [("was", "It was hot."), ("saw", "I saw a fox."), ("tree", "A tall tree.")])
    pages = texts(result.pdf)
    assert "It ______ hot." in pages[1] and "I ______ a fox." in pages[1] and "tall" not in pages[1]
    assert "1 was It was hot. 2 saw I saw a fox." in pages[-1]


def test_what_a_puzzle_cannot_use_is_named_and_stays_on_the_other_sheets():
    listed = ["I", "aa", "tree", "tree", "дом", "שלום", "42", "run (v.)"]
    result = from_rows("spelling", listed)
    assert items(result, "spelling-practice")[0]["words"] == answers(result, "test") == [*listed[:6], "run (v.)"]
    assert sorted(answers(result, "scramble")) == ["run", "tree", "дом"]
    assert answers(result, "order") == ["aa", "I", "run", "tree", "дом"]
    for said in (
        "cannot be scrambled is left out of 'scramble': 'aa' (row 2)",
        "has only one letter is left out of 'scramble': 'I' (row 1)\n  hint: practice it on the practice sheet",
        "has only one letter is left out of 'missing-letters': 'I' (row 1)",
        "repeats an earlier word",
        "Cyrillic or Greek letters",
        "has no letters to spell",
        "'run (v.)' is 'run'",
    ):
        assert said in warned(result)


def test_a_list_in_another_script_gets_the_practice_and_the_test():
    result = from_rows("spelling", ["שלום", "בית", "ספר"])
    assert sections(result) == ["practice", "test", "test-list"] and "'order' is left out" in warned(result)


def test_articles_are_printed_as_they_are_and_do_not_count_in_the_order():
    result = from_rows("spelling", ["die Öde", "das Zelt", "der Apfel", "laufen"], language="de")
    assert answers(result, "order") == ["der Apfel", "laufen", "die Öde", "das Zelt"]
    assert "„die“" in texts(result.pdf)[3]
    for name in ("scramble", "missing"):
        assert sum(each["shown"][:4] in ("der ", "die ", "das ") for each in sheet(result, name)["questions"]) == 3
    assert answers(from_rows("spelling", ["bee", "a lot"], only="order"), "order") == ["a lot", "bee"]


def test_the_alphabet_follows_the_language_unless_it_is_set():
    def order(options=None, **choices):
        return from_rows("spelling", ["año", "anzuelo", "oso"], options, only="order", **choices)

    for result in (order(language="es-MX"), order({"alphabet": "es"})):
        assert answers(result, "order") == ["anzuelo", "año", "oso"] and "m n ñ o" in texts(result.pdf)[0]
        assert result.warnings == []
    assert answers(in_english := order(), "order")[0] == "año" and "alphabet=es" in warned(in_english)
    assert "alphabet of 'hu' is not known" in warned(order(language="hu"))
    assert "there is no alphabet 'xx'" in refusal("spelling", ["a", "b"], {"alphabet": "xx"})


def test_lists_that_cannot_be_spelled_are_refused(refused):
    assert "sums have no letters" in refused("- scramble: {data: {facts: 'times:3'}}")
    assert "one word cannot be put in order" in refused("- alphabetical-order: {data: [cat]}")
    assert "past the limit of 200" in refusal("spelling", ["word"] * 201)
    assert "there is no test to read out" in refused("- read-out-list: {}")
