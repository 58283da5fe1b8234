"""Describes the packs for the page's gallery, and the starting layouts and kinds of block for its editor.

The local server sends these descriptions as catalog.json and editor.json. The hosted site has them as static files.
"""

import inspect
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from printkit.activities.kit.pupil_sheet import SheetHeading
from printkit.activities.kit.word_list import NeedsLetters
from printkit.block.base import ForClass
from printkit.block.data.source import DataSource
from printkit.block.kinds import KINDS, class_of, extended_layout
from printkit.catalog import describe
from printkit.core.files import Files
from printkit.core.problems import Problems
from printkit.core.resources import GALLERY_ORDER, SNIPPETS, STARTER, examples, files_with, packs
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.list_options import READING_OPTIONS
from printkit.engine.plan.plan import make_plan
from printkit.spec.fields import Field, fields_of
from printkit.spec.load import load
from printkit.spec.model import shared_keys
from printkit.web.controls import described_controls

THUMBNAIL_DPI = 60
# A pack that reads two columns of a list has one of these pairs of options, which the page shows as column pickers.
COLUMN_OPTIONS = (("word", "clue"), ("front", "back"), ("answers", "clues"))


def catalog() -> dict[str, Any]:
    """Returns the content of catalog.json: the packs in the gallery's order, and the settings for the form."""
    first = [line for line in GALLERY_ORDER.read_text("utf-8").splitlines() if line in packs()]
    names = dict.fromkeys([*first, *packs()])
    return {
        "packs": list(map(_described_pack, names)),
        "reading": list(READING_OPTIONS),
        "settings": described_controls(),
    }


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


def _described_pack(name: str) -> dict[str, Any]:
    source = load(name, Files())
    described, plan = describe(source), make_plan(source, Choices(), Problems())
    columns = next((pair for pair in COLUMN_OPTIONS if described["options"].keys() >= set(pair)), ())
    # These packs make something for each pupil, so the page uses the class's names unless the teacher opts out.
    is_for_pupils = plan.prints(SheetHeading) or (plan.prints(ForClass) and plan.prints(DataSource))
    # Arithmetic facts cannot be spelled out. `week` still takes facts, since it has other activities to print.
    takes_facts = described["takes_data"] and any(
        section.contains(DataSource) and not section.contains(NeedsLetters) for section in plan.printed
    )
    return described | {"columns": list(columns), "is_for_pupils": is_for_pupils, "takes_facts": takes_facts}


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
