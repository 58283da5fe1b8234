"""What holds for every pack and example."""

import itertools
import json

import jsonschema
import pytest
import yaml
from reading import EXAMPLES, MM, PAPERS, clear_edge, collide, least_margin, reader, text_in, type_sizes

import printkit
from printkit.core.resources import STARTER, packs

LAYOUTS = [*packs().values(), STARTER, *sorted(EXAMPLES.glob("*.yaml"))]
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}


def with_every_section(path, size):
    sections = yaml.safe_load(path.read_text("utf-8"))["sections"]
    return printkit.build(path, size, include=[section["name"] for section in sections if section.get("optional")])


@pytest.mark.parametrize("size", PAPERS)
@pytest.mark.parametrize("path", LAYOUTS, ids=lambda path: path.stem)
def test_pages_match_the_manifest_and_keep_to_the_house_rules(path, size):
    result = with_every_section(path, size)
    assert result.warnings == []
    assert min(type_sizes(result.pdf)) >= 6
    for number, (page, listed) in enumerate(zip(reader(result.pdf).pages, result.manifest["pages"], strict=True)):
        width, height = float(page.mediabox.width) / MM, float(page.mediabox.height) / MM
        assert (width, height) == pytest.approx((listed["width"], listed["height"]), abs=0.001)
        assert (min(width, height), max(width, height)) == pytest.approx(SIZES[size], abs=0.001)
        assert clear_edge(result.pdf, number) >= least_margin(result, number)
        for first, second in itertools.combinations(listed["items"], 2):
            assert not collide(first, second), (first, second)
        for item in listed["items"][:6]:
            if item["kind"] == "text" and "[" not in item["text"]:
                assert "".join(text_in(result.pdf, number, item["box"]).split()) == "".join(item["text"].split())


def test_the_schema_is_a_valid_schema(schema):
    jsonschema.Draft202012Validator.check_schema(schema)


@pytest.mark.parametrize("path", LAYOUTS, ids=lambda path: path.stem)
def test_the_schema_accepts_every_layout_and_refuses_a_typo(path, schema):
    validator = jsonschema.Draft202012Validator(schema)
    layout = json.loads(json.dumps(yaml.safe_load(path.read_text("utf-8"))))
    validator.validate(layout)
    layout["sections"][0]["blocks"].append({"text": {"text": "Hello", "sise": "12pt"}})
    assert not validator.is_valid(layout)
