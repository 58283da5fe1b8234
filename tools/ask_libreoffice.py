"""Asks LibreOffice Calc how it shows numbers and dates, and keeps the answers. Needs `soffice` on the PATH.

It writes the answers that tests/lists/test_number_formats.py compares with, and each language's names and separators.
"""

import csv
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

import openpyxl
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import CALENDAR_MAC_1904

ROOT = Path(__file__).resolve().parent.parent
ANSWERS = ROOT / "tests/lists/libreoffice_answers.jsonl"
NAMES = ROOT / "printkit/lists/workbook/number_formats/languages.json"
# Commas, double quotes, UTF-8, American English, and each cell as it is shown.
AS_SHOWN = "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,true"

NUMBERS = [0, 1, 5.5, -5.5, 0.125, -0.001, 1234.567, 1000000]
# 4 March 2026 at 14:05, a morning in 1999, the last moments of 2024, and 1 minute 40.91 seconds.
DATES = [46085 + 845 / 1440, 36415.375, 45657.999999]
TIMES = [*DATES, 100.91 / 86400, 50 / 3 / 86400, 0, 0.5, 1.75]
# Codes are parted by two spaces or a new line.
QUESTIONS = [
    (
        r"""000  #  #.##  #.0#  0.  .00  0.0#  ?.??  00.000  #,###  0,000  #,##0,  0.0,,"M"  #,##0.0,"k"  0.0%  0\%
        0" cm"  0"°"  \$0.00  "No. "0  +0;-0;0  0;;  ;;;  0;[Red]0  0.0;(0.0);"nil"  [Blue]0.0  [Color10]0  0_);(0)
        General" kg"  "x = "General  General;(General)  0.0;@  "yes";"yes";"no"  0" m"\²  0.00E-00  ##0.0E+0  0e+0
        00.0E+00  #\ ##0  0" and "0  0.0" "0  0*.  0" x "%  0.0‰  #,##0.00\ "€"  [$£-809]#,##0.00  [$¥-411]#,##0
        #,##0.00\ [$€-407]  [$$-409]#,##0.00;[Red]\-[$$-409]#,##0.00  [$CHF]\ 0.00  [$€-2]\ 0.00  #,##0\ [$zł-415]
        [$€-x-euro2]\ 0.00  [$-409]0.00  [$-407]#,##0.00  [$₹-4009]\ #,##0.00  0.00\ €  £0  (0)
        [$-407]0.0;(0.0)
        _-* #,##0.00\ "€"_-;\-* #,##0.00\ "€"_-;_-* "-"??\ "€"_-;_-@_-""",
        NUMBERS,
    ),
    (
        r"""[<1]0.00;0  [>=1000]#,##0;0.00  [=1]0" apple";0" apples"  [<0]"minus "0;0  [>100]"big";[<1]"small";0.0
        [>=1000000]0.0,,"M";[>=1000]0.0,"k";0  [=0]"none";General  [<>1]0" days";0" day"  [Red][<=5]0.0;[Blue][>5]0
        [>5]0.0  [>1]0;0.0;0.00  [<-1]0.0;0.00""",
        NUMBERS,
    ),
    (
        r"""# ?/?  # ??/??  # ???/???  ?/?  #/#  0/0  # #/#  0 0/0  # ##/##  00/00  # ?/2  # ?/8  # ??/16  # ?/10
        # ??/100  ?/4  0 ?/?  #\ ?/?  #" and "?/?  # ?/?" in"  #-?/?""",
        [0, 0.5, 1.5, -2.75, 1 / 3, 3.14159, 0.99, 0.01, 7, 0.3125],
    ),
    (
        r"""[<=9999999]###-####;(###) ###-####  000-00-0000  00000\-0000  00000  0#" "##" "##" "##" "##  00\:00
        (000) 000-0000  00\.00\.00  ##\/##  \+0\ 000\ 000""",
        [42, 5550143, 2025550143, 123456789],
    ),
    ("0  0.0  0.00  0%  0.0E+00  #,##0", [0.5, 2.5, -2.5, 1.005, 2.675, 0.045, 9.995, 999.5, 99999, 1e15, 1e21]),
    ("General", [7, -7, 0.1 + 0.2, 1e-5, 1e-10, 1.5e-7, 123456789012, 9780141036144, 1234567890.5, 1e15, 1e21]),
    ('General  0.00  @  @" kg"  "Dr "@  0;0;0;"text"  0;0;0;@" "@  0;0;0;  0.0;@"!"  ;;;  d/m/yy;@', ["five", "007"]),
    (
        r"""yyyy-mm-dd  dd/mm/yyyy  d.m.yy  m/d/yyyy  mmmm  mmmmm  mmm\ d,\ yyyy  ddd  dddd  DD.MM.YYYY  yy  mm
        d"th of "mmmm  yyyy"年"m"月"d"日"  dd/mm/yyyy\ hh:mm  m/d/yy\ h:mm\ AM/PM;@  yyyy\-mm\-dd"T"hh:mm:ss
        [$-409]mmmm\ d\,\ yyyy;@  [$-809]dd\ mmmm\ yyyy  [$-407]d. mmmm yyyy  [$-407]ddd\,\ d/\ mmm  [$-C07]mmmm
        [$-40C]dddd\ d\ mmmm\ yyyy  [$-C0A]d\ "de"\ mmmm\ "de"\ yyyy  [$-80A]mmmm  [$-419]d\ mmmm\ yyyy  [$-419]mmmm
        [$-415]d\ mmmm  [$-415]mmmm\ yyyy  [$-408]d\ mmmm  [$-40B]d\.\ mmmm  [$-41F]d\ mmmm\ dddd  [$-804]dddd
        [$-40E]yyyy\.\ mmmm\ d\.  [$-416]mmm\-yy  [$-1010409]d/m/yyyy  [$-F800]dddd\,\ mmmm\ dd\,\ yyyy
        [$-411]ggge"年"m"月"d"日"  [$-1070409]d/m/yyyy  [$-2000401]d/m/yyyy  [$-45E]mmmm  yyyymmdd  ww  qq  bbbb
        h:mm:ss mm/dd/yy  [$-405]mmmm d  [$-419]mmmm d""",
        DATES,
    ),
    (
        r"""h:mm  hh:mm:ss  h  h:mm a/p  h:mm A/P  hh:mm am/pm  h AM/PM  m:ss  m:ss.00  mm:ss.000  ss.0  h:mm:ss.00
        [h]:mm  [hh]:mm:ss  [m]:ss  [mm]:ss.00  [s]  [ss].00  [h]  h" h "mm" min"  h.mm  [$-409]h:mm\ AM/PM
        [$-F400]h:mm:ss\ AM/PM  [$-412]AM/PM\ h:mm  [$-407]h:mm\ AM/PM  [$-407]mm:ss.0  d/m hh:mm:ss""",
        TIMES,
    ),
    ("yyyy-mm-dd  dddd  h:mm  [h]:mm", [-0.25, 1, 59, 60, 61, -45103, -148733, 2958465, 3000000]),
    ("[DBNum1][$-804]0  [NatNum1][$-439]0  [$-D00041E]0  0 apples  0.0.0", [12]),
]
IN_1904 = ("yyyy-mm-dd  dddd  h:mm  [h]:mm", [0, 1, 44623.5, -0.25])
# Windows' numbers for languages, which format codes use.
LANGUAGES = """402 403 404 405 406 407 408 409 40B 40C 40D 40E 40F 410 411 412 413 414 415 416 418 419 41A 41B 41D 41F
421 422 424 425 426 427 42A 42D 436 439 43E 445 452 456 804 807 809 80A 80C 813 816 83C C07 C09 C0A C0C
1009 100C 1409 1809 1C09 2C0A 240A 4009"""


def pairs(codes, values):
    return [(code, value) for line in codes.splitlines() for code in line.strip().split("  ") for value in values]


def ask(questions, is_1904=False):
    """What is shown for each format code and value."""
    book = openpyxl.Workbook()
    if is_1904:
        book.epoch = CALENDAR_MAC_1904
    for row, (code, value) in enumerate(questions, 1):
        book.active.append([row, value])
        book.active.cell(row, 2).number_format = code
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        book.save(folder / "questions.xlsx")
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", AS_SHOWN, "questions.xlsx"]
        subprocess.run(command, cwd=folder, env=os.environ | {"LC_ALL": "C.UTF-8"}, check=True, capture_output=True)
        with (folder / "questions.csv").open(encoding="utf-8", newline="") as file:
            return [shown for _, shown in csv.reader(file)]


def write_answers():
    # openpyxl saves these codes as their numbers alone, as Excel does.
    questions = [
        (code, value) for code in BUILTIN_FORMATS.values() for value in (DATES if is_date_format(code) else NUMBERS)
    ]
    questions += [pair for codes, values in QUESTIONS for pair in pairs(codes, values)]
    lines = []
    for asked, is_1904 in ((list(dict.fromkeys(questions)), False), (pairs(*IN_1904), True)):
        for (code, value), shown in zip(asked, ask(asked, is_1904), strict=True):
            lines.append(json.dumps([code, value, is_1904, shown], ensure_ascii=False) + "\n")
    ANSWERS.write_text("".join(lines), encoding="utf-8")


def write_names():
    # The middle of each month of 2026, and a week from a Monday.
    months, week = [46037 + 30 * month for month in range(12)], list(range(46027, 46034))
    beside_day = ("d mmm", "d mmmm", "mmm d", "mmmm d")
    forms = dict.fromkeys(("mmm", "mmmm", *beside_day), months) | {"ddd": week, "dddd": week}
    forms |= {"h AM/PM": [1 / 24, 13 / 24], "d/m": months[:1], "#,##0.0": [1234567.5]}
    languages = LANGUAGES.split()
    shown = iter(ask([(f"[$-{each}]{code}", day) for each in languages for code in forms for day in forms[code]]))
    lines = []
    for language in languages:
        names = {code: [next(shown) for _ in days] for code, days in forms.items()}
        for code in beside_day:
            day = r"^\d+ " if code.startswith("d") else r" \d+$"
            names[code] = [re.sub(day, "", name) for name in names[code]]
            # A month has a second form only in languages that inflect it.
            if names[code] == names[code.strip("d ")]:
                del names[code]
        names["AM/PM"] = [name.removeprefix("1 ") for name in names.pop("h AM/PM")]
        names["/"], names["number"] = [names.pop("d/m")[0].strip("15")], names.pop("#,##0.0")
        joined = {code: "|".join(each) for code, each in names.items()}
        lines.append(f'"{language}": {json.dumps(joined, ensure_ascii=False)}')
    NAMES.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    write_answers()
    write_names()
