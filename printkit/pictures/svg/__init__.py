"""Reads an SVG file as a frame of shapes.

svgelements parses path data, arcs and transforms. The rest of the document is read by this package, since the library's
own reader sets no limits and silently skips what it does not know.
"""

from svgelements import Matrix

from printkit.core.frame import Drawing, Finish, Frame, Shape
from printkit.core.geometry import Size, rectangle
from printkit.core.problems import Place, Problems
from printkit.pictures.svg.expansion import check_expansion
from printkit.pictures.svg.marks import bounds, shapes_in
from printkit.pictures.svg.omissions import NOTHING, OFF_PAGE, Omissions
from printkit.pictures.svg.properties import INITIAL, Context
from printkit.pictures.svg.styles import apply_styles
from printkit.pictures.svg.tree import Tree, parse
from printkit.pictures.svg.viewports import stated_size
from printkit.pictures.svg.walker import Walker

# Every drawing is stored with its longer side this many mm long, so that the PDF's rounding cannot be seen. It is
# scaled when it is placed.
LONGER_SIDE = 200.0
MOST_ASPECT_RATIO = 10_000
# A browser gives this size in pixels to a drawing that states none.
DEFAULT_SIZE = Size(300, 150)


def read_drawing(content: bytes | str, file: str, place: Place, problems: Problems) -> Drawing:
    """Reads an SVG, and warns of whatever does not print exactly. `place` is where the file is named."""
    omissions = Omissions()
    tree = parse(content, file, omissions)
    check_expansion(tree)
    apply_styles(tree, omissions)
    # The check is repeated, since only the styles tell which clip paths and masks are used.
    check_expansion(tree)
    if viewport := stated_size(tree):
        corner, size = 0j, viewport
    else:
        viewport = DEFAULT_SIZE
        corner, size = _content_bounds(tree)
    if max(size) > MOST_ASPECT_RATIO * min(size):
        message = f"this drawing is more than {MOST_ASPECT_RATIO:,} times as long as it is wide"
        raise tree.mistake(tree.root, message, "correct its width, height and viewBox")
    scale = LONGER_SIDE / max(size)
    page = Size(size.width * scale, size.height * scale)
    matrix = Matrix(scale, 0, 0, scale, -corner.real * scale, -corner.imag * scale)
    marks = Walker(tree, page, scale, omissions).element(tree.root, Context(matrix, viewport, INITIAL))
    if not marks and not omissions:
        omissions.note(NOTHING, tree.root.line)
    if marks and not any(_is_on(page, shape) for shape in shapes_in(marks)):
        omissions.note(OFF_PAGE, tree.root.line)
    omissions.warn(file, place, problems)
    edge = rectangle(0, 0, *page)
    if (background := tree.root.style.get("background-color")) and background.opacity:
        marks.insert(0, Shape(edge, background.paint, None, finish=Finish(opacity=background.opacity)))
    return Drawing(Frame(*page, tuple(marks), stamp=True, clip=edge))


def _is_on(page: Size, shape: Shape) -> bool:
    x, y, width, height = bounds([shape], Matrix(), with_strokes=True)
    return -width < x < page.width and -height < y < page.height


def _content_bounds(tree: Tree) -> tuple[complex, Size]:
    """Returns the corner and the size of the box around all that is drawn."""
    marks = Walker(tree, DEFAULT_SIZE, 1, Omissions()).element(tree.root, Context(Matrix(), DEFAULT_SIZE, INITIAL))
    box = bounds(marks, Matrix(), with_strokes=True)
    return (complex(box.x, box.y), box.size) if min(box.size) > 1e-9 else (0j, DEFAULT_SIZE)
