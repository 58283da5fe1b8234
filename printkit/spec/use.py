"""Reads a `use` block: which part it names, and what it gives for that part's arguments."""

from collections.abc import Mapping
from dataclasses import dataclass

from printkit.core.problems import MOST_ALIKE, LayoutError, Problem, Problems, did_you_mean, mistake, quoted, suggest
from printkit.spec.convert import Reader, convert_fields
from printkit.spec.fields import Declared, required
from printkit.spec.model import PartDefinition
from printkit.spec.placeholders import fold
from printkit.spec.source import BRITISH, Items, Node, Pairs, Scalar


@dataclass(frozen=True)
class Use(Declared):
    """The blocks of one of the layout's `parts`, as if they were written here. Its other keys are the arguments."""

    part: str = required("The part's name.", main=True)


def part_named(use: Node, parts: Mapping[str, object], problems: Problems) -> str:
    """Returns the name of the part that a `use` block refers to, or raises an error if there is no such part."""
    if isinstance(use, Items) or (isinstance(use, Pairs) and "part" not in use.pairs):
        example = next(iter(parts), "NAME")
        raise mistake("use needs the key 'part'", use.place, f"write it like this: - use: {{part: {example}}}")
    without_arguments = Pairs({"part": use.pairs["part"]}, use.place) if isinstance(use, Pairs) else use
    read = convert_fields(Use, without_arguments, "use", Reader.new(problems))
    if read.part not in parts:
        hint = suggest(read.part, parts, "parts")
        hint += " (an option or a column cannot choose the part)" if "$" in read.part else ""
        raise mistake(f"unknown part {quoted(read.part)}", read.place("part"), hint)
    return read.part


def arguments_of(use: Node, name: str, part: PartDefinition) -> dict[str, Node]:
    """Returns the value of each of the part's arguments, by its name as `fold` normalizes it."""
    declared_names = {fold(each): each for each in part.names}
    pairs = [pair for key, pair in use.pairs.items() if key != "part"] if isinstance(use, Pairs) else []
    given: dict[str, Node] = {}
    problems = []
    for key, value in pairs:
        argument = fold(key.text) if fold(key.text) in declared_names else BRITISH.get(fold(key.text), "")
        if argument not in declared_names:
            message = f"the part {quoted(name)} takes no argument {quoted(key.text)}"
            problems.append(Problem(message, key.place, _hint_for_unknown(key, value, part)))
        elif argument in given:
            problems.append(Problem(f"the key {quoted(key.text)} is repeated", key.place, "keep one spelling"))
        given[argument] = value
        if len(problems) == MOST_ALIKE:
            break
    values = {fold(each): default.node for each, default in part.defaults.items()} | given
    # A misspelt argument is most likely the missing one, and one message is enough.
    for missing in [] if problems else [written for each, written in declared_names.items() if each not in values]:
        hint = f"add '{missing}: ...' beside 'part: {name}', or give it a value under the part's 'defaults'"
        problems.append(Problem(f"the part {quoted(name)} needs the argument {quoted(missing)}", use.place, hint))
    if problems:
        raise LayoutError(problems)
    return values


def _hint_for_unknown(key: Scalar, value: Node, part: PartDefinition) -> str:
    hint = suggest(key.text, part.names, "arguments") if part.names else "add it to the part's 'takes', or remove it"
    if isinstance(value, Scalar) and not value.text and not did_you_mean(key.text, part.names):
        return f"inside {{ }}, put text with a comma in quotes; {hint}"
    return hint
