"""Tells a user how to change a block's key."""

import re

from printkit.spec.fields import Declared
from printkit.spec.source import Scalar

ONE_PLACEHOLDER = re.compile(r"\$(?:(\w+)|\{([\w -]+)\})")


def how_to_set(block: Declared, key: str, value: object) -> str:
    """By its option, if it takes its value from one."""
    written = block.value_node(key)
    if isinstance(written, Scalar) and (option := ONE_PLACEHOLDER.fullmatch(written.text)):
        return f"add --set {option[1] or option[2]}={value}"
    return f"write '{key}: {value}' in the block"
