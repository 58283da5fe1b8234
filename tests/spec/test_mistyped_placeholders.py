"""Typos around brackets are named where they are typed."""

import pytest

import printkit

LAYOUT = """printkit: 1
title: Words
options:
  n: {default: 3, help: How many}
sections:
  - blocks:
      - text: Read $n words
      - cards:
          data: [[cat]]
          front:
            - entry: ${1}
"""


def build(right, typed):
    return printkit.build("a.yaml", files={"a.yaml": LAYOUT.replace(right, typed).encode()})


@pytest.mark.parametrize("typed", ["${1", "$(1)", "${1)"])
def test_a_mistyped_placeholder_is_marked(typed):
    (warning,) = build("${1}", typed).warnings
    assert (warning.place.line, warning.place.column) == (11, 22) and "write ${1}" in warning.hint


@pytest.mark.parametrize("text", ["${1} $$(2)", "${1} $(2 + 3)"])
def test_a_dollar_sign_is_no_placeholder(text):
    assert not build("${1}", text).warnings


@pytest.mark.parametrize(
    ("right", "typed", "message"),
    [
        ("Read $n words", "[name] reads", "must be in quotes"),
        ("Read $n words", "[name] reads, and [name] writes.", "must be in quotes"),
        ("Read $n words", "[name] reads to [name]", "must be in quotes"),
        ("- text: Read $n words", "- text:\n          text: [name] reads", "must be in quotes"),
        ("default: 3", "default:3", "no space after the colon"),
        ("default: 3, help: How many", "default:3, help:How many", "no space after the colon"),
    ],
)
def test_a_typo_in_brackets_is_named(right, typed, message):
    with pytest.raises(printkit.LayoutError, match=message):
        build(right, typed)
