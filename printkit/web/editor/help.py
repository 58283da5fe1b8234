"""Describes the starting layouts and the kinds of block. The page gets them as editor.json."""

import inspect
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, Literal, cast, get_args, get_origin

from printkit.block.base import Block
from printkit.block.kinds import KINDS, class_of, extended_layout
from printkit.catalog import describe
from printkit.core.files import Files
from printkit.core.resources import SNIPPETS, STARTER, TRANSLATIONS, examples, files_with, packs
from printkit.engine.plan.list_options import READING_OPTIONS
from printkit.spec.fields import Declared, Field, fields_of
from printkit.spec.load import load
from printkit.spec.model import shared_keys
from printkit.web.editor.manual import guide_for, reference_for


@cache
def editor_help() -> dict[str, Any]:
    """Returns the content of editor.json: the layouts to start from, and the help for each kind of block."""
    starts = {"starter": STARTER, **packs(), **examples()}
    # Each snippet starts at the left edge, after an empty line.
    snippets = {text[2:].partition(":")[0]: text.strip() for text in SNIPPETS.read_text("utf-8").split("\n\n")[1:]}
    return {
        "starts": [_starting_layout(name, path) for name, path in starts.items()],
        "blocks": [_described_block(kind, snippets.get(kind, f"- {kind}: {{}}")) for kind in sorted(KINDS)],
        "shared_keys": list(shared_keys(extended_layout())),
    }


def _starting_layout(name: str, path: Path) -> dict[str, Any]:
    """Describes a layout that the editor offers to start from, with its text and the files that go with it."""
    catalogs = sorted(TRANSLATIONS.glob(f"{name}.*.po")) if name in packs() else []
    return {
        "name": name,
        "title": "A first layout" if path == STARTER else describe(load(path, Files()))["title"],
        "is_pack": name in packs(),
        "text": path.read_text("utf-8"),
        "files": {name: each.read_text("utf-8") for name, each in files_with(path).items()},
        "translations": {each.suffixes[0][1:]: each.read_text("utf-8") for each in catalogs},
    }


def _described_block(kind: str, snippet: str) -> dict[str, Any]:
    """Describes a kind of block for the editor. The help matches the schema's, since both read the block's fields."""
    declared = class_of(kind)
    fields = fields_of(declared)
    keys = [_described_key(key, fields[key]) for key in fields if key not in READING_OPTIONS or kind == "table"]
    guide = guide_for(kind, fields)
    return {
        "kind": kind,
        "about": inspect.getdoc(declared),
        "snippet": snippet,
        "keys": keys,
        "reference": reference_for(kind).address,
        "guide": guide.address if guide else "",
    }


def _described_key(name: str, field: Field) -> dict[str, Any]:
    choices = ", ".join(f"`{choice}`" for choice in get_args(field.hint)) if get_origin(field.hint) is Literal else ""
    return {
        "name": name,
        "help": f"{field.help} Choices: {choices}." if choices else field.help,
        "keys": [_described_key(*pair) for each in _mappings_in(field.hint) for pair in fields_of(each).items()],
    }


def _mappings_in(hint: Any) -> Iterator[type]:
    """Yields the class that declares the keys within a value, such as those of a layer. A block has its own help."""
    if isinstance(hint, type) and issubclass(hint, Declared) and not issubclass(hint, Block):
        yield cast(type, hint)
    elif get_origin(hint) in (tuple, dict):
        for each in get_args(hint):
            yield from _mappings_in(each)
