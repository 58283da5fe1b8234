"""A bad option is reported once, under its own name."""

import pytest

import printkit


@pytest.mark.parametrize(
    ("pack", "option", "value", "message"),
    [
        ("flash-cards", "card", "big", "the option 'card' must be a card's size, not 'big'"),
        ("flash-cards", "card", "400x400mm", "the option 'card': a card is 202.0 mm too wide"),
        ("the-board", "piece", "3", "the option 'piece' must be a length, not '3'"),
        ("the-board", "piece", "1mm", "the option 'piece' must be from 6 mm"),
        ("the-board", "piece", "300mm", "the option 'piece': the fields are only"),
        ("bingo", "answers", "7", "the option 'answers': there is no column '7'"),
    ],
)
def test_an_option_that_was_set(pack, option, value, message):
    with pytest.raises(printkit.LayoutError) as caught:
        printkit.build(pack, options={option: value})
    (problem,) = caught.value.problems
    assert problem.message.startswith(message) and problem.hint and str(problem.place) == f"{pack}.yaml"


def test_a_bad_default_is_marked_where_it_is_written(refused):
    message = refused("- die: {size: $edge}\n- spinner: {size: $edge}\n- txet: a", "options: {edge: big}")
    assert "game.yaml:8:17: error: the option 'edge' must be a length, not 'big'" in message
    assert "line 4 uses the option" in message and "txet" in message and message.count("error:") == 2
