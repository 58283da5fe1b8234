import csv
from xml.etree import ElementTree

from printkit.core.problems import Place, Problems
from printkit.core.resources import PICTURES
from printkit.pictures.library.drawings import library_drawing, read_svg
from printkit.pictures.svg import read_drawing
from printkit.pictures.svg.marks import shapes_in

DRAWINGS = sorted((PICTURES / "drawings").iterdir())


def test_there_are_at_least_sixty_and_each_has_a_row():
    sources = [
        row["source"]
        for table in (PICTURES / "words").glob("*.tsv")
        for row in csv.DictReader(table.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    ]
    assert len(DRAWINGS) >= 60
    assert {source for source in sources if source.endswith(".svg")} == {path.name for path in DRAWINGS}


def test_each_is_a_group_of_colors_under_a_group_of_lines():
    for path in DRAWINGS:
        root = ElementTree.fromstring(path.read_bytes())
        assert root.get("viewBox") == "0 0 72 72", path.name
        assert [group.get("id") for group in root] == ["color", "line"], path.name


def test_each_reads_with_no_warning():
    problems = Problems()
    for path in DRAWINGS:
        read_drawing(path.read_bytes(), path.name, Place(path.name), problems)
    assert not problems.warnings


def test_each_line_variant_keeps_the_strokes_and_loses_the_colors():
    for path in DRAWINGS:
        drawing = library_drawing(path.name)
        lines = list(shapes_in(read_svg(drawing.files.black, Problems()).items))
        assert any(shape.stroke for shape in lines), path.name
        assert len(lines) < len(list(shapes_in(drawing.frame.items))), path.name
