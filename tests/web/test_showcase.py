"""What the editor offers must build."""

import json
import textwrap
from contextlib import suppress
from pathlib import Path

import pytest
from drawing import flag

import printkit
from printkit.core.resources import GALLERY_ORDER, packs
from printkit.web.editor.help import editor_help
from printkit.web.showcase import catalog

HELP = editor_help()
# These print something about another block.
COMPANIONS = {
    "picture-of": "cards",
    "answers": "word-search",
    "playtest": "track",
    "move": "track",
    "calling-cards": "bingo",
    "read-out-list": "spelling-test",
}
SNIPPETS = {block["kind"]: block["snippet"] for block in HELP["blocks"]}


def test_every_kind_of_block_can_be_inserted_and_its_keys_are_the_schema_s(kinds, schema):
    assert set(SNIPPETS) == kinds
    described = json.dumps(schema, ensure_ascii=False)
    helps = [key["help"].partition(" Choices: ")[0] for block in HELP["blocks"] for key in block["keys"]]
    assert [text for text in helps if not text or json.dumps(text, ensure_ascii=False) not in described] == []
    (search,) = (block for block in HELP["blocks"] if block["kind"] == "word-search")
    assert next(key["help"] for key in search["keys"] if key["name"] == "level").endswith(
        "Choices: `easy`, `medium`, `hard`."
    )


@pytest.mark.parametrize("kind", SNIPPETS)
def test_an_inserted_block_builds(kind, layout):
    Path("picture.png").write_bytes(flag())
    others = textwrap.indent(SNIPPETS[COMPANIONS.get(kind, "text")], "      ")
    name = layout(SNIPPETS[kind], section=f"\n  - name: NAME-OF-A-SECTION\n    blocks:\n{others}")
    assert printkit.build(name).warnings == []


@pytest.mark.parametrize("start", [start for start in HELP["starts"] if not start["is_pack"]], ids=lambda s: s["name"])
def test_a_starting_point_brings_the_files_that_it_needs(start):
    files = {name: text.encode() for name, text in (start["files"] | {"start.yaml": start["text"]}).items()}
    assert start["title"] and printkit.build("start.yaml", files=files).pdf.startswith(b"%PDF")


def test_a_starting_point_brings_no_layout_that_it_does_not_name():
    """Its zip would then open as that other layout."""
    others = {start["name"]: [name for name in start["files"] if name.endswith(".yaml")] for start in HELP["starts"]}
    assert {name: files for name, files in others.items() if files} == {"salt-and-gold-rules": ["salt-and-gold.yaml"]}


def test_sums_are_offered_for_the_packs_that_take_them():
    def takes_sums(name):
        with suppress(printkit.LayoutError):
            return bool(printkit.build(name, facts="times:3,4").pdf)
        return False

    assert [pack["name"] for pack in catalog()["packs"] if pack["takes_facts"] != takes_sums(pack["name"])] == []


def test_the_catalog_has_every_pack_once_and_the_chosen_ones_first():
    chosen = [line for line in GALLERY_ORDER.read_text("utf-8").splitlines() if not line.startswith("#")]
    names = [pack["name"] for pack in catalog()["packs"]]
    assert names[: len(chosen)] == chosen and sorted(names) == sorted(packs())


def test_the_editor_knows_the_keys_that_an_included_file_brings():
    assert set(HELP["shared_keys"]) == {"parts", "theme", "tile-sets", "lists", "symbols"}


def test_a_pack_that_only_spells_its_words_takes_no_facts():
    described = {pack["name"]: pack for pack in catalog()["packs"]}
    assert [described[name]["takes_facts"] for name in ("spelling", "crossword", "week")] == [False, False, True]
    assert described["spelling"]["is_for_pupils"] and described["spelling"]["columns"] == ["word", "clue"]
