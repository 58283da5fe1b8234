"""A browser has PyYAML without its compiled part, and must read a layout as the command line does."""

import random

import pytest
import yaml

from printkit.core.resources import STARTER, packs
from printkit.spec.pure_yaml import TabLoader

pytestmark = pytest.mark.skipif(not hasattr(yaml, "CSafeLoader"), reason="there is no libyaml to compare with")


def events(text, loader):
    try:
        return [(type(each), getattr(each, "value", None), each.start_mark.line) for each in yaml.parse(text, loader)]
    except yaml.YAMLError:
        return None


@pytest.mark.parametrize(
    "text", ["a:\tb\n", "a: b\t# c\n", "a: [b,\tc]\n", "a: b\tc\n", "a: |\t\n  b\tc\n", "a:\n\tb: c\n", "a: |\n  \tb\n"]
)
def test_a_tab_is_read_as_libyaml_reads_it(text):
    found, expected = events(text, TabLoader), events(text, yaml.CSafeLoader)
    assert found == expected


def test_tabs_strewn_over_real_layouts():
    chance, accepted = random.Random(1), 0
    for _ in range(150):
        text = chance.choice([STARTER, packs()["bingo"], packs()["memory"]]).read_text("utf-8")
        at = chance.choice([at for at, char in enumerate(text) if char in " \n"])
        text = f"{text[:at]}\t{text[at + chance.randrange(2) :]}"
        expected = events(text, yaml.CSafeLoader)
        assert events(text, TabLoader) == expected, text
        accepted += expected is not None
    assert 30 < accepted < 150
