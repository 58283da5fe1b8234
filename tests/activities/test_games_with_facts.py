"""The list games take any maths topic, as many entries as are asked for, and no two of one value."""

from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from reading import items, texts

import printkit
from printkit.activities.chains import chain
from printkit.activities.memory import memory

HALVES = [("half", "1/2"), ("point five", "0.5"), ("a quarter", "25%"), ("a fifth", "0.2"), ("a tenth", "1/10")]
TRIPLES = [("1/2", "0.5", "50%"), ("1/4", "0.25", "25%"), ("2/4", "0.50", "50 %"), ("1/5", "0.2", "20%")]
WORDS = [(f"word{letter}", f"The clue {number}") for number, letter in enumerate("abcdefghij")]


def built(pack, rows, options=None, header="Clue,Answer", **settings):
    Path("list.csv").write_text("\n".join([header, *map(",".join, rows)]), "utf-8")
    return printkit.build(pack, data="list.csv", options=options or {}, **settings)


def class_of(count):
    Path("class.csv").write_text("\n".join(["Name", *(f"Pupil {chr(65 + at)}" for at in range(count))]), "utf-8")
    return "class.csv"


def warned(result):
    return " ".join(each.message for each in result.warnings)


def fronts(result):
    return [card for card in items(result, "card") if card["side"] == "front"]


@pytest.mark.parametrize("pack", ["matching", "memory", "dominoes", "loop-cards"])
def test_the_second_of_two_equal_answers_is_named_and_left_out(pack):
    result = built(pack, HALVES)
    assert "1/2" in texts(result.pdf)[0] and "0.5" not in texts(result.pdf)[0] and "'0.5' (row 3)" in warned(result)


@pytest.mark.parametrize(("pack", "module"), [("dominoes", chain), ("memory", memory)])
def test_the_checker_catches_a_clash(pack, module, monkeypatch):
    monkeypatch.setattr(module.WordList, "paired", lambda self, listed, *_, **__: listed)
    with pytest.raises(AssertionError, match="failed its check"):
        built(pack, HALVES)


def test_a_clue_may_not_equal_the_answer_of_another_entry():
    assert "(row 3)" in warned(built("dominoes", [("half", "1/2"), ("50%", "fifty percent"), *HALVES[2:]]))
    doubles = [(str(number), str(2 * number)) for number in range(1, 7)]
    assert len(fronts(built("dominoes", doubles))) == 6 and len(fronts(built("memory", doubles))) == 8


@pytest.mark.parametrize("seed", ["1", "2"])
def test_take_gives_so_many_cards_evenly_from_each_kind(seed):
    result = printkit.build("loop-cards", facts="times:2..9 add:30 time:15", options={"take": 27}, seed=seed)
    kinds = Counter(next(sign for sign in "×+:" if sign in card["asks"]) for card in fronts(result))
    assert kinds == {"×": 9, "+": 9, ":": 9} and result.warnings == []


@pytest.mark.parametrize("pack", ["flash-cards", "word-search", "spelling", "tracing", "word-race", "bingo", "week"])
def test_take_uses_the_first_words_and_says_so(pack):
    result = built(pack, WORDS, {"take": 9}, "Word,Clue")
    printed = " ".join(texts(result.pdf)).lower()
    assert "leaves out row 11" in warned(result) and "wordj" not in printed


def test_take_counts_only_what_the_game_can_use():
    assert "only 4 that 'dominoes' can use" in warned(built("dominoes", HALVES, {"take": 5}))
    assert len(fronts(built("dominoes", HALVES, {"take": 4}))) == 4


def test_a_class_gets_one_loop_with_a_card_for_each_pupil():
    result = printkit.build("loop-cards", facts="add:1000", names=class_of(26))
    assert len(fronts(result)) == 26 and result.warnings == []
    assert len(fronts(printkit.build("week", facts="add:1000", names=class_of(5), only=["loop-cards"]))) == 5
    assert "10 loop cards for 12 pupils" in warned(built("loop-cards", WORDS, None, "Word,Clue", names=class_of(12)))
    assert "for 9 pupils" in warned(built("loop-cards", WORDS, None, "Word,Clue", names=class_of(9)))


def test_memory_matches_three_columns_only_on_request():
    header = "Fraction,Decimal,Percent"
    result = built("memory", TRIPLES, {"match": 3}, header, include="answers")
    assert Counter(card["row"] for card in fronts(result)) == {1: 3, 2: 3, 3: 3} and "(row 4)" in warned(result)
    assert items(result, "answer")[0]["rows"] == [list(TRIPLES[at]) for at in (0, 1, 3)]
    assert "turn over 3." in texts(result.pdf)[0]
    assert len(fronts(built("memory", TRIPLES, None, header))) == 6
    with pytest.raises(printkit.LayoutError, match="three columns"):
        built("memory", HALVES, {"match": 3})


@pytest.mark.parametrize(
    ("pack", "instruction"),
    [
        ("matching", "each time to its clock"),
        ("word-race", "tell the time"),
        ("quiz", "What time does each clock show?"),
        ("loop-cards", "Share out"),
    ],
)
def test_clocks_are_legible_on_a_few_pages_with_their_own_instruction(pack, instruction):
    result = printkit.build(pack, facts="time:5", size="letter")
    assert instruction in texts(result.pdf)[0] and result.warnings == [] and result.pages <= 4


def test_bingo_has_the_clocks_on_its_cards_and_calls_their_times():
    result = printkit.build("bingo", facts="time:15", options={"cards": 4})
    cells = [cell for card in items(result, "bingo") for row in card["cells"] for cell in row]
    assert len(cells) == 36 and all(cell.startswith("a clock at") for cell in cells) and result.warnings == []


@pytest.mark.parametrize(("facts", "farthest"), [("add:1000", 30), ("fractions:8", 1)])
def test_wrong_choices_are_near_the_answer_and_never_equal_to_it(facts, farthest):
    (quiz,) = items(printkit.build("quiz", facts=facts, options={"kind": "choice"}), "questions")
    for question in quiz["questions"]:
        values = set(map(Fraction, question["choices"]))
        assert len(values) == 4 and max(values) - min(values) <= farthest
