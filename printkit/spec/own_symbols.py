"""Declares the symbols that a layout defines, and checks their names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from printkit.core.problems import mistake, quoted
from printkit.spec.fields import Declared, field, required
from printkit.spec.markdown import SYMBOL_NAME
from printkit.spec.source import Pairs

LONGEST_NAME = 40
MOST_OWN_SYMBOLS = 500


@dataclass(frozen=True)
class OwnSymbol(Declared):
    """A picture that `:NAME:` prints, wherever a built-in symbol works."""

    picture: str = required("A picture file, an emoji, or a word of the picture library.", main=True)
    alt: str = field("", "What a screen reader says. Default: the symbol's name.", is_text=True)


def check_names(owner: Declared, key: str, names: Iterable[str], what: str, taken: str = "") -> None:
    """Refuses a name under `key` that could not be written as a symbol, or that equals the built-in name `taken`."""
    mapping = owner.value_node(key)
    keys = [written for written, _ in mapping.pairs.values()] if isinstance(mapping, Pairs) else []
    for name, written in zip(names, keys, strict=False):
        if name == taken:
            raise mistake(f"{quoted(name)} is the name of the built-in {what}", written.place, "choose another name")
        if len(name) > LONGEST_NAME or not re.fullmatch(SYMBOL_NAME, name):
            hint = f"start with a letter, and use up to {LONGEST_NAME} letters, digits and hyphens, as in red-fox"
            raise mistake(f"a {what} cannot be named {quoted(name)}", written.place, hint)
