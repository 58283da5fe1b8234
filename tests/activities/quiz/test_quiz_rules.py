import pytest

from printkit.activities.quiz.rules.check import PrintedQuestion, faults
from printkit.activities.quiz.rules.generate import QuizMaker
from printkit.activities.quiz.rules.pairs import CLUE, WORD, Pair
from printkit.core.rng import Stream

ROWS = [("a", "1"), ("b", "2"), ("c", "3"), ("d", "4"), ("e", "4")]


def maker_for(rows, may_show=(CLUE, WORD)):
    return QuizMaker([Pair(row, (frozenset(row[:1]), frozenset(row[1:])), may_show) for row in rows])


def printed(rows, level, seed, may_show=(CLUE, WORD)):
    maker, stream = maker_for(rows, may_show), Stream(seed)
    usable = list(filter(maker.has_wrong_choices, range(len(rows))))
    return [
        PrintedQuestion(
            rows[each.pair][each.shown_side],
            each.shown_side == WORD,
            [rows[each.pair][each.answer_side]],
            [rows[index][each.answer_side] for index in each.choices],
            each.crossed_out,
        )
        for each in maker.with_choices(maker.questions(stream.shuffled(usable), 30), level, stream)
    ]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_lists_full_of_synonyms_give_sound_quizzes(level):
    asked = 0
    for seed in range(40):
        stream = Stream("list", seed)
        rows = sorted({(f"word {stream.below(30)}", f"clue {stream.below(30)}") for _ in range(stream.between(4, 30))})
        questions = printed(rows, level, seed)
        assert faults(questions, rows, ()) == []
        asked += len(questions)
    assert asked > 300


def test_a_synonym_of_the_right_word_is_never_a_wrong_choice():
    rows = [("big", "not small"), ("large", "not small"), ("large", "of great size"), *ROWS]
    for seed in range(20):
        (question,) = (each for each in printed(rows, "medium", seed, (CLUE,)) if each.shown == "of great size")
        assert "big" not in question.choices


def test_wrong_numbers_come_nearer_as_the_level_rises():
    rows = [(str(7 * number), f"7x{number}") for number in range(1, 21)]
    easy, medium, hard = (
        sum(
            abs(int(choice) - int(each.accepted[0]))
            for each in printed(rows, level, 1, (CLUE,))
            for choice in each.choices
        )
        for level in ("easy", "medium", "hard")
    )
    assert easy > medium > 2 * hard


@pytest.mark.parametrize(
    ("questions", "fault"),
    [
        ([PrintedQuestion("4", False, "d", "abde")], "exactly one right choice"),
        ([PrintedQuestion("1", False, "b", "abcd")], "exactly one right choice"),
        ([PrintedQuestion("1", False, "a", "abbc")], "four different choices"),
        ([PrintedQuestion("1", False, "a", "abcz")], "not in the list"),
        ([PrintedQuestion("1", False, "a", "abcd", crossed_out=0)], "crossed out"),
        ([PrintedQuestion("1", False, "a", "abcd"), PrintedQuestion("b", True, "2", "2134")], "equally often"),
        ([PrintedQuestion("4", False, "d")], "exactly the right answers"),
        ([PrintedQuestion("1", False, "a", given="a")], "whole answer"),
        ([PrintedQuestion("2", False, "b")], "word bank"),
        ([PrintedQuestion("1", False, "a")] * 2, "twice"),
    ],
)
def test_the_checker_finds_faults(questions, fault):
    (found,) = faults(questions, ROWS, bank="ad")
    assert fault in found
