"""Declares every setting of a build, once.

A declaration gives the command line's flag, the argument of `printkit.build`, the name in a query string and the
control on the web page. To add a setting, add a field here, and read it from `Settings` where it has its effect.
"""

import copy
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any, Literal, Self, get_args

from printkit.core.geometry import PAPERS, Count, Duplex
from printkit.core.hints import OPTION_PREFIX, Change, Flag, Wording
from printkit.core.paint import Ink
from printkit.core.problems import mistake, quoted, suggest
from printkit.spec.setting_kinds import (
    Control,
    ListFiles,
    OneFile,
    OneOf,
    OptionValues,
    OverridableDefault,
    Parsed,
    Repeated,
    Setting,
    SeveralFiles,
    Switch,
    WholeNumber,
)
from printkit.spec.setting_parsers import read_columns, read_facts, read_language, read_offset, read_paper, read_poster

LANGUAGES = {"en": "English", "es": "Español", "es-MX": "Español (México)", "fr": "Français", "de": "Deutsch"}
POSTERS = {"1x2": "1 × 2 sheets", "2x1": "2 × 1 sheets", "2x2": "2 × 2 sheets", "3x3": "3 × 3 sheets"}


@dataclass(frozen=True)
class Settings:
    """Holds what the user chose for a build. Each value is checked on creation, and a wrong one raises LayoutError."""

    size: Parsed[str | None, str | None] = Parsed(
        f"{', '.join(PAPERS)}, or such as 148x105mm. Default: the layout's, or a4.",
        parse=read_paper,
        metavar="PAPER",
        noun="paper",
        variable="PRINTKIT_SIZE",
        control=Control("Paper", "printing", choices={name: name.title() for name in PAPERS}),
    )
    seed: Parsed[str | int | None, str | None] = Parsed(
        "Chooses the random content; 'random' picks a seed. Default: the layout's.",
        parse=str,
        control=Control(
            "Shuffle code", "last", help="Each page's foot has it after “Seed”. The same code gives the same pages."
        ),
        in_playtest=True,
    )
    options: OptionValues = OptionValues(
        "An option of the layout.", flag="set", metavar="NAME=VALUE", in_playtest=True, in_zip=True
    )
    _: KW_ONLY
    language: Parsed[str | None, str | None] = Parsed(
        "Print a translation, such as es, fr, de or es-MX. Default: the layout's language.",
        parse=read_language,
        metavar="CODE",
        variable="PRINTKIT_LANGUAGE",
        control=Control("Language", "printing", choices={"": "As written", **LANGUAGES}),
        in_zip=True,
    )
    data: ListFiles = ListFiles(
        "Your list: CSV, TSV, TXT, XLSX, ODS or DOCX. NAME is one of the layout's lists.",
        metavar="[NAME=]FILE",
        in_playtest=True,
    )
    facts: Parsed[str | None, str | None] = Parsed(
        "Maths in place of a list: times:2,5,10, divide:2..9, add:1000, subtract:20, count:20, time:15, fractions:8, "
        "percent or decimals.",
        parse=read_facts,
        metavar="FACTS",
        in_playtest=True,
        in_zip=True,
    )
    names: OneFile = OneFile("A class list. Each pupil gets a copy with their name on it.", is_private=True)
    name_columns: Parsed[str | int | Sequence[str | int], Sequence[str]] = Parsed(
        "The class list's columns that make a name: 2 or First,Last.",
        default=(),
        parse=read_columns,
        metavar="COLUMNS",
        # In a list with no header, the user may pick a column by its first cell, which is a pupil's name.
        is_private=True,
    )
    group_by: Parsed[str | int | None, str | None] = Parsed(
        "Pupils with the same value in this column of the class list share their puzzles and one key.",
        parse=str,
        metavar="COLUMN",
        is_private=True,
    )
    pupil: Repeated = Repeated(
        "Print only this pupil's pages and keys, as they are in the class set.",
        metavar="NAME",
        is_private=True,
    )
    copies: WholeNumber = WholeNumber(
        "A class set: numbered copies, each with its own random content.",
        default=1,
        low=1,
        high=1000,
        control=Control("Copies", "printing"),
    )
    versions: WholeNumber = WholeNumber(
        "So many sets of puzzles go round the class, with one key each.",
        low=1,
        high=1000,
        control=Control(
            "Versions", "printing", help="So many sets of puzzles go round the class", placeholder="All differ"
        ),
    )
    order: OneOf[Literal["pupil", "activity"]] = OneOf(
        "Keep each pupil's pages together, or each activity's. Default: the layout's.",
        choices=("pupil", "activity"),
        control=Control(
            "Order of pages", "printing", choices={"": "Automatic", "pupil": "By pupil", "activity": "By activity"}
        ),
    )
    fonts: SeveralFiles = SeveralFiles("A font for characters that the bundled ones lack.", flag="font")
    ink: OneOf[Ink] = OneOf(
        "'outline' is black lines on white.",
        default="color",
        choices=get_args(Ink),
        spellings={"colour": "color", "grey": "gray"},
        control=Control("Ink", "more", choices={"color": "Color", "gray": "Gray", "outline": "Outlines only"}),
    )
    large_print: Switch = Switch(
        "Type of at least 18 pt and heavier lines, for the same game.", control=Control("Large print", "more")
    )
    include: Repeated = Repeated("Add an optional section.", flag="with", metavar="SECTION", in_zip=True)
    without: Repeated = Repeated("Leave out a section, with its keys.", metavar="SECTION", in_zip=True)
    only: Repeated = Repeated(
        "Just this section.",
        metavar="SECTION",
        control=Control("Pages to print", "more", choices={"": "All"}),
        in_playtest=True,
    )
    per_sheet: WholeNumber = WholeNumber(
        "2 puts two pupils' pages on one side, with a line to cut on.",
        default=1,
        low=1,
        high=2,
        noun="number of pages on a sheet",
        control=Control(
            "Pupils per sheet", "printing", help="With two, each pupil gets a half. Cards and boards stay whole."
        ),
    )
    poster: Parsed[str | None, Count | None] = Parsed(
        "Enlarge each page over columns x rows of sheets.",
        parse=read_poster,
        metavar="CxR",
        control=Control(
            "Poster", "more", help="The board is enlarged, or with no board every page.", choices={"": "No", **POSTERS}
        ),
    )
    poster_boards: Switch = Switch("With --poster: enlarge only the pages that have a board.")
    booklet: Switch = Switch(
        "Two pages on each side of a sheet, to fold and staple.", control=Control("Folded booklet", "more")
    )
    duplex: OneOf[Duplex] = OneOf(
        "How backs meet fronts. Default: long, unless the layout prints on one side.",
        default=OverridableDefault("long"),
        choices=get_args(Duplex),
        control=Control(
            "Two-sided printing",
            "printing",
            help="Choose the same in the print dialog.",
            choices={
                "": "Automatic",
                "long": "Flip on long edge",
                "short": "Flip on short edge",
                "manual": "Turn by hand",
                "fold": "Fold and glue",
            },
        ),
    )
    reverse_backs: Switch = Switch(
        "With --duplex manual: the last back comes first.", control=Control("Last back first", "printing")
    )
    back_offset: Parsed[str | tuple[float, float], complex] = Parsed(
        "Move the backs right and down, in mm. 'printkit calibrate' measures it.",
        default=(0, 0),
        parse=read_offset,
        metavar="X,Y",
        variable="PRINTKIT_BACK_OFFSET",
        control=Control("Move the backs", "more", help="Right and down, in mm", placeholder="0,0"),
    )

    def __post_init__(self) -> None:
        from_class_list = {
            "the names' columns": self.name_columns,
            "the groups": self.group_by,
            "the pupil": self.pupil,
        }
        if self.names is None and (wanted := next(filter(from_class_list.get, from_class_list), None)):
            raise mistake(f"there is no class list to take {wanted} from", hint=Wording("add ", Flag("names", "FILE")))
        if self.order == "activity" and self.booklet:
            hint = Wording(Change({"order": "pupil"}, verb="use "), ", or print no booklet")
            raise mistake("each pupil's pages make a booklet, so they cannot be in the order of activities", hint=hint)

    @property
    def named_files(self) -> set[Path]:
        """Returns every path that the settings may refer to.

        For `--data A=B` it has both `A=B` and `B`, since only the layout can tell whether A is the name of a list.
        """
        typed = [
            Path(name) for each in self.data if isinstance(each, str) for name in (each, each.partition("=")[2]) if name
        ]
        paired = [each[1] for each in self.data if not isinstance(each, str)]
        return {*typed, *paired, *self.fonts, *filter(None, [self.names])}

    def changed(self, **values: object) -> Self:
        """Returns a copy with other values, which must already be checked.

        `dataclasses.replace` would parse them again.
        """
        other = copy.copy(self)
        vars(other).update(values)
        return other


# The settings are keyed by flag, in the order of their declarations.
SETTINGS: dict[str, Setting[Any, Any]] = {
    each.flag: each for each in vars(Settings).values() if isinstance(each, Setting)
}


def arguments_in_query(pairs: Iterable[tuple[str, str]], allowed: Iterable[Setting[Any, Any]]) -> dict[str, Any]:
    """Returns the arguments of `printkit.build` that a query string's names and values stand for."""
    known = {setting.flag: setting for setting in allowed if not isinstance(setting, OptionValues)}
    options: dict[str, str] = {}
    texts: dict[str, list[str]] = {}
    for flag, text in pairs:
        if flag.startswith(OPTION_PREFIX):
            options[flag.removeprefix(OPTION_PREFIX)] = text
        elif flag in known:
            texts.setdefault(flag, []).append(text)
        else:
            hint = suggest(flag, [*known, f"{OPTION_PREFIX}NAME"], "settings")
            raise mistake(f"unknown setting {quoted(flag)}", hint=hint)
    return {"options": options} | {known[flag].name: known[flag].from_query(each) for flag, each in texts.items()}
