"""A block computes with the theme's sizes and hands work to the fitter. It never asks whether this is large print."""

import ast

import pytest
from reading import ROOT

from printkit.draw.theme import PrintTheme

FOLDERS = ("activities", "blocks", "block", "draw")
# Each of these has one value in ordinary print and another in large print, and so would give the answer away.
TELLTALES = {*PrintTheme._fields, "least_cell", "theme", "fitter", "least_size", "for_small_print", "large_print"}


def is_telltale(node, names):
    if isinstance(node, ast.NamedExpr):
        return is_telltale(node.value, names)
    if isinstance(node, ast.Attribute):
        return node.attr in TELLTALES
    return isinstance(node, ast.Name) and node.id in names


def is_fixed(node):
    """Says whether an expression is a literal, a constant's name, or a new object such as `PrintTheme()`."""
    if isinstance(node, ast.Call):
        return not node.args and isinstance(node.func, ast.Name)
    if isinstance(node, ast.Attribute):
        return node.attr == "inf" or is_fixed(node.value)
    return isinstance(node, ast.Constant) or (isinstance(node, ast.Name) and node.id.isupper())


def asked_about(node):
    """Returns the expressions from which this node makes a yes or a no, other than by comparing two sizes."""
    match node:
        case ast.If(test=test) | ast.IfExp(test=test) | ast.While(test=test) | ast.Match(subject=test):
            return [test]
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return [operand]
        case ast.BoolOp(values=values) | ast.comprehension(ifs=values):
            return values
        case ast.Call(func=ast.Name(id="bool" | "isinstance" | "type") | ast.Attribute(attr="isinf" | "isfinite")):
            return node.args
        case ast.Compare(left=left, ops=operators, comparators=others):
            sides = [left, *others]
            is_order = all(isinstance(each, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for each in operators)
            return [] if is_order and sum(not is_fixed(side) for side in sides) > 1 else sides
    return []


def names_for_telltales(tree):
    """Returns the variables that hold a telltale, such as `scale` after `scale = pen.theme.picture_scale`."""
    names = set(PrintTheme._fields)
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            targets, values = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
            pairs = zip(targets, values, strict=False)
            names |= {name.id for name, value in pairs if isinstance(name, ast.Name) and is_telltale(value, names)}
    return names


def offers_one_arrangement(node):
    """A fitter that is offered a single other arrangement has nothing to try, and is only an `if`."""
    match node:
        case ast.Call(func=ast.Attribute(attr="arrangement"), args=[_, ast.List(elts=[_]) | ast.Tuple(elts=[_]), *_]):
            return True
    return False


def flags_in(source):
    """Returns the numbers of the lines that use large print as a flag."""
    lines = set()
    for function in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)):
        names = names_for_telltales(function)
        for node in ast.walk(function):
            lines |= {asked.lineno for asked in asked_about(node) if is_telltale(asked, names)}
            if offers_one_arrangement(node):
                lines.add(node.lineno)
    return sorted(lines)


@pytest.mark.parametrize("folder", FOLDERS)
def test_no_condition_asks_whether_this_is_large_print(folder):
    paths = sorted((ROOT / "printkit" / folder).rglob("*.py"))
    assert len(paths) > 10
    assert [f"{path.relative_to(ROOT)}:{line}" for path in paths for line in flags_in(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "statement",
    [
        "if pen.theme.least_type: pass",
        "return 1 if self.size and pen.theme.picture_scale > 1 else 2",
        "return not pen.typesetter.least_size",
        "return draw(bool(pen.theme.least_type))",
        "return pen.theme.least_type >= LARGE_PRINT_SIZE",
        "return [each for each in rows if pen.theme.spare_cell_padding]",
        "return math.isinf(pen.theme.pages_per_puzzle)",
        "return pen.theme != PrintTheme()",
        "return pen.fitter is DRAWS_ONCE",
        "return isinstance(pen.fitter, LargeFitter)",
        "return pen.fitter.arrangement(lambda _: False, [lambda _: True], pen)",
        "width, scale = 3, pen.theme.picture_scale; return scale > 1",
    ],
)
def test_a_flag_is_caught_even_in_disguise(statement):
    assert flags_in(f"def lay_out(pen):\n    {statement}") == [2]


@pytest.mark.parametrize(
    "statement",
    [
        "return max(size, pen.theme.least_type)",
        "return half >= NARROWEST * pen.theme.picture_scale",
        "return len(pages) > pen.theme.pages_per_puzzle",
        "return pen.fitter.group(group, area, pen)",
    ],
)
def test_a_size_from_the_theme_is_no_flag(statement):
    assert flags_in(f"def lay_out(pen):\n    {statement}") == []
