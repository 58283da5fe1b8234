"""Copies a part's blocks with its arguments in place. All other placeholders are left for later."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from printkit.core.problems import Place, Problem, Problems, Via, quoted
from printkit.spec.budget import Budget
from printkit.spec.convert import NODE_NAMES
from printkit.spec.placeholders import PLACEHOLDER, meanings_of
from printkit.spec.source import Items, Node, Pairs, Scalar


class Substitution(NamedTuple):
    """Replaces the placeholders of one part with the arguments that one `use` block gives."""

    # The keys are the arguments' names, as `fold` normalizes them.
    arguments: Mapping[str, Node]
    via: Via
    budget: Budget
    problems: Problems

    def copy(self, node: Node, depth: int) -> Node:
        if isinstance(node, Scalar):
            return self._copy_value(node, depth)
        self.budget.spend(1, 0, depth, self.via.place)
        if isinstance(node, Items):
            return Items([self.copy(item, depth + 1) for item in node.items], self._with_via(node.place))
        pairs: dict[str, tuple[Scalar, Node]] = {}
        for written, value in node.pairs.values():
            key = self._copy_text(written, depth + 1)
            if key.text in pairs:
                self.problems.add(Problem(f"the key {quoted(key.text)} is repeated", key.place, "give another value"))
            pairs[key.text] = (key, self.copy(value, depth + 1))
        return Pairs(pairs, self._with_via(node.place))

    def _with_via(self, place: Place) -> Place:
        return Place(place.file, place.line, place.column, place.length, place.lines, self.via)

    def _argument(self, placeholder: re.Match[str]) -> Node | None:
        return argument_for(placeholder, self.arguments)

    def _copy_value(self, node: Scalar, depth: int) -> Node:
        if (whole := PLACEHOLDER.fullmatch(node.text)) and (given := self._argument(whole)):
            # The argument keeps the place where it was written, since the user corrects it there, and a relative path
            # starts from that file.
            self.budget.spend_on(given, depth, self.via.place)
            via = Via(f"the part {quoted(self.via.part)} puts it here", self._with_via(node.place))
            return given._replace(place=given.place._replace(via=via))
        text = self._copy_text(node, depth)
        self.budget.spend_on_range(text, self.via.place)
        return text

    def _copy_text(self, node: Scalar, depth: int) -> Scalar:
        self.budget.spend(1 + node.text.count("$"), len(node.text), depth, self.via.place)
        place = self._with_via(node.place)
        if "$" not in node.text:
            return Scalar(node.text, place, node.plain)
        pieces, end = [], 0
        for placeholder in PLACEHOLDER.finditer(node.text):
            if isinstance(given := self._argument(placeholder), Scalar):
                self.budget.spend(given.text.count("$"), len(given.text), depth, self.via.place)
                pieces += [node.text[end : placeholder.start()], given.text]
            elif given:
                message = f"{quoted(placeholder[0])} is {NODE_NAMES[type(given)]}, and cannot stand within a text"
                hint = "give a single value, in quotes if it has brackets or a colon"
                self.problems.add(Problem(message, place.narrowed_to(placeholder[0]), hint))
            end = placeholder.end() if given else end
        text = joined([*pieces, node.text[end:]])
        return Scalar(text, place, node.plain and bool(text), (node.text, self.arguments) if pieces else None)


def argument_for(placeholder: re.Match[str], arguments: Mapping[str, Node]) -> Node | None:
    """Returns the argument that a placeholder names. `as markdown` passes on to the placeholders in the argument."""
    whole, *bare = (name.removesuffix("?").strip() for name in meanings_of(placeholder[2] or placeholder[3] or ""))
    if whole in arguments or not bare:
        return arguments.get(whole)
    given = arguments.get(bare[0])
    return given._replace(text=PLACEHOLDER.sub(_as_markdown, given.text)) if isinstance(given, Scalar) else given


def _as_markdown(placeholder: re.Match[str]) -> str:
    name = placeholder[2] or placeholder[3]
    return f"${{{name} as markdown}}" if name and len(meanings_of(name)) == 1 else placeholder[0]


def joined(pieces: list[str]) -> str:
    """Joins texts without creating or changing a placeholder at a seam: `$Rank` and `th` give `${Rank}th`."""
    pieces = [piece for piece in pieces if piece]
    for index, piece in enumerate(pieces[:-1]):
        if "$" not in piece:
            continue
        *_, last = (None, *PLACEHOLDER.finditer(piece))
        if not last or last.end() < len(piece):
            pieces[index] += "$" if piece.endswith("$") else ""
        elif last[2] and re.match(r"\w", pieces[index + 1]):
            pieces[index] = f"{piece[: last.start()]}${{{last[2]}}}"
    return "".join(pieces)
