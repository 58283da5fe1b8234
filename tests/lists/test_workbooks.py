import ast
import datetime
import io
import random
import zipfile
from xml.etree.ElementTree import fromstring

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.worksheet._reader import WorkSheetParser
from reading import ROOT, items
from workbook_files import book_of, ods_cell, ods_of, ods_row, relationships, saved, with_parts_changed, xlsx_of, zipped

import printkit
from printkit.core.problems import Problems
from printkit.core.shifts import shifted
from printkit.lists.read.office import read_office
from printkit.lists.table import Reading

DAY = datetime.date(2026, 3, 4)
ROWS = [["cat", "a small, furry pet"], ["007", "a spy"], ["dog", "barks; bites"]]
SHEET = "xl/worksheets/sheet1.xml"
STRICT = "http://purl.oclc.org/ooxml/spreadsheetml/main"


def read(content, sheet=""):
    """The cells of each row, and the warnings."""
    reading = Reading(header="auto", separator="auto", sheet=sheet, problems=Problems())
    rows = read_office(content, "words", reading)
    return [row.cells for row in rows], [warning.message for warning in reading.problems.warnings]


def refusal(content):
    with pytest.raises(printkit.LayoutError) as caught:
        read(content)
    assert all(problem.hint for problem in caught.value.problems)
    return str(caught.value)


def test_cells_reach_the_cards_as_the_spreadsheet_shows_them():
    cells = {
        "7": (7.0, "General"),
        "007": (7, "000"),
        "0.3": (0.1 + 0.2, "General"),
        "04/03/2026": (DAY, "dd/mm/yyyy"),
        "TRUE": (True, "General"),
        "00:09.58": (datetime.time(0, 0, 9, 580_000), "mm:ss.00"),
        "26:03": (datetime.timedelta(hours=26, minutes=3), "[h]:mm"),
        "4.50 €": (4.5, '0.00 "€"'),
        "five kg": ("five", '@" kg"'),
    }
    book_of([[value] for value, _ in cells.values()], [code for _, code in cells.values()]).save("a.xlsx")
    assert [card["text"] for card in items(printkit.build("flash-cards", data="a.xlsx"), "card")] == list(cells)


def test_doubts_of_one_kind_are_one_warning_that_names_the_cells():
    rows, warnings = read(saved(book_of([[DAY]] * 9 + [[12]], ["mm-dd-yy"] * 9 + ["[DBNum1]0"])))
    assert rows == [["2026-03-04"]] * 9 + [["12"]]
    assert len(warnings) == 2
    assert warnings[0].startswith("cell A1 has a date") and "A2, A3, A4, A5, A6 and 3 other cells" in warnings[0]
    assert warnings[1].startswith("cell A10 has a number format") and warnings[1].endswith("'12'")


def test_the_first_visible_sheet_that_holds_something_is_read():
    book = book_of([])
    for name in ("Secret", "Week 1", "Week 2"):
        book.create_sheet(name).append([f"from {name}"])
    book["Secret"].sheet_state = "hidden"
    assert read(saved(book)) == ([["from Week 1"]], ["only the first of 2 sheets, 'Week 1', is read"])
    assert read(saved(book), "week 2") == read(saved(book), "2") == ([["from Week 2"]], [])
    style = '<style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>'
    hidden = f'<table:table table:name="Secret" table:style-name="ta2">{ods_row("secret")}</table:table>'
    assert read(ods_of(ods_row("cat"), styles=style, before=hidden)) == ([["cat"]], [])


def test_hidden_cells_stay_hidden_even_if_they_hold_errors():
    book = book_of([["#REF!", "cat"], [2, "hidden"]])
    book.active.row_dimensions[2].hidden = book.active.column_dimensions["A"].hidden = True
    column = '<table:table-column table:visibility="collapse"/>'
    ods = ods_of(column, ods_row("1", "cat"), ods_row("2", "hidden", attributes='table:visibility="filter"'))
    assert read(saved(book)) == read(ods) == ([["cat"]], ["hidden rows and columns are left out"])


def test_raised_and_lowered_runs_in_xlsx():
    raised, bold = InlineFont(vertAlign="superscript"), InlineFont(vertAlign="superscript", b=True)
    cells = [
        CellRichText("10", TextBlock(raised, "2")),
        CellRichText("a", TextBlock(raised, "2"), TextBlock(bold, "n")),
    ]
    # Excel gives the first run no font of its own, but that of the cell.
    book = book_of([[*cells, CellRichText("14", TextBlock(InlineFont(b=True), "C")), 2]])
    book.active["C1"].font, book.active["D1"].font = Font(vertAlign="superscript"), Font(vertAlign="subscript")
    assert read(saved(book)) == ([["10²", "a" + shifted("2n", "super"), "¹⁴C", "₂"]], [])


def test_raised_and_lowered_runs_in_ods():
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties style:text-position="{position}"/></style:style>'
        for name, position in {"low": "sub 58%", "high": "33% 58%", "level": "0% 100%"}.items()
    )
    nested = 'a<text:span text:style-name="high">m<text:span text:style-name="bold">+</text:span>n</text:span>'
    isotope = ods_cell('14<text:span text:style-name="level">C</text:span>', 'table:style-name="high"')
    row = ods_row('H<text:span text:style-name="low">2</text:span>O', nested, isotope)
    assert read(ods_of(row, styles=styles)) == ([["H₂O", "a" + shifted("m+n", "super"), "¹⁴C"]], [])


def test_a_merged_cell_belongs_to_each_row_beside_it():
    book = book_of([["Title"], ["big", "groß"], ["large"], ["tall", "hoch"], [], ["small", "klein"]])
    for cells in ("A1:B1", "B2:B3", "A4:A5", "B4:B5"):
        book.active.merge_cells(cells)
    expected = [["Title", ""], ["big", "groß"], ["large", "groß"], ["tall", "hoch"], ["small", "klein"]]
    assert read(saved(book)) == (expected, [])
    covered = "<table:covered-table-cell><text:p>unseen</text:p></table:covered-table-cell>"
    rows = ods_row("big", ods_cell("groß", 'table:number-rows-spanned="2"')), ods_row("large", covered)
    assert read(ods_of(*rows)) == (expected[1:3], [])


def test_a_merged_cell_shows_although_its_first_row_is_hidden():
    book = book_of([["big", "groß"], ["large"]])
    book.active.merge_cells("B1:B2")
    book.active.row_dimensions[1].hidden = True
    assert read(saved(book))[0] == [["large", "groß"]]


def test_xlsx_as_other_programs_write_it():
    strings = '<si><t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh></si><si><t>a_x000D_\nb _x005F_x0041_</t></si>'
    styles = (
        '<cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>'
        '<cellXfs><xf/><xf numFmtId="2"/><xf numFmtId="44"/><xf numFmtId="15"/></cellXfs>'
        '<dxfs><dxf><numFmt numFmtId="2" formatCode="0%"/></dxf></dxfs>'
    )
    cells = {
        '<c t="s" s=""><v>0</v></c>': "東京",
        '<c t="s"><v>1</v></c>': "a\nb _x0041_",
        '<c s="1"><v>0.5</v></c>': "0.50",
        '<c s="2"><v>-1234</v></c>': "$(1,234.00)",
        '<c s="3" t="d"><v>2026-03-04T00:00:00Z</v></c>': "4-Mar-26",
        '<c t="str"><f>""</f><v></v></c>': "",
        '<c t="str" s="99"><f>A1</f><v>sum</v></c>': "sum",
    }
    assert read(xlsx_of("".join(cells), strings, styles)) == ([list(cells.values())], [])


def test_strict_open_xml():
    styles = '<cellXfs><xf/><xf numFmtId="20"/><xf numFmtId="46"/></cellXfs>'
    cells = {
        '<c t="s"><v>0</v></c>': "cat",
        '<c s="1" t="d"><v>11:59:59.99999999999680</v></c>': "12:00",
        '<c s="2" t="d"><v>PT26H2M59.99999999S</v></c>': "26:03:00",
    }
    content = xlsx_of("".join(cells), "<si><t>cat</t></si>", styles, namespace=STRICT)
    assert read(content) == ([list(cells.values())], [])


@pytest.mark.parametrize(
    "change",
    [
        (SHEET, "</sheetData>", '</sheetData><extLst><ext uri="{78C0D931-6437-407d-A8EE-F0AAD7539E65}"/></extLst>'),
        (SHEET, "<sheetFormatPr ", '<sheetFormatPr defaultColWidthPt="56" '),
        ("xl/styles.xml", "</fills>", "<fill/></fills>"),
        ("xl/styles.xml", '<family val="2"', '<family val="34"'),
        ("xl/styles.xml", "<cellStyle ", '<cellStyle biltinId="0" '),
        ("xl/workbook.xml", "<workbookView ", '<workbookView WindowWidth="1" '),
    ],
    ids=lambda change: change[2][:30],
)
def test_what_openpyxl_refuses_or_warns_of_is_no_reason_to_stop(change):
    content = with_parts_changed(saved(book_of(ROWS)), [change])
    with pytest.raises((TypeError, ValueError, UserWarning)):
        openpyxl.load_workbook(io.BytesIO(content))
    assert read(content) == (ROWS, [])


def test_texts_with_odd_fonts_and_escapes():
    font = '<rPr><family val="34"/><color rgb="red"/><vertAlign val="subscript"/></rPr>'
    strings = f"<si><r><t>H</t></r><r>{font}<t>2</t></r></si><si><t>_xD83D__xDC31_</t></si><si/>"
    cells = '<c t="s"><v>1</v></c><c t="s"><v>2</v></c><c t="s"><v>0</v></c><c t="inlineStr"><v>cat</v></c>'
    assert read(xlsx_of(cells, strings)) == ([["🐱", "", "H₂", "cat"]], [])


def test_empty_cells_and_rows_still_count_where_the_next_has_no_address():
    cat = '<c t="str"><v>cat</v></c>'
    rows = f'<row r="4"/><row r="5"><c r="A5" s="0"/></row><row><c r="A6"/><c r="B6"/>{cat}</row><row r="9000000"/>'
    content = with_parts_changed(saved(book_of(ROWS)), [(SHEET, "</sheetData>", f"{rows}</sheetData>")])
    last = read_office(content, "words", Reading("auto", "auto", "", Problems()))[-1]
    assert (last.number, last.cells) == (6, ["", "", "cat"])


def test_a_picture_in_a_cell_is_a_warning_and_no_error():
    picture, spill = '<c t="e" vm="1"><v>#VALUE!</v></c>', '<c t="e" vm="1"><v>#SPILL!</v></c>'
    rows, warnings = read(xlsx_of(f'<c t="str"><v>cat</v></c>{picture}'))
    assert (rows, warnings) == ([["cat", ""]], ["cell B1 holds a picture, and is printed empty"])
    assert "shows an error: '#SPILL!'" in refusal(xlsx_of(spill))


@pytest.mark.parametrize("part", ["One Sheet.xml", "Book/Texts.xml", "Book/Looks.xml", "Book/main.xml"])
def test_entities_are_refused_in_every_part(part):
    content = xlsx_of('<c t="s"><v>0</v></c>', "<si><t>cat</t></si>")
    declared = with_parts_changed(content, [(part, "<", '<!DOCTYPE a [<!ENTITY b "c">]><')])
    assert "declares XML entities" in refusal(declared)


def test_only_one_private_name_of_openpyxl_is_used():
    trees = [ast.parse(path.read_text("utf-8")) for path in (ROOT / "printkit" / "lists").rglob("*.py")]
    imports = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    names = [f"{node.module}.{each.name}" for node in imports for each in node.names]
    private = [name for name in names if name.startswith("openpyxl") and "._" in name]
    assert private == ["openpyxl.worksheet._reader.WorkSheetParser"]
    parser = WorkSheetParser(None, [], data_only=True)
    # We call parse_row, and override the parse_cell that it calls.
    parser.parse_cell = lambda element: element.tag
    assert (parser.row_counter, parser.row_dimensions, parser.date_formats) == (0, {}, set())
    assert parser.parse_row(fromstring('<row r="3"><c/></row>')) == (3, ["c"])


def test_ods_as_programs_write_it():
    cells = {
        ods_cell("25 %", 'office:value-type="percentage" office:value="0.25"'): "25 %",
        ods_cell("", 'office:value-type="float" office:value="2.5"'): "2.5",
        ods_cell('<text:p>a<text:s text:c="2"/>b<text:line-break/>c</text:p> <text:p>d</text:p>'): "a  b\nc\nd",
        ods_cell("<office:annotation><text:p>a comment</text:p></office:annotation><text:p>cat</text:p>"): "cat",
        ods_cell('a <text:a xlink:href="b">link</text:a>'): "a link",
        ods_cell("#N/A"): "#N/A",
    }
    rest = ods_row(
        ods_cell("", 'table:number-columns-repeated="16384"'), attributes='table:number-rows-repeated="999999"'
    )
    twice = ods_row(*cells, attributes='table:number-rows-repeated="2"')
    assert read(ods_of(twice, rest)) == ([list(cells.values())] * 2, [])


def test_a_text_box_is_no_part_of_a_cell():
    box = "<draw:custom-shape><text:p>Remember</text:p></draw:custom-shape>"
    ods = ods_of(ods_row("dog", ods_cell(f"<text:p>barks</text:p>{box}"), ods_cell(box)))
    drawing = {"_rels/one sheet.xml.rels": relationships(drawing="d.xml"), "d.xml": "<sp><a:t>Remember</a:t></sp>"}
    xlsx = xlsx_of('<c t="str"><v>dog</v></c><c t="str"><v>barks</v></c>', more=drawing)
    assert read(ods) == read(xlsx) == ([["dog", "barks"]], ["text boxes that lie over the cells are not printed"])


@pytest.mark.parametrize(
    "content",
    [
        xlsx_of('<c><v>1</v></c><c t="str"><f>A1</f></c>'),
        xlsx_of("<c><v>1</v></c><c><f>A1</f><v>0</v></c>", settings='<calcPr fullCalcOnLoad="1"/>'),
        ods_of(ods_row("1", ods_cell("", 'table:formula="of:=1+1"'))),
    ],
    ids=["no value", "a stand-in", "ods"],
)
def test_a_formula_that_may_not_be_calculated_gets_a_warning(content):
    assert read(content)[1][0].startswith("cell B1 has a formula that may never have been calculated")


def ods_error(text, attributes):
    return ods_of(ods_row("a", ods_cell(text, f'table:formula="of:=1/0" {attributes}')))


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: saved(book_of([["a", "#DIV/0!"], ["b", "#N/A"]])), "cell B1 shows an error: '#DIV/0!' (likewise B2)"),
        (lambda: ods_error("#WERT!", 'calcext:value-type="error"'), "cell B1 shows an error: '#WERT!'"),
        (lambda: ods_error("#N/A", 'office:value-type="float" office:value="0"'), "cell B1 shows an error"),
        (lambda: saved(book_of([["=1+1"]])), "cell A1 has a formula that was never calculated"),
        (lambda: saved(book_of([[1], [4.5e9]], ["[h]:mm"] * 2)), "cell A2 has a number that is too large"),
        (lambda: saved(book_of([])), "this workbook is empty"),
        (lambda: zipped({"xl/workbook.xml": bytes(51 * 2**20)}), "limit of 50 MB"),
        (lambda: xlsx_of('<c r="ZZ9000"><v>1</v></c>'), "past the limit"),
        (lambda: xlsx_of('<c r="A200000"><v>1</v></c>'), "past the limit"),
        (lambda: xlsx_of("<row r='1'><c r='A1'><v>1</v></c></row>" * 50_100), "past the limit"),
        (lambda: xlsx_of("<c><v>NaN</v></c>"), "a cell in row 1 is damaged"),
        (lambda: xlsx_of('<c t="s"><v>3</v></c>'), "a cell's text is missing"),
        (lambda: ods_of(ods_row("a", attributes='table:number-rows-repeated="999999999"')), "past the limit"),
        (lambda: ods_of(ods_row('a<text:s text:c="999999999"/>')), "past the limit"),
        (lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "declares XML entities"),
        (lambda: saved(book_of(ROWS))[:900], "not a readable XLSX"),
    ],
)
def test_a_bad_workbook_is_refused(make, expected):
    assert expected in refusal(make())


@pytest.mark.parametrize(
    ("members", "kind"),
    [
        ({"ppt/presentation.xml": ""}, "PPTX"),
        ({"xl/workbook.bin": ""}, "XLSB"),
        ({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}, "ODT"),
        ({"mimetype": "application/vnd.oasis.opendocument.presentation", "content.xml": ""}, "ODP"),
        ({"Index/Document.iwa": ""}, "Numbers, Pages"),
        ({"words.csv": "cat"}, "a zip archive"),
    ],
)
def test_another_kind_of_zip_is_named(members, kind):
    message = refusal(zipped(members))
    assert kind in message and ("DOCX" if kind == "ODT" else "CSV") in message


def test_a_password_is_named():
    manifest = "<manifest><manifest:encryption-data/></manifest>"
    assert "password" in refusal(zipped({"content.xml": b"\x07", "META-INF/manifest.xml": manifest}))


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_damaged_workbook_gives_rows_or_a_clean_error(kind):
    content = saved(book_of(ROWS)) if kind == "xlsx" else ods_of(*(ods_row(*row) for row in ROWS))
    chance, outcomes = random.Random(1), set()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist() if "theme" not in name}
    for _ in range(200):
        name = chance.choice(list(members))
        at = chance.randrange(len(members[name]))
        damaged = members[name][:at] + chance.choice([b"9", b"-", b""]) + members[name][at + 1 :]
        try:
            outcomes.add(bool(read(zipped(members | {name: damaged}))[0]))
        except printkit.LayoutError:
            outcomes.add(False)
    assert outcomes == {True, False}
