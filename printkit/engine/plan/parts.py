"""Expands each `use` into its part's blocks before any block is read, so that no later stage knows of parts.

A part is a reusable list of blocks under the top-level key `parts`. A copied node's `Place` keeps a `via`, so that an
error can give both the part's line and the line that uses it.
"""

from collections.abc import Mapping
from functools import partial

from printkit.block.kinds import KINDS, class_of
from printkit.block.nesting import with_block_lists_changed
from printkit.core.problems import MOST_SHOWN, LayoutError, Place, Problems, Via, mistake, quoted
from printkit.spec.budget import Budget
from printkit.spec.convert import Reader, convert
from printkit.spec.model import Layout, PartDefinition
from printkit.spec.placeholders import fold, names_in
from printkit.spec.source import Items, Node, Pairs, Scalar
from printkit.spec.substitution import Substitution
from printkit.spec.use import arguments_of, part_named

# For the limit on nesting: the YAML depth of a section's blocks, and the least depth that a nested block adds.
SECTION_DEPTH, BLOCK_DEPTH = 4, 2
# Reading stops after this many wrong uses, since the hint for each one is a slow search through all names.
MOST_WRONG_USES = 12


def with_parts_written_out(root: Pairs, budget: Budget, problems: Problems) -> Pairs:
    """Returns the layout with each `use` expanded and `parts` removed. A mistake in a `use` is added to `problems`."""
    parts = convert(root.pairs["parts"][1], dict[str, PartDefinition], "parts", Reader.new(problems))
    for name, part in parts.items():
        _warn_of_unused_arguments(name, part, problems)
    rest = Pairs({key: pair for key, pair in root.pairs.items() if key != "parts"}, root.place)
    written = with_block_lists_changed(rest, Layout, partial(_Expander(parts, budget, problems).blocks, SECTION_DEPTH))
    assert isinstance(written, Pairs)
    return written


def _warn_of_unused_arguments(name: str, part: PartDefinition, problems: Problems) -> None:
    used = {each.removesuffix("?") for each in names_in(part.blocks.node)}
    for argument in part.names:
        if fold(argument) not in used:
            place = part.place("takes" if argument in part.takes else "defaults")
            message = f"the part {quoted(name)} takes {quoted(argument)}, and does nothing with it"
            problems.warn(message, place, f"write ${{{argument}}} in its blocks, or remove it", kind="argument")


class _Expander:
    def __init__(self, parts: Mapping[str, PartDefinition], budget: Budget, problems: Problems) -> None:
        self._parts, self._budget, self._problems = parts, budget, problems
        # The empty blocks that replace each faulty `use`, by the place where it is written.
        self._failed: dict[str, list[Node]] = {}

    def blocks(self, depth: int, node: Node) -> Node:
        written = self._expanded(node, depth)
        # A scalar is not wrapped in a list, so that a later error describes it as the user wrote it.
        return node if isinstance(node, Scalar) else Items(written, node.place)

    def _expanded(self, node: Node, depth: int) -> list[Node]:
        items = node.items if isinstance(node, Items) else [node]
        return [block for item in items for block in self._expanded_item(item, depth)]

    def _expanded_item(self, item: Node, depth: int) -> list[Node]:
        if isinstance(item, Items) and item.place.via:
            # This is an argument whose value is a list of blocks, so they are spliced in.
            return self._expanded(item, depth + 1)
        if not isinstance(item, Pairs) or len(item.pairs) != 1:
            return [item]
        ((key, body),) = item.pairs.values()
        if key.text == "use":
            return self._expanded_use(key.place, body, depth)
        if key.text not in KINDS:
            return [item]
        self._budget.spend(0, 0, depth, key.place)
        changed = with_block_lists_changed(body, class_of(key.text), partial(self.blocks, depth + BLOCK_DEPTH))
        return [item if changed is body else Pairs({key.text: (key, changed)}, item.place)]

    def _expanded_use(self, place: Place, use: Node, depth: int) -> list[Node]:
        if self._failed and str(place) in self._failed:
            self._budget.spend(len(self._failed[str(place)]), 0, depth, place)
            return self._failed[str(place)]
        part = None
        try:
            name = part_named(use, self._parts, self._problems)
            part = self._parts[name]
            _refuse_cycle(name, place)
            arguments = arguments_of(use, name, part)
        except LayoutError as error:
            self._report(error)
            return self._failed.setdefault(str(place), _empty_blocks_for(part, place))
        self._budget.spend(len(arguments), 0, depth, place)
        via = Via(f"the part {quoted(name)} is used here", place, name, part.names)
        copy = Substitution(arguments, via, self._budget, self._problems).copy(part.blocks.node, depth)
        return self._expanded(copy, depth + 1)

    def _report(self, error: LayoutError) -> None:
        for problem in error.problems:
            self._problems.add(problem)
        if len(self._failed) == MOST_WRONG_USES:
            raise self._problems.as_error()


def _refuse_cycle(name: str, place: Place) -> None:
    """Refuses a part that uses itself. A part may still be given itself as an argument."""
    within = [via.part for via in reversed(place.trail) if via.part]
    if name in within:
        cycle = " uses ".join(map(quoted, [*within[within.index(name) :], name]))
        raise mistake(f"a part cannot use itself: {cycle}", place, "remove this 'use'")


def _empty_blocks_for(part: PartDefinition | None, place: Place) -> list[Node]:
    """Returns empty text blocks to replace a faulty `use`, so that its row or section gets no second error."""
    count = len(part.blocks.node.items) if part and isinstance(part.blocks.node, Items) else 1
    return [Pairs({"text": (Scalar("text", place), Scalar("", place, plain=False))}, place)] * min(count, MOST_SHOWN)
