"""Turns LaTeX into MathML, and that into SVG. Only this module imports ziamath."""

import math
import re
import threading
import warnings
from functools import lru_cache
from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring

from printkit.text.latex.source import DEEPEST_NESTING, SPLIT_IT, UnreadableFormula, checked_latex

with warnings.catch_warnings():
    # ziamath finds its font with a function that Python 3.11 and 3.12 call deprecated.
    warnings.simplefilter("ignore", DeprecationWarning)
    from ziamath.config import config
    from ziamath.tex import tex2mml
    from ziamath.zmath import Math, loadedfonts

# An em has this many units in the SVG.
SVG_EM = 24
# Glyphs are written as plain paths, and an exponent of an exponent stays large enough for a copier.
config.svg2, config.precision, config.minsizefraction = False, 8, 0.6
FONT = loadedfonts["default"]
# ziamath changes the settings of its one font as it works, and the web page's server has several threads.
ONE_AT_A_TIME = threading.Lock()
# Each of these elements must have so many children.
PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3, "mover": 2, "munder": 2, "munderover": 3}
NESTING = {*PARTS, "msqrt", "menclose", "mtable"}
# ziamath lays out all that is within one of these twice, so its time doubles with each level.
ROWS = {"math", "mrow", "mtd", "mpadded", "mphantom", "msqrt", "menclose"}
# The quadratic formula takes about STEPS_OF_A_FORMULA steps, and no formula may count as more than HEAVIEST such.
STEPS_OF_A_FORMULA, HEAVIEST = 400, 20
# The converter writes this for \not, and ziamath would print it beside the sign that it should cross out.
LOOSE_SLASH = "\u29f8"
SIGNS, BEFORE_A_SIGN = set("+−±∓"), set("=≠<>≤≥≈+−×÷·⋅([{,;:→")
CHECK_IT = r"check that each command has all its parts, as in \frac{1}{2} and x^{2}"


@lru_cache(maxsize=4096)
def weight_of(latex: str) -> int:
    """Checks a formula without typesetting it, and returns how many ordinary formulas it counts as."""
    return _weight(_mathml(latex))


def svg_of(latex: str) -> Element:
    """Typesets a formula, with its baseline at y = 0. Its fractions are as large as on a line of their own."""
    mathml = _mathml(latex)
    with ONE_AT_A_TIME:
        FONT.language("math", "")  # type: ignore[no-untyped-call]
        try:
            return Math(mathml, SVG_EM, margin=0).svgxml()
        except Exception:
            # ziamath has no error of its own, and fails in whichever way its code happens to.
            raise UnreadableFormula(latex, "cannot be typeset", CHECK_IT) from None


def _mathml(latex: str) -> Element:
    checked = checked_latex(latex)
    try:
        root = fromstring(tex2mml(checked))
    except Exception:
        # The converter's errors share no base class.
        raise UnreadableFormula(latex, "cannot be read", CHECK_IT) from None
    for element in root.iter():
        _tidy(element)
        _check(element, latex)
    if _depth(root) > DEEPEST_NESTING:
        raise UnreadableFormula(latex, f"is nested past the limit of {DEEPEST_NESTING} levels", SPLIT_IT)
    if _weight(root) > HEAVIEST:
        raise UnreadableFormula(latex, "is past the limit, since it is both long and deeply nested", SPLIT_IT)
    return root


def _tidy(element: Element) -> None:
    element.tag = element.tag.rpartition("}")[2]
    if element.text and element.tag != "mtext":
        # The converter leaves the hyphen in -2cm, and the backslash in \big\{.
        element.text = re.sub(r"\\([{}])", r"\1", element.text).replace("-", "−")
    for before, sign in pairwise(element if element.tag in ROWS else ()):
        # In x = -1, the minus belongs to its number and is no subtraction.
        if sign.text in SIGNS and before.text in BEFORE_A_SIGN:
            sign.set("form", "prefix")
    # ziamath sets these so close that a child would read two numbers as one.
    if element.tag == "mtable":
        element.attrib.setdefault("columnspacing", "0.7em")
    elif element.text in ("×", "÷"):
        element.attrib.update(lspace="mediummathspace", rspace="mediummathspace")


def _check(element: Element, latex: str) -> None:
    text = element.text or ""
    if command := re.search(r"\\(?:[A-Za-z]+|.)", text):
        if element.tag == "mtext":
            raise UnreadableFormula(latex, rf"has {command[0]} within \text", "end the text before it")
        raise UnreadableFormula(latex, f"has the unknown command {command[0]}", "check its spelling")
    if missing := next((char for char in text if not FONT.glyphindex(char)), None):
        cause = f"has {missing!r} (U+{ord(missing):04X}), which the font for maths lacks"
        raise UnreadableFormula(latex, cause, "write it outside the formula")
    # A command that lacks its last part takes the closing brace for that part.
    if len(element) != PARTS.get(element.tag, len(element)) or (element.tag, text) == ("mi", "}"):
        raise UnreadableFormula(latex, "cannot be read", CHECK_IT)
    if text == LOOSE_SLASH:
        raise UnreadableFormula(latex, r"has a \not that cannot be printed", r"use one sign, such as \neq or \notin")
    if "solid" in element.get("columnlines", ""):
        raise UnreadableFormula(latex, "has lines between its columns, which printkit cannot print", "delete the |")


def _depth(element: Element) -> int:
    return (element.tag in NESTING) + max(map(_depth, element), default=0)


def _weight(root: Element) -> int:
    return math.ceil(_steps(root) / STEPS_OF_A_FORMULA)


def _steps(element: Element) -> int:
    return 1 + len(element.text or "") // 4 + sum(map(_steps, element)) * (2 if element.tag in ROWS else 1)
