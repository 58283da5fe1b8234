"""Reads a layout for its mistakes alone, so that repairs of a typing mistake can be tried on it."""

from collections.abc import Sequence
from pathlib import Path

from printkit.core.files import Files
from printkit.core.problems import Place, Problem, Problems
from printkit.engine.block import walk
from printkit.engine.choices import Choices
from printkit.engine.kinds import class_of
from printkit.engine.plan import make_plan, read_blocks
from printkit.spec.convert import Reader
from printkit.spec.fields import fields_of
from printkit.spec.load import Source
from printkit.spec.model import Blocks
from printkit.spec.placeholders import names_in
from printkit.spec.slips.search import with_slips_named
from printkit.spec.source import Pairs


def explained(problems: Sequence[Problem], file: Place) -> list[Problem]:
    """The problems of a layout, with those that come from a typing mistake traced back to it."""
    return with_slips_named(problems, file, _errors_in)


def _errors_in(root: Pairs) -> list[Problem]:
    problems = Problems()
    with problems.gathered():
        for section in make_plan(Source("", root, Path(), Files({})), Choices(), problems).sections:
            for block in walk(section.blocks):
                for field in fields_of(class_of(block.kind)).values():
                    if isinstance(side := getattr(block, field.attribute), Blocks):
                        _read_without_table(side, problems)
    return list(problems.as_error().problems)


def _read_without_table(side: Blocks, problems: Problems) -> None:
    """Any name on a card may be a column, and what its cells hold cannot be judged."""
    own = Problems()
    read_blocks(side.node, Reader.new(own, dict.fromkeys(names_in(side.node), "1")))
    for error in own.errors:
        if not (error.place and error.place.source_line[error.place.column - 1 :].lstrip("\"'").startswith("$")):
            problems.add(error)
