"""The section keys `before-each` and `unless` decide how often sections are printed, and in what order."""

import json
from pathlib import Path

import pytest
from reading import texts

import printkit


def build(*sections, name="game.yaml", **choices):
    Path(name).write_text(json.dumps({"printkit": 1, "footer": False, "sections": sections}))
    return printkit.build(name, **choices)


def section(name, **keys):
    return {"name": name, "blocks": [{"text": f"{name}$number"}]} | {k.replace("_", "-"): v for k, v in keys.items()}


def pages(*sections, **choices):
    return " ".join(text.strip() for text in texts(build(*sections, **choices).pdf))


@pytest.mark.parametrize(("repeat", "printed"), [(0, "a1 c1"), (1, "a1 b1 c1"), (3, "a1 b1 a2 b2 a3 b3 c1")])
def test_a_section_is_printed_before_each_repeat_of_the_next(repeat, printed):
    assert pages(section("a", before_each="b"), section("b", repeat=repeat), section("c")) == printed
    assert pages({"from": "game.yaml"}, name="outer.yaml") == printed


def test_the_two_sections_stay_together_in_a_class_set():
    sections = section("a", before_each="b"), section("b", repeat=2), section("c")
    assert pages(*sections, copies=2) == "a1 b1 a2 b2 c1 a1 b1 a2 b2 c1"
    assert pages(*sections, copies=2, order="activity") == "a1 b1 a2 b2 a1 b1 a2 b2 c1 c1"


@pytest.mark.parametrize(("unless", "printed"), [(0, "a1 b1"), (False, "a1 b1"), (7, "b1"), ("yes", "b1")])
def test_unless_leaves_a_section_out(unless, printed):
    assert pages(section("a", unless=unless), section("b")) == printed


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ([section("a", before_each="c"), section("b"), section("c")], "'c' is not next"),
        ([section("a", before_each="a")], "'a' is not next"),
        ([section("a", before_each="b", repeat=2), section("b")], "either 'repeat' or 'before-each'"),
        ([section("a", before_each="b"), {"name": "b", "from": "maze"}], "a section that has 'from'"),
        ([section("a", before_each="b"), section("b", before_each="c"), section("c")], "that has 'before-each'"),
        ([{"from": "maze", "unless": 1}], "cannot have 'unless'"),
        ([section("a", unless="often")], "true, false or a whole number"),
    ],
)
def test_a_mistake_in_these_keys_is_refused_at_its_place(sections, message):
    with pytest.raises(printkit.LayoutError, match=f"game.yaml:1:.*{message}"):
        build(*sections)
