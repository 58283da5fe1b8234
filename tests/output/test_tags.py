import pytest
from building import short
from pypdf.generic import ContentStream
from reading import EXAMPLES, reader, structure

from printkit.core.resources import packs


def test_tags_give_the_reading_order(build):
    pdf = reader(
        build('- text: "# Title\\nA :die-2:\\n- item"\n- table: {header: [a], rows: [[b]]}\n- tiles: {size: 60mm}').pdf
    )
    roles = [role for role, *_ in structure(pdf)]
    assert " ".join(roles) == "Document H1 P Figure L LI Lbl LBody Table TR TH P TR TD P Figure P"


@pytest.mark.parametrize("source", [*packs(), EXAMPLES / "word-dice.yaml", EXAMPLES / "chutes.yaml"], ids=str)
def test_all_content_is_tagged_once_or_marked_as_decoration(source):
    pdf = reader(short(source).pdf)
    elements = list(structure(pdf))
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


def outline_of(element):
    """The roles, with what is within each in brackets."""
    inner = " ".join(outline_of(kid.get_object()) for kid in element["/K"] if not isinstance(kid, int))
    return element["/S"][1:] + (f"({inner})" if inner else "")


def test_a_nested_list_lies_within_its_item(build):
    pdf = reader(build('- text: "1. one\\n   - a\\n     - deep\\n   - b\\n\\n   more\\n2. two"').pdf)
    document = pdf.root_object["/StructTreeRoot"]["/K"]
    inner = "L(LI(Lbl LBody(L(LI(Lbl LBody)))) LI(Lbl LBody))"
    assert outline_of(document) == f"Document(L(LI(Lbl LBody({inner} P)) LI(Lbl LBody)))"
    assert document["/K"][0].get_object()["/A"]["/ListNumbering"] == "/Decimal"


def test_a_nested_list_stays_nested_on_the_next_page(build):
    pdf = reader(build('- text: "- top' + "\\n  - item" * 60 + '"').pdf)
    second = pdf.root_object["/StructTreeRoot"]["/K"]["/K"][1].get_object()
    assert outline_of(second).startswith("L(LI(LBody(L(LI(Lbl LBody) ")


def test_no_level_of_heading_is_skipped(build):
    pdf = reader(build('- text: "### a\\n# b\\n### c\\n### d\\n## e\\n#### f\\n# g"').pdf)
    assert [role for role, *_ in structure(pdf)][1:] == ["H1", "H1", "H2", "H2", "H2", "H3", "H1"]


def test_each_piece_of_content_leads_back_to_its_element():
    pdf = reader(short("wall-off").pdf)
    numbers = pdf.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"]
    owners = dict(zip(numbers[::2], numbers[1::2], strict=True))
    assert len(owners) == len(pdf.pages) == 3
    for page in pdf.pages:
        assert page["/Tabs"] == "/S" and owners[page["/StructParents"]]
        for number, element in enumerate(owners[page["/StructParents"]]):
            assert number in element["/K"] and element.raw_get("/Pg") == page.indirect_reference
