"""Writes workbooks: through openpyxl, or as XML where a test needs what only other programs write."""

import io
import zipfile

import openpyxl

RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
SPREADSHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def book_of(rows, formats=()):
    """The formats are those of the first column."""
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for number, code in enumerate(formats, 1):
        book.active.cell(number, 1).number_format = code
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def relationships(**targets):
    """Each one's id is also its kind."""
    each = (f'<Relationship Id="{kind}" Type="{RELATIONSHIPS}/{kind}" Target="{to}"/>' for kind, to in targets.items())
    return f"<Relationships>{''.join(each)}</Relationships>"


def xlsx_of(cells, strings="", styles="", settings="", more=(), namespace=SPREADSHEET):
    """One row. No part has its usual name, or the letter case in which it is referred to."""
    declared = f'xmlns="{namespace}" xmlns:x="{namespace}"'
    return zipped(
        {
            "_rels/.rels": relationships(officeDocument="/book/Main.xml"),
            "Book/main.xml": f'<workbook><sheets><sheet name="A" r:id="worksheet"/></sheets>{settings}</workbook>',
            "Book/_rels/main.xml.rels": relationships(
                worksheet="../one%20sheet.xml", sharedStrings="texts.xml", styles="/book/looks.xml"
            ),
            "One Sheet.xml": f"<x:worksheet {declared}><x:sheetData><x:row>{cells}</x:row></x:sheetData></x:worksheet>",
            "Book/Texts.xml": f"<sst {declared}>{strings}</sst>",
            "Book/Looks.xml": f"<styleSheet {declared}>{styles}</styleSheet>",
            **dict(more),
        }
    )


def with_parts_changed(content, changes):
    """Each change is a part's name, some of its text, and what replaces that text."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    for name, old, new in changes:
        assert old in members[name]
        members[name] = members[name].replace(old, new, 1)
    return zipped(members)


def ods_cell(inside, attributes='office:value-type="string"'):
    paragraph = inside if inside.startswith("<") or not inside else f"<text:p>{inside}</text:p>"
    return f"<table:table-cell {attributes}>{paragraph}</table:table-cell>"


def ods_row(*cells, attributes=""):
    """A cell is its XML or its text."""
    written = (cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells)
    return f"<table:table-row {attributes}>{''.join(written)}</table:table-row>"


def ods_of(*rows, styles="", before=""):
    sheet = f'<table:table table:name="Words">{"".join(rows)}</table:table>'
    content = f"<office:document-content>{styles}<office:body>{before}{sheet}</office:body></office:document-content>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})
