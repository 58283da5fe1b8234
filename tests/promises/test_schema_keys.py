"""The schema keeps every block and key, and each key keeps taking what it took."""

from collections import defaultdict
from pathlib import Path

import yaml

FROZEN = yaml.safe_load(Path(__file__).with_name("schema-keys.yaml").read_text("utf-8"))
BLOCK = "#/$defs/block"


def described(schema):
    """What each key takes, by its path: types, `=choices` and `block`. Also the paths of the required keys."""
    takes, required = defaultdict(set), set()

    def visit(node, path):
        if (target := node.get("$ref")) == BLOCK:
            takes[path].add("block")
        elif target:
            visit(schema["$defs"][target.rpartition("/")[2]], path)
        types = node.get("type", [])
        # A text that must match a pattern is only a placeholder or a range.
        takes[path].update(["pattern"] if "pattern" in node else [types] if isinstance(types, str) else types)
        takes[path].update(f"={choice}" for choice in node.get("enum", []))
        required.update(f"{path}.{key}" for key in node.get("required", []))
        for form in node.get("anyOf", []):
            visit(form, path)
        for key, value in node.get("properties", {}).items():
            visit(value, f"{path}.{key}")
        for inside in (node.get("items"), node.get("additionalProperties")):
            if isinstance(inside, dict):
                visit(inside, path)

    visit(schema, "layout")
    visit(schema["$defs"]["block"], "block")
    return takes, required


def test_every_key_takes_what_it_took(schema):
    takes, _ = described(schema)
    lost = {path: set(forms.split()) - takes[path] for path, forms in FROZEN["takes"].items()}
    assert {path: forms for path, forms in lost.items() if forms} == {}


def test_no_more_keys_are_required(schema):
    _, required = described(schema)
    # A new kind of block may require what it likes.
    of_old_things = {path for path in required if path.rpartition(".")[0] in FROZEN["takes"]}
    assert "layout.sections" in of_old_things
    assert of_old_things - set(FROZEN["required"]) == set()


def test_the_schema_keeps_its_own_keys(schema):
    assert schema["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    assert {"title", "description", "type", "properties", "required", "additionalProperties", "$defs"} <= set(schema)
