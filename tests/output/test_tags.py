import pytest
from building import short
from pypdf.generic import ContentStream
from reading import EXAMPLES, reader

from printkit.core.resources import packs


def structure(element):
    """Each element's role, alt text and marked content, in reading order."""
    kids = element["/K"]
    yield (
        element["/S"][1:],
        element.get("/Alt"),
        [(element.raw_get("/Pg").idnum, kid) for kid in kids if isinstance(kid, int)],
    )
    for kid in kids:
        if not isinstance(kid, int):
            yield from structure(kid.get_object())


def test_tags_give_the_reading_order(build):
    pdf = reader(
        build('- text: "# Title\\nA :die-2:\\n- item"\n- table: {header: [a], rows: [[b]]}\n- tiles: {size: 60mm}').pdf
    )
    roles = [role for role, *_ in structure(pdf.root_object["/StructTreeRoot"]["/K"])]
    assert " ".join(roles) == "Document H1 P Figure L LI Lbl LBody Table TR TH P TR TD P Figure P"


@pytest.mark.parametrize("source", [*packs(), EXAMPLES / "word-dice.yaml", EXAMPLES / "chutes.yaml"], ids=str)
def test_all_content_is_tagged_once_or_marked_as_decoration(source):
    pdf = reader(short(source).pdf)
    elements = list(structure(pdf.root_object["/StructTreeRoot"]["/K"]))
    assert all(alt for role, alt, _ in elements if role == "Figure")
    marked = []
    for page in pdf.pages:
        depth = 0
        for operands, operator in ContentStream(page.get_contents(), pdf).operations:
            depth += (operator in (b"BDC", b"BMC")) - (operator == b"EMC")
            assert depth or operator not in (b"Tj", b"TJ", b"Do", b"S", b"f", b"B")
            if operator == b"BDC" and "/MCID" in operands[1]:
                marked.append((page.indirect_reference.idnum, operands[1]["/MCID"]))
        assert depth == 0
    assert sorted(mark for *_, marks in elements for mark in marks) == sorted(marked)
    assert not elements[0][2], "no text lies loose in the document"
