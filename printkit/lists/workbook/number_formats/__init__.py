"""Formats a cell's value by its format code, such as `0.00`.

It follows ECMA-376, part 1, 18.8.31, and does as LibreOffice does where the standard is silent.
"""

import operator

from printkit.lists.workbook.number_formats.codes import FormatSection, literal, sections_of
from printkit.lists.workbook.number_formats.dates import shown_date
from printkit.lists.workbook.number_formats.digits import general, shown_digits
from printkit.lists.workbook.number_formats.fractions import fraction_bar, shown_fraction
from printkit.lists.workbook.number_formats.languages import with_separators
from printkit.lists.workbook.shown_cell import UNSURE_SIGN, ShownCell

COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
# These are the conditions of sections that state none, by the number of sections in the code. The last section is for
# all other numbers.
USUAL_CONDITIONS = {2: [(">=", 0.0)], 3: [(">", 0.0), ("<", 0.0)]}


def shown_text(text: str, code: str) -> ShownCell:
    sections = sections_of(code)
    last = sections[-1]
    if len(sections) < 4 and "@" not in last.tokens:
        return ShownCell(text)
    return ShownCell("".join(text if token == "@" else literal(token) for token in last.tokens), last.warning)


def shown_number(number: float, code: str, is_1904: bool = False) -> ShownCell:
    """Formats a number. A date or a time is a number too: the days since 1900, or since 1904 in some Mac files."""
    if code == "General":
        return ShownCell(general(number))
    sections = [section for section in sections_of(code)[:3] if "@" not in section.tokens]
    index = _section_index(number, sections)
    if index is None:
        has_conditions = any(section.condition for section in sections)
        return ShownCell(general(number), UNSURE_SIGN if number < 0 and has_conditions else None)
    section = sections[index]
    is_signed = number < 0 and not _is_for_negatives(sections, index)
    if section.is_date:
        return shown_date(number if is_signed else abs(number), section, is_1904)
    show = shown_digits if fraction_bar(section.tokens) is None else shown_fraction
    shown = with_separators(show, abs(number), section)
    warning = section.warning or shown.warning
    # Padding aligns the numbers in a column. It has no use on a card, so it is removed.
    text = " ".join(word for word in shown.text.split(" ") if word)
    if is_signed and text != " ".join(with_separators(show, 0, section).text.split()):
        # In a section after one with a condition, Excel shows the minus sign and LibreOffice does not.
        return ShownCell(f"-{text}", warning or (UNSURE_SIGN if index else None))
    return ShownCell(text, warning)


def _section_index(number: float, sections: list[FormatSection]) -> int | None:
    """Returns the index of the first section whose condition the number meets, or None if there is none."""
    usual = USUAL_CONDITIONS.get(len(sections), [])
    for index, section in enumerate(sections):
        condition = section.condition or (usual[index] if index < len(usual) else None)
        if condition is None or COMPARISONS[condition[0]](number, condition[1]):
            return index
    return None


def _is_for_negatives(sections: list[FormatSection], index: int) -> bool:
    """Says whether the section is only for negative numbers, and so writes its own sign or brackets."""
    if condition := sections[index].condition:
        return condition == ("<", 0)
    return index == 1 and (len(sections) == 3 or sections[0].condition in (None, (">", 0), (">=", 0)))
