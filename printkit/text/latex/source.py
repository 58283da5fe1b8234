"""Checks a formula's LaTeX for what ziamath would print wrongly without a word, or would take too long over."""

import re
import unicodedata

from printkit.core.drawing_errors import DrawingError
from printkit.core.problems import quoted

LONGEST_FORMULA, DEEPEST_NESTING = 500, 8
SPLIT_IT = "split it into several formulas"
TOKEN = re.compile(r"\\(?:begin|end)\s*\{[^{}]*\}|\\[A-Za-z]+|\\.?|.")
TEXT_COMMAND = re.compile(r"\\(?:text(?:bf|it|rm|sf|tt|up|normal)?|mbox|fbox)")
WORDS = re.compile(rf"({TEXT_COMMAND.pattern})\s*\{{((?:[^\\{{}}$]|\\.)*)\}}")
# ziamath builds a brace or an arrow over a space from one piece after another, so a space must be short.
SPACE = re.compile(r"\\hspace\{-?(?:1?\d(?:\.\d+)?(?:cm|em|ex)|\d\d?(?:\.\d+)?(?:mm|pt))\}")
ENVIRONMENTS = ("aligned", "align*", "array", "cases", "matrix", "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "Vmatrix")
# Macros and lengths can take without end, and the converter or ziamath drops the effect of the other commands.
REFUSED = re.compile(
    r"\\(?:def|newcommand|newenvironment|DeclareMathOperator|unicode|href|style|class|tag|verb|rule|hline|hdashline"
    r"|(?:text)?color|f?colorbox|hbox|raise|lower|move(?:left|right)|m?kern|[hm]skip|mspace|above(?:withdelims)?|genfrac|skew"
    r"|math(?!(?:rm|bf|it|bb|cal|scr|frak|sf|tt|normal|ring|strut|op|bin|rel|ord)$)[A-Za-z]*)"
)
ESCAPED = {"%": r"\%", "$": r"\$", "#": r"\#", "&": r"\&"}


class UnreadableFormula(DrawingError):
    def __init__(self, latex: str, cause: str, hint: str) -> None:
        super().__init__(f"the formula {quoted(latex)} {cause}")
        self.hint = hint


def checked_latex(latex: str) -> str:
    """Returns the LaTeX as the converter needs it, or raises UnreadableFormula."""
    if len(latex) > LONGEST_FORMULA:
        raise UnreadableFormula(latex, f"is past the limit of {LONGEST_FORMULA} characters", SPLIT_IT)
    tidy = " ".join(unicodedata.normalize("NFC", latex).split())
    if not tidy:
        raise UnreadableFormula(latex, "is empty", r"write such as \frac{1}{2}")
    # The converter would print the extra room after a row's end, as in \\[2pt], as text.
    tidy = re.sub(r"\\\\\[[\d.]+[a-z]{2}\]", r"\\\\", tidy)
    tidy = re.sub(r"\\not ?=", r"\\neq ", tidy)
    _check_tokens(TOKEN.findall(SPACE.sub("x", WORDS.sub("x", tidy))), latex)
    # A comma between digits belongs to its number, as in 0,5 and 1,000, and so gets no space after it.
    parts = WORDS.split(tidy)
    parts[::3] = (re.sub(r"(?<=\d),(?=\d)", "{,}", part) for part in parts[::3])
    parts[2::3] = ("{" + _as_xml(words or " ") + "}" for words in parts[2::3])
    # The space hides a binomial from ziamath's own rewriting of it, which goes wrong at inner braces.
    return "".join(parts).replace(r"\binom{", r"\binom {").replace(r"\rbrace", r"\}")


def _as_xml(words: str) -> str:
    """Escapes the words of a `\\text`, which the converter copies into its XML as they are."""
    words = re.sub(r"\\[ ,;:]|~", " ", words)
    return re.sub(r"\\([%$#&_{}])|([&<>|])", lambda found: f"&#{ord(found[1] or found[2])};", words)


def _check_tokens(tokens: list[str], latex: str) -> None:
    # This has what must close each group that is open, from the outermost in.
    closers: list[str] = []
    for token in (token.replace(" ", "") if len(token) > 2 else token for token in tokens):
        if token.startswith(r"\begin{"):
            if token[7:-1] not in ENVIRONMENTS:
                raise UnreadableFormula(latex, f"has the unknown {token}", f"use one of {', '.join(ENVIRONMENTS)}")
            closers.append(token.replace("begin", "end", 1))
        elif token in ("{", r"\left"):
            closers.append("}" if token == "{" else r"\right")
        elif token in ("}", r"\right") or token.startswith(r"\end{"):
            if not closers:
                raise UnreadableFormula(latex, f"has a {token} that closes nothing", "delete it, or add its other half")
            if closers[-1] != token:
                break
            closers.pop()
        elif TEXT_COMMAND.fullmatch(token):
            raise UnreadableFormula(latex, f"has more than words in {token}", f"write such as {token}{{ and }}")
        elif token == r"\hspace":
            raise UnreadableFormula(latex, "has a space that cannot be read", r"write such as \hspace{1cm}, up to 19cm")
        elif REFUSED.fullmatch(token) or token in ("\\", r"\(", r"\)", r"\[", r"\]"):
            raise UnreadableFormula(latex, f"has {token}, which printkit cannot print", "write it without that")
        elif token in ESCAPED and not (token == "&" and any(each.startswith(r"\end") for each in closers)):
            raise UnreadableFormula(latex, f"has a bare {token}", f"to print that sign, write {ESCAPED[token]}")
        if len(closers) > DEEPEST_NESTING:
            raise UnreadableFormula(latex, f"is nested past the limit of {DEEPEST_NESTING} levels", SPLIT_IT)
    if closers:
        raise UnreadableFormula(latex, f"lacks a closing {closers[-1]}", "add it")
