"""Enlarges a page over several sheets that overlap."""

from collections.abc import Iterator
from string import ascii_uppercase

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Item, Placed, Shape
from printkit.core.geometry import Box, Count, Path, Size, line, rectangle
from printkit.core.hints import Change, Variants, Wording
from printkit.core.paint import INK, THIN_LINE
from printkit.core.problems import LayoutError, Place, mistake
from printkit.impose.credit import credit_label
from printkit.impose.sheet import Draft, Imprint, Sheet
from printkit.text.style import Style

MARGIN, OVERLAP, LABEL_HEIGHT = 10.0, 10.0, 9.0
MAP_HEIGHT = 6.5
# A page's own margin is cut down to this, since the sheets add theirs.
KEPT_MARGIN = 1.0


def paper_and_scale(page: Size, margin: float, grid: Count) -> tuple[Size, float]:
    """Returns the paper, turned the way that makes a page's poster larger, and how many times the page is enlarged."""
    trim = max(0, margin - KEPT_MARGIN)
    content = Size(page.width - 2 * trim, page.height - 2 * trim)

    def scale_on(paper: Size) -> float:
        return min(whole / part for whole, part in zip(_poster_size(_window(paper), grid), content, strict=True))

    paper = max(page, page.turned(), key=scale_on)
    return paper, scale_on(paper)


def enlarged(sheet: Sheet, draft: Draft, grid: Count, imprint: Imprint) -> Iterator[Sheet]:
    """Yields the sheets of one page's poster, row by row. Each shows a part of the page, with guides for joining it."""
    margin = min(draft.footer.x, draft.footer.y, draft.size.width - draft.footer.x - draft.footer.width)
    paper, scale = paper_and_scale(draft.size, margin, grid)
    if min(_window(paper).size) < 2 * OVERLAP:
        raise _too_small(imprint)
    window = _window(paper)
    corner = (complex(*_poster_size(window, grid)) - complex(*draft.size) * scale) / 2
    credit = credit_label(draft, imprint)
    credits = [Placed(credit, paper.width - MARGIN - credit.width, window.y + window.height)] if credit else []
    for row in range(grid.rows):
        for column in range(grid.columns):
            at = (
                complex(window.x - column * (window.width - OVERLAP), window.y - row * (window.height - OVERLAP))
                + corner
            )
            is_first = row == column == 0
            # A screen reader hears the page once.
            page = Placed(sheet.frame, at.real, at.imag, scale)
            shown = Frame(*paper, (page,), "" if is_first else "Artifact", clip=rectangle(*window))
            name = f"{ascii_uppercase[row]}{column + 1}"
            sheet_map = _sheet_map(grid, column, row, paper)
            room = Size(window.width - sheet_map.width - 3, MAP_HEIGHT)
            instruction = _instruction(name, room, imprint)
            top = paper.height - MARGIN - MAP_HEIGHT
            label = (
                Placed(sheet_map, MARGIN, top),
                Placed(instruction, MARGIN + sheet_map.width + 3, top + (MAP_HEIGHT - instruction.height) / 2),
            )
            guides = Frame(*paper, (*_seam_marks(window, grid, column, row), *label, *credits), "Artifact")
            yield sheet._replace(
                frame=Frame(*paper, (Placed(shown), Placed(guides))), bookmark=sheet.bookmark if is_first else ""
            )


def _instruction(name: str, room: Size, imprint: Imprint) -> Frame:
    try:
        text = imprint.words.say("poster", name=name)
        return imprint.typesetter.fitted(text, Style(8.5, leading=1.1, longest_line=200), *room)
    except Overflow:
        raise _too_small(imprint) from None


def _too_small(imprint: Imprint) -> LayoutError:
    message = "this paper is too small for the overlap and the label on a poster's sheets"
    hint = Wording("use larger paper", Variants(", such as ", page=": "), Change({"size": "a4"}, verb=""))
    return mistake(message, Place(imprint.place.file), hint)


def _window(paper: Size) -> Box:
    """Returns the part of a poster's sheet that shows the enlarged page."""
    return Box(MARGIN, MARGIN, paper.width - 2 * MARGIN, paper.height - 2 * MARGIN - LABEL_HEIGHT)


def _poster_size(window: Box, grid: Count) -> Size:
    """Returns the size of the whole poster, once its sheets overlap."""
    return Size(grid.columns * (window.width - OVERLAP) + OVERLAP, grid.rows * (window.height - OVERLAP) + OVERLAP)


def _seam_marks(window: Box, grid: Count, column: int, row: int) -> list[Item]:
    """Draws crosses on each seam, which is the middle of an overlap, and a cutting line on the top and left seams."""
    x, y, width, height = window
    half = OVERLAP / 2
    seams = (
        (column > 0, complex(x + half, y), height * 1j, True),
        (row > 0, complex(x, y + half), complex(width), True),
        (column < grid.columns - 1, complex(x + width - half, y), height * 1j, False),
        (row < grid.rows - 1, complex(x, y + height - half), complex(width), False),
    )
    marks: list[Item] = []
    for has_neighbor, start, along, is_cut in seams:
        if has_neighbor:
            crosses: Path = ()
            for at in (start + along * share for share in (0.12, 0.88)):
                crosses += line(at - 1.2 - 1.2j, at + 1.2 + 1.2j) + line(at - 1.2 + 1.2j, at + 1.2 - 1.2j)
            marks.append(Shape(crosses, weight=THIN_LINE))
            if is_cut:
                marks.append(Shape(line(start, start + along), weight=THIN_LINE, dash=(2, 2)))
    return marks


def _sheet_map(grid: Count, column: int, row: int, paper: Size) -> Frame:
    """Draws a small map of the poster's sheets, with the sheet at `column` and `row` filled in."""
    cell_height = (MAP_HEIGHT - THIN_LINE) / grid.rows
    cell_width = min(cell_height * paper.width / paper.height, 30 / grid.columns)
    cells = [
        Shape(
            rectangle(THIN_LINE + x * cell_width, y * cell_height, cell_width, cell_height),
            INK if (x, y) == (column, row) else None,
            weight=THIN_LINE,
        )
        for y in range(grid.rows)
        for x in range(grid.columns)
    ]
    return Frame(cell_width * grid.columns, MAP_HEIGHT, tuple(cells))
