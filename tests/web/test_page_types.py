"""tsc trusts the declarations in printkit/web/types, so these tests compare them with the page and with Python."""

import re

import pytest
from reading import ROOT

from printkit.web import showcase, tasks
from printkit.web.editor.help import editor_help
from printkit.web.orders import WorkOrder

WEB = ROOT / "printkit" / "web"
# These are declared as plain HTMLElement, since the scripts need no more of them.
PLAIN_TAGS = ("div", "h1", "h2", "main", "p", "pre", "section", "span", "strong", "summary", "ul")
CLASS_OF_TAG = {"a": "anchor", "img": "image"}


def declared(files, interface):
    """Returns the type of each key that an interface requires."""
    text = "".join(each.read_text("utf-8") for each in (WEB / "types").glob(files))
    body = re.search(rf"^interface {interface} .*?^}}", text, re.MULTILINE | re.DOTALL)[0]
    return dict(re.findall(r'^  "?([\w-]+)"?: (.*);$', body, re.MULTILINE))


@pytest.mark.parametrize(
    "file",
    [file for file in sorted((WEB / "static").rglob("*.html")) if ' id="' in file.read_text("utf-8")],
    ids=lambda file: file.name,
)
def test_each_id_is_declared_with_its_element_s_class(file):
    page = file.read_text("utf-8")
    expected = {
        name: f"html{CLASS_OF_TAG.get(tag, '' if tag in PLAIN_TAGS else tag)}element"
        for tag, name in re.findall(r'<(\w+)[^>]* id="([\w-]+)"', page)
    }
    found = declared(f"elements/{file.stem}.d.ts", "ElementsById")
    assert {name: kind.lower() for name, kind in found.items()} == expected


@pytest.fixture(scope="module")
def samples():
    catalog, editor = showcase.catalog(), editor_help()
    built = tasks.build(
        WorkOrder(pack="flash-cards", data="a.txt", files={"a.txt": b"cat # pet\ndog # hound\nowl # bird"})
    )
    columns = tasks.class_columns(WorkOrder(names="a.txt", files={"a.txt": b"Ada\nBen"}))
    return {
        "Catalog": catalog,
        "Pack": catalog["packs"][0],
        "Setting": catalog["settings"][0],
        "Values": catalog["settings"][0],
        "EditorHelp": editor,
        "Start": editor["starts"][0],
        "BlockHelp": editor["blocks"][0],
        "KeyHelp": editor["blocks"][0]["keys"][0],
        "Built": built,
        "Section": built["sections"][0],
        "Table": built["table"],
        "ClassColumns": columns,
        "ClassColumn": columns["columns"][0],
        "Problem": built["problems"][0],
        "Played": tasks.playtest(WorkOrder(pack="odds-and-evens")),
    }


def test_python_sends_each_key_that_the_page_counts_on(samples):
    plain_types = {"string": str, "boolean": bool, "number": int | float}
    for interface, sample in samples.items():
        keys = declared("*.d.ts", interface)
        assert keys and keys.keys() <= sample.keys(), interface
        for key, kind in keys.items():
            expected = list | tuple if kind.endswith("[]") else plain_types.get(kind, object)
            assert isinstance(sample[key], expected), key
