"""Sets pupils' pages anew for half of the paper, so that two of them share one side of a sheet."""

from dataclasses import replace

from printkit.block.base import ForClass
from printkit.core.geometry import Size
from printkit.core.hints import Flag, SectionName, Wording
from printkit.core.page import CLASS_COPY, Page
from printkit.core.problems import Place, Problems
from printkit.draw.pen import Pen
from printkit.engine.paginate.pages import paginate
from printkit.engine.prepare.section import PreparedSection
from printkit.spec.model import Layout

# In mm. A half page has no wider margin than this, since it needs all the room that a printer can reach.
WIDEST_MARGIN = 10.5


def in_halves(prepared: PreparedSection, paper: Size, layout: Layout, pen: Pen) -> list[Page]:
    """Returns a section's half pages, or its whole pages if it is not a pupil's or does not fit.

    A section fits if half of the paper causes no error, no further page and no further warning.
    """
    if not _may_be_halved(prepared):
        return paginate(prepared, paper, layout, pen)
    half = Size(max(paper) / 2, min(paper))
    halves: list[Page] = []
    on_half, on_whole = Problems(), Problems()
    narrow = replace(prepared.margin_from, margin=min(prepared.margin_from.margin, WIDEST_MARGIN))
    with on_half.gathered():
        halves = paginate(prepared._replace(margin_from=narrow), half, layout, pen._replace(problems=on_half))
    if on_half.has_errors or on_half.warnings or len(halves) > 1:
        wholes = paginate(prepared, paper, layout, pen._replace(problems=on_whole))
        if on_half.has_errors or len(halves) > len(wholes) or not _messages(on_half) <= _messages(on_whole):
            pen.problems.add_all(on_whole)
            return [page._replace(fit="too large for half") for page in wholes]
    pen.problems.add_all(on_half)
    return [page._replace(fit="half") for page in halves]


def _may_be_halved(prepared: PreparedSection) -> bool:
    """Says whether a section is a pupil's own, with no cards, board, cut-outs or answer keys."""
    if prepared.origin.copy == CLASS_COPY:
        return False
    return not any(
        block.makes_cards or block.is_cut_up or block.is_true_size or block.has_board or block.contains(ForClass)
        for block in (each.block for each in prepared.blocks)
    )


def _messages(problems: Problems) -> set[str]:
    return {warning.message for warning in problems.warnings}


def warn_of_whole_sheets(pages: list[Page], file: Place, problems: Problems) -> None:
    """Adds one warning if some pupils' pages did not fit on half a sheet, or if there was nothing to halve."""
    if sections := dict.fromkeys(page.origin.section for page in pages if page.fit == "too large for half"):
        count = sum(page.fit == "too large for half" for page in pages)
        pages_keep = "1 page keeps" if count == 1 else f"{count} pages keep"
        names = [part for name in sections for part in (", ", SectionName(name))][1:]
        message = Wording(f"{pages_keep} a whole sheet, since half is too small for ", *names)
        problems.warn(message, file, "for half sheets, put fewer words or puzzles on a page, or use larger paper")
    elif not any(page.fit == "half" for page in pages):
        message = Wording(Flag("per-sheet", "2"), " changes nothing here")
        hint = "cards, boards, large print and the pages that a class shares keep whole sheets"
        problems.warn(message, file, hint)
