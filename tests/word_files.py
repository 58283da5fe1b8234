"""Writes Word documents as XML. Wherever a paragraph or a run is wanted, plain text will do."""

import re
from xml.sax.saxutils import escape

from workbook_files import RELATIONSHIPS, relationships, zipped

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
OTHER_NAMESPACES = (
    f'xmlns:r="{RELATIONSHIPS}" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)
STYLES = {"Titre1": "heading 1", "Inner": "List Bullet 2"}
BOLD = "<w:b/>"


def run(text, font=""):
    signs = {"\t": "<w:tab/>", "\n": "<w:br/>"}
    pieces = (signs.get(piece) or f"<w:t>{escape(piece)}</w:t>" for piece in re.split("([\t\n])", text) if piece)
    return f"<w:r><w:rPr>{font}</w:rPr>{''.join(pieces)}</w:r>"


def paragraph(*runs, properties=""):
    written = (each if each.startswith("<") else run(each) for each in runs)
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(written)}</w:p>"


def bold(text):
    return paragraph(run(text, BOLD))


def heading(text, style="Titre1"):
    return paragraph(text, properties=f'<w:pStyle w:val="{style}"/>')


def item(text, level=0, is_numbered=False):
    numbering = f'<w:ilvl w:val="{level}"/><w:numId w:val="{2 if is_numbered else 1}"/>'
    return paragraph(text, properties=f"<w:numPr>{numbering}</w:numPr>")


def blocks(*given):
    return "".join(each if each.startswith("<") else paragraph(each) for each in given)


def cell(*inside, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{blocks(*inside)}</w:tc>"


def table(*rows):
    written = ("".join(each if each.startswith("<w:tc>") else cell(each) for each in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in written)}</w:tbl>"


def docx_of(*body, more=(), namespace=WORD):
    declared = f'xmlns:w="{namespace}" {OTHER_NAMESPACES}'
    styles = (
        f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
        for key, name in STYLES.items()
    )
    numbering = ""
    for number, kind in ((1, "bullet"), (2, "decimal")):
        levels = "".join(f'<w:lvl w:ilvl="{level}"><w:numFmt w:val="{kind}"/></w:lvl>' for level in (0, 1))
        numbering += f'<w:abstractNum w:abstractNumId="{number}">{levels}</w:abstractNum>'
        numbering += f'<w:num w:numId="{number}"><w:abstractNumId w:val="{number}"/></w:num>'
    return zipped(
        {
            # Word for the web gives the main part this name.
            "_rels/.rels": relationships(officeDocument="/word/document2.xml"),
            "word/document2.xml": f"<w:document {declared}><w:body>{blocks(*body)}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {declared}>{''.join(styles)}</w:styles>",
            "word/numbering.xml": f"<w:numbering {declared}>{numbering}</w:numbering>",
            **dict(more),
        }
    )
