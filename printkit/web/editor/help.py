"""Describes the starting layouts and the kinds of block. The page gets them as editor.json."""

import inspect
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from printkit.block.kinds import KINDS, class_of, extended_layout
from printkit.catalog import describe
from printkit.core.files import Files
from printkit.core.resources import SNIPPETS, STARTER, examples, files_with, packs
from printkit.engine.plan.list_options import READING_OPTIONS
from printkit.spec.fields import Field, fields_of
from printkit.spec.load import load
from printkit.spec.model import shared_keys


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
    return {
        "name": name,
        "title": "A first layout" if path == STARTER else describe(load(path, Files()))["title"],
        "is_pack": name in packs(),
        "text": path.read_text("utf-8"),
        "files": {name: each.read_text("utf-8") for name, each in files_with(path).items()},
    }


def _described_block(kind: str, snippet: str) -> dict[str, Any]:
    """Describes a kind of block for the editor. The help matches the schema's, since both read the block's fields."""
    declared = class_of(kind)
    fields = fields_of(declared).items()
    keys = {key: _key_help(field) for key, field in fields if key not in READING_OPTIONS or kind == "table"}
    return {"kind": kind, "about": inspect.getdoc(declared), "snippet": snippet, "keys": keys}


def _key_help(field: Field) -> str:
    choices = ", ".join(f"`{choice}`" for choice in get_args(field.hint)) if get_origin(field.hint) is Literal else ""
    return f"{field.help} Choices: {choices}." if choices else field.help
