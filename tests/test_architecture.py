"""The rules of docs/architecture.md on who may import what."""

import ast

import pytest
from reading import ROOT


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


PACKAGE = ROOT / "printkit"
IMPORTS = {path.relative_to(PACKAGE).as_posix(): set(imports(path)) for path in PACKAGE.rglob("*.py")}


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [
        ("core/", ("core",)),
        ("games/", ("games", "core.rng")),
        ("text/", ("text", "core")),
        ("spec/", ("spec", "text", "core")),
        ("art/", ("art", "games", "core")),
        ("output/", ("output", "impose.sheet", "text", "core")),
        ("blocks/", ("blocks.shared", "art", "games", "spec", "text", "core")),
    ],
)
def test_a_layer_imports_only_those_below_it(folder, allowed):
    ours = {name for file, names in IMPORTS.items() if file.startswith(folder) for name in names if "printkit." in name}
    assert ours
    assert {name for name in ours if not name.removeprefix("printkit.").startswith(allowed)} <= {"printkit.blocks"}


@pytest.mark.parametrize("library", ["yaml", "click", "markdown_it"])
def test_a_library_stays_in_one_or_two_files(library):
    assert 1 <= sum(any(name.split(".")[0] == library for name in names) for names in IMPORTS.values()) <= 2
