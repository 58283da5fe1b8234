"""Writes workbooks and Word documents with the markup that Excel and Word save, in the current folder."""

import random
import zipfile

from jobs import layout, sentence

SPREADSHEET = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
EXCELS_LAST_ROW = 1_048_576


def entries(count):
    chance = random.Random(count)
    return [("Word", "Meaning"), *((f"word {number}", sentence(chance, 8)) for number in range(count))]


def write_zip(name, members):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return name


def one_row_of(file):
    """A layout that reads the whole list but prints one row, so that the time is that of reading."""
    layout(name := f"{file}.yaml", f"  - blocks: [table: {{rows: {{file: {file}, where: {{Word: word 7}}}}}}]")
    return name


def workbook(name, count, styles=1, other_texts=0, last_formatted_row=0):
    """Each row has a word, its meaning and a date. The `other_texts` are those of an earlier sheet."""
    texts = [f"<t>another text {number}</t>" for number in range(other_texts)]
    rows = []
    for number, (word, meaning) in enumerate(entries(count), 1):
        font = '<rPr><b/><sz val="11"/><color theme="1"/><rFont val="Calibri"/><family val="2"/></rPr>'
        is_rich = styles > 1 and number > 1
        texts += [
            f"<t>{word}</t>",
            f"<r>{font}<t>Note: </t></r><r><t>{meaning}</t></r>" if is_rich else f"<t>{meaning}</t>",
        ]
        style = number % styles
        cells = f'<c r="A{number}" s="{style}" t="s"><v>{len(texts) - 2}</v></c>'
        cells += f'<c r="B{number}" s="{style}" t="s"><v>{len(texts) - 1}</v></c>'
        cells += f'<c r="C{number}" s="{styles}"><v>{46000 + number}</v></c>' * (number > 1)
        rows.append(f'<row r="{number}" spans="1:3">{cells}</row>')
    rows += (f'<row r="{number}" s="1" customFormat="1"/>' for number in range(count + 2, last_formatted_row + 1))
    fonts = "".join(
        f'<font><sz val="11"/><color rgb="FF{each:06X}"/><name val="Calibri"/></font>' for each in range(styles)
    )
    formats = "".join(f'<xf numFmtId="0" fontId="{each}" fillId="0" borderId="0"/>' for each in range(styles))
    sheet = '<sheet name="Words" sheetId="1" r:id="rId1"/>'
    link = f'<Relationship Id="rId1" Type="{RELATIONSHIPS}/worksheet" Target="worksheets/sheet1.xml"/>'
    members = {
        "xl/workbook.xml": f'<workbook {SPREADSHEET} xmlns:r="{RELATIONSHIPS}"><sheets>{sheet}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{link}</Relationships>",
        "xl/worksheets/sheet1.xml": f"<worksheet {SPREADSHEET}><sheetData>{''.join(rows)}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst {SPREADSHEET}>{''.join(f'<si>{text}</si>' for text in texts)}</sst>",
        "xl/styles.xml": f"<styleSheet {SPREADSHEET}><fonts>{fonts}</fonts>"
        f'<cellXfs>{formats}<xf numFmtId="15"/></cellXfs></styleSheet>',
    }
    return write_zip(name, members)


def word_table(name, count):
    font = '<w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:sz w:val="24"/><w:lang w:val="en-GB"/></w:rPr>'
    start = f'<w:tc><w:tcPr><w:tcW w:w="4508" w:type="dxa"/></w:tcPr><w:p><w:pPr>{font}</w:pPr><w:r>{font}<w:t>'
    rows = ("".join(f"{start}{text}</w:t></w:r></w:p></w:tc>" for text in entry) for entry in entries(count))
    table = f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>"
    return write_zip(name, {"word/document.xml": f"<w:document {WORD}><w:body>{table}</w:body></w:document>"})
