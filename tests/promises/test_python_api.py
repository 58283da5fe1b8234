"""The Python API keeps its arguments, and what it returns keeps every attribute without an underscore."""

import inspect
from pathlib import Path

import pytest

import printkit

REQUIRED = inspect.Parameter.empty
# The arguments that may be given by position, in order, and those that are given by name. Each has its default.
SIGNATURES = {
    "build": (
        {"pack_or_path": REQUIRED, "size": None, "seed": None, "options": None},
        {
            "include": (),
            "only": (),
            "data": None,
            "copies": 1,
            "fonts": (),
            "ink": "color",
            "duplex": "long",
            "back_offset": (0, 0),
            "reverse_backs": False,
            "poster": None,
            "files": None,
            "progress": None,
        },
    ),
    "playtest": (
        {"pack_or_path": REQUIRED, "players": None, "games": None, "seed": None, "options": None},
        {"only": (), "data": None, "files": None, "progress": None},
    ),
}
DECK = """\
printkit: 1
title: Pets
sections:
  - name: deck
    blocks:
      - cards: {data: pets.csv, front: [text: $Word], back: [text: $Meaning]}
  - name: board
    optional: true
    blocks:
      - tiles: {grid: 6x6}
"""


def assert_has(thing, **expected):
    """Each attribute has that value, and is of that value's type."""
    found = {name: getattr(thing, name) for name in expected}
    assert found == expected
    assert [name for name, value in expected.items() if not isinstance(found[name], type(value))] == []


@pytest.fixture
def result():
    Path("pets.yaml").write_text(DECK)
    Path("pets.csv").write_text("Word,Meaning\ncat,purrs\ndog,\n")
    return printkit.build("pets.yaml", "a5", 7, include=["board"], duplex="manual")


@pytest.fixture
def error(layout):
    with pytest.raises(printkit.LayoutError) as caught:
        printkit.build(layout("- txet: Hello"))
    return caught.value


def test_the_package_keeps_its_names():
    assert {"LayoutError", "Problem", "__version__", "build", "playtest"} <= set(printkit.__all__)
    assert isinstance(printkit.__version__, str)


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_function_keeps_its_arguments(name):
    by_position, by_name = SIGNATURES[name]
    parameters = inspect.signature(getattr(printkit, name)).parameters
    either_way = [key for key, each in parameters.items() if each.kind == each.POSITIONAL_OR_KEYWORD]
    assert either_way[: len(by_position)] == list(by_position)
    assert {key: parameters[key].default for key in by_position | by_name} == by_position | by_name
    assert [key for key, each in parameters.items() if each.default is REQUIRED] == ["pack_or_path"]


def test_progress_is_told_the_steps_done_and_the_steps_in_all(build):
    steps = []
    build("- text: Hello", progress=lambda done, total: steps.append((done, total)))
    assert steps
    assert all(type(done) is type(total) is int and done <= total for done, total in steps)


def test_progress_only_grows_and_covers_the_making_of_boards():
    shares = []
    printkit.build("wall-off", copies=2, progress=lambda done, total: shares.append(done / total))
    assert shares == sorted(shares) and shares[0] < 0.05 and shares[-1] == 1


def test_a_result_keeps_its_attributes(result):
    assert_has(result, name="pets", title="Pets", size="a5", seed="7", random_content="boards", is_playable=True)
    assert_has(result, warnings=[], sections={"deck": False, "board": True}, pages=3)
    assert isinstance(result.pdf, bytes) and result.pdf.startswith(b"%PDF-")
    assert isinstance(result.manifest, dict) and len(result.manifest["pages"]) == 3
    assert isinstance(result.files, list) and [path.name for path in result.files] == ["pets.yaml", "pets.csv"]
    assert isinstance(result.page_sizes, list) and [type(size) for size in result.page_sizes] == [tuple] * 3
    assert [sorted(size) for size in result.page_sizes] == [[148, 210]] * 3
    assert (result.pages_with("front"), result.pages_with(side="back")) == ([2], [3])
    assert isinstance(result.how_to_print, str) and "page 3" in result.how_to_print


def test_a_table_keeps_its_attributes(result):
    assert isinstance(result.tables, list)
    (table,) = result.tables
    assert_has(table, names=["Word", "Meaning"], width=2)
    assert table.columns() == {"word": 0, "meaning": 1, "1": 0, "2": 1}
    assert table.column_name(1) == "'Meaning'"
    assert isinstance(table.rows, list)
    _, dog = table.rows
    assert_has(dog, cells=["dog", ""], filled=["dog"], number=3)
    assert_has(dog.place, file="pets.csv", line=3)


def test_a_report_keeps_its_attributes(layout):
    # A lone pawn that always takes one step needs four rolls.
    report = printkit.playtest(layout("- track: {squares: 5, moves: [1]}", "title: Stroll"), 1, None, 7)
    assert_has(report, title="Stroll", seed="7", warnings=[])
    assert isinstance(report.data, dict) and report.data["rolls"]["mean"] == 4
    assert isinstance(report.outcomes, list)
    (outcome,) = report.outcomes
    assert_has(outcome, players=1, method="exact", games=0, wins=[1.0], seconds_per_roll=10, unit="rolls")
    assert (outcome.stuck, outcome.cut_off, outcome.minutes(12), outcome.details["landed_never"]) == (0, 0, 2, [])
    assert outcome.as_data()["players"] == 1
    for length in (outcome.rolls, outcome.turns):
        assert_has(length, mean=4.0, median=4, p90=4, interval=(4.0, 4.0), is_fitted=False)
        assert (length.shares[4], length.as_data()["median"], length.histogram(10)[1][4]) == (1, 4, 1)


def test_an_error_keeps_its_attributes(error):
    assert isinstance(error, Exception)
    assert isinstance(error.problems, tuple) and [type(problem) for problem in error.problems] == [printkit.Problem]
    assert [path.name for path in error.files] == ["game.yaml"]
    assert str(error).startswith("game.yaml:4:9: error: ")
    assert printkit.LayoutError(problems=error.problems).problems == error.problems


def test_a_problem_keeps_its_attributes(error):
    (problem,) = error.problems
    assert isinstance(problem.message, str) and "txet" in problem.message
    assert isinstance(problem.hint, str) and "text" in problem.hint
    assert_has(problem, severity="error")
    assert_has(printkit.Problem("Oh"), message="Oh", place=None, hint="", severity="error")
    made = printkit.Problem("Oh", problem.place, "Mend it", "warning")
    assert_has(made, message="Oh", place=problem.place, hint="Mend it", severity="warning")


def test_a_warning_is_a_problem(build):
    (warning,) = build("- die: [a, b, c, d]").warnings
    assert isinstance(warning, printkit.Problem)
    assert (warning.severity, warning.place.line) == ("warning", 4)


def test_a_place_keeps_its_attributes(error):
    place = error.problems[0].place
    assert_has(place, file="game.yaml", line=4, column=9, length=4, source_line="      - txet: Hello")
    assert (str(place), place.lines[0]) == ("game.yaml:4:9", "printkit: 1")
    assert place.excerpt() == ["  4 |       - txet: Hello", "    |         ^^^^"]
    assert_has(place.narrowed_to("Hello"), line=4, column=15, length=5)
