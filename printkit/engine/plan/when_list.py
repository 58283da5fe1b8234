"""Marks the sections whose `when-list` names other kinds of list than the one in use."""

from printkit.block.build import Build
from printkit.block.context import BlockLocation, BuildContext
from printkit.block.data.list_kind import list_kind
from printkit.block.directory import Directory
from printkit.block.named_lists import Lists
from printkit.core.problems import Problems
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.contents import Contents
from printkit.engine.plan.scope import LayoutScope
from printkit.spec.convert import Reader
from printkit.spec.model import ListKind, Section


def for_their_lists(
    contents: Contents, lists: dict[tuple[str, ...], Lists], choices: Choices, problems: Problems
) -> Contents:
    """Returns the contents with `suits_list` set. `lists` has the lists of each scope, by its path."""
    kinds: dict[tuple[str, ...], ListKind] = {}

    def is_met(scope: LayoutScope, section: Section) -> bool:
        if scope.path not in kinds:
            kinds[scope.path] = list_kind(section, _build_for_reading(scope, lists[scope.path], choices))
        return kinds[scope.path] in section.when_list

    with problems.gathered():
        return Contents(
            [
                listed._replace(suits_list=all(is_met(*condition) for condition in listed.conditions))
                for listed in contents.sections
            ]
        )
    raise problems.as_error()


def _build_for_reading(scope: LayoutScope, lists: Lists, choices: Choices) -> Build:
    """Returns a `Build` that can only read lists. Its warnings are dropped, since the blocks will give them again."""
    top, ignored = scope.lineage[0], Problems()
    files, language = top.source.files, choices.language or top.layout.language
    context = BuildContext(files, choices.seed or top.layout.seed, language, ignored)
    if choices.names and choices.group_by:
        from printkit.lists.select.pupils.pupil import ChosenColumns, read_class

        # The list may have a column of groups, which must not be taken for its clues.
        columns = ChosenColumns(choices.name_columns, choices.group_by)
        _, context.grouping = read_class(choices.names, columns, files, top.layout.options, language, ignored)
    no_blocks = Directory(lambda *_: None, lambda _: (), 1, "")
    reader = Reader.new(ignored, scope.options)
    location = BlockLocation(
        scope.layout, lists, scope.aliases, reader, (top.source.folder,), no_blocks, (), {}, lambda: scope.words
    )
    return Build(context, location, ())
