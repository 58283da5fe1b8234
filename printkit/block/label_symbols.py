"""Warns of a `:symbol:` that a label would print as typed."""

import re

from printkit.block.build import Build
from printkit.block.kinds import all_symbols, own_symbol_names
from printkit.core.problems import did_you_mean, quoted
from printkit.spec.fields import Declared
from printkit.spec.markdown import SYMBOL_NAME
from printkit.spec.placeholders import scalars_in

NAME_IN_COLONS = re.compile(rf"(?<!\w):({SYMBOL_NAME}):(?!\w)")


def warn_of_typed_symbols(owner: Declared, keys: tuple[str, ...], build: Build) -> None:
    """Checks the labels that the layout itself writes under the keys, for a misspelt symbol or one among words."""
    for label in (label for key in keys if (node := owner.value_node(key)) for label in scalars_in(node)):
        for found in NAME_IN_COLONS.finditer(label.text):
            names = [*own_symbol_names(build.layout), *all_symbols()]
            place = label.place.narrowed_to(found[0])
            if found[1] not in names:
                if hint := did_you_mean(found[1], names):
                    build.problems.warn(f"{found[0]} is no symbol, and prints as typed", place, hint)
            elif found[0] != label.text:
                message = f"a label is either words or one symbol, so {quoted(label.text)} prints as typed"
                hint = "write a word or an emoji in the symbol's place, or make the symbol the whole label"
                build.problems.warn(message, place, hint)
