"""Rewords an error to name the option that caused it, since its user may never have seen the layout's keys."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.core.hints import OptionName, Variants, Wording
from printkit.core.problems import Place, Problem
from printkit.spec.placeholders import fold, split
from printkit.spec.source import Items, Node, Pairs, Scalar, value_at


class _Use(NamedTuple):
    """Describes one use of an option: a key whose value has that option as its only placeholder."""

    option: str
    key: str
    value: Scalar
    mapping: Pairs

    @property
    def is_whole_value(self) -> bool:
        return not any(split(self.value.text)[0])


def under_option_names(problems: Sequence[Problem], root: Pairs, chosen: Collection[str]) -> list[Problem]:
    """Returns the problems, reworded to name the option at fault. `chosen` has the options that the user set."""
    options = value_at(root, "options")
    if not isinstance(options, Pairs):
        return list(problems)
    uses = {_place_key(use.value.place): use for use in _uses_in(root, "", root, options.pairs)}
    blamed: dict[str, Problem] = {}
    others = []
    for problem in problems:
        use = uses.get(_place_key(problem.place)) or _passed_on(problem, root, uses.values(), chosen)
        if not use or not (message := _reworded(problem.message, use)):
            others.append(problem)
        elif use.option in chosen:
            blamed.setdefault(use.option, Problem(message, Place(root.place.file), problem.hint))
        else:
            where = f" (line {use.value.place.line} uses the option)"
            hint = problem.hint + Wording(Variants(where, page="", in_editor=where))
            blamed.setdefault(use.option, Problem(message, options.pairs[use.option][1].place, hint))
    # Other errors about a block that uses a bad option probably have the same cause, so they are dropped.
    affected_mappings = {_place_key(use.mapping.place) for use in uses.values() if use.option in blamed}
    return [*blamed.values(), *(problem for problem in others if _place_key(problem.place) not in affected_mappings)]


def _passed_on(problem: Problem, root: Pairs, uses: Iterable[_Use], chosen: Collection[str]) -> _Use | None:
    """Finds where a `from` passes a chosen option to another layout, if the problem is about its value there."""
    place, sections = problem.place, value_at(root, "sections")
    if not (place and place.via and isinstance(sections, Items)):
        return None
    written = place.source_line[place.column - 1 :][: place.length]
    passing = [
        each.pairs["set"][1]
        for each in sections.items
        if isinstance(each, Pairs) and {"from", "set"} <= each.pairs.keys()
        if _place_key(each.pairs["from"][1].place) == _place_key(place.via.place)
    ]
    for use in uses:
        is_passed = use.option in chosen and any(use.mapping is each for each in passing)
        if is_passed and written in (f"${use.key}", f"${{{use.key}}}"):
            inner_key = re.match(r"'([\w-]+)' must ", problem.message)
            return use._replace(key=inner_key[1] if inner_key else "")
    return None


def _reworded(message: str, use: _Use) -> str:
    """Rewords a message to name the option, or returns "" if the fault may lie in the text around the placeholder."""
    about_value = message.removeprefix(f"'{use.key}' ")
    option = OptionName(use.option, "the option ")
    if use.is_whole_value and about_value != message:
        return Wording(option, " ", about_value)
    return Wording(option, ": ", message) if use.is_whole_value or about_value != message else ""


def _place_key(place: Place | None) -> tuple[str, int, int, int] | None:
    """Returns a hashable key for a place. It includes the length, since a mapping starts where its first key does."""
    return (place.file, place.line, place.column, place.length) if place else None


def _uses_in(node: Node, key: str, mapping: Pairs, options: Collection[str]) -> Iterator[_Use]:
    if isinstance(node, Pairs):
        for name, (_, value) in node.pairs.items():
            yield from _uses_in(value, name, node, options)
    elif isinstance(node, Items):
        for item in node.items:
            yield from _uses_in(item, key, mapping, options)
    elif "$" in node.text and len(names := split(node.text)[1]) == 1:
        name = names[0].removesuffix("?")
        if (option := name if name in options else fold(name)) in options:
            yield _Use(option, key, node, mapping)
