"""Layouts of format 1 keep opening whole. Never edit format-1/ or format-1.yaml to make a test pass."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from reading import texts

import printkit

HERE = Path(__file__).parent
FROZEN = yaml.safe_load((HERE / "format-1.yaml").read_text("utf-8"))
# What tells an item from others of its kind, however it is styled and wherever it lies.
FACTS = {
    "square": ("number", "label", "effect", "to"),
    "piece": ("shape", "text"),
    "card": ("side", "row", "text"),
    "field": ("text",),
    "tiles": ("code",),
    "answer": ("code",),
    "bingo": ("number",),
    "die": ("edge",),
    "caller": (),
    "score-pad": (),
    "spinner": (),
}


def contents(result):
    """For each section, the words that PDFium finds on its pages, and how often each item is there."""
    sections = {}
    for page, text in zip(result.manifest["pages"], texts(result.pdf), strict=True):
        words, things = sections.setdefault(page["section"], (set(), Counter()))
        words.update(re.findall(r"[^\W\d_]+", text))
        for item in page["items"]:
            if item["kind"] in FACTS:
                facts = " ".join(str(item.get(key, "")) for key in FACTS[item["kind"]])
                things[" ".join([item["kind"], *facts.split()])] += 1
    return sections


def test_no_stored_layout_is_left_out():
    assert {path.stem for path in (HERE / "format-1").glob("*.yaml")} == set(FROZEN)


@pytest.mark.parametrize("name", FROZEN)
def test_a_stored_layout_opens_whole(name):
    result = printkit.build(HERE / "format-1" / f"{name}.yaml", include=list(FROZEN[name]))
    assert result.warnings == []
    found = contents(result)
    assert list(found) == list(FROZEN[name])
    for section, (words, things) in found.items():
        frozen = FROZEN[name][section]
        assert set(frozen["words"].split()) - words == set(), section
        assert things == Counter(filter(None, frozen["items"].split(" | "))), section
