from collections import Counter
from pathlib import Path

import pytest
from drawing import flag
from large_type import small_type
from listing import from_rows, pairs, refusal, warned
from reading import clear_edge, items, text_in, texts, type_sizes

import printkit

SYNONYMS = [("big", "not small"), ("large", "Not small"), ("bat", "It flies"), ("bat", "It hits a ball"), *pairs(4)]


def questions(result):
    return [question for sheet in items(result, "questions") for question in sheet["questions"]]


def value_of(text):
    left, _, right = text.partition(" × ")
    return int(left) * int(right or 1)


def test_a_written_quiz_shows_each_clue_and_only_its_key_has_the_words():
    result = from_rows("quiz", pairs(12), {"level": "hard"}, include="answers")
    (sheet,), (key,) = items(result, "questions"), items(result, "answer")
    asked = sheet["questions"]
    assert sorted((each["answer"], each["shown"]) for each in asked) == sorted(pairs(12))
    assert text_in(result.pdf, 0, sheet["box"]) == " ".join(f"{each['number']} {each['shown']}" for each in asked)
    solved = " ".join(f"{each['number']} {each['shown']} {each['answer']}" for each in asked)
    assert solved in text_in(result.pdf, 1, key["box"])
    assert (sheet["type"], key["questions"], result.warnings) == ("write", asked, [])
    assert all(sheet["mark"] in text for text in texts(result.pdf))


def test_the_key_s_letter_leads_to_the_right_choice_on_each_page():
    result = from_rows("quiz", pairs(30), {"kind": "choice"}, size="letter", include="answers")
    sheets, clue_of, key_text = items(result, "questions"), dict(pairs(30)), texts(result.pdf)[-1]
    assert len(sheets) == 2 and [each["number"] for each in questions(result)] == list(range(1, 31))
    for page, sheet in enumerate(sheets):
        assert "Name" in texts(result.pdf)[page] and clear_edge(result.pdf, page) >= 10
        for each in sheet["questions"]:
            lettered = " ".join(map(" ".join, zip("ABCD", each["choices"], strict=True)))
            assert f"{each['number']} {each['shown']} {lettered}" in texts(result.pdf)[page]
            (right,) = (at for at, choice in enumerate(each["choices"]) if clue_of[choice] == each["shown"])
            assert f"{each['shown']} {'ABCD'[right]} {each['answer']}" in key_text
        places = Counter(each["choices"].index(each["answer"]) for each in sheet["questions"])
        assert len(places) == 4 and max(places.values()) - min(places.values()) <= 2


def test_each_level_takes_help_away():
    rows = [("der Hund", "dog"), ("die Katze", "cat"), ("laufen", "run"), ("essen", "eat")]
    easy, medium, hard = (
        items(from_rows("quiz", rows, {"level": level, "word": 1}), "questions")[0]
        for level in ("easy", "medium", "hard")
    )
    assert easy["bank"] == ["der Hund", "die Katze", "essen", "laufen"] and easy["questions"][0]["example"]
    assert easy["text"].count(easy["questions"][0]["answer"]) == 2
    assert sorted(each["given"] for each in medium["questions"]) == ["der H", "die K", "e", "l"]
    assert "der H" in medium["text"] and "Hund" not in medium["text"]
    assert sorted(hard["text"].split()) == ["1", "2", "3", "4", "cat", "dog", "eat", "run"]


def test_an_easy_choice_has_a_wrong_one_crossed_out():
    asked = questions(from_rows("quiz", pairs(6), {"kind": "choice", "level": "easy"}))
    assert all(each["crossed_out"] in set(each["choices"]) - {each["answer"]} for each in asked)


@pytest.mark.parametrize(("ask", "words_shown"), [("word", 8), ("both", 4)])
def test_ask_says_what_is_shown(ask, words_shown):
    asked = questions(from_rows("quiz", pairs(12), {"ask": ask, "take": 8}))
    assert len(asked) == 8 and sum(each["shown"] in dict(pairs(12)) for each in asked) == words_shown


def test_a_written_question_with_two_answers_is_asked_once_and_its_key_has_both():
    result = from_rows("quiz", SYNONYMS, {"level": "hard"}, include="answers")
    (shared,) = (each for each in questions(result) if each["shown"].lower() == "not small")
    assert sorted([shared["answer"], *shared["also_right"]]) == ["big", "large"]
    assert f"{shared['answer']} / {shared['also_right'][0]}" in texts(result.pdf)[1]
    assert "entries share a clue, such as 'not small'" in warned(result) and "rows 1 and 2" in warned(result)


def test_clues_that_overlap_are_never_offered_together():
    rows = [("groß", "big, large"), ("weit", "wide / large (adj.)"), *pairs(3)]
    for each in questions(from_rows("quiz", rows, {"kind": "choice", "word": 1}, copies=3)):
        assert each["answer"] not in ("groß", "weit") or len({"groß", "weit"} & set(each["choices"])) == 1


def test_a_word_in_its_own_clue_is_warned_of_or_hidden():
    rows = [("sun", "The sun is hot"), *pairs(3)]
    assert "gives its word away" in warned(from_rows("quiz", rows))
    assert "The ______ is hot" in texts(from_rows("quiz", rows, {"blanks": True}).pdf)[0]


@pytest.mark.parametrize("ask", ["clue", "both"])
def test_sums_with_equal_answers_leave_one_right_choice(ask):
    result = printkit.build("quiz", facts="times:2,3,4,6", options={"kind": "choice", "ask": ask, "level": "hard"})
    assert len(questions(result)) == 20 and result.warnings == [] and " sum" in texts(result.pdf)[0]
    for each in questions(result):
        assert [choice for choice in each["choices"] if value_of(choice) == value_of(each["shown"])] == [each["answer"]]


def test_a_sum_is_never_the_answer_to_write():
    result = printkit.build("quiz", facts="times:7", options={"ask": "word"})
    assert all(f"{each['shown']} =" in texts(result.pdf)[0] and "×" in each["shown"] for each in questions(result))
    assert "Work out each sum" in texts(result.pdf)[0] and "cannot be the answer to write" in warned(result)


@pytest.mark.parametrize("options", [{}, {"kind": "choice", "ask": "word"}])
def test_a_picture_is_a_clue(options):
    Path("flag.png").write_bytes(flag())
    result = from_rows("quiz", [("flag", "flag.png"), ("frog", "🐸"), ("bee", "🐝"), ("cat", "🐈")], options)
    assert len(questions(result)) == 4 and "flag.png" not in texts(result.pdf)[0] and b"/Image" in result.pdf


def test_a_list_that_gives_no_quiz_is_refused():
    assert "no clues" in refusal("quiz", ["cat", "dog", "hen"])
    assert "add 1 more" in refusal("quiz", pairs(3), {"kind": "choice"})
    nouns_and_verbs = [("cat", "noun"), ("dog", "noun"), ("sit", "verb"), ("eat", "verb")]
    assert "entries that it can ask" in refusal("quiz", nouns_and_verbs, {"kind": "choice", "word": 1})
    assert "1 to 5000" in refusal("quiz", pairs(4), {"take": 0})
    assert "row 4" in refusal("quiz", [*pairs(3), ("korean", "한국어")])


def test_taking_more_than_the_list_has_gets_a_warning():
    assert "so the quiz has 4" in warned(from_rows("quiz", pairs(4), {"take": 9}))


@pytest.mark.parametrize(("count", "size"), [(6, "a4"), (30, "a4"), (15, "a5")])
def test_the_questions_fill_one_page(count, size):
    result = from_rows("quiz", [(word, f"Clue {at}") for at, (word, _) in enumerate(pairs(count))], size=size)
    (page,), (sheet,) = result.manifest["pages"], items(result, "questions")
    assert sheet["box"][1] + sheet["box"][3] > 0.8 * page["height"]
    assert count > 6 or 20 in type_sizes(result.pdf)


def test_large_print_has_the_same_questions_and_each_page_its_own_word_bank():
    usual, large = (
        from_rows("quiz", pairs(30), {"level": "easy"}, large_print=on, include="answers") for on in (False, True)
    )
    assert questions(usual) == questions(large) and small_type(large.pdf) == [] and large.warnings == []
    assert len(sheets := items(large, "questions")) > 1
    assert all(sheet["bank"] == sorted(each["answer"] for each in sheet["questions"]) for sheet in sheets)


def test_a_few_long_answers_do_not_leave_the_other_pages_empty():
    rows = [*pairs(12), *((word, f"{word.upper()} goes on and on. " * 18) for word in ("essay", "speech"))]
    result = from_rows("quiz", rows, {"ask": "word", "level": "hard"}, size="a5")
    assert len(questions(result)) == 14 and result.pages <= 4


def test_the_first_letter_of_a_hebrew_word_is_at_the_right_end_of_its_line():
    result = from_rows("quiz", [("כלב", "dog"), ("סוס", "horse"), ("דג", "fish")], {"word": 1})
    x, y, width, height = items(result, "questions")[0]["box"]
    assert sorted(text_in(result.pdf, 0, (x + width * 0.6, y, width * 0.4, height)).split()) == sorted("כסד")


def test_a_word_is_cut_only_with_a_warning():
    assert from_rows("quiz", [*pairs(3), ("long", "m" * 30)], include="answers").warnings == []
    assert "is cut" in warned(from_rows("quiz", [*pairs(3), ("long", "m" * 90)]))


def test_a_version_has_one_key_for_its_sheets_of_one_mark_at_any_level():
    Path("levels.csv").write_text("Name,Level\nAda,medium\nBen,hard\n")
    result = printkit.build("quiz", facts="times:2", names="levels.csv", versions=1, include="answers")
    assert len({sheet["mark"] for sheet in items(result, "questions")}) == 1
    assert [key["pupils"] for key in items(result, "answer")] == [["Ada", "Ben"]]
