import re
from collections import Counter
from fractions import Fraction

import pytest
from reading import items, texts

import printkit
from printkit.core.rng import Stream
from printkit.core.shifts import stacked_fractions
from printkit.core.words import GENERAL_WORDS, Words
from printkit.lists.facts import sums
from printkit.lists.facts.fact import Fact
from printkit.lists.facts.sampling import facts_of, faults_of
from printkit.spec.facts import parse_facts

ENGLISH = Words(GENERAL_WORDS)


def sample(text, fewest=0, seed=1):
    return facts_of(parse_facts(text), fewest, ENGLISH, lambda topic: Stream(seed, str(topic)))


def numbers(text, fewest=0, seed=1):
    facts = (f"{fact.clue} {fact.answer}".replace(",", "") for _, fact in sample(text, fewest, seed))
    return [tuple(map(int, re.findall(r"\d+", fact))) for fact in facts]


def sides_of(result):
    sides = {}
    for card in items(result, "card"):
        sides.setdefault(card["row"], []).append(card["text"])
    return list(sides.values())


def regroups(one, other):
    return any(one % 10**place + other % 10**place >= 10**place for place in range(1, 8))


@pytest.mark.parametrize("most", [10, 20, 41, 100, 137, 1000, 1_000_000])
@pytest.mark.parametrize(("wording", "carries"), [("with carry", True), ("without borrowing", False)])
def test_sums_regroup_as_asked(most, wording, carries):
    added, taken = (numbers(f"{kind}:{most} {wording}", 100, most) for kind in ("add", "subtract"))
    assert len(added) == len(taken) == 100 or (most <= 20 and added and taken)
    for one, other, total in [*added, *(fact[::-1] for fact in taken)]:
        assert one + other == total <= most and min(one, other) > 0 and regroups(one, other) == carries


@pytest.mark.parametrize("text", ["add:32", "add:100", "add:1000000", "times:1..30 by 1..30", "times:1..999 by 1..999"])
def test_a_sample_has_nothing_trivial_and_no_pair_twice(text):
    facts = numbers(text, 200)
    assert len({frozenset(fact[:2]) for fact in facts}) == len(facts) == 200
    assert sum(min(fact) <= 1 for fact in facts) <= (30 if text == "add:32" else 0)


@pytest.mark.parametrize("text", ["add:100", "subtract:100", "times:10..99 by 2..9", "percent", "decimals"])
def test_a_sample_follows_the_seed_and_has_different_answers(text):
    usual = sample(text)
    assert usual == sample(text, 100)[:48] != sample(text, seed=2)
    assert len({fact.answer for _, fact in usual}) >= 46 and len(sample(text, 100)) == 100


@pytest.mark.parametrize("kind", ["add", "subtract"])
def test_the_numbers_suit_the_limit(kind):
    facts = numbers(f"{kind}:1000", 300)
    assert sum(min(fact) >= 100 for fact in facts) > 200
    assert {max(fact) // 100 for fact in facts} >= set(range(2, 10))


def test_a_small_range_runs_out_only_when_every_fact_is_used():
    expected = {(one, other) for one in range(1, 20) for other in range(one, 21 - one) if regroups(one, other)}
    assert sorted(tuple(sorted(fact[:2])) for fact in numbers("add:20 with carry", 1000)) == sorted(expected)


def test_kinds_take_turns_and_no_clue_has_two_answers():
    facts = sample("times:2..12 add:1000 percent decimals")
    assert list(Counter(topic.kind for topic, _ in facts).values()) == [12] * 4
    assert len({fact.clue for _, fact in facts}) == 48


@pytest.mark.parametrize(
    ("text", "clue", "right", "wrong"),
    [
        ("add:100000", "12,000 + 345", "12,345", ["12,346", "1,2345", "12.345", ""]),
        ("subtract:100", "52 − 17", "35", ["45", "69", "-35"]),
        ("times:7", "7 × 8", "56", ["54", "15"]),
        ("divide:7", "56 ÷ 7", "8", ["7", "392"]),
        ("percent", stacked_fractions("1/8"), "12.5%", ["12%", "13%", "0.125", "12.5", "12,5%"]),
        ("decimals", stacked_fractions("1/20"), "0.05", ["0.5", "5%", "0,05", "0.050001"]),
    ],
)
def test_the_checker_catches_wrong_answers(text, clue, right, wrong):
    (topic,) = parse_facts(text)
    assert not faults_of([(topic, Fact(clue, right))], ENGLISH)
    assert len(faults_of([(topic, Fact(clue, answer)) for answer in wrong], ENGLISH)) == len(wrong)


@pytest.mark.parametrize(
    ("text", "clue", "answer"),
    [
        ("add:100 with carry", "23 + 45", "68"),
        ("add:100 without carry", "50 + 50", "100"),
        ("subtract:100 with borrow", "58 − 28", "30"),
        ("subtract:1000 without regrouping", "305 − 110", "195"),
        ("add:100", "60 + 41", "101"),
        ("add:100", "6 − 4", "10"),
        ("times:7", "6 × 8", "48"),
        ("divide:7", "57 ÷ 7", "8"),
    ],
)
def test_the_checker_catches_facts_that_were_not_asked_for(text, clue, answer):
    assert faults_of([(*parse_facts(text), Fact(clue, answer))], ENGLISH)


def test_the_checker_stops_a_build(monkeypatch):
    monkeypatch.setattr(sums, "_carries", lambda one, other: True)
    with pytest.raises(AssertionError, match="is no fact of 'add'"):
        printkit.build("flash-cards", facts="add:100 with carry", seed="1")


@pytest.mark.parametrize(
    ("language", "times", "divide", "decimal", "thousands", "percent"),
    [
        ("en", "×", "÷", ".", ",", "%"),
        ("de", "·", ":", ",", ".", " %"),
        ("es", "×", ":", ",", ".", " %"),
        ("es-MX", "×", "÷", ".", ",", "%"),
        ("fr", "×", "÷", ",", " ", " %"),
    ],
)
def test_printed_facts_are_right_in_each_language(language, times, divide, decimal, thousands, percent):
    facts = "add:1000000 subtract:1000 times:100..999 by 10..99 divide:2..9 by 10..99 percent decimals"
    result = printkit.build("flash-cards", facts=facts, language=language, seed="1")
    plain = {thousands: "", decimal: "."}

    def value(text):
        number = "".join(plain.get(each, each) for each in text.removesuffix(percent))
        return Fraction(number) / (100 if text.endswith(percent) else 1)

    sides = [[text.replace("\xa0", " ") for text in pair] for pair in sides_of(result)]
    assert len(sides) == 48 and sum(answer.endswith(percent) for _, answer in sides) == 8
    for clue, answer in sides:
        one, sign, other = re.split(f"( [+−{times}{divide}] |/)", clue)
        one, other = value(one), value(other)
        results = {"+": one + other, "−": one - other, times: one * other, divide: one / other, "/": one / other}
        assert results[sign.strip()] == value(answer)
    printed = " ".join(" ".join(texts(result.pdf)).split())
    assert (
        f" {times} " in printed and f" {divide} " in printed and re.search(rf"\d{re.escape(thousands)}\d\d\d", printed)
    )


@pytest.mark.parametrize("pack", ["flash-cards", "dominoes"])
def test_a_card_keeps_its_sum_on_one_line(pack):
    printed = "\n".join(texts(printkit.build(pack, facts="add:1000", options={"take": 48}).pdf))
    assert len(re.findall(r"\d \+ \d", printed)) == 48


def test_a_layout_may_choose_its_signs(build):
    result = build('- checklist: {facts: "divide:3 by 4"}', 'words: {divide-sign: "/"}')
    assert "12 / 3" in texts(result.pdf)[0]


def test_the_blocks_of_a_build_share_a_sample_that_grows_to_what_is_taken(build):
    result = build('- checklist: {facts: "add:1000", take: 5}\n- checklist: {facts: "add:1000", take: 60}')
    printed = re.findall(r"\d+ \+ \d+", "\n".join(texts(result.pdf)))
    assert len(printed) == 65 and printed[:5] == printed[5:10] and not result.warnings


@pytest.mark.parametrize("pack", ["flash-cards", "dominoes", "bingo"])
def test_a_pack_takes_more_than_the_usual_sample(pack):
    result = printkit.build(pack, facts="add:1000000", options={"take": 100})
    assert len(set(re.findall(r"[\d,]+\s\+\s[\d,]+", " ".join(texts(result.pdf))))) == 100 and not result.warnings


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        *(
            (typed, "did you mean 'times:7'?")
            for typed in ("7 times table", "7x", "X7", "7", "multiply by 7", "tims:7")
        ),
        *((typed, "did you mean 'add:20'?") for typed in ("addition:20", "add 20", "sums to 20", "add:1..20")),
        ("2, 5 and 10 times tables", "'times:2,5,10'"),
        ("7 times table up to 10", "'times:7 by 1..10'"),
        ("addition and subtraction to 100", "'add:100 subtract:100'"),
        ("subtraction to 1,000, no borrowing", "'subtract:1,000 without carry'"),
        ("time", "'time:15'"),
        ("time:7", "write times:7"),
        ("fractions", "'fractions:8'"),
        ("percentages", "'percent'"),
        ("add:10000000", "from 2 to 1,000,000, such as add:20"),
        ("times:1000", "from 1 to 999"),
        ("add:9 with carry", "add:20 with carry"),
        ("2-digit addition", "such as times:2,5,10"),
        ("cats", "such as times:2,5,10"),
        pytest.param("times:2 " * 200, "limit of 1,000 characters", id="long"),
    ],
)
def test_facts_that_cannot_be_read_get_an_example(cli, typed, hint):
    result = cli("check", "bingo", "--facts", typed)
    assert result.exit_code == 2 and hint in result.stderr


@pytest.mark.parametrize("typed", ["add:1,000 with carrying", "ADD: 1.000, with regrouping", "add:1 000 (with carry)"])
def test_other_spellings_are_read(typed):
    assert parse_facts(typed) == parse_facts("add:1000 with carry")
