"""Turns nodes into typed values, by the type that each field declares."""

import re
from collections.abc import Callable, Iterable
from dataclasses import MISSING
from functools import cache, partial
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, cast, get_args, get_origin

from printkit.core.problems import LayoutError, Problem, Problems, did_you_mean, mistake, quoted, suggest
from printkit.spec.fields import Declared, Field, Syntax, fields_of, instance_of
from printkit.spec.list_choice import FromList, ListChoice, is_list_choice, waits_for_list
from printkit.spec.placeholders import Scope, fill, names_in
from printkit.spec.source import BRITISH, Items, Node, Pairs, Scalar
from printkit.spec.values import BUILT_IN, OTHER_SPELLINGS, UNITS, Color, FullColor
from printkit.spec.yaml_warnings import (
    list_without_brackets,
    warn_of_commas,
    warn_of_swallowed_item,
    warn_of_swallowed_key,
)

T = TypeVar("T")
D = TypeVar("D", bound=Declared)
RANGE = re.compile(r"\s*(-?[0-9]{1,9})\s*\.\.\s*(-?[0-9]{1,9})\s*")
LONGEST_RANGE = 50_000
COLORS = (Color, FullColor)
NODE_NAMES = {Scalar: "a single value", Items: "a list", Pairs: "a mapping"}


class _CachedMapping(NamedTuple):
    """Caches a converted mapping, so that only the values with placeholders need to be converted again."""

    # The node is kept alive here, so that no other node gets its id.
    node: Node
    result: Any
    arguments: dict[str, Any]
    # These are the values that have placeholders, each with its field and its key as it is written.
    varying: list[tuple[Field, Node, str]]
    # If the class sets `recurs`, these hold the placeholders' names, and the result for each combination of their
    # values.
    names: list[str]
    results: dict[tuple[str | None, ...], Any]


class Reader(NamedTuple):
    """Holds what a conversion needs. If it has no scope, placeholders are left as they are typed."""

    problems: Problems
    scope: Scope | None
    # This is the cache of converted mappings, by the class and the id of the node.
    known: dict[tuple[type, int], _CachedMapping]

    @classmethod
    def new(cls, problems: Problems, scope: Scope | None = None) -> "Reader":
        return cls(problems, scope, {})

    def with_scope(self, scope: Scope) -> "Reader":
        """Returns a reader for the same nodes with other values, such as those of a deck's next row."""
        return Reader(self.problems, scope, self.known)


Converter = Callable[[Node, str, Reader], Any]


def convert(node: Node, hint: Any, name: str, reader: Reader) -> Any:
    """Converts a node to the type `hint`, or raises all its errors at once. Messages call the value `name`."""
    return _converter(hint)(node, name, reader)


@cache
def _converter(hint: Any) -> Converter:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return partial(_parsed, arguments[1])
    if origin is Literal:
        return partial(_choice, arguments)
    if origin is tuple:
        return partial(_list, arguments[0])
    if origin is dict:
        return partial(_mapping, *arguments)
    if hint is str:
        return _text
    if hint in BUILT_IN:
        return partial(_parsed, BUILT_IN[hint])
    from_node: Converter | None = getattr(hint, "from_node", None)
    return from_node or partial(convert_fields, hint)


def each(function: Callable[[Any], T], items: Iterable[Any]) -> list[T]:
    """Applies a function to each item and returns the results. The errors of all the items are raised together."""
    results: list[T] = []
    problems: list[Problem] = []
    for item in items:
        try:
            results.append(function(item))
        except LayoutError as error:
            problems += error.problems
    if problems:
        raise LayoutError(problems)
    return results


def scalar(node: Node, name: str, expected: str, reader: Reader) -> Scalar:
    """Returns the node if it is a single value. Otherwise it raises an error that says what was `expected`."""
    if not isinstance(node, Scalar):
        is_list = (
            isinstance(node, Items) and len(node.items) > 1 and expected in (BUILT_IN[int].name, BUILT_IN[float].name)
        )
        hint = "write just one number, with no brackets" if is_list else "if this is text, put it in quotes"
        raise mistake(f"'{name}' must be {expected}, not {NODE_NAMES[type(node)]}", node.place, hint)
    if node.plain:
        rest = node.place.source_line[node.place.column + node.place.length - 1 :].lstrip(": ")
        if not node.text:
            hint = "'#' starts a comment: put the value in quotes" if rest[:1] == "#" else f"write {expected}"
            raise mistake(f"'{name}' has no value", node.place, hint)
        if "#" in rest and expected == "text" and re.match(r"#\w", rest):
            message = f"{quoted(rest)} is read as a comment and is not printed"
            reader.problems.warn(message, node.place.narrowed_to(rest), "put the whole text in quotes")
        if " -" in node.text:
            warn_of_swallowed_item(node, reader.problems)
    return node


def _text(node: Node, name: str, reader: Reader) -> str:
    return fill(scalar(node, name, "text", reader), reader.scope)


def _parsed(syntax: Syntax, node: Node, name: str, reader: Reader) -> Any:
    text = fill(scalar(node, name, syntax.name, reader), reader.scope).strip()
    try:
        return syntax.parse(text)
    except ValueError as error:
        hint = str(error) or f"write it like this: {syntax.example}"
        raise mistake(f"'{name}' must be {syntax.name}, not {quoted(text)}", node.place, hint) from None


def _choice(choices: tuple[str, ...], node: Node, name: str, reader: Reader) -> str:
    text = fill(scalar(node, name, f"one of {', '.join(choices)}", reader), reader.scope).strip()
    if (choice := OTHER_SPELLINGS.get(text.lower(), text.lower())) not in choices:
        raise mistake(f"'{name}' cannot be {quoted(text)}", node.place, suggest(text, choices))
    return choice


def _list(hint: Any, node: Node, name: str, reader: Reader) -> tuple[Any, ...]:
    converter = _converter(hint)
    items = listed(node, name, reader, hint in (int, str))
    try:
        values = tuple(each(lambda item: converter(item, name, reader), items))
    except LayoutError:
        if get_origin(hint) is Annotated and (bracketed := list_without_brackets(node)):
            raise mistake(f"'{name}' has commas but no brackets", node.place, f"write {bracketed}") from None
        raise
    warn_of_commas(node, name, reader.problems)
    return values


def listed(node: Node, name: str, reader: Reader, with_ranges: bool = True) -> list[Node]:
    """Returns the items of a list. A single value is a list of one, and `1..12` is a list of numbers."""
    items: list[Node] = []
    for item in node.items if isinstance(node, Items) else [node]:
        items += _expanded_range(item, reader) if with_ranges else [item]
        if len(items) > LONGEST_RANGE:
            raise mistake(f"'{name}' is past the limit of {LONGEST_RANGE:,} entries", item.place, "shorten it")
    return items


def _expanded_range(node: Node, reader: Reader) -> list[Node]:
    """Returns the numbers of a range such as `1..12`, or else the node alone."""
    is_range = isinstance(node, Scalar) and node.plain and ".." in node.text
    if not (is_range and isinstance(node, Scalar) and (match := RANGE.fullmatch(fill(node, reader.scope)))):
        return [node]
    first, last = int(match[1]), int(match[2])
    step = 1 if first <= last else -1
    numbers = range(first, last + step, step)[: LONGEST_RANGE + 1]
    return [Scalar(str(number), node.place, plain=False) for number in numbers]


def pairs_in(node: Node, name: str) -> Pairs:
    if not isinstance(node, Pairs):
        hint = "write 'key: value' pairs, with a space after each colon"
        if re.match(r"\s*#:", node.place._replace(line=node.place.line + 1).source_line):
            hint = "'#' starts a comment: put that key in quotes"
        raise mistake(f"{name} must be a mapping, not {NODE_NAMES[type(node)]}", node.place, hint)
    return node


def _mapping(key_hint: Any, value_hint: Any, node: Node, name: str, reader: Reader) -> dict[Any, Any]:
    result: dict[Any, Any] = {}

    def add(pair: tuple[Scalar, Node]) -> None:
        key = convert(pair[0], key_hint, name, reader)
        if key in result:
            raise mistake(f"the key {quoted(pair[0].text)} is repeated", pair[0].place, "keep one of them")
        result[key] = convert(pair[1], value_hint, pair[0].text, reader)

    each(add, pairs_in(node, f"'{name}'").pairs.values())
    return result


def convert_fields(declared: type[D], node: Node, name: str, reader: Reader, **extra: Any) -> D:
    """Converts a mapping to an instance of the class that declares its keys."""
    result: D
    if known := reader.known.get((declared, id(node))):
        result = _with_new_values(declared, known, reader) if known.varying else known.result
        return result
    mapping, values = _checked_values(declared, node, name, reader)
    arguments = {"node": mapping, **values, **extra}
    result = _checked(instance_of(declared, arguments))
    fields = fields_of(cast(type, declared))
    varying = [
        (fields[BRITISH.get(key, key)], value, key) for key, (_, value) in mapping.pairs.items() if names_in(value)
    ]
    names = [name.removesuffix("?") for name in names_in(mapping)] if declared.recurs else []
    reader.known[declared, id(node)] = _CachedMapping(node, result, arguments, varying, list(dict.fromkeys(names)), {})
    return result


def _checked(result: D) -> D:
    if not waits_for_list(result):
        result.check()
    return result


def _with_new_values(declared: type[Declared], known: _CachedMapping, reader: Reader) -> Any:
    values = tuple(map(reader.scope.get, known.names)) if known.names and reader.scope else ()
    if (result := known.results.get(values)) is None:
        changed = dict(each(partial(_read_again, reader), known.varying))
        result = _checked(instance_of(declared, known.arguments | changed))
        if values:
            known.results[values] = result
    return result


def _read_again(reader: Reader, varying: tuple[Field, Node, str]) -> tuple[str, Any]:
    field, node, name = varying
    return field.attribute, _field_value(field, node, name, reader)


def _checked_values(declared: type[D], node: Node, name: str, reader: Reader) -> tuple[Pairs, dict[str, Any]]:
    """Returns the mapping in its long form, and its converted values by their attributes."""
    fields = fields_of(cast(type, declared))
    mapping = _long_form(fields, node, name)
    if isinstance(node, Scalar):
        warn_of_swallowed_key(node, fields, reader.problems)
    values: dict[str, Any] = {}
    problems: list[Problem] = []
    misspelt = False
    for written, (key, value) in mapping.pairs.items():
        if (field := fields.get(BRITISH.get(written, written))) is None:
            misspelt = True
            meant = next((key for key, field in fields.items() if written in field.also), written)
            correction = did_you_mean(meant, fields)
            hint = correction or declared.hint_for_unknown(written, mapping) or suggest(meant, fields, "keys")
            if isinstance(value, Scalar) and not value.text and not correction:
                hint = "inside { }, put text with a comma in quotes; " + hint
            problems.append(Problem(f"unknown key {quoted(written)} in {name}", key.place, hint))
        elif field.attribute in values:
            problems.append(Problem(f"the key {quoted(written)} is repeated", key.place, "keep one spelling"))
        else:
            try:
                values[field.attribute] = _field_value(field, value, written, reader)
            except LayoutError as error:
                values[field.attribute] = None
                problems += error.problems
    # A misspelt key is most likely the missing one, and one message is enough.
    for key_name, field in () if misspelt else fields.items():
        if field.default is MISSING and field.attribute not in values:
            choices = f" One of: {', '.join(get_args(field.hint))}" if get_origin(field.hint) is Literal else ""
            problems.append(
                Problem(f"{name} needs the key '{key_name}'", mapping.place, f"add it. {field.help}{choices}")
            )
    if problems:
        raise LayoutError(problems)
    return mapping, values


def _long_form(fields: dict[str, Field], node: Node, name: str) -> Pairs:
    """Expands a short form to a mapping. A lone value becomes the main field, and an empty value has no keys."""
    is_listed = is_list_choice(node) and any(field.main and field.takes_list for field in fields.values())
    if is_listed or not isinstance(node, Pairs):
        is_empty = isinstance(node, Scalar) and not node.text
        for key, field in fields.items():
            if field.main and (field.default is MISSING or not is_empty):
                return Pairs({key: (Scalar(key, node.place), node)}, node.place)
        if is_empty:
            return Pairs({}, node.place)
    return pairs_in(node, name)


def _field_value(field: Field, node: Node, name: str, reader: Reader) -> Any:
    """Converts a field's value, and checks that it lies between the field's `low` and `high`."""
    if field.takes_list and is_list_choice(node):
        return FromList(convert_fields(ListChoice, node, f"'{name}'", reader))
    # If a color's placeholder is filled from an empty cell, the field keeps its default.
    if field.default is not MISSING and field.hint in COLORS and _is_empty_placeholder(node, reader):
        return field.default
    value = _converter(field.hint)(node, name, reader)
    if field.low is None or field.high is None:
        return value
    for number in value if isinstance(value, tuple) else [value]:
        if not field.low - 1e-9 <= number <= field.high + 1e-9:
            message = f"'{name}' must be from {range_of(field)}, not {in_unit(number, field)}"
            raise mistake(message, node.place, "choose a value in that range")
    return value


def _is_empty_placeholder(node: Node, reader: Reader) -> bool:
    return isinstance(node, Scalar) and "$" in node.text and not fill(node, reader.scope).strip()


def range_of(field: Field) -> str:
    return f"{in_unit(field.low or 0, field)} to {in_unit(field.high or 0, field)}"


def in_unit(number: float, field: Field) -> str:
    """Formats a number for a message. A length is given in the same unit as the example of its type."""
    unit = get_args(field.hint)[1].example[-2:] if get_origin(field.hint) is Annotated else ""
    return f"{round(number / UNITS[unit], 1):,g} {unit}" if unit in UNITS else f"{number:,.10g}"
