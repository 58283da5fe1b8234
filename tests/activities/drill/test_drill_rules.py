import pytest

from printkit.activities.drill.rules.calculation import Calculation, calculation_in
from printkit.activities.drill.rules.check import division_faults, sheet_faults, working_faults
from printkit.activities.drill.rules.working import division_steps, worked_in_columns
from printkit.core.rng import Stream


@pytest.mark.parametrize(
    ("text", "working"),
    [
        ("958 + 47", (({1: 1, 2: 1, 3: 1},), (), {}, 1005)),
        ("1000 − 1", (({0: 10, 1: 9, 2: 9, 3: 0},), (), {}, 999)),
        ("512 - 167", (({0: 12, 1: 10, 2: 4},), (), {}, 345)),
        ("34 · 6", (({1: 2},), (), {}, 204)),
        ("727 × 59", (({1: 6, 2: 2}, {1: 3, 2: 1}), (6543, 36350), {4: 1}, 42893)),
    ],
)
def test_the_working_is_what_a_pupil_writes(text, working):
    assert worked_in_columns(calculation_in(text)) == working


def test_the_checker_accepts_each_working_and_no_changed_one():
    stream = Stream("drill")
    for _ in range(300):
        small, large = sorted(stream.below(10 ** stream.between(1, 6)) for _ in range(2))
        calculation = Calculation(large, stream.choice("+−×"), small)
        working = worked_in_columns(calculation)
        assert working_faults(calculation, working) == []
        assert len(str(working.result)) <= calculation.places
        carried = working.above[0] | {1: working.above[0].get(1, 0) + 1}
        for change in ({"result": working.result + 1}, {"above": (carried, *working.above[1:])}):
            assert working_faults(calculation, working._replace(**change))


def test_a_division_is_split_by_the_digits_of_its_result():
    steps = division_steps(division := calculation_in("744 : 6"))
    assert [step.text for step in steps] == ["600 : 6", "120 : 6", "24 : 6"]
    assert not division_faults(division, steps)
    assert division_faults(division, steps[1:])


@pytest.mark.parametrize("text", ["3 − 5", "7 ÷ 2", "7 ÷ 0", "1.5 + 2", "1 + 2 + 3", "3/4", "07 + 1"])
def test_only_whole_numbers_with_a_whole_result_are_worked_out(text):
    assert calculation_in(text) is None


@pytest.mark.parametrize(
    ("asked", "examples", "fault"),
    [
        ("ax", "a", "shown twice"),
        ("axa", "", "shown twice"),
        ("ad", "", "not in the list"),
        ("abcx", "", "too few"),
    ],
)
def test_the_checker_finds_the_faults_of_a_sheet(asked, examples, fault):
    questions = [(shown, "times" if shown in "xy" else "add") for shown in asked]
    assert fault in " ".join(sheet_faults(questions, examples, {"add": "abc", "times": "xy"}))
