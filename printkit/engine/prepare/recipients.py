"""Decides who gets each copy of a build, and which copies share their puzzles."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from printkit.block.context import BuildContext, Group, StreamName, name_key
from printkit.core.drawing_errors import MissingGlyph
from printkit.core.hints import Change, Flag, Variants, Wording
from printkit.core.problems import LayoutError, mistake
from printkit.engine.plan.plan import Plan
from printkit.spec.options import Option
from printkit.text.style import Style
from printkit.text.typesetter import Typesetter

if TYPE_CHECKING:
    from printkit.lists.select.pupils.pupil import Pupil


class Recipient(NamedTuple):
    """A recipient is whoever gets one copy: a pupil, someone with no name, or the whole class."""

    # This is a part of the names of the copy's random streams. It must never change, or a printed seed would give
    # another sheet.
    stream_key: StreamName = (1,)
    name: str = ""
    # These are the options that the class list sets for this pupil, as pairs of a name and a value.
    options: tuple[tuple[str, str], ...] = ()
    group: Group | None = None
    is_large_print: bool = False
    first_name: str = ""

    @property
    def claim_scope(self) -> Hashable:
        """Puzzles must differ only within one scope, so that a sheet never depends on who else is in the class."""
        return (self.group.key, self.options) if self.group else name_key(self.name)


def recipients(plan: Plan, context: BuildContext) -> list[Recipient]:
    """Returns a recipient for each pupil or for each of `--copies`. With `--versions` alone, each version has one."""
    choices = plan.choices
    if not choices.names:
        count = choices.copies if choices.copies > 1 else choices.versions or 1
        everyone = [Recipient((number,)) for number in range(1, count + 1)]
    else:
        everyone = _named(_pupils(plan, context), context)
    if not choices.versions:
        return everyone
    if choices.versions > len(everyone):
        message = f"the class is too small for {choices.versions} versions, so some are not printed"
        context.problems.warn(message, None, Wording(Change({"versions": str(len(everyone))}, verb="use ")))
    return _with_versions(everyone, choices.versions)


def _named(pupils: Sequence["Pupil"], context: BuildContext) -> list[Recipient]:
    from printkit.lists.select.group_rows import group_key

    named = []
    namesakes: Counter[str] = Counter()
    for pupil in pupils:
        name = name_key(pupil.name)
        recipient = Recipient(("pupil", name, namesakes[name]), pupil.name, tuple(pupil.options.items()))
        recipient = recipient._replace(is_large_print=pupil.is_large_print, first_name=pupil.first_name)
        namesakes[name] += 1
        if context.grouping:
            key = group_key(pupil.group)
            recipient = recipient._replace(stream_key=("group", key), group=Group(context.grouping.names[key], key))
        named.append(recipient)
    return named


def _with_versions(everyone: Sequence[Recipient], versions: int) -> list[Recipient]:
    """Hands the versions round in the list's order. With groups, they go round within each group."""
    dealt = []
    seen: Counter[Group | None] = Counter()
    for recipient in everyone:
        version = seen[recipient.group] % versions + 1
        seen[recipient.group] += 1
        if group := recipient.group:
            # A group's first version has the puzzles that the group has without versions.
            stream_key = (*recipient.stream_key, version) if version > 1 else recipient.stream_key
            group = group._replace(label=f"{group.label} {version}".strip())
        else:
            # A version has the puzzles of the numbered copy with the same number.
            stream_key, group = (version,), Group(str(version))
        dealt.append(recipient._replace(stream_key=stream_key, group=group))
    return dealt


def _pupils(plan: Plan, context: BuildContext) -> list["Pupil"]:
    """Reads the class list, and tells the context how the class is grouped."""
    from printkit.lists.select.pupils.pupil import ChosenColumns, read_class

    choices = plan.choices
    assert choices.names
    if choices.copies > 1:
        on_the_page = Wording(Change({"copies": "1"}), ", or untick ", Flag("names"))
        hint = Wording(Variants("leave out the copies or the names", page=on_the_page))
        raise mistake("the names already make a copy for each pupil", hint=hint)
    options = {name: option for scope in reversed(plan.scopes) for name, option in scope.layout.options.items()}
    chosen = ChosenColumns(choices.name_columns, choices.group_by)
    pupils, context.grouping = read_class(
        choices.names, chosen, plan.source.files, options, plan.language, context.problems
    )
    # This stops at the first mistake, since a column that is not meant as an option would be wrong in every row.
    return [_checked_pupil(pupil, options, context.typesetter) for pupil in pupils]


def _checked_pupil(pupil: "Pupil", options: Mapping[str, Option], typesetter: Typesetter | None) -> "Pupil":
    """Checks that a pupil's name can be printed, and returns the pupil with her options checked too."""
    try:
        if typesetter:
            typesetter.label(pupil.name, Style())
        values = {name: options[name].accept(name, value, pupil.place) for name, value in pupil.options.items()}
    except MissingGlyph as error:
        raise error.at(pupil.place) from None
    except LayoutError as error:
        more = "; if this column is not meant to set that option, give it another heading"
        raise LayoutError(problem._replace(hint=problem.hint + more) for problem in error.problems) from None
    return pupil._replace(options=values)
