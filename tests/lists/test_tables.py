import csv
import io
import random

import pytest
from listing import cards_from
from odf import opendocument, table, text
from workbook_files import book_of, saved

import printkit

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
    written = [["Week 12", ""]] * chance.randint(0, 1) + [["", ""]] * chance.randint(0, 1) + [header, *rows]
    written.insert(chance.randrange(2, len(written)), ["", ""])
    at = chance.randrange(4)
    written = [[*row[:at], "", *row[at:]] if at < 3 else row for row in written]
    if seed % 8 < 2:
        name, content = ("a.xlsx", saved(book_of(written))) if seed % 8 else ("a.ods", write_ods(written))
    else:
        separator, ending = chance.choice(",;\t"), chance.choice(["\n", "\r\n", "\r"])
        file = io.StringIO()
        file.write(f"sep={separator}\n" * (chance.random() < 0.2))
        quoting = chance.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        csv.writer(file, delimiter=separator, lineterminator="\n", quoting=quoting).writerows(written)
        encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16"])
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
    assert "the front for row 2 is blank" in cards_from("a,b\n,c\n")[1]
    assert "the front for rows 2, 3, 4, 5, 6 and 3 more is blank" in cards_from("a,b\n" + ",c\n" * 8)[1]
    assert "leave out column 3, such as 'c' in row 1" in cards_from("a,b,c\n", header="no")[1]


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: "", "no rows"),
        (lambda: 'a,b\nc,"d\ne,f', ":2:.*row 2 has a stray quote"),
        (lambda: "Word,Meaning\na,b\nc,d, and more\n", ":3:.*row 3 has text in column 3"),
        (lambda: "a,b\nc,中\n", "row 2, column 2: no font has the character '中'"),
        (lambda: "a\n" * 60_000, "limit of 50,000 rows"),
        (lambda: b"\xd0\xcf\x11\xe0", "old or password-protected"),
    ],
)
def test_a_bad_table_is_named(make, expected):
    with pytest.raises(printkit.LayoutError, match=expected):
        cards_from(make())
