"""Reads the fonts that a command, a layout and its theme name."""

from pathlib import Path

from printkit.core.face import LARGEST_FONT, Face
from printkit.core.hints import Flag, Variants, Wording
from printkit.core.problems import Place, Problem, Problems, quoted
from printkit.engine.plan.plan import Plan
from printkit.text.fonts import FontSet
from printkit.text.theme_fonts import ThemeFonts

MOST_NAMED = 12


def fonts_for(plan: Plan, problems: Problems) -> FontSet:
    """Reads all the fonts of a build. Those that the command names come before the layout's."""
    files, theme = plan.source.files, plan.layout.theme

    def read(path: Path, place: Place | None) -> Face:
        try:
            return Face(files.read(path, LARGEST_FONT, place), plan.language)
        except ValueError as error:
            remove = Wording("; to remove it, use its × below ", Flag("font"))
            hint = Wording("use another .ttf, .otf or .ttc file", Variants("", page=remove, in_editor=""))
            problems.add(Problem(f"cannot use the font '{path}': {error}", place, hint))
            raise problems.as_error() from None

    def of_theme(name: str, key: str) -> Face | None:
        return read(plan.find(name, theme.place(key)), theme.place(key)) if name else None

    own = [read(path, None) for path in plan.choices.fonts]
    own += [read(path, place) for path, place in plan.fonts]
    themed = ThemeFonts(of_theme(theme.body_font, "body-font"), of_theme(theme.title_font, "title-font"))
    return FontSet(own, plan.language, themed)


def warn_of_lacking_letters(fonts: FontSet, plan: Plan, problems: Problems) -> None:
    for key, letters in fonts.theme.lacking.items():
        if letters:
            named = " ".join(list(letters)[:MOST_NAMED]) + (" ..." if len(letters) > MOST_NAMED else "")
            message = f"this font lacks {quoted(named)}, so another font stands in"
            problems.warn(message, plan.layout.theme.place(key), "choose a font that has all the letters of your text")
