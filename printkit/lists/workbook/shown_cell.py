"""Holds what a spreadsheet's cell prints as, and the reasons why that may differ from the screen."""

from typing import NamedTuple

AS_TEXT = "if that is wrong, type it as text, with an apostrophe first"


class CellWarning(NamedTuple):
    # The message continues a sentence that starts with the cell's name, such as "cell B3".
    message: str
    hint: str
    is_error: bool = False


class ShownCell(NamedTuple):
    text: str
    warning: CellWarning | None = None


REGIONAL_DATE = CellWarning(
    "has a date in the computer's own format, which is printed as year-month-day",
    "to choose another way, give the cells a date format of your own, or make them text",
)
REGIONAL_NAMES = CellWarning(
    "has a date or time in the computer's own format, which is printed in English",
    "to choose another way, give the cells a format of your own, or make them text",
)
UNKNOWN_FORMAT = CellWarning("has a number format that printkit knows only in part", AS_TEXT)
UNKNOWN_LANGUAGE = CellWarning("has a format for a language that printkit does not know", AS_TEXT)
UNSURE_SIGN = CellWarning("has a negative number whose format may hide the minus sign", AS_TEXT)
UNSURE_ROUNDING = CellWarning("has a number that some spreadsheet programs round down and others up", AS_TEXT)
UNSURE_DATE = CellWarning("has a date or time on which spreadsheet programs disagree", AS_TEXT)
NO_DATE = CellWarning("has the format of a date, but its number is outside the calendar", AS_TEXT)
MAYBE_UNCALCULATED = CellWarning(
    "has a formula that may never have been calculated", "open the file in a spreadsheet program, and save it again"
)
PICTURE = CellWarning(
    "holds a picture, and is printed empty", "save each as a file beside the table, and write its name in the cell"
)

UNCALCULATED = MAYBE_UNCALCULATED._replace(message="has a formula that was never calculated", is_error=True)
ERROR_VALUE = CellWarning("shows an error", "mend the formula, and save the file", is_error=True)
TOO_LONG_A_TIME = CellWarning(
    "has a number that is too large for a length of time", "give it the format of a number, or of text", is_error=True
)
