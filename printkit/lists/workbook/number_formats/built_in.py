"""Lists the format codes that XLSX files name only by number."""

from printkit.lists.workbook.number_formats.codes import REGIONAL

REGIONAL_DAY = f"{REGIONAL}yyyy-mm-dd"
REGIONAL_DAY_AND_TIME = f"{REGIONAL_DAY} hh:mm"
BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys((5, 6), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: REGIONAL_DAY,
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: REGIONAL_DAY_AND_TIME,
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    41: '#,##0;(#,##0);"-"',
    42: '$#,##0;$(#,##0);$"-"',
    43: '#,##0.00;(#,##0.00);"-"',
    44: '$#,##0.00;$(#,##0.00);$"-"',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
    # These numbers stand for East Asian dates and times, which differ from one country to the next.
    **dict.fromkeys((*range(27, 32), 36, *range(50, 59)), REGIONAL_DAY),
    **dict.fromkeys(range(32, 36), "[unknown]h:mm:ss"),
}
# "[unknown]" is no valid token, so a code that has it prints with a warning about its format.
UNKNOWN_CODE = "[unknown]General"
