"""Warns of an option that the user has set, but that only reaches sections which are left out."""

from collections.abc import Collection, Iterable

from printkit.core.hints import Flag, OptionName, SectionName, Variants, Wording
from printkit.core.problems import Place, Problems
from printkit.engine.plan.contents import Contents
from printkit.engine.plan.scope import LayoutScope
from printkit.spec.placeholders import fold, names_in
from printkit.spec.source import Node, Pairs

# These options choose the list's columns, so they decide the kind of list even if no section names them.
COLUMN_OPTIONS = {"word", "clue"}
LIST_KINDS = {"words": "words with no clues", "clues": "words with clues", "facts": "sums"}


def warn_of_idle_options(
    chosen: Iterable[str], contents: Contents, omitted: Collection[int], file: Place, problems: Problems
) -> None:
    """`chosen` has the names of the user's options, and `omitted` the ranks of the sections that are left out."""
    listed = contents.sections
    reaching = {
        rank: _options_behind(_names(listed[rank].section.node), listed[rank].scope)
        for rank in contents.kept_for_any_list
    }
    for name in chosen:
        ranks = [rank for rank, options in reaching.items() if fold(name) in options]
        if not ranks or name in COLUMN_OPTIONS or any(rank not in omitted for rank in ranks):
            continue
        # A section that suits the list is left out only by `--without`, so that is the nearer cause.
        first = next((listed[rank] for rank in ranks if listed[rank].suits_list), listed[ranks[0]])
        message = Wording(
            OptionName(name, "the option "), " changes nothing, since ", SectionName(first.path[0]), " is left out"
        )
        if first.suits_list:
            on_command_line = Wording("do not set it, or take that section out of ", Flag("without"))
            hint = Wording(Variants(on_command_line, page="set it back, or do not leave that part out"))
        else:
            kinds = " or ".join(LIST_KINDS[kind] for kind in first.section.when_list)
            hint = Wording(f"do not set it for this list: that section is for {kinds}")
        problems.warn(message, file, hint)


def _options_behind(names: set[str], scope: LayoutScope) -> set[str]:
    """Returns the folded names of the options for `--set` that give these placeholders of a layout their values.

    What the layout uses outside its sections, as in its title, counts for each section.
    """
    used = names | _names(scope.layout.node, but=("sections", "parts"))
    options = [name for name in scope.options if fold(name) in used]
    if not (scope.outer and scope.taken_by):
        return set(map(fold, options))
    fixed, outer_names = scope.taken_by.set, _names(scope.taken_by.node, but=("set",))
    outer_names.update(*(_names(node) for name, (node,) in fixed.items() if name in options))
    hidden = {*fixed, *(name for outer in scope.outer.lineage for name in outer.options)}
    return {fold(name) for name in options if name not in hidden} | _options_behind(outer_names, scope.outer)


def _names(node: Node, but: Collection[str] = ()) -> set[str]:
    """Returns the names of the placeholders in a node, apart from those under the keys in `but`."""
    parts = [value for key, (_, value) in node.pairs.items() if key not in but] if isinstance(node, Pairs) else [node]
    return {name.removesuffix("?") for part in parts for name in names_in(part)}
