"""Declares the keys of a layout. Validation, the schema and the reference all read these declarations."""

import dataclasses
from collections.abc import Callable
from dataclasses import MISSING, dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, NamedTuple, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from printkit.core.problems import LayoutError, Place, mistake
from printkit.spec.source import Node, Pairs, Scalar, value_at

T = TypeVar("T")
D = TypeVar("D", bound="Declared")


class Field(NamedTuple):
    """Describes one key of a layout: its type, its default, its help and its range."""

    attribute: str
    # This is the attribute's type hint, without `| None`.
    hint: Any
    default: Any
    help: str
    low: float | None = None
    high: float | None = None
    # The main field's value may stand in place of the whole mapping, as in `text: Hello`.
    main: bool = False
    # These are wrong names that people often try for this key. They are refused, with a hint that names the key.
    also: tuple[str, ...] = ()
    # This is set only if the key differs from the attribute's name.
    key: str = ""
    # If this is true, the value is text for people to read, and is translated. Markdown is translated in any case.
    is_text: bool = False
    # If this is true, `{list: words}` may stand in place of the field's labels or rows.
    takes_list: bool = False
    # This is set for a top-level key that included files share. Messages call one of the key's entries by this noun.
    shared_as: str = ""


def field(
    default: T,
    help: str,
    *,
    low: float | None = None,
    high: float | None = None,
    main: bool = False,
    also: tuple[str, ...] = (),
    key: str = "",
    is_text: bool = False,
    takes_list: bool = False,
    shared_as: str = "",
) -> T:
    """Declares a key that has a default. `Field` explains the arguments."""
    metadata = {"help": help, "low": low, "high": high, "main": main, "also": also, "key": key}
    metadata |= {"is_text": is_text, "takes_list": takes_list, "shared_as": shared_as}
    return dataclasses.field(default_factory=lambda: default, kw_only=True, metadata=metadata)


def required(
    help: str,
    *,
    low: float | None = None,
    high: float | None = None,
    main: bool = False,
    key: str = "",
    is_text: bool = False,
    takes_list: bool = False,
) -> Any:
    """Declares a key that a layout must give. `Field` explains the arguments."""
    metadata = {"help": help, "low": low, "high": high, "main": main, "key": key}
    metadata |= {"is_text": is_text, "takes_list": takes_list}
    return dataclasses.field(kw_only=True, metadata=metadata)


def keys_of(part: type[D]) -> D:
    """Declares a group of keys as an attribute. A layout writes them directly among the block's own keys."""
    return dataclasses.field(default_factory=part, kw_only=True, metadata={"part": part})


class Syntax(NamedTuple):
    """Describes how a single value is written. If `parse` raises a ValueError with a message, that is the hint."""

    name: str
    example: str
    parse: Callable[[str], Any]


@dataclass(frozen=True)
class Declared:
    """Each subclass stands for a mapping in a layout, and its fields are that mapping's keys."""

    node: Node = dataclasses.field(default=Scalar("", Place("")), kw_only=True, repr=False, compare=False)

    # Set this if many cards of a deck give the mapping the same values. The instance is then cached by its values.
    recurs: ClassVar[bool] = False

    def check(self) -> None:
        """Raises a LayoutError if the fields, each valid alone, make no sense together."""

    @classmethod
    def hint_for_unknown(cls, key: str, mapping: Pairs) -> str:
        """Returns a special hint for an unknown key that resembles no field, or "" to have the keys listed."""
        return ""

    @classmethod
    def is_short_form(cls, node: Node) -> bool:
        """Says whether a value that is written in place of the whole mapping is meant for the main field."""
        return True

    def value_node(self, key: str) -> Node | None:
        return value_at(self.node, key)

    def place(self, key: str = "") -> Place:
        """Returns the place of a key's value in the file, or the mapping's place if the key is absent."""
        return (self.value_node(key) or self.node).place

    def mistake(self, key: str, message: str, hint: str) -> LayoutError:
        return mistake(message, self.place(key), hint)


@cache
def fields_of(declared: type) -> dict[str, Field]:
    """Returns the fields by their keys in a layout. The attribute of a key such as `from` ends in an underscore."""
    hints = get_type_hints(declared, include_extras=True)
    fields: dict[str, Field] = {}
    for each in dataclasses.fields(declared):
        if "part" in each.metadata:
            fields |= fields_of(each.metadata["part"])
        elif each.metadata:
            key = each.metadata.get("key") or each.name.removesuffix("_").replace("_", "-")
            default = MISSING if each.default_factory is MISSING else each.default_factory()
            fields[key] = Field(each.name, _without_none(hints[each.name]), default, **each.metadata)
    return fields


@cache
def parts_of(declared: type) -> dict[str, type]:
    """Returns the class of each group of keys that is declared with `keys_of`, by the attribute's name."""
    return {each.name: each.metadata["part"] for each in dataclasses.fields(declared) if "part" in each.metadata}


def instance_of(declared: type[D], values: dict[str, Any]) -> D:
    """Makes an instance from a flat mapping of attributes, which includes those of its `keys_of` groups."""
    if not (parts := parts_of(cast(type, declared))):
        return declared(**values)

    def values_for(one: type) -> dict[str, Any]:
        return {each.name: values[each.name] for each in dataclasses.fields(one) if each.name in values}

    return declared(**values_for(declared), **{name: part(**values_for(part)) for name, part in parts.items()})


@cache
def list_attributes(declared: type) -> tuple[str, ...]:
    """Returns the names of the attributes that accept `{list: NAME}`."""
    return tuple(each.attribute for each in fields_of(declared).values() if each.takes_list)


def _without_none(hint: Any) -> Any:
    if get_origin(hint) in (Union, UnionType):
        (hint,) = (each for each in get_args(hint) if each is not NoneType)
    return hint
