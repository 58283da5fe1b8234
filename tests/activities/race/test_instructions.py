"""Steps such as "back 3", and a teacher's own words on a square."""

import re

import jsonschema
import pytest
from reading import cut, items, picture, reader, runs, structure, text_in, texts

import printkit


def track(keys):
    return "- track:\n    squares: 20\n    " + keys.replace("\n", "\n    ")


def square_of(result, number):
    square = items(result, "square")[number - 1]
    return square, text_in(result.pdf, 0, square["box"])


@pytest.mark.parametrize(
    ("written", "steps"),
    [
        *[(each, -3) for each in ("back 3", "go back 3", "-3", "−3", "Go back three spaces!", "3 back", "{by: -3}")],
        *[(each, 2) for each in ("forward 2", "+2", "move ahead 2 squares", "advance 2", "2 steps forward", "on 2")],
        ("back a space", -1),
    ],
)
def test_steps_print_as_words_with_a_sign(build, written, steps):
    result = build(track(f"jumps: {{12: {written}}}"))
    square, said = square_of(result, 12)
    words = f"Go forward {steps}" if steps > 0 else f"Go back {-steps}"
    assert (square["to"], square["steps"], result.warnings) == (12 + steps, steps, [])
    assert said == f"12 {steps:+} {words}".replace("-", "−")
    page = texts(result.pdf)[0]
    assert page.count(words) == 2 and "Slide" not in page and "Climb" not in page


@pytest.mark.parametrize("written", ["3", "to 3", "go back to square 3", "{to: 3}"])
def test_a_square_s_number_still_draws_a_slide(build, written):
    result = build(track(f"jumps: {{12: {written}}}"))
    square, said = square_of(result, 12)
    assert (square["to"], "steps" in square, said) == (3, False, "12 to 3") and "Slide down" in texts(result.pdf)[0]


def test_an_editor_accepts_steps_and_instructions(schema):
    keys = {"squares": 9, "jumps": {"2": 7, "5": "back 3", "6": -1}, "special": {"at": 3, "text": "Hop"}}
    assert jsonschema.Draft202012Validator(schema).is_valid(
        {"printkit": 1, "sections": [{"blocks": [{"track": keys}]}]}
    )


def test_the_words_can_be_replaced_and_the_legend_has_one_entry_for_each_way(build):
    words = "words: {go-back: '{count} zurück', go-back-rule: So viele zurück}"
    result = build(track("jumps: {7: back 1, 12: back 3}"), words)
    assert square_of(result, 12)[1].endswith("3 zurück") and texts(result.pdf)[0].count("So viele zurück") == 1


def test_a_small_square_has_the_sign_and_the_legend_has_the_words(build):
    result = build("- track: {squares: 400, jumps: {12: back 3}}")
    assert square_of(result, 12)[1] == "12 −3" and "Go back 3" in texts(result.pdf)[0]


@pytest.mark.parametrize(
    ("worded", "plain"),
    [
        ("jumps: {12: back 3, 5: +2}", "jumps: {12: 9, 5: 7}"),
        ("special: {at: [8, 12], text: Go back 3 spaces.}", "jumps: {8: 5, 12: 9}"),
        ("special: {at: 12, text: Go to 17}", "jumps: {12: 17}"),
        ("special: {at: 12, text: Miss a turn}", "special: {at: 12, effect: miss-turn}"),
        ("special: {at: 12, text: Have another go!}", "special: {at: 12, effect: roll-again}"),
        ("special: {at: 12, text: Go back to the start}", "special: {at: 12, effect: restart}"),
        ("special: {at: 12, text: Oops! Go back 3}\njumps: {12: -3}", "jumps: {12: 9}"),
        ("special: {at: 12, text: Miss a turn, effect: none}", ""),
        ("special: {at: 12, text: Name an animal}", ""),
    ],
)
def test_the_exact_playtest_counts_what_the_square_says(layout, worded, plain):
    one, other, bare = (printkit.playtest(layout(track(keys)), players=1) for keys in (worded, plain, ""))
    assert one.data == other.data and one.warnings == []
    assert (one.data == bare.data) == (not plain)


def test_going_back_by_a_known_sum(layout, cli):
    # With steps of 1 and 2, the turns from square 2 are t = 1 + t / 2, and from square 1 they are 1 + t.
    name = layout("- track: {squares: 4, moves: [1, 2], jumps: {3: back 1}, special: {at: 2, text: Sing}}")
    assert printkit.playtest(name, players=1).data["turns"]["mean"] == pytest.approx(3)
    assert "Instructions taken to move no pawn: square 2" in cli("playtest", name, "--players", 1).stdout


def test_a_move_pictures_the_steps(build):
    result = build("- move: {square: 10, roll: 2}\n" + track("jumps: {12: back 3}\nlegend: false"))
    assert "A roll of 2 leads from 10 to 12 to 9" in [alt for _, alt, _ in structure(reader(result.pdf))]
    assert texts(result.pdf)[0].count("−3") == 2


def test_instructions_print_whole_and_in_one_size(build):
    said = {3: "Sing", 6: "Name an animal", 9: "Miss a turn", 14: "Spell your name backwards, as fast as you can"}
    special = [{"at": at, "text": text} for at, text in said.items()]
    result = build(f"- track: {{squares: 42, legend: false, jumps: {{17: back 2}}, special: {special}}}")
    assert result.warnings == []
    for at, text in said.items():
        square, printed = square_of(result, at)
        assert (square["text"], printed) == (text, f"{at} {text}")
    sizes = {text.split()[0]: size for text, size, _ in runs(result.pdf) if text}
    assert sizes["Sing"] == sizes["Name"] == sizes["Miss"] == sizes["Go"] >= sizes["Spell"] >= 7


def test_a_square_keeps_its_label_its_instruction_and_its_steps(build):
    result = build(track("labels: [said]\njumps: {12: back 3}\nspecial: {at: 12, text: You slip., color: '#80ff80'}"))
    square, said = square_of(result, 12)
    assert said == "12 −3 said You slip. Go back 3"
    assert max(cut(picture(result.pdf), square["box"]).getcolors(9999))[1] == (0x80, 0xFF, 0x80)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("special: {at: 12, text: Name a fruit or go back 3}", "do not count.*add '12: back 3' to 'jumps'"),
        ("special: {at: 12, text: Wrong answer? Miss a turn}", "do not count.*add 'effect: miss-turn'"),
        ("special: {at: 12, text: Miss two turns}", "do not count.*add 'effect: none'"),
        ("special: {at: 12, text: Swap places with the leader}", "do not count"),
        ("special: {at: 12, text: Go back 2}\njumps: {12: back 3}", "not the move that is counted on square 12"),
        ("special: {at: 12, text: Roll again, effect: miss-turn}", "not the move that is counted"),
        ("labels: [cat, Miss a turn]", "the label 'Miss a turn' sounds like a move"),
    ],
)
def test_words_that_move_a_pawn_uncounted_get_a_warning(layout, keys, expected):
    name = layout(track(keys))
    for warnings in (printkit.build(name).warnings, printkit.playtest(name, players=1).warnings):
        (warning,) = warnings
        assert warning.place.line == 6 and re.search(expected, str(warning), re.DOTALL)


@pytest.mark.parametrize(
    "text", ["Count back 3 from 10", "Count backwards from 20", "Hop on one leg", "Jump 3 times", "Say it again"]
)
def test_a_task_is_not_taken_for_a_move(build, text):
    result = build(track(f"special: {{at: 12, text: {text}}}"))
    assert result.warnings == [] and not {"to", "effect"} & square_of(result, 12)[0].keys()


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("jumps: {2: back 3}", "from 2 by -3 to -1 leaves the track"),
        ("special: {at: 19, text: Go forward 2}", r"from 19 by \+2 to 21 leaves the track"),
        ("jumps: {5: +0}", "has no steps"),
        ("jumps: {5: sideways 2}", "not 'sideways 2'.*'back 3'"),
        ("jumps: {5: miss a turn}", "'effect: miss-turn'"),
        ("jumps: {5: {}}", "a jump needs"),
        ("jumps: {5: +2, 7: back 2}", "repeats forever: 5 → 7 → 5"),
        ("special: {at: 10..15, text: Go back 6}", "cannot be reached from squares 1 to 9"),
        ("special: {at: 5}", "needs the key 'effect' or 'text'"),
        ("special: [{at: 5, text: Sing}, {at: 5, effect: restart}]", "give 'text' and 'effect' together"),
    ],
)
def test_what_cannot_work_is_refused_at_its_line(refused, keys, expected):
    assert re.search(f":6:.*{expected}", refused(track(keys)), re.DOTALL)


def test_an_instruction_that_cannot_fit_is_refused_at_its_line(refused):
    message = refused("- track:\n    squares: 300\n    special: {at: 5, text: Name three animals that live on a farm}")
    assert ":6:" in message and "too" in message
