"""Tells a user how to change a block's key."""

import re

from printkit.spec.fields import Declared
from printkit.spec.source import Node, Scalar

ONE_PLACEHOLDER = re.compile(r"\$(?:(\w+)|\{([\w -]+)\})")


def how_to_set(block: Declared, key: str, value: object) -> str:
    """By its option, if it takes its value from one."""
    if option := option_in(block.value_node(key)):
        return f"add --set {option}={value}"
    return f"write '{key}: {value}' in the block"


def option_in(written: Node | None) -> str:
    """The name in a value that is nothing but a placeholder, or else ""."""
    found = ONE_PLACEHOLDER.fullmatch(written.text) if isinstance(written, Scalar) else None
    return (found[1] or found[2]) if found else ""
