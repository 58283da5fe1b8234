"""How the keys of a layout are declared. Validation, the schema and the reference all read this."""

import dataclasses
from collections.abc import Callable
from dataclasses import MISSING, dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from printkit.core.problems import LayoutError, Place, mistake
from printkit.spec.source import Node, Pairs, Scalar

T = TypeVar("T")


class Field(NamedTuple):
    attribute: str
    hint: Any
    default: Any
    help: str
    low: float | None = None
    high: float | None = None
    # May be written alone, in place of the whole mapping: `text: Hello`.
    main: bool = False
    # What people call it who do not know its key, for the hint.
    also: tuple[str, ...] = ()
    # Where the key cannot be the attribute's name.
    key: str = ""
    # Whether its text is for people to read, and so is translated. Markdown always is.
    is_text: bool = False
    # Whether `{list: words}` may stand in place of its labels or rows.
    takes_list: bool = False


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
) -> T:
    metadata = {"help": help, "low": low, "high": high, "main": main, "also": also, "key": key}
    metadata |= {"is_text": is_text, "takes_list": takes_list}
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
    metadata = {"help": help, "low": low, "high": high, "main": main, "key": key}
    metadata |= {"is_text": is_text, "takes_list": takes_list}
    return dataclasses.field(kw_only=True, metadata=metadata)


class Syntax(NamedTuple):
    """How a single value is written. `parse` raises ValueError, with a hint if it has one."""

    name: str
    example: str
    parse: Callable[[str], Any]


@dataclass(frozen=True)
class Declared:
    """A mapping in a layout, whose keys are the subclass's fields."""

    node: Node = dataclasses.field(default=Scalar("", Place("")), kw_only=True, repr=False, compare=False)

    # Many cards of a deck fill it with the same values, so it is worth making it once for them all.
    recurs: ClassVar[bool] = False

    def check(self) -> None:
        """Raise a LayoutError if the fields, each valid alone, make no sense together."""

    @classmethod
    def hint_for_unknown(cls, key: str, mapping: Pairs) -> str:
        """What to say of a key that is like none of the fields, if there is more to say than their names."""
        return ""

    @classmethod
    def is_short_form(cls, node: Node) -> bool:
        """Whether a value that stands alone, in place of the mapping, is that of the main field."""
        return True

    def value_node(self, key: str) -> Node | None:
        return self.node.pairs[key][1] if isinstance(self.node, Pairs) and key in self.node.pairs else None

    def place(self, key: str = "") -> Place:
        """Where the key's value stands, or else the mapping."""
        return (self.value_node(key) or self.node).place

    def mistake(self, key: str, message: str, hint: str) -> LayoutError:
        return mistake(message, self.place(key), hint)


@cache
def fields_of(declared: type) -> dict[str, Field]:
    """By the key that a layout uses. The attribute of a key such as `from` ends in an underscore."""
    hints = get_type_hints(declared, include_extras=True)
    return {
        each.metadata.get("key") or each.name.removesuffix("_").replace("_", "-"): Field(
            each.name,
            _without_none(hints[each.name]),
            MISSING if each.default_factory is MISSING else each.default_factory(),
            **each.metadata,
        )
        for each in dataclasses.fields(declared)
        if each.metadata
    }


@cache
def list_takers(declared: type) -> tuple[str, ...]:
    """The attributes that a list may fill."""
    return tuple(each.attribute for each in fields_of(declared).values() if each.takes_list)


def _without_none(hint: Any) -> Any:
    if get_origin(hint) in (Union, UnionType):
        (hint,) = (each for each in get_args(hint) if each is not NoneType)
    return hint
