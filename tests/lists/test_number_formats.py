import io
import json
import random
import zipfile
from decimal import Decimal
from pathlib import Path

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from printkit.lists.workbook.archive import Archive
from printkit.lists.workbook.number_formats import shown_number, shown_text
from printkit.lists.workbook.shown_cell import NO_DATE, UNKNOWN_FORMAT, UNKNOWN_LANGUAGE, UNSURE_SIGN
from printkit.lists.workbook.xlsx import xlsx_sheets

# tools/ask_libreoffice.py writes these: a code, a value, whether days count from 1904, and what LibreOffice shows.
ANSWERS = Path(__file__).with_name("libreoffice_answers.jsonl")
# Here LibreOffice pads a number, and printkit does not.
PADDED = {"- 6": "-6", "1E+021": "1E+21"}
# ECMA-376 lists this code, but LibreOffice 7.4 takes it for General.
NOT_READ_BY_LIBREOFFICE = "[ss].00"


def read_back(answers, is_1904):
    book = openpyxl.Workbook()
    if is_1904:
        book.epoch = CALENDAR_MAC_1904
    for row, (code, value, _) in enumerate(answers, 1):
        book.active.cell(row, 1, value).number_format = code
    book.save(file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        rows = xlsx_sheets(Archive(archive))["Sheet"]().rows
    return [rows.get(row, {}).get(0, ("", None)) for row in range(len(answers))]


@pytest.mark.parametrize("is_1904", [False, True])
def test_a_cell_reads_as_in_libreoffice_or_is_doubted(is_1904):
    lines = map(json.loads, ANSWERS.read_text(encoding="utf-8").splitlines())
    answers = [(code, value, shown) for code, value, system, shown in lines if system == is_1904]
    wrong, sure = [], 0
    for (code, value, shown), (text, warning) in zip(answers, read_back(answers, is_1904), strict=True):
        if not warning and code != NOT_READ_BY_LIBREOFFICE:
            sure += 1
            if text.split() != PADDED.get(shown, shown).split():
                wrong.append((code, value, shown, text))
    assert wrong == []
    assert sure > 0.9 * len(answers)


@pytest.mark.parametrize(
    ("value", "code", "expected"),
    [
        (1234567.891, "#,##0.00", "1,234,567.89"),
        (1.005, "0.00", "1.01"),
        (-3, "0;[Red](0)", "(3)"),
        (-3, "[$£-809]0.00", "-£3.00"),
        (-0.001, "0.00", "0.00"),
        (0.75, "# ?/8", "6/8"),
        (2025550143, "[<=9999999]###-####;(###) ###-####", "(202) 555-0143"),
        (0, '_($* #,##0_);_($* (#,##0);_($* "-"_)', "$-"),
        (1 / 3, "General", "0.3333333333"),
        (12345678901.5, "General", "12345678901.5"),
        (46085.63, "dddd, mmm d h:mm AM/PM", "Wednesday, Mar 4 3:07 PM"),
        (46085, "[$-de-DE]d. mmmm", "4. März"),
        (100.91 / 86400, "[ss].00", "100.91"),
        (59.996 / 86400, "m:ss.00", "1:00.00"),
        (-0.25, "[h]:mm;(h:mm)", "(6:00)"),
    ],
)
def test_a_sure_format(value, code, expected):
    assert shown_number(value, code) == (expected, None)


@pytest.mark.parametrize(
    ("value", "code", "expected"),
    [
        (-5, '[=1]0" degree";0" degrees"', ("-5 degrees", UNSURE_SIGN)),
        (12, "[DBNum1]0", ("12", UNKNOWN_FORMAT)),
        (12, "0" * 300, ("12", UNKNOWN_FORMAT)),
        (46085, "[$-45E]mmmm", ("March", UNKNOWN_LANGUAGE)),
        (1234567, "[$-4009]#,##0", ("1,234,567", UNKNOWN_LANGUAGE)),
        (3e6, "yyyy", ("3000000", NO_DATE)),
        (9780141036144, "d/m/yy", ("9780141036144", NO_DATE)),
    ],
)
def test_an_unsure_format(value, code, expected):
    assert shown_number(value, code) == expected


def test_a_number_is_printed_to_within_half_of_its_last_place():
    chance = random.Random(1)
    for _ in range(500):
        number, places = chance.uniform(-1, 1) * 10 ** chance.randint(-3, 9), chance.randint(1, 4)
        code = chance.choice(["0", "#,##0", "000"]) + "." + "0" * places
        printed = Decimal(shown_number(number, code).text.replace(",", ""))
        assert abs(printed - Decimal(f"{number:.15g}")) <= Decimal("0.5").scaleb(-places)


def test_no_code_raises():
    chance = random.Random(2)
    pieces = [*'00##??..,,//%;;@"\\_*[] -18ymdhse²ſ', "E+", "[h]", "AM/PM", "General", "[<1]", "[$-407]", "[$-zz]"]
    for _ in range(5000):
        code = "".join(chance.choices(pieces, k=chance.randint(1, 9)))
        number = chance.choice([0, 0.5, -1.25, 46085.6, -9e8, 1e-320, 1.7e308])
        assert isinstance(shown_number(number, code).text + shown_text("five", code).text, str)
