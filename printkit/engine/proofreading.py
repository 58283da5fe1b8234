"""Reads a layout for its mistakes alone, so that repairs of a typing mistake can be tried on it."""

from collections.abc import Sequence
from functools import partial

from printkit.block.base import walk
from printkit.block.kinds import class_of
from printkit.core.files import Files
from printkit.core.problems import Place, Problem, Problems
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.plan import make_plan
from printkit.engine.plan.scope import LayoutReader, read_blocks
from printkit.spec.convert import Reader
from printkit.spec.fields import fields_of
from printkit.spec.library import PACK_MARK
from printkit.spec.load import Source
from printkit.spec.model import Blocks
from printkit.spec.placeholders import names_in
from printkit.spec.slips.search import Proof, with_slips_named
from printkit.spec.source import Pairs

MOST_OTHER_FILES = 2


def explained(problems: Sequence[Problem], file: Place, files: Files) -> list[Problem]:
    """The problems of a layout, with those that come from a typing mistake in its own file traced back to it."""
    return with_slips_named(problems, file, lambda root: _proof(Source("", root, file.folder, files), file.file, None))


def explained_in_other_files(problems: Sequence[Problem], source: Source) -> list[Problem]:
    """The same for typing mistakes in the files that it includes or takes sections from."""
    others: dict[str, Place] = {}
    for place in (problem.place for problem in problems if problem.place and problem.place.lines):
        outward = next((via for via in place.trail if via.place.file != place.file), None)
        if outward and place.file != source.root.place.file and not place.file.endswith(PACK_MARK):
            others.setdefault(place.file, place._replace(via=outward))
    for file in list(others.values())[:MOST_OTHER_FILES]:
        problems = with_slips_named(problems, file, partial(_proof, source, file.file))
    return list(problems)


def _proof(source: Source, file: str, repaired: Pairs | None) -> Proof:
    """`file` is the one that is being repaired. If it is another than the source, it now reads as `repaired`."""
    problems = Problems()
    reader = LayoutReader(source, problems, {file: repaired} if repaired else {})
    with problems.gathered():
        for section in make_plan(source, Choices(), problems, reader).sections:
            for block in walk(section.blocks):
                for field in fields_of(class_of(block.kind)).values():
                    if isinstance(side := getattr(block, field.attribute, None), Blocks):
                        _read_without_table(side, problems)
    # The lines of another file say nothing of where to look in this one.
    errors = problems.as_error().problems
    errors = tuple(each if each.place and each.place.file == file else each._replace(place=None) for each in errors)
    return Proof(errors, reader.budget.nodes, reader.budget.file_bytes)


def _read_without_table(side: Blocks, problems: Problems) -> None:
    """Any name on a card may be a column, and what its cells hold cannot be judged."""
    own = Problems()
    read_blocks(side.node, Reader.new(own, dict.fromkeys(names_in(side.node), "1")))
    for error in own.errors:
        if not (error.place and error.place.source_line[error.place.column - 1 :].lstrip("\"'").startswith("$")):
            problems.add(error)
