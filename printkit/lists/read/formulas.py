"""Finds the LaTeX in a list, and hides it from the rules that split a text into cells."""

import re

from printkit.core.shifts import FIRST_HIDDEN, revealed
from printkit.lists.table import Row

OPENING = re.compile(r"(?<!\\)\\[(\[]")
# A backslash takes the next character with it, so that the \\ which ends a matrix's row opens and closes nothing.
LATEX = re.compile(r"(?<!\\)\\(?:\((?:[^\\]|\\[^()])*+\\\)|\[(?:[^\\]|\\[^\[\]])*+\\\])")


def with_formulas_hidden(text: str) -> str:
    """Replaces each formula by characters that no rule takes for a separator or a number."""

    def hidden(found: re.Match[str]) -> str:
        # Such a formula is either within CSV's quotes, or was left open and has run on into another cell.
        if re.search('["\t\n]', latex := found[0]):
            return latex
        return "".join(char if char > "\uffff" else chr(FIRST_HIDDEN + ord(char)) for char in latex)

    return LATEX.sub(hidden, text)


def with_formulas_revealed(rows: list[Row]) -> list[Row]:
    return [row._replace(cells=list(map(revealed, row.cells))) for row in rows]
