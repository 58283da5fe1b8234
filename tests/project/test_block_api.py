"""Blocks and activities keep to the API in printkit/block."""

import ast
import typing

import pytest
from reading import ROOT

from printkit.block.base import Block
from printkit.block.kinds import KINDS, class_of

SOURCES = [path for folder in ("blocks", "activities") for path in (ROOT / "printkit" / folder).rglob("*.py")]


def test_no_block_reaches_past_the_methods_of_its_build():
    used = {
        (node.attr, path.name)
        for path in SOURCES
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "build"
    }
    assert ("stream", "dealing.py") in used
    assert [each for each in used if each[0] in ("context", "location")] == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_block_draws_the_type_of_content_that_it_prepares(kind):
    block = class_of(kind)
    drawn, *_ = typing.get_type_hints(block.lay_out).values()
    assert drawn is not typing.Any
    if block.prepare is Block.prepare:
        assert drawn is type(None)
