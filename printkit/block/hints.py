"""Tells a user how to change a block's key."""

import re

from printkit.core import hints
from printkit.spec.fields import Declared
from printkit.spec.source import Node, Scalar

ONE_PLACEHOLDER = re.compile(r"\$(?:(\w+)|\{([\w -]+)\})")


def how_to_set(block: Declared, key: str, value: object) -> str:
    """Returns a hint on how to set a block's key, through an option if the key takes its value from one.

    Join the hint to other text with `+`, since an f-string would lose the settings that it refers to.
    """
    return hints.how_to_set(key, value, option_in(block.value_node(key)))


def option_in(written: Node | None) -> str:
    """Returns "size" for a value that is exactly `$size` or `${size}`, and "" for a value that is no placeholder."""
    found = ONE_PLACEHOLDER.fullmatch(written.text) if isinstance(written, Scalar) else None
    return (found[1] or found[2]) if found else ""
