"""Loads the fonts that are given with `--font`, under a layout's `fonts`, and in its theme."""

from pathlib import Path

from printkit.core.face import LARGEST_FONT, Face
from printkit.core.hints import Flag, Variants, Wording
from printkit.core.problems import Place, Problem, Problems, quoted
from printkit.engine.plan.plan import Plan
from printkit.text.fonts import FontSet
from printkit.text.theme_fonts import ThemeFonts

MOST_LETTERS_SHOWN = 12


def fonts_for(plan: Plan, problems: Problems) -> FontSet:
    """Loads all the fonts of a build. Those from `--font` are tried before those under the layout's `fonts`."""
    files, theme = plan.source.files, plan.layout.theme

    def read(path: Path, place: Place | None) -> Face:
        try:
            return Face(files.read(path, LARGEST_FONT, place), plan.language)
        except ValueError as error:
            remove = Wording("; to remove it, use its × below ", Flag("font"))
            hint = Wording("use another .ttf, .otf or .ttc file", Variants("", page=remove, in_editor=""))
            problems.add(Problem(f"cannot use the font '{path}': {error}", place, hint))
            raise problems.as_error() from None

    def theme_font(name: str, key: str) -> Face | None:
        return read(plan.find(name, theme.place(key)), theme.place(key)) if name else None

    own = [read(path, None) for path in plan.choices.fonts]
    own += [read(path, place) for path, place in plan.fonts]
    themed = ThemeFonts(theme_font(theme.body_font, "body-font"), theme_font(theme.title_font, "title-font"))
    return FontSet(own, plan.language, themed)


def warn_of_lacking_letters(fonts: FontSet, plan: Plan, problems: Problems) -> None:
    for key, letters in fonts.theme.lacking.items():
        if letters:
            named = " ".join(list(letters)[:MOST_LETTERS_SHOWN]) + (" ..." if len(letters) > MOST_LETTERS_SHOWN else "")
            message = f"this font lacks {quoted(named)}, so another font stands in"
            problems.warn(message, plan.layout.theme.place(key), "choose a font that has all the letters of your text")
