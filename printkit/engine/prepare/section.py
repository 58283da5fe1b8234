"""Defines the prepared section, which this stage hands on to pagination."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from printkit.block.prepared import Prepared
from printkit.core.page import Origin
from printkit.core.words import Words
from printkit.draw.symbols import Symbol
from printkit.spec.model import Layout, Section


class PreparedSection(NamedTuple):
    """A prepared section is one repeat of a section, with the content of its blocks, ready to be laid out."""

    origin: Origin
    section: Section
    blocks: list[Prepared]
    # These come from the layout file that contains the section.
    words: Words
    symbols: Mapping[str, Symbol]
    margin_from: Layout
    # Sections with the same key, unless it is None, differ only in the pupil's name.
    sharing_key: Hashable
