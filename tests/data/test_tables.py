import csv
import datetime
import io
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest
from odf import opendocument, style, table, text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from reading import items

import printkit
from printkit.data.number_formats import shown_number

CELLS = [
    "007",
    "a, b",
    "x; y",
    'say "hi"',
    "two\nlines",
    "café €",
    "3 < 5",
    "no",
    "*",
    "$5",
    "1,5",
    "it's",
    "a;b",
    "c,d",
]
ROWS = [["cat", "a small, furry pet"], ["007", "a spy"], ["dog", "barks; bites"]]


def cards_from(content, name="words.csv", **options):
    if content is not None:
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    result = printkit.build("flash-cards", data=name, options=options)
    rows = {}
    for card in items(result, "card"):
        rows.setdefault(card["row"], []).append(" ".join(card["text"].split()))
    return list(rows.values()), " ".join(map(str, result.warnings))


def write_xlsx(rows, formats=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for number, code in enumerate(formats, 1):
        book.active.cell(number, 1).number_format = code
    book.save(file := io.BytesIO())
    return file.getvalue()


def write_ods(rows):
    """A cell is a text, or its attributes and what it shows."""
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Words")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for cell in row:
            attributes, shown = cell if isinstance(cell, tuple) else ({"valuetype": "string"} if cell else {}, cell)
            line.addElement(element := table.TableCell(**attributes))
            for paragraph in shown.splitlines():
                element.addElement(text.P(text=paragraph))
    book.spreadsheet.addElement(sheet)
    book.write(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("seed", range(80))
def test_a_random_table_reads_the_same_in_every_dialect(seed):
    chance = random.Random(seed)
    rows = [chance.choices(CELLS, k=2) for _ in range(chance.randint(2, 6))]
    header = [chance.choice([str.upper, str.lower, " {} ".format])(name) for name in ("Word", "Meaning")]
    saved = [["Week 12", ""]] * chance.randint(0, 1) + [["", ""]] * chance.randint(0, 1) + [header, *rows]
    saved.insert(chance.randrange(2, len(saved)), ["", ""])
    at = chance.randrange(4)
    saved = [[*row[:at], "", *row[at:]] if at < 3 else row for row in saved]
    if seed % 8 < 2:
        name, content = ("a.xlsx", write_xlsx(saved)) if seed % 8 else ("a.ods", write_ods(saved))
    else:
        separator, ending = chance.choice(",;\t"), chance.choice(["\n", "\r\n", "\r"])
        file = io.StringIO()
        file.write(f"sep={separator}\n" * (chance.random() < 0.2))
        quoting = chance.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        csv.writer(file, delimiter=separator, lineterminator="\n", quoting=quoting).writerows(saved)
        encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
        name, content = "a.csv", file.getvalue().replace("\n", ending).encode(encoding)
    assert cards_from(content, name)[0] == [[" ".join(cell.split()) for cell in row] for row in rows]


@pytest.mark.parametrize(
    ("content", "name", "expected"),
    [
        ("cat\ndog\n", "a.csv", [["cat"], ["dog"]]),
        ("word\nanswer\n", "a.txt", [["word"], ["answer"]]),
        ("answer\nback\n", "a.csv", [["answer"], ["back"]]),
        ("Words\ncat\n", "a.csv", [["cat"]]),
        ("Week 3\n\nWord\ncat\n", "a.csv", [["cat"]]),
        ('Paris, France\nRome, Italy\n"Hi," I said', "a.txt", [["Paris, France"], ["Rome, Italy"], ['"Hi," I said']]),
        ("yes, please\nno\nmaybe\n", "a.csv", [["yes, please"], ["no"], ["maybe"]]),
        ("cat;small, furry\ndog;big, loud\n", "a.csv", [["cat", "small, furry"], ["dog", "big, loud"]]),
        ("cat,purrs; naps\ndog,barks; digs\n", "a.csv", [["cat", "purrs; naps"], ["dog", "barks; digs"]]),
        ("a,b\tc;d\ne,f\tg;h\n", "a.txt", [["a,b", "c;d"], ["e,f", "g;h"]]),
        ('cat, "a, b" \ndog, c\n', "a.csv", [["cat", "a, b"], ["dog", "c"]]),
        ("Unit 1,Details,\nWord,Meaning,Notes\ncat,pet,\n", "a.csv", [["cat", "pet"]]),
        ("Spelling week 3\n\ncat\ndog\n", "a.txt", [["cat"], ["dog"]]),
        ("Class 1\nClass 2\nClass 3\nstaff", "a.csv", [["Class 1"], ["Class 2"], ["Class 3"], ["staff"]]),
        ("Spellings\ncat\n", "a.csv", [["cat"]]),
        ("Animals,Autumn\n\nWord,Meaning\ncat,pet\n", "a.csv", [["cat", "pet"]]),
        ("Name:,Date:\ncat,pet\n", "a.csv", [["cat", "pet"]]),
        ("No.,Word,Meaning\n1,cat,pet\n", "a.csv", [["cat", "pet"]]),
        ("1.\tcat\n2.\tdog\n", "a.txt", [["cat"], ["dog"]]),
        ("1,one\n2,two\n", "a.csv", [["1", "one"], ["2", "two"]]),
        ("photo,a picture\ncat,a pet\n", "a.csv", [["photo", "a picture"], ["cat", "a pet"]]),
        ("half,½\nquarter,0.25\nall,1", "a.csv", [["half", "½"], ["quarter", "0.25"], ["all", "1"]]),
        ("cat\t\tpet\nelephant\tbig\n", "a.txt", [["cat", "pet"], ["elephant", "big"]]),
        ('said\t"Hello," she said.\nb\t"c\nd"', "a.tsv", [["said", '"Hello," she said.'], ["b", "c d"]]),
        ("Sum,Total\n1+1,2\n2+2,4\n", "a.csv", [["1+1", "2"], ["2+2", "4"]]),
        ("cat,Katze\nsolo\ndog,Hund", "a.csv", [["cat", "Katze"], ["solo", ""], ["dog", "Hund"]]),
    ],
)
def test_lists_as_people_type_them(content, name, expected):
    assert cards_from(content, name)[0] == expected


def test_what_was_assumed_is_said_and_can_be_overridden():
    assert "--set header=no" in cards_from("front,back\nup,down\n")[1]
    assert cards_from(None, header="no") == ([["front", "back"], ["up", "down"]], "")
    assert "--set header=yes" in cards_from("Beast,Noise\ncow,moo\n")[1]
    assert cards_from(None, header="yes") == ([["cow", "moo"]], "")
    assert "--set separator=none" in cards_from("1,5\n2,5\n")[1]
    assert cards_from(None, separator="none") == ([["1,5"], ["2,5"]], "")
    assert "--set separator=dash" in cards_from("cat - a pet - furry\n")[1]
    assert cards_from(None, separator="dash")[0] == [["cat", "a pet - furry"]]
    assert "read as Western European" in cards_from("żółw".encode("windows-1250"))[1]
    assert "the front for row 2 is blank" in cards_from("a,b\n,c\n")[1]
    assert "leave out column 3, such as 'c' in row 1" in cards_from("a,b,c\n", header="no")[1]


def test_cells_print_as_the_spreadsheet_shows_them():
    day = datetime.date(2026, 3, 4)
    cells = [(7.0, "General"), (7, "000"), (0.25, "0%"), (0.1 + 0.2, "General"), (day, "dd/mm/yyyy"), (True, "General")]
    cells += [(datetime.time(9, 5), "h:mm"), (4.5, '0.00 "€"'), (day, "mm-dd-yy")]
    shown, warnings = cards_from(write_xlsx([[value] for value, _ in cells], [code for _, code in cells]), "a.xlsx")
    assert [row[0] for row in shown] == ["7", "007", "25%", "0.3", "04/03/2026", "TRUE", "9:05", "4.50 €", "2026-03-04"]
    assert "year-month-day" in warnings
    cells = [({"valuetype": "percentage", "value": 0.25}, "25 %"), ({"valuetype": "date", "datevalue": day}, "4.3.26")]
    assert cards_from(write_ods([[cell] for cell in cells]), "a.ods")[0] == [["25 %"], ["4.3.26"]]


@pytest.mark.parametrize(
    ("value", "code", "expected"),
    [
        (1234567.891, "#,##0.00", "1,234,567.89"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (-3, "0;[Red](0)", "(3)"),
        (-3, "[$£-809]0.00", "-£3.00"),
        (0.5, "#.0#", ".5"),
        (0.125, "0.0%", "12.5%"),
        (1.5, "# ?/?", "1 1/2"),
        (0.75, "# ?/8", "6/8"),
        (12345, "0.00E+00", "1.23E+04"),
        (5551234, "000-0000", "555-1234"),
        (0, '_($* #,##0_);_($* (#,##0);_($* "-"_)', "$-"),
        (3, 'General" kg"', "3 kg"),
        (datetime.datetime(2026, 3, 4, 15, 7), "dddd, mmm d h:mm AM/PM", "Wednesday, Mar 4 3:07 PM"),
        (datetime.timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
    ],
)
def test_number_formats(value, code, expected):
    assert (shown_number if isinstance(value, int | float) else shown_moment)(value, code) == expected


def test_a_workbook_s_sheets():
    book = openpyxl.Workbook()
    for name in ("Week 1", "Week 2"):
        book.create_sheet(name).append([f"from {name}"])
    book.save("a.xlsx")
    rows, warnings = cards_from(None, "a.xlsx")
    assert rows == [["from Week 1"]] and "--set sheet=2" in warnings
    assert cards_from(None, "a.xlsx", sheet="week 2") == ([["from Week 2"]], "")


def test_raised_digits_stay_raised_and_hidden_cells_stay_hidden():
    book = openpyxl.Workbook()
    for row in ([1, CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "2"))], [2, "hidden"]):
        book.active.append(row)
    book.active.row_dimensions[2].hidden = book.active.column_dimensions["A"].hidden = True
    book.save("a.xlsx")
    rows, warnings = cards_from(None, "a.xlsx")
    assert rows == [["10²"]] and "hidden rows and columns are left out" in warnings

    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Words")
    book.automaticstyles.addElement(lowered := style.Style(name="T1", family="text"))
    lowered.addElement(style.TextProperties(textposition="sub 58%"))
    for visibility in ("visible", "collapse"):
        sheet.addElement(row := table.TableRow(visibility=visibility))
        row.addElement(cell := table.TableCell(valuetype="string"))
        cell.addElement(paragraph := text.P(text="H"))
        paragraph.addElement(text.Span(stylename=lowered, text="2"))
        paragraph.addText("O")
    book.spreadsheet.addElement(sheet)
    book.save("a.ods")
    assert cards_from(None, "a.ods")[0] == [["H₂O"]]


def zip_bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(60 * 2**20))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: "", "no rows"),
        (lambda: 'a,b\nc,"d\ne,f', ":2:.*row 2 has a stray quote"),
        (lambda: "Word,Meaning\na,b\nc,d, and more\n", ":3:.*row 3 has text in column 3"),
        (lambda: "a,b\nc,中\n", "row 2, column 2: no font has the character '中'"),
        (lambda: "a\n" * 60_000, "limit of 50,000 rows"),
        (zip_bomb, "limit of 50 MB"),
        (lambda: write_xlsx([["a"], *[[]] * 9000, [None] * 900 + ["far"]]), "past the limit"),
        (lambda: write_xlsx([["=1+1"]]), "row 1, column 1 has a formula that was never calculated"),
        (lambda: write_xlsx(ROWS)[:900], "not a readable XLSX"),
        (lambda: b"\xd0\xcf\x11\xe0", "old or password-protected"),
    ],
)
def test_a_bad_table_is_named(make, expected):
    with pytest.raises(printkit.LayoutError, match=expected):
        cards_from(make())


@pytest.mark.parametrize("write", [write_xlsx, write_ods])
def test_a_damaged_workbook_gives_cards_or_a_clean_error(write):
    chance, outcomes = random.Random(1), set()
    with zipfile.ZipFile(io.BytesIO(write(ROWS))) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    for _ in range(60):
        name = chance.choice([name for name in members if name.endswith(("sheet1.xml", "content.xml", "book.xml"))])
        at = chance.randrange(len(members[name]) // 2, len(members[name]))
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for each, content in members.items():
                archive.writestr(each, content[:at] + b"9" + content[at + 1 :] if each == name else content)
        try:
            outcomes.add(bool(cards_from(file.getvalue())[0]))
        except printkit.LayoutError:
            outcomes.add(False)
    assert outcomes == {True, False}
